"""A match as it is stored. Add fields with defaults; never rename or reuse one.

Names ending in `_at` are moments on the table's clock; those in `_ms` are playing time.
People are named by their ids.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct, field

from hysteri.core import Team
from hysteri.hystericoach.settings import Reason, Settings

Phase = Literal[
    "lobby",
    "lineup",
    "countdown",
    "play",
    "last_pass",
    "reveal",
    "roll",
    "result",
    "foul",
    "appeal",
    "halftime",
    "tiebreak",
    "over",
]
Ending = Literal["goals", "time", "next_goal", "decider", "host"]
BallFault = Literal["not_with_shooter", "untouched", "out_of_order"]


class Pitch(Struct, frozen=True):
    files: int
    ranks: int


class Card(Struct, frozen=True):
    """A tactic card. Those in `Match.cards` are drawn from red's side."""

    squares: dict[int, str]
    order: tuple[int, ...]

    @property
    def shooter(self) -> int:
        return self.order[-1]


class NationCard(Struct, frozen=True):
    """The side of a nation's card that a team plays with."""

    name: str
    crest: str
    names: tuple[str, ...]


class Sacking(Struct, kw_only=True):
    """A vote on making `person` the coach. Once passed, it only waits for a stoppage to end."""

    person: str
    lapses_at: int
    votes: dict[str, bool]
    passed: bool = False


class Side(Struct, kw_only=True):
    lineup: dict[int, str]
    tokens: dict[int, str]
    # Tokens in the order of their last touch of the ball.
    touches: list[int]
    score: int = 0
    attack: int = 0
    nation: NationCard | None = None
    card: str | None = None
    coach: str | None = None
    # Others who have seen the card, by sharing the coach's device.
    onlookers: list[str] = field(default_factory=list)
    # The player cards as dealt. Loans are worked out from who is away.
    owners: dict[int, str] = field(default_factory=dict)
    ready: bool = False
    warnings: int = 0
    next_appeal_ms: int = 0
    sacking: Sacking | None = None

    @property
    def ball(self) -> int:
        return self.touches[-1]


class Attempt(Struct, frozen=True):
    """The shot that is on. It keeps its card even if the coach is replaced meanwhile."""

    team: Team
    card: str


class Shot(Struct, kw_only=True):
    """A checked shot, or a penalty, which has no `right` and no `shooter`."""

    number: int
    team: Team
    needs: int
    at_ms: int
    right: bool | None = None
    misplaced: tuple[int, ...] = ()
    ball_fault: BallFault | None = None
    shooter: int | None = None
    roller: str | None = None
    die: int | None = None
    goal: bool | None = None


class Foul(Struct):
    team: Team
    reason: Reason | None = None


class Appeal(Struct):
    """`person` accuses `team`."""

    team: Team
    person: str
    denied: bool = False


class Match(Struct, kw_only=True):
    settings: Settings
    pitch: Pitch
    sides: dict[Team, Side]
    cards: dict[str, Card] = field(default_factory=dict)
    # Ids still to be drawn, the next one last. A card that is neither here nor in use is discarded.
    deck: list[str] = field(default_factory=list)
    phase: Phase = "lobby"
    turn: int = 0
    phase_began_at: int = 0
    phase_ends_at: int | None = None
    # Playing time gone when this phase began.
    played_ms: int = 0
    half: Literal[1, 2] | None = None
    kicked_off: bool = False
    sudden_death: bool = False
    attempt: Attempt | None = None
    foul: Foul | None = None
    appeal: Appeal | None = None
    shots: list[Shot] = field(default_factory=list)
    # Counts penalties that were taken back too, so that no number comes twice.
    shots_numbered: int = 0
    may_undo_foul: bool = False
    winner: Team | None = None
    ending: Ending | None = None
