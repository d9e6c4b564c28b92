"""HysteriCoach as the host sees it: its commands, and what time does."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from msgspec import convert, structs, to_builtins

from hysteri.core import (
    BLUE,
    RED,
    TEAMS,
    Actor,
    Command,
    Context,
    Decider,
    End,
    Feat,
    Game,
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
from hysteri.core.capabilities import Emblem
from hysteri.games.hystericoach import bots, corners, names_on_show, parts, view, ways
from hysteri.games.hystericoach.boards import board_of, judging
from hysteri.games.hystericoach.cards import naming, printing, shelf
from hysteri.games.hystericoach.cards.built_in import languages
from hysteri.games.hystericoach.command import MatchCommand
from hysteri.games.hystericoach.commentary import commentator
from hysteri.games.hystericoach.commentary.memory import tonight
from hysteri.games.hystericoach.commentary.notes import Evening
from hysteri.games.hystericoach.invasion.game import Invasion
from hysteri.games.hystericoach.modes import mode_of
from hysteri.games.hystericoach.rules import (
    appeals,
    calls,
    clock,
    dealing,
    fouls,
    guest_names,
    hands,
    opening,
    play,
    programmes,
    replays,
    sacking,
    shot,
    tallies,
    time_wasting,
    var,
    warmup,
)
from hysteri.games.hystericoach.rules.pitch import DEFAULT_LINEUP, KEEPER, for_team
from hysteri.games.hystericoach.rules.squad import lobby_vacancies, match_vacancies
from hysteri.games.hystericoach.settings import FOR_KIDS, parse
from hysteri.games.hystericoach.state import Match, Phase, Side, Suggestion
from hysteri.games.hystericoach.twists import dive, memory, wheel
from hysteri.games.hystericoach.twists.catalogue import twist_of

COMMANDS = (
    play.Ready,
    play.Move,
    play.TakeBall,
    play.Point,
    hands.Pick,
    hands.Bump,
    calls.Call,
    shot.Shoot,
    judging.JudgeShot,
    shot.Roll,
    wheel.Spin,
    memory.Peek,
    dive.PickFace,
    fouls.CallFoul,
    fouls.RuleFoul,
    fouls.UndoFoul,
    appeals.MakeAppeal,
    appeals.AnswerAppeal,
    appeals.JudgeAppeal,
    appeals.VoteAppeal,
    var.CheckVar,
    var.ClipEnded,
    var.SlowClip,
    sacking.Sack,
    sacking.Vote,
    replays.AskReplay,
    guest_names.SuggestName,
    guest_names.ApproveName,
    guest_names.StrikeName,
)

# What follows a phase when its time is up or it is skipped.
WHAT_FOLLOWS: dict[Phase, Callable[[Match, Context], None]] = {
    "warmup": warmup.end,
    "lineup": play.end_lineup,
    "countdown": clock.start_play,
    "play": clock.time_up,
    "last_pass": time_wasting.reveal,
    "reveal": time_wasting.end_reveal,
    "dive": shot.await_roll,
    "roll": shot.roll_unasked,
    "result": shot.conclude,
    "replay": clock.restart,
    "foul": fouls.punish,
    "appeal": appeals.time_up,
    "var": var.time_up,
    "halftime": clock.start_second_half,
}
SKIPPABLE = WHAT_FOLLOWS.keys() - {"play", "last_pass", "roll"}
NOT_UNDER_WAY: tuple[Phase, ...] = ("lobby", "tiebreak", "over")
DECIDING_GAME = "goldengoal"


class HysteriCoach:
    name = "hystericoach"
    seating = Seating(7, ("player", "coach", "referee", "table"))
    state_type: type[Match] = Match
    race: Game[Any] = Invasion()
    deck_kind = "nations"
    kit_texts: tuple[str, ...] = printing.TEXTS
    commands: Sequence[type[Command]] = COMMANDS
    bot_levels: Sequence[str] = bots.LEVELS
    short_match_seconds = programmes.SHORT_MATCH_SECONDS
    settings_for_kids = FOR_KIDS
    held_for_kids: Sequence[str] = ("approve_names",)
    way_settings: Mapping[str, Json] = ways.SETTINGS
    rival_levels: Sequence[Mapping[str, str]] = ways.RIVAL_LEVELS

    kit = staticmethod(printing.contents)
    private_view = staticmethod(view.private)
    private_basis = staticmethod(view.private_basis)
    view = staticmethod(view.public)
    corner_of = staticmethod(corners.corner_of)
    stays_in_corner = staticmethod(corners.stays_in_corner)
    copy_corner = staticmethod(corners.copy_corner)
    corner_view = staticmethod(corners.corner_view)
    undrawn = staticmethod(parts.undrawn)
    is_unheard = staticmethod(parts.is_unheard)
    played_ms = staticmethod(clock.played_ms)
    bot = staticmethod(bots.make)
    fit_to = staticmethod(ways.fit_to)
    short_match = staticmethod(programmes.short_match)
    deeds = staticmethod(programmes.deeds)
    honours = staticmethod(programmes.honours)
    vet = staticmethod(shelf.vet)
    rename = staticmethod(names_on_show.rename)
    erase = staticmethod(names_on_show.erase)

    def new(self, settings: Mapping[str, object]) -> Match:
        chosen = parse(settings)
        wheel.require_known(chosen)
        sides = {team: _new_side(team) for team in TEAMS}
        match = Match(settings=chosen, sides=sides)
        mode_of(match).set_up(match)
        return match

    def seating_for(self, state: Match) -> Seating:
        teams, needs_devices = mode_of(state).teams, board_of(state).sees_tokens
        return structs.replace(self.seating, teams=teams, needs_devices=needs_devices)

    def status(self, state: Match, people: Sequence[Person]) -> Status:
        return Status(
            phase=state.phase,
            turn=state.turn,
            score={team: side.score for team, side in state.sides.items()},
            winner=state.winner,
            deadline=_deadline(state),
            vacancies=_vacancies(state, people),
            decider=_decider(people) if state.phase == "tiebreak" else None,
            live_from=clock.live_from(state),
            kicked_off=clock.has_kicked_off(state),
            for_points=mode_of(state).for_points,
        )

    def check(self, state: Match, actor: Actor, command: Command, context: Context) -> None:
        if isinstance(command, MatchCommand):
            command.check(state, actor, context)

    def apply(self, state: Match, actor: Actor, command: Command, context: Context) -> None:
        if isinstance(command, MatchCommand):
            command.apply(state, actor, context)
        elif isinstance(command, Start):
            dealing.deal_match(state, context)
            wheel.deal(state, context)
            if warmup.is_wanted(state, context):
                warmup.begin(state, context)
            else:
                opening.begin_lineup(state, context)
        elif isinstance(command, Skip):
            _skip(state, command.show, context)
        elif isinstance(command, End):
            if state.phase == "warmup":
                warmup.reset_pitch(state)
            clock.finish(state, "host", mode_of(state).leader(state), context)
        commentator.follow(state, context)  # No `advance` follows the final whistle.

    def advance(self, state: Match, context: Context) -> None:
        _follow_people(state, context)
        while (due := _deadline(state)) is not None and due <= context.now:
            # Each thing happens at its own moment, however late we are to notice it.
            then = replace(context, now=due)
            if due == state.phase_ends_at:
                WHAT_FOLLOWS[state.phase](state, then)
            warmup.time_out(state, then)
            opening.time_out(state, then)
            play.kick_off_if_ready(state, then)
            _follow_people(state, then)
            commentator.follow(state, then)
        commentator.follow(state, context)

    def settle(self, state: Match, winner: Team | None, context: Context) -> None:
        clock.finish(state, "decider", winner, context)
        commentator.follow(state, context)

    def feats(self, state: Match, people: Sequence[Person]) -> list[Feat]:
        return mode_of(state).feats(state, people) if board_of(state).sees_tokens else []

    def match_seconds(self, settings: Json) -> int:
        match = self.new(settings)
        return round(60 * mode_of(match).usual_minutes(match))

    def ruled_out(self, settings: Json, people: Sequence[Person]) -> Json:
        return {"twist": wheel.ruled_out(self.new(settings), people)}

    def emblems(self, state: Match, context: Context) -> list[Emblem]:
        return naming.emblems(state.settings, context)

    def wear(self, state: Match, emblems: Mapping[Team, Emblem]) -> None:
        state.fixed_nations = {team: emblem.name for team, emblem in emblems.items()}

    def settings_in(self, language: str) -> Json:
        return {"language": language} if language in languages() else {}

    def lobby_work(self, state: Match) -> Json:
        names = {"names": to_builtins(state.suggestions), "numbered": state.suggestions_numbered}
        return names | {"evening": to_builtins(tonight(state))} | self.lobby_work_always_kept(state)

    def lobby_work_always_kept(self, state: Match) -> Json:
        return {"spun": list(state.spun), "lines_used": dict(state.commentary.used)}

    def unapproved(self, work: Json) -> Json:
        return work | {"names": [each | {"approved": False} for each in work["names"]]}

    def restore_lobby_work(self, state: Match, work: Json) -> None:
        state.suggestions = convert(work["names"], list[Suggestion])
        state.suggestions_numbered = work["numbered"]
        state.spun = list(work.get("spun", ()))
        state.commentary.used = dict(work.get("lines_used", {}))
        state.commentary.earlier = convert(work.get("evening", {}), Evening)


def _new_side(team: Team) -> Side:
    lineup = {token: for_team(square, team) for token, square in DEFAULT_LINEUP.items()}
    return Side(lineup=lineup, tokens=dict(lineup), touches=[KEEPER])


def _skip(match: Match, show: str | None, context: Context) -> None:
    if show is None and match.phase in SKIPPABLE:
        WHAT_FOLLOWS[match.phase](match, context)
    elif match.opening and show == match.opening.scene:
        opening.show(match, context, after=show)
        play.kick_off_if_ready(match, context)
    elif match.ceremony and show == "awards":
        match.ceremony = structs.replace(match.ceremony, total_ms=0)  # Its evidence stays.
    elif match.phase != "judge":  # A verdict is waited for, so there it does nothing.
        raise Refusal("wrong_phase", "hystericoach.nothing_to_skip")


def _follow_people(match: Match, context: Context) -> None:
    if match.phase in NOT_UNDER_WAY:
        return
    if match.phase != "play":
        var.follow_microphone(match, context)
        appeals.follow_jury(match, context)
    for team in mode_of(match).teams:
        dealing.follow_people(match, team, context)
        sacking.review(match, team, context)
    tallies.follow_people(match, context.people)
    twist_of(match).follow(match, context)
    mode_of(match).follow_people(match, context)


def _deadline(match: Match) -> int | None:
    votes = [side.sacking for side in match.sides.values()]
    moments = [vote.lapses_at for vote in votes if vote and not vote.passed]
    lessons = [side.lesson for side in match.sides.values() if side.lesson]
    moments += [lesson.ends_at for lesson in lessons if lesson.ends_at is not None]
    moments += [] if match.phase_ends_at is None else [match.phase_ends_at]
    moments += [match.opening.ends_at] if match.opening else []
    if match.phase == "play":
        for due_ms in (twist_of(match).due_ms(match), commentator.due_ms(match)):
            if due_ms is not None:
                moments.append(match.phase_began_at + max(0, due_ms - match.played_ms))
    return min(moments, default=None)


def _vacancies(match: Match, people: Sequence[Person]) -> tuple[Vacancy, ...]:
    teams = mode_of(match).teams if board_of(match).sees_tokens else ()
    if match.phase == "lobby":
        return lobby_vacancies(teams, people)
    return () if match.phase in NOT_UNDER_WAY else match_vacancies(teams, people)


def _decider(people: Sequence[Person]) -> Decider:
    coaches = {p.team: p.id for p in people if p.role == "coach"}
    return Decider(DECIDING_GAME, coaches.get(RED), coaches.get(BLUE))
