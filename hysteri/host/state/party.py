"""A room's whole state in working form: its people, its match, and any decider."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import asdict, replace

from hysteri.core import (
    BLUE,
    RED,
    TEAMS,
    Actor,
    Context,
    Event,
    Game,
    Json,
    Person,
    Refusal,
    Seating,
    Status,
    Team,
    Vacancy,
)
from hysteri.core.capabilities import HasBots, HasRace, HasSeatings, IsRace, PlaysApart, offers
from hysteri.core.people import users_of
from hysteri.host.services import Services
from hysteri.host.state.archive import GameArchive
from hysteri.host.state.door import Question
from hysteri.host.state.guests import Guest, Listed, Station
from hysteri.host.state.keys import device_of
from hysteri.host.state.programme import Programme
from hysteri.host.state.results import Lineup
from hysteri.host.state.snapshot import (
    CORNER_STEP,
    FORMAT,
    Pause,
    RoomState,
    Snapshot,
    StoredMatch,
    padded,
)
from hysteri.host.state.tablets import Tablets
from hysteri.store import FinishedMatch


@dataclass
class Match:
    game: Game[Any]
    state: Any

    @classmethod
    def unpack(cls, game: Game[Any], stored: StoredMatch) -> Match:
        game = form_of(game, is_race=stored.is_race)
        match = cls(game, msgspec.json.decode(stored.state, type=game.state_type))
        if stored.corners and offers(game, PlaysApart):
            corners = [msgspec.json.decode(each, type=game.corner_type) for each in stored.corners]
            match.state = game.with_corners(match.state, corners)
        return match

    def pack(self) -> StoredMatch:
        game, state, corners = self.game, self.state, []
        if offers(game, PlaysApart):
            corners = [Raw(padded(each, CORNER_STEP)) for each in game.corners(state)]
            state = game.with_corners(state, [])
        is_race = offers(game, IsRace)
        return StoredMatch(self.game.name, Raw(msgspec.json.encode(state)), corners, is_race)

    @property
    def settings(self) -> Json:
        """As the game understood them: with its defaults, and without what it ignored."""
        understood: Json = self.game.view(self.state, [], 0)["settings"]
        return understood


class Corner(NamedTuple):
    number: int
    devices: frozenset[str]  # that play in it


@dataclass
class Party:
    """Each change works on a fresh copy, which replaces the room's own once it is stored."""

    services: Services
    room: RoomState
    main: Match
    decider: Match | None = None
    # What the change at hand has to tell: everyone, single devices, and devices sent away.
    events: list[Event] = field(default_factory=list)
    notes: dict[str, Event] = field(default_factory=dict)
    dismissals: dict[str, str] = field(default_factory=dict)
    # Those who have left in it.
    leavers: list[Guest] = field(default_factory=list)
    # The names that the host has changed in it, by person.
    renamed: dict[str, str] = field(default_factory=dict)
    # A programme that it has finished.
    for_history: FinishedMatch | None = None
    # Who coached each team before the change at hand, and so whose phone a new coach is given.
    coaches: dict[Team | None, str] = field(init=False)
    # The connections that hold the room's sound. It passes from draft to draft, and is not stored.
    listeners: frozenset[str] = frozenset()
    # If set, only this corner of the match and the room's times are copies, and may be changed.
    corner: Corner | None = None
    # Those of the match and of the match on the screens, once nothing will change any more.
    _statuses: tuple[Status, Status] | None = field(default=None, init=False, compare=False)

    def __post_init__(self) -> None:
        self.note_coaches()

    @classmethod
    def decode(cls, services: Services, text: str | bytes) -> Party:
        return cls.unpack(services, msgspec.json.decode(text, type=Snapshot))

    @classmethod
    def unpack(cls, services: Services, snapshot: Snapshot) -> Party:
        if snapshot.format != FORMAT:
            raise ValueError(f"snapshot format {snapshot.format}")
        room = msgspec.json.decode(snapshot.room, type=RoomState)
        if snapshot.times:
            room = replace(room, **asdict(snapshot.times))
        matches = [Match.unpack(services.games[each.game], each) for each in snapshot.matches]
        return cls(services, room, matches[0], matches[1] if matches[1:] else None)

    def pack(self) -> Snapshot:
        matches = [match.pack() for match in (self.main, self.decider) if match]
        return Snapshot(FORMAT, Raw(msgspec.json.encode(self.room)), matches)

    def encode(self) -> bytes:
        return self.pack().encode()

    def seal(self) -> None:
        """Promise that this copy is never changed again, so that its status is worked out once."""
        main = self.status(self.main)
        self._statuses = main, self.status(self.decider) if self.decider else main

    def narrowed(self, corner: Corner, state: Any) -> Party:
        """A draft that shares all with this sealed copy, but for the room's times and `state`."""
        draft = Party(self.services, replace(self.room), Match(self.main.game, state))
        draft.corner, draft.listeners, draft._statuses = corner, self.listeners, self._statuses
        return draft

    def listed(self, listed_id: str | None) -> Listed:
        for listed in self.room.listed:
            if listed.id == listed_id:
                return listed
        raise Refusal("not_found", "host.no_such_person")

    def person(self, person_id: str | None) -> Guest:
        return as_guest(self.listed(person_id))

    def owner(self, device: str | None) -> Listed | None:
        """The guest who holds a device, or the station that it is."""
        known = self.room.devices.get(device or "")
        if known is None or isinstance(known, Station):
            return known
        return next(p for p in self.room.people if p.device == device and not p.phoneless)

    def leads(self, device: str | None) -> bool:
        """Whether it is the phone of a café's lead."""
        owner = self.owner(device) if self.room.plan.cafe else None
        return owner is not None and owner.id == self.room.group.lead

    def question_of(self, device: str | None) -> Question | None:
        """That of a device which waits for a seat."""
        return next((q for q in self.room.questions if device and q.device == device), None)

    def is_host_device(self, device: str | None) -> bool:
        return device == device_of(self.room.host_key)

    def devices(self) -> set[str]:
        """All whose keys are good."""
        waiting = [question.device for question in self.room.questions if question.device]
        return {device_of(self.room.host_key), *self.room.devices, *waiting}

    def knows(self, device: str) -> bool:
        return device in self.devices()

    def actor(self, device: str | None, people: Sequence[Person] | None = None) -> Actor:
        """Who a device acts for, among the room's people or as a match has cast them."""
        cast = self.room.people if people is None else people
        if known := self.room.devices.get(device or ""):
            place, team = (known.place, known.team) if isinstance(known, Station) else (None, None)
            return Actor(users_of(device, cast), known.host, place, team, leads=self.leads(device))
        if self.is_host_device(device):
            return Actor(host=True, hosts=self._hosts_among(cast))
        return Actor()

    def _hosts_among(self, people: Sequence[Person]) -> tuple[Person, ...]:
        keys = [key for key, device in self.room.devices.items() if device.host]
        return tuple(p for p in people if p.device in keys and not p.phoneless) if keys else ()

    def announce(self, key: str, about: Listed | None = None, /, **params: object) -> None:
        who = {"person": about.id, "name": about.name} if about else {}
        self.events.append(Event(key, {**who, **params}))

    @property
    def lineup(self) -> Lineup:
        """The guests in the teams."""
        return {p.id: (p.team, p.role) for p in self.room.people if p.team and not p.bot}

    def programme(self) -> Programme | None:
        """A line-up that is changed in it takes effect by `seating.apply_lineup`."""
        room, state = self.room, self.room.programme
        if state is None:
            return None
        programme = Programme(
            state=state,
            results=[result for result in room.results if result.programme == state.id],
            lineup=self.lineup if self.stage == "lobby" else dict(state.next_lineup),
            tablets=self.tablets,
        )
        if offers(game := self.main.game, IsRace) and self.stage == "running":
            programme.goals = game.goals(self.main.state)
        # Someone who comes after the end has no part in it.
        here = {p.id for p in room.people if state.all_at_once or not p.bot}
        entered = state.drawn_for if state.done else here
        owed = programme.stakeholders if room.departed or state.done else ()
        programme.entrants = {
            who: guest
            for who, guest in room.shown.items()
            if who in owed or (who in entered and not guest.gone)
        }
        return programme

    @property
    def seating(self) -> Seating:
        game, usual = self.main.game, self.main.game.seating
        return game.seating_for(self.main.state) if offers(game, HasSeatings) else usual

    @property
    def tablets(self) -> dict[Team, Tablets]:
        """To need no device is as good as having them all."""
        if self.seating.needs_devices:
            return self.room.tablets
        return dict.fromkeys(TEAMS, Tablets(table=True, dugout=True))

    @property
    def has_coaches(self) -> bool:
        return "coach" in self.seating.roles

    @property
    def bot_levels(self) -> Sequence[str]:
        game = self.main.game
        return game.bot_levels if offers(game, HasBots) else ()

    def note_coaches(self) -> None:
        self.coaches = {p.team: p.id for p in self.room.people if p.role == "coach"}

    @property
    def match_id(self) -> str:
        return f"{self.room.id}-{self.room.match_number}"

    @property
    def match(self) -> Match:
        """The match on the screens."""
        return self.decider or self.main

    def deciding_players(self) -> dict[Team, str | None]:
        wanted = self.status(self.main).decider
        return {RED: wanted.red, BLUE: wanted.blue} if wanted else {}

    def cast(self, match: Match) -> list[Guest]:
        """The people as a match sees them. To a decider, all guests but two are watchers."""
        if match is self.main:
            return self.room.people
        teams = {person: team for team, person in self.deciding_players().items()}
        return [
            replace(p, team=teams.get(p.id), role="player" if p.id in teams else "watcher")
            for p in self.room.people
        ]

    def context(self, match: Match) -> Context:
        archive = GameArchive(self.services.database, self.room, match.game.name)
        people = self.cast(match)
        return Context(
            people,
            self.room.now,
            self.services.rng,
            self.events,
            archive,
            listening=bool(self.listeners),
            hosts=self._hosts_among(people),
            dugouts=[
                at.team
                for at in self.room.stations
                if at.team and at.place == "dugout" and not at.away
            ],
            is_decider=match is not self.main,
        )

    def status(self, match: Match) -> Status:
        if self._statuses:
            return self._statuses[match is not self.main]
        return match.game.status(match.state, self.cast(match))

    @property
    def stage(self) -> str:
        """`lobby`, `running` or `over`."""
        return stage_of(self.status(self.main))

    @property
    def is_result(self) -> bool:
        """Whether the match is over, and counts."""
        status = self.status(self.main)
        return status.phase == "over" and status.kicked_off

    @property
    def pause(self) -> Pause | None:
        return self.room.pause

    def unexcused(self, vacancies: tuple[Vacancy, ...]) -> list[Vacancy]:
        return [v for v in vacancies if not (v.person and self.person(v.person).excused)]

    def deadline(self) -> int | None:
        return None if self.pause else self.status(self.match).deadline

    def as_played(self, game: Game[Any]) -> Game[Any]:
        """The game itself, or its race while a programme has everyone play at once."""
        state = self.room.programme
        is_race = bool(state and state.all_at_once and not state.done)
        return form_of(self.services.games[game.name], is_race=is_race)

    def set_up(self, game: Game[Any], settings: Mapping[str, object]) -> None:
        game = self.as_played(game)
        self.main, self.decider = Match(game, game.new(settings)), None
        self.room.took_part = {}
        self.room.settings[game.name] = self.main.settings


def form_of(game: Game[Any], *, is_race: bool) -> Game[Any]:
    return game.race if is_race and offers(game, HasRace) else game


def as_guest(listed: Listed) -> Guest:
    if isinstance(listed, Station):
        raise Refusal("forbidden", "host.table_stays")
    return listed


def stage_of(status: Status) -> str:
    return status.phase if status.phase in ("lobby", "over") else "running"
