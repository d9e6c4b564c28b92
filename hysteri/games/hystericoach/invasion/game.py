"""A round as the host sees it: a game of its own, under HysteriCoach's name and settings."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec import structs

from hysteri.core import (
    BLUE,
    RED,
    Actor,
    Command,
    Context,
    End,
    Json,
    Person,
    Refusal,
    Seating,
    Skip,
    Start,
    Status,
    Team,
    Vacancy,
)
from hysteri.core.capabilities import Deeds, Emblem, Entry
from hysteri.games.hystericoach import bots, names_on_show
from hysteri.games.hystericoach.cards import naming
from hysteri.games.hystericoach.invasion import (
    bot,
    commands,
    commentary,
    corners,
    course,
    dealing,
    shots,
    squads,
    tuning,
    twists,
    view,
)
from hysteri.games.hystericoach.invasion.state import Round, Side
from hysteri.games.hystericoach.rules import programmes
from hysteri.games.hystericoach.settings import FOR_KIDS, parse
from hysteri.games.hystericoach.twists import wheel

COMMANDS = commands.COMMANDS


class Invasion:
    name = "hystericoach"
    seating = Seating(5, ("player", "coach", "referee"), teams=(RED,), squads=15)
    state_type: type[Round] = Round
    bot_levels: Sequence[str] = bots.LEVELS
    short_match_seconds = tuning.MINUTES * 60
    settings_for_kids = FOR_KIDS
    held_for_kids: Sequence[str] = ("approve_names",)

    check = staticmethod(commands.check)
    private_view = staticmethod(view.private)
    view = staticmethod(view.public)
    bot = staticmethod(bot.make)
    honours = staticmethod(programmes.honours)

    corner_type: type[Side] = Side
    corner_of = staticmethod(squads.team_of)
    with_corners = staticmethod(corners.with_corners)
    stays_in_corner = staticmethod(corners.stays_in_corner)
    copy_corner = staticmethod(corners.copy_corner)
    corner_view = staticmethod(corners.corner_view)
    undrawn = staticmethod(corners.undrawn)
    is_unheard = staticmethod(corners.is_unheard)
    corners = staticmethod(corners.corners)

    def new(self, settings: Mapping[str, object]) -> Round:
        chosen = parse(settings)
        wheel.require_known(chosen)
        return Round(settings=chosen)

    def enter(self, state: Round, entry: Entry) -> None:
        state.entry = entry

    def status(self, state: Round, people: Sequence[Person]) -> Status:
        show = state.show
        starts = {"countdown": show.ends_at, "play": show.began_at} if show else {}
        return Status(
            phase=state.phase,
            turn=state.turn,
            score={RED: len(state.goals), BLUE: 0},
            deadline=course.deadline(state),
            vacancies=_vacancies(people) if state.phase == "lobby" else (),
            live_from=starts.get(state.phase),
            kicked_off=state.kicked_off,
            for_points=False,
        )

    def apply(self, state: Round, actor: Actor, command: Command, context: Context) -> None:
        if isinstance(command, Start):
            course.start(state, context)
        elif isinstance(command, Skip):
            if command.show or state.phase not in ("practice", "countdown"):
                raise Refusal("wrong_phase", "hystericoach.nothing_to_skip")
            course.go_on(state, context)
        elif isinstance(command, End):
            course.finish(state, "host", context)
        else:
            commands.apply(state, actor, command, context)

    def advance(self, state: Round, context: Context) -> None:
        if state.is_running:
            dealing.follow_people(state, context)
        while (due := course.deadline(state)) is not None and due <= context.now:
            # Each thing happens at its own moment, however late we are to notice it.
            then = replace(context, now=due)
            if state.show and state.show.ends_at == due:
                course.go_on(state, then)
            shots.time_out(state, then)
            twists.follow(state, then)
            commentary.follow_clock(state, then)
            if state.is_running:
                dealing.follow_people(state, then)

    def settle(self, state: Round, winner: Team | None, context: Context) -> None:
        """It never asks for a decider."""

    def short_match(self, own: Json, changed: Json, *, is_plain: bool, catch_up: bool) -> Json:
        length = {"minutes": tuning.MINUTES}
        return programmes.short_match(own, length | changed, is_plain=is_plain, catch_up=catch_up)

    def emblems(self, state: Round, context: Context) -> list[Emblem]:
        return naming.emblems(state.settings, context)

    def wear(self, state: Round, emblems: Mapping[Team, Emblem]) -> None:
        """Its teams' emblems come with the entry."""

    def goals(self, state: Round) -> list[int]:
        return [goal.team for goal in state.goals]

    def took_part(self, state: Round) -> dict[str, int]:
        return dict(state.took_part)

    def deeds(self, state: Round) -> dict[str, Deeds]:
        """Someone may have played for two teams."""
        efforts = [each for side in state.sides for each in side.efforts.items()]
        return {
            who: programmes.as_deeds([structs.asdict(e) for each, e in efforts if each == who])
            for who, _ in efforts
        }

    def unapproved(self, work: Json) -> Json:
        return work

    def rename(self, state: Round, person: str, old: str, new: str) -> None:
        names_on_show.rename_in_lines(state.commentary, old, new)

    def erase(self, state: Round, person: str, name: str) -> None:
        names_on_show.hide_lines(state.commentary, name)
        state.goals = [
            structs.replace(goal, person=None) if goal.person == person else goal
            for goal in state.goals
        ]

    commands: Sequence[type[Command]] = COMMANDS  # Last, since it hides the module.


def _vacancies(people: Sequence[Person]) -> tuple[Vacancy, ...]:
    """Two who are here, each on a device, make a team. Nobody's absence holds up a round."""
    here = [p for p in people if p.squad is not None and not (p.away or p.phoneless)]
    return () if here[1:] else (Vacancy(RED, "player"),)
