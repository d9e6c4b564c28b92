"""One team's attack: its tokens, its ball, its card, and who moves which token.

It knows nothing of the match that it is in, or of any other team. Whoever holds it draws its cards,
keeps its time and says who may act. The fields are stored, so the rules of `state.py` apply.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct, field

from hysteri.core import Json, Refusal
from hysteri.games.hystericoach.rules import trails
from hysteri.games.hystericoach.rules.pitch import KEEPER, OUTFIELD

BallFault = Literal["not_with_shooter", "untouched", "out_of_order"]


class Card(Struct, frozen=True, omit_defaults=True):
    """A tactic card: a square for each token, and the order of the passes."""

    squares: dict[int, str]
    order: tuple[int, ...]
    # A user's card has a name and a generated one a text's key. A classic one goes by its id.
    name: str | None = None
    title: str | None = None

    @property
    def shooter(self) -> int:
        return self.order[-1]

    def view(self, card_id: str) -> Json:
        return {
            "id": card_id,
            "name": self.name,
            "title": None if self.name else self.title or f"tactic.{card_id}",
            "squares": by_token(self.squares),
            "order": list(self.order),
        }


class Attack(Struct, kw_only=True):
    lineup: dict[int, str]
    tokens: dict[int, str]
    # Tokens in the order of their last touch of the ball.
    touches: list[int]
    # The card's id, and the attack's number, which goes up with each card.
    card: str | None = None
    attack: int = 0
    # The player cards as dealt. Loans are worked out from who is away.
    owners: dict[int, str] = field(default_factory=dict)
    # The endless deck's plays that are still to come, the next one last.
    plays: list[str] = field(default_factory=list)
    # What has happened since the card was dealt, as `trails` writes it.
    began_ms: int = 0
    starts: str = ""
    trail: str = ""

    @property
    def ball(self) -> int:
        return self.touches[-1]

    def take_card(self, card_id: str | None) -> None:
        self.card = card_id
        self.attack += 1

    def restart(self, played_ms: int, *, from_lineup: bool) -> None:
        """The ball goes back to the keeper, and the trail begins again."""
        self.touches = [KEEPER]
        if from_lineup:
            self.tokens = dict(self.lineup)
        self.began_ms, self.starts, self.trail = played_ms, trails.write_starts(self.tokens), ""

    def require_current(self, number: int | None) -> None:
        if number not in (None, self.attack):
            raise Refusal("stale", "hystericoach.old_attack")

    def move(self, token: int, square: str, played_ms: int) -> bool:
        """Whether it counts as a move of the attack. Without a card, it is only practice."""
        if square == self.tokens[token]:
            return False
        if square in self.tokens.values():
            raise Refusal("occupied", "hystericoach.occupied")
        self.tokens[token] = square
        return self._record(played_ms, token, square)

    def pass_to(self, token: int, played_ms: int) -> bool:
        """Whether it counts as a pass of the attack."""
        if token == self.ball:
            return False
        self.touches = [*(each for each in self.touches if each != token), token]
        return self._record(played_ms, token, "")

    def _record(self, played_ms: int, token: int, square: str) -> bool:
        if self.card is not None:
            self.trail = trails.extended(self.trail, (played_ms - self.began_ms, token, square))
        return self.card is not None

    def misplaced(self, card: Card) -> tuple[int, ...]:
        return tuple(sorted(t for t, square in card.squares.items() if self.tokens[t] != square))

    def ball_fault(self, card: Card, passes: str) -> BallFault | None:
        if self.ball != card.shooter:
            return "not_with_shooter"
        if passes != "free" and not set(card.squares) <= set(self.touches):
            return "untouched"
        if passes == "line" and tuple(self.touches[-len(card.order) :]) != card.order:
            return "out_of_order"
        return None

    def deal_spare_tokens(self, players: Sequence[str], rng: Random) -> None:
        """Each token that no player owns goes to one of those who own fewest."""
        self.owners = {token: owner for token, owner in self.owners.items() if owner in players}
        spare = [token for token in OUTFIELD if token not in self.owners]
        if not spare or not players:
            return
        rng.shuffle(spare)
        queue = rng.sample(players, len(players))
        for token in spare:
            self.owners[token] = min(queue, key=Counter(self.owners.values()).__getitem__)

    def share_tokens_evenly(self, players: Sequence[str], rng: Random) -> None:
        """As few as possible change hands, because people have learnt their names."""
        self.deal_spare_tokens(players, rng)
        while players:
            load = Counter(self.owners.values())
            fewest, most = min(players, key=load.__getitem__), max(players, key=load.__getitem__)
            if load[most] - load[fewest] <= 1:
                return
            token = rng.choice(sorted(t for t, owner in self.owners.items() if owner == most))
            self.owners[token] = fewest

    def holders(self, present: Sequence[str]) -> dict[int, str]:
        """Who moves each token now. An absent owner's go to the team-mates who hold fewest."""
        holding = dict(sorted(self.owners.items()))
        on_loan = [token for token, owner in holding.items() if owner not in present]
        if on_loan and present:
            load = Counter(holding.values())
            for token in on_loan:
                holding[token] = borrower = min(present, key=load.__getitem__)
                load[borrower] += 1
        return holding

    def view(self, present: Sequence[str]) -> Json:
        """What anyone may see, which leaves out the card."""
        return {
            **self.moving_view(),
            "attack": self.attack,
            "holders": by_token(self.holders(present)),
        }

    def moving_view(self) -> Json:
        """All of that which a move or a pass changes."""
        return {"tokens": by_token(self.tokens), "ball": self.ball}


def by_token(values: dict[int, str]) -> dict[str, str]:
    return {str(token): value for token, value in values.items()}
