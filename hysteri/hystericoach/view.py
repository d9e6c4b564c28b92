"""What devices are shown. Each key is listed by hand, so no secret can come along by accident."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import to_builtins

from hysteri.core import TEAMS, Actor, Json, Person, Team, other
from hysteri.hystericoach import appeals, clock, dealing, play, shot
from hysteri.hystericoach.squad import holders, squad_of
from hysteri.hystericoach.state import Match, Sacking, Shot


def public(match: Match, people: Sequence[Person], now: int) -> Json:
    attempt, foul, appeal = match.attempt, match.foul, match.appeal
    on_show = attempt if match.phase != "last_pass" else None
    return {
        "phase": match.phase,
        "winner": match.winner,
        "ending": match.ending,
        "settings": to_builtins(match.settings),
        "pitch": {"files": match.pitch.files, "ranks": match.pitch.ranks},
        "teams": {team: _side(match, team, people) for team in TEAMS},
        "wait": _wait(match, now),
        "revealed": _card(match, on_show.card, on_show.team) if on_show else None,
        "shooting": attempt.team if attempt else other(foul.team) if foul else None,
        "last_shot": _shot(match, match.shots[-1], people) if match.shots else None,
        "shots": [_shot(match, each, people) for each in match.shots],
        "clock_ms": clock.left_ms(match, now),
        "played_ms": clock.played_ms(match, now),
        "half": match.half,
        "sudden_death": match.sudden_death,
        "foul": {"team": foul.team, "reason": foul.reason} if foul else None,
        "may_undo_foul": match.may_undo_foul,
        "appeals": appeals.allowed(people),
        "appeal": (
            {"team": appeal.team, "person": appeal.person, "denied": appeal.denied}
            if appeal
            else None
        ),
    }


def private(match: Match, actor: Actor, people: Sequence[Person]) -> Json:
    return {
        "card": _own_card(match, actor),
        "may_judge": appeals.may_judge(actor, people),
        "you": {
            "tokens": play.tokens_of(match, actor, people),
            "may_roll": shot.roller_on(match, actor, people) is not None,
        },
    }


def _own_card(match: Match, actor: Actor) -> Json | None:
    for coach in actor.acting_as("coach"):
        for team, side in match.sides.items():
            if side.card is not None and (team, side.coach) == (coach.team, coach.id):
                return _card(match, side.card, team)
    return None


def _card(match: Match, card_id: str, team: Team) -> Json:
    card = dealing.card_for(match, card_id, team)
    return {"id": card_id, "squares": _by_token(card.squares), "order": list(card.order)}


def _by_token(values: dict[int, str]) -> dict[str, str]:
    return {str(token): value for token, value in values.items()}


def _side(match: Match, team: Team, people: Sequence[Person]) -> Json:
    side = match.sides[team]
    nation = side.nation
    return {
        "score": side.score,
        "needs": shot.needs(side.score),
        "tokens": _by_token(side.tokens),
        "ball": side.ball,
        "attack": side.attack,
        "nation": (
            {"name": nation.name, "crest": nation.crest, "names": list(nation.names)}
            if nation
            else None
        ),
        "holders": _by_token(holders(side, squad_of(team, people))),
        "ready": side.ready,
        "warnings": side.warnings,
        "fouls": match.settings.junior[team].fouls,
        "sacking": _sacking(side.sacking) if side.sacking else None,
    }


def _sacking(sacking: Sacking) -> Json:
    return {
        "person": sacking.person,
        "agreed": [voter for voter, agrees in sacking.votes.items() if agrees],
        "refused": [voter for voter, agrees in sacking.votes.items() if not agrees],
    }


def _shot(match: Match, taken: Shot, people: Sequence[Person]) -> Json:
    roller = taken.roller
    if taken.right and match.phase in ("reveal", "roll") and taken is match.shots[-1]:
        roller = next(iter(shot.rollers(match, people)), None)
    return {
        "number": taken.number,
        "team": taken.team,
        "right": taken.right,
        "die": taken.die,
        "goal": taken.goal,
        "needs": taken.needs,
        "misplaced": list(taken.misplaced),
        "ball_fault": taken.ball_fault,
        "shooter": taken.shooter,
        "roller": roller,
        "at_ms": taken.at_ms,
    }


def _wait(match: Match, now: int) -> Json | None:
    if match.phase == "play" or match.phase_ends_at is None:
        return None
    total = match.phase_ends_at - match.phase_began_at
    if match.phase == "last_pass":
        # A shorter wait would tell that the ball is with the shooter.
        total = shot.LAST_PASS_MS
    return {"elapsed_ms": min(max(0, now - match.phase_began_at), total), "total_ms": total}
