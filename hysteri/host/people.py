"""Commands by which people come, move and go."""

from __future__ import annotations

from hysteri.core import Person, Refusal, Role, Team, Vacancy
from hysteri.host import commands
from hysteri.host.claims import withdraw_claims
from hysteri.host.names import clean_name, distinct_name
from hysteri.host.party import Party
from hysteri.host.request import Request
from hysteri.host.seating import TEAM_ROLES, WATCHING, put, spot_of
from hysteri.host.state import Seat, Spot


def join(request: Request, command: commands.Join) -> None:
    name = clean_name(command.name)
    request.places.require_role(command.role)
    request.require_seatless()
    person = _admit(request, name, command.team, command.role)
    person.host = request.actor.host
    withdraw_claims(request.party, lambda claim: claim.device == request.device)


def add_guest(request: Request, command: commands.AddGuest) -> None:
    name = clean_name(command.name)
    carrier = request.oneself()
    if carrier.role != "player":
        raise Refusal("forbidden", "host.only_players_share")
    _admit(request, name, command.team, "player").via = carrier.id


def _admit(request: Request, name: str, team: Team | None, role: Role | None) -> Person:
    room = request.party.room
    if room.locked and not request.actor.host:
        raise Refusal("forbidden", "host.locked")
    team, role = request.places.choose(team, role)
    name = distinct_name(name, (person.name for person in room.people))
    person = Person(id=room.issue_id("p"), name=name, team=team, role=role)
    room.people.append(person)
    room.seats[person.id] = Seat(request.new_device)
    request.party.announce("joined", person, team=team, role=role)
    request.ack["person"] = person.id
    return person


def place(request: Request, command: commands.Place) -> None:
    request.places.require_role(command.role)
    if command.team is None and command.role is None:
        raise Refusal("invalid", "host.place_where")
    person, by_host = request.subject(command.person), request.actor.host
    if person.team and not by_host:
        request.require_stage("lobby", "over")
    places = request.places.without(person)
    role = command.role or (person.role if person.team else "player")
    team = (command.team or person.team) if role in TEAM_ROLES else None
    if spot_of(person) == (team, role):
        return
    holders = places.holders((team, role))
    if by_host and holders and role != "watcher" and places.capacity(role) == 1:
        _move(request.party, holders[0], spot_of(person))
    elif command.role is None and not places.is_free((team, role)):
        role = "player"  # A coach who changes sides need not be the coach there.
    _move(request.party, person, places.choose(team, role))


def _move(party: Party, person: Person, spot: Spot) -> None:
    put(person, spot)
    party.announce("placed", person, team=person.team, role=person.role)


def stand_in(request: Request, command: commands.StandIn) -> None:
    party, person = request.party, request.oneself()
    request.require_stage("running")
    vacancies = party.status(party.match).vacancies
    vacancy = next((v for v in vacancies if (v.team, v.role) == (command.team, command.role)), None)
    if vacancy is None:
        raise Refusal("occupied", "host.no_vacancy")
    team, role = _real_spot(party, vacancy)
    absent = party.person(vacancy.person) if vacancy.person else None
    if absent:
        put(absent, WATCHING)
    put(person, request.places.without(person).choose(team, role))
    if absent and absent is not person and request.places.is_free((team, "player")):
        put(absent, (team, "player"))
    party.announce("stood_in", person, team=team, role=role)


def _real_spot(party: Party, vacancy: Vacancy) -> Spot:
    """A decider's player is whoever holds a certain place in the match that it decides."""
    if vacancy.person:
        return spot_of(party.person(vacancy.person))
    if party.decider and "coach" in party.main.game.seating.roles:
        return vacancy.team, "coach"
    return vacancy.team, vacancy.role


def shuffle(request: Request, _: commands.Shuffle) -> None:
    request.require_host()
    request.require_stage("lobby")
    request.places.shuffle(request.party.services.rng)
    request.party.announce("shuffled")


def rename(request: Request, command: commands.Rename) -> None:
    name = clean_name(command.name)
    person = request.subject(command.person)
    person.name = distinct_name(
        name, (p.name for p in request.party.room.people if p is not person)
    )


def grant(request: Request, command: commands.Grant) -> None:
    request.require_host()
    person = request.party.person(command.person)
    if person.via:
        raise Refusal("not_ready", "host.has_no_phone", name=person.name)
    if command.host and not person.host:
        request.party.announce("granted", person)
    person.host = command.host


def leave(request: Request, _: commands.Leave) -> None:
    _unseat(request.party, request.oneself(), "left")


def remove(request: Request, command: commands.Remove) -> None:
    party, person = request.party, request.subject(command.person)
    if person in request.actor.people:
        _unseat(party, person, "left")
        return
    if device := party.room.seats[person.id].device:
        party.dismissals[device] = "removed"
    _unseat(party, person, "removed")


def _unseat(party: Party, person: Person, event: str) -> None:
    party.room.people.remove(person)
    del party.room.seats[person.id]
    withdraw_claims(party, lambda claim: claim.person == person.id, "claim_denied")
    party.announce(event, person)
