"""What devices see: one public view for the room, and a small private one for each."""

from __future__ import annotations

from collections.abc import Container

from hysteri.core import Json, Person
from hysteri.host import evening
from hysteri.host.party import Party


def public_view(party: Party, now: int, connected: Container[str]) -> Json:
    room, match, seating = party.room, party.match, party.main.game.seating
    status = party.status(match)
    return {
        "wait": None,
        **match.game.view(match.state, party.cast(match), now),
        "code": room.code,
        "game": match.game.name,
        "games": list(party.services.games),
        "seating": {"per_team": seating.per_team, "roles": list(seating.roles)},
        "match_number": room.match_number,
        "step": room.step,
        "phase": "paused" if party.pause else status.phase,
        "match_phase": status.phase,
        "pause": {"reason": party.pause} if party.pause else None,
        "vacancies": [
            {"team": vacancy.team, "role": vacancy.role, "person": vacancy.person}
            for vacancy in party.unexcused(status.vacancies)
        ],
        "decides": _decides(party) if party.decider else None,
        "locked": room.locked,
        "people": [_person(party, person, person.id in connected) for person in room.people],
        "bot_levels": list(party.bot_levels),
        "evening": None if party.stage == "running" else evening.view(party),
        "broken_records": room.broken_records,
        "winner": status.winner,
    }


def private_view(party: Party, device: str | None) -> Json:
    match = party.match
    cast = party.cast(match)
    actor = party.actor(device, cast)
    view = match.game.private_view(match.state, actor, cast)
    owner, claim = party.owner(device), party.claim_of(device)
    you = None
    if owner or actor.host:
        you = {
            "id": owner.id if owner else None,
            "role": owner.role if owner else "host",
            "team": owner.team if owner else None,
            "host": actor.host,
            "tokens": [],
            "may_roll": False,
            **(view.get("you") or {}),
        }
    return {
        **view,
        "you": you,
        "claims": [{"id": c.id, "person": c.person} for c in party.room.claims if actor.host],
        "claiming": claim.person if claim else None,
    }


def _person(party: Party, person: Person, connected: bool) -> Json:
    return {
        "id": person.id,
        "name": person.name,
        "team": person.team,
        "role": person.role,
        "connected": connected,
        "away": person.away,
        "host": person.host,
        "via": person.via,
        "phoneless": party.room.seats[person.id].device is None,
        "bot": person.bot,
        "aids": list(person.aids),
    }


def _decides(party: Party) -> Json:
    return {
        "game": party.main.game.name,
        "score": dict(party.status(party.main).score),
        "players": party.deciding_players(),
    }
