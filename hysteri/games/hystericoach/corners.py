"""A team's side and its people's tallies are a corner, so a tap copies and compares little."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec import json
from msgspec.structs import replace

from hysteri.core import TEAMS, Actor, Command, Person
from hysteri.core.capabilities import Path
from hysteri.games.hystericoach import view
from hysteri.games.hystericoach.rules.play import Move, TakeBall
from hysteri.games.hystericoach.rules.squad import playing_for
from hysteri.games.hystericoach.state import Match, Side, Tally

# In the warm-up a tap can end a lesson, and at a last pass it can end the wait.
QUIET_PHASES = ("lineup", "play")
CORNER = json.Decoder(tuple[Side, dict[str, Tally]])


def corner_of(_match: Match, actor: Actor) -> int | None:
    """A table for both teams has none."""
    team = playing_for(actor)
    return TEAMS.index(team) if team else None


def stays_in_corner(match: Match, _corner: int, command: Command) -> bool:
    return match.phase in QUIET_PHASES and isinstance(command, Move | TakeBall)


def copy_corner(match: Match, corner: int) -> Match:
    team = TEAMS[corner]
    tallies = {who: tally for who, tally in match.tallies.items() if tally.team == team}
    side, tallies = CORNER.decode(json.encode((match.sides[team], tallies)))
    return replace(match, sides=match.sides | {team: side}, tallies=match.tallies | tallies)


def corner_view(match: Match, corner: int, _people: Sequence[Person], now: int) -> dict[Path, Any]:
    team = TEAMS[corner]
    places: dict[Path, Any] = {
        ("teams", team, key): value for key, value in match.sides[team].moving_view().items()
    }
    return places | {(key,): value for key, value in view.clocks(match, now).items()}
