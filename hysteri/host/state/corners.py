"""Drafts of one corner of a match, which share the rest of the room and leave it packed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from hysteri.core import Command
from hysteri.core.capabilities import HasCorners, Path, PlaysApart, offers
from hysteri.host.state.guests import Guest
from hysteri.host.state.party import Corner, Party
from hysteri.host.state.snapshot import CORNER_STEP, Snapshot, Times, padded


def by_device(party: Party) -> dict[str, Corner]:
    game = party.main.game
    if party.decider or not offers(game, HasCorners):
        return {}
    users: dict[str | None, list[Guest]] = {}
    for person in party.room.people:
        users.setdefault(person.device, []).append(person)
    devices: dict[int, list[str]] = {}
    for device in filter(None, {*users, *party.room.devices}):
        number = game.corner_of(party.main.state, party.actor(device, users.get(device, [])))
        if number is not None:
            devices.setdefault(number, []).append(device)
    corners = [Corner(number, frozenset(each)) for number, each in devices.items()]
    return {device: corner for corner in corners for device in corner.devices}


def holds(party: Party, corner: Corner, command: Command) -> bool:
    return _game(party).stays_in_corner(party.main.state, corner.number, command)


def draft(party: Party, corner: Corner) -> Party:
    return party.narrowed(corner, _game(party).copy_corner(party.main.state, corner.number))


def repacked(snapshot: Snapshot, draft: Party, corner: Corner) -> Snapshot:
    """The snapshot that the draft was made from, with what the draft may have changed."""
    room, game, (match,) = draft.room, draft.main.game, snapshot.matches
    if offers(game, PlaysApart):
        corners, changed = list(match.corners), game.corners(draft.main.state)[corner.number]
        corners[corner.number] = Raw(padded(changed, CORNER_STEP))
        match = replace(match, corners=corners)
    else:
        match = draft.main.pack()
    times = Times(room.now, room.active_at, room.attended_at, room.guest_acted_at)
    return replace(snapshot, matches=[match], times=times)


def view(party: Party, corner: Corner, now: int) -> Mapping[Path, Any]:
    return _game(party).corner_view(party.main.state, corner.number, party.room.people, now)


def _game(party: Party) -> HasCorners:
    game = party.main.game
    assert offers(game, HasCorners)
    return game
