"""Each team's side is a corner, so its moves cost the same however many teams there are."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from hysteri.core import Command, Json, Person
from hysteri.core.capabilities import Path
from hysteri.games.hystericoach.invasion.state import Round, Side
from hysteri.games.hystericoach.invasion.view import of_side
from hysteri.games.hystericoach.rules.play import Move, TakeBall

# What a phone draws nothing of while its team plays.
FOR_THE_TV = (("remark",), ("invasion", "last_goal"), ("programme", "standings"))
EVENTS = ("invasion_goal", "invasion_foul")


def corners(state: Round) -> list[Side]:
    return state.sides


def with_corners(state: Round, sides: Sequence[Side]) -> Round:
    return replace(state, sides=list(sides))


def stays_in_corner(state: Round, team: int, command: Command) -> bool:
    """A last pass does not, since it may be a goal."""
    return isinstance(command, Move | TakeBall) and state.sides[team].shot is None


def copy_corner(state: Round, team: int) -> Round:
    sides = list(state.sides)
    sides[team] = json.decode(json.encode(sides[team]), type=Side)
    return replace(state, sides=sides)


def corner_view(state: Round, team: int, people: Sequence[Person], _now: int) -> dict[Path, Json]:
    return {("side",): of_side(state, team, people)}


def undrawn(view: Json, path: Path, shows: frozenset[str]) -> Path | None:
    """Of the race, a team's phone draws its own goals and place."""
    if view["match_phase"] != "play" or not _is_in_a_corner(shows):
        return None
    match path:
        case ("invasion", "teams", int(row), "score" | "total" | "place"):
            rows = view["invasion"]["teams"][row : row + 1]
            return None if rows and f"corner {rows[0]['team']}" in shows else path
    return next((place for place in FOR_THE_TV if path[: len(place)] == place), None)


def is_unheard(event: Json, shows: frozenset[str]) -> bool:
    is_for_a_team = event["key"] in EVENTS and _is_in_a_corner(shows)
    return is_for_a_team and f"corner {event['params']['team']}" not in shows


def _is_in_a_corner(shows: frozenset[str]) -> bool:
    return any(part.startswith("corner ") for part in shows)
