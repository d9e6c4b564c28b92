"""What a game may offer besides its rules. Ask whether it does with `offers`."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any, Protocol, TypeGuard, TypeVar, runtime_checkable

from msgspec import Struct

from hysteri.core import Actor, Command, Context, Event, Feat, Game, Json, Person, Seating, Team


class Job(Struct, frozen=True):
    """Slow thinking, done in another process: `module.function(*arguments)`, all plain JSON."""

    module: str
    function: str
    arguments: tuple[Any, ...]


@dataclass
class Reaction:
    """What a bot does now. It looks again after any change, and at `wake_at` (room time)."""

    commands: list[Json] = field(default_factory=list)
    wake_at: int | None = None
    job: Job | None = None


class Bot(Protocol):
    """Sees a person's view and sends a person's commands. It is not stored: a restart renews it."""

    def react(self, view: Json, heard: Sequence[Event], now: int) -> Reaction: ...

    def take_result(self, job: Job, result: Any) -> None:
        """Its latest job's result, or None if that failed. It looks again at once."""


class HasBots(Protocol):
    bot_levels: Sequence[str]  # the default first

    def bot(self, level: str, rng: Random) -> Bot: ...


class HasAnalysis(Protocol):
    def question(self, state: Any, actor: Actor, people: Sequence[Person], asked: Json) -> Job:
        """The job that answers this, or a refusal."""


class HasSeatings(Protocol):
    """For a game whose settings can change who sits where."""

    def seating_for(self, state: Any) -> Seating: ...


class HasRecords(Protocol):
    def feats(self, state: Any, people: Sequence[Person]) -> list[Feat]:
        """What people, not bots, achieved in a finished match."""


class HasShelf(Protocol):
    def vet(self, kind: str, item: Json) -> Json:
        """Something that a user made, as it is to be kept, or an `invalid` refusal."""


class HasDeck(HasShelf, Protocol):
    deck_kind: str  # What on its shelf goes out as a spreadsheet: each has `name` and `names`.


class HasKit(Protocol):
    """For a game with pieces to print, which its script `kit/main.js` draws."""

    kit_texts: tuple[str, ...]  # How the keys of the texts on them begin.

    def kit(self, language: str) -> Json: ...


class HasCommandLine(Protocol):
    def command_line(self, arguments: list[str]) -> int:
        """Run `hysteri NAME ARGUMENTS`, and return the exit status."""


class HasLobby(Protocol):
    """For a game in which guests make something while they wait. The host keeps it until used."""

    def lobby_work(self, state: Any) -> Json:
        """What they have made, less what this match has used up."""

    def lobby_work_always_kept(self, state: Any) -> Json:
        """Those keys of it that are kept even from a match that does not count."""

    def restore_lobby_work(self, state: Any, work: Json) -> None: ...


class HasNamesOnShow(Protocol):
    """For a game whose state keeps guests' names, or what they wrote, as text."""

    def rename(self, state: Any, person: str, old: str, new: str) -> None: ...

    def erase(self, state: Any, person: str, name: str) -> None:
        """Take a guest whom the host has removed off the screens."""


class HasPresets(Protocol):
    """For a game whose settings follow the host's choices in the lobby."""

    def settings_in(self, language: str) -> Json:
        """Those that suit a host who reads this language."""


class HasWays(Protocol):
    """For a game that the lobby offers in several ways."""

    way_settings: Mapping[str, Json]  # by the key of each way that it can be played in
    rival_levels: Sequence[Mapping[str, str]]  # computer teams' levels by role, the gentlest first

    def match_seconds(self, settings: Json) -> int:
        """A guess."""

    def ruled_out(self, settings: Json, people: Sequence[Person]) -> Json:
        """By setting, a list of the values that would mean nothing to this line-up."""

    def fit_to(self, state: Any, people: Sequence[Person]) -> None:
        """Set aside, for the match that is about to start, what does not suit these people."""


class HasKids(Protocol):
    """For a game that the Kids switch changes."""

    settings_for_kids: Json
    held_for_kids: Sequence[str]  # Those of them that cannot be changed while it is on.

    def unapproved(self, work: Json) -> Json:
        """Its `lobby_work`, with all that guests wrote waiting for the host."""


class HasOptions(Protocol):
    """For a game whose private view lists what may be done now."""

    options_in_a_pause: Json  # those keys, with the values that offer nothing


class HasPrivateBasis(Protocol):
    """For a game whose frequent commands change nothing that is private."""

    def private_basis(self, state: Any) -> Any:
        """A copy of the state, emptied of what those commands change.

        Devices' private views are made from this alone, and only when it or the room has changed.
        """


# Keys that lead into a view.
Path = tuple[str | int, ...]


class HasCorners(Protocol):
    """For a game whose frequent commands change only their team's corner of its state.

    A command that stays in a corner is given a draft in which only that corner is a copy, so
    its cost does not grow with the rest of the room.
    """

    def corner_of(self, state: Any, actor: Actor) -> int | None:
        """The number of the one that this device plays in."""

    def stays_in_corner(self, state: Any, corner: int, command: Command) -> bool:
        """Whether it can change nothing else, and of the views only `corner_view`.

        Such a command announces nothing, and leaves `status` and `advance` nothing new to find.
        """

    def copy_corner(self, state: Any, corner: int) -> Any:
        """A state that has a copy of this corner, and shares all else with this one."""

    def corner_view(
        self, state: Any, corner: int, people: Sequence[Person], now: int
    ) -> Mapping[Path, Any]:
        """The places in the public view that show this corner or a running clock."""


class PlaysApart(HasCorners, Protocol):
    """For a game of many teams, each of which sees only its own corner.

    Each corner is stored by itself. Its `corner_view` has places in the private view instead,
    which all the corner's devices have alike.
    """

    corner_type: type[Any]

    def corners(self, state: Any) -> Sequence[Any]:
        """A corner's number is its place here."""

    def with_corners(self, state: Any, corners: Sequence[Any]) -> Any:
        """A state that has these instead, and shares all else with this one."""


class HasParts(Protocol):
    """For a game of whose public view a screen may draw only some parts, which it names."""

    def undrawn(self, view: Json, path: Path, shows: frozenset[str]) -> Path | None:
        """If a change here is not drawn now, the place to send afresh once it is."""

    def is_unheard(self, event: Json, shows: frozenset[str]) -> bool: ...


class HasFans(Protocol):
    """For a game whose watchers cheer and predict its goals."""

    def played_ms(self, state: Any, now: int) -> int:
        """Playing time so far, which the view has under the same name."""


class Emblem(Struct, frozen=True, array_like=True):
    """What a fixed team is known by."""

    name: str
    crest: str


class Deeds(Struct, frozen=True, array_like=True):
    """What one person did in one match. Only the game knows what the `counts` mean."""

    goals: int
    counts: tuple[int, ...] = ()


class Honour(Struct, frozen=True):
    """An award for a whole programme. Its texts are `award.KEY` and `award.KEY.why`."""

    key: str
    person: str
    params: dict[str, int]


class HasProgrammes(Protocol):
    """For a game of two teams with coaches, which can be played as a party night or a cup."""

    short_match_seconds: int  # a guess, from the start to the result

    def short_match(self, own: Json, changed: Json, *, is_plain: bool, catch_up: bool) -> Json:
        """The settings for one, from the host's own and those changed during the programme.

        Unless it is to be plain, it has whatever surprise the game can add. With `catch_up`,
        it helps the team that is behind.
        """

    def emblems(self, state: Any, context: Context) -> list[Emblem]:
        """At least fifteen, in the order in which to give them out."""

    def wear(self, state: Any, emblems: Mapping[Team, Emblem]) -> None:
        """The match that is about to start is between these."""

    def deeds(self, state: Any) -> dict[str, Deeds]:
        """By person, of a finished match."""

    def honours(self, deeds: Mapping[str, Sequence[Deeds]], here: Container[str]) -> list[Honour]:
        """Only for those who are `here`, though the others' deeds count against theirs."""


class HasRace(Protocol):
    """For a game that many teams can also play at once."""

    race: Game[Any]  # One round. It has the game's name and settings, and `IsRace`.


class Entry(Struct, frozen=True):
    """What a round is told of its race. Teams are known by their places in `emblems`."""

    round: int = 1
    rounds: int = 1
    emblems: tuple[Emblem, ...] = ()
    goals: tuple[int, ...] = ()  # the team of each, in the earlier rounds


class IsRace(HasProgrammes, Protocol):
    def enter(self, state: Any, entry: Entry) -> None:
        """In the lobby, and again if a team is added."""

    def goals(self, state: Any) -> list[int]:
        """The team of each in this round, in order."""

    def took_part(self, state: Any) -> dict[str, int]:
        """The first team of everyone who has been here since kick-off."""


Capability = TypeVar("Capability")


def offers(game: object, protocol: Callable[..., Capability]) -> TypeGuard[Capability]:
    return _is_instance(game, protocol)


@cache
def _is_instance(game: object, protocol: Any) -> bool:
    """Before Python 3.12, `isinstance` lists a protocol's members anew each time."""
    return isinstance(game, runtime_checkable(protocol))
