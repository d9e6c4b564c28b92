"""What devices are shown. Only a struct that holds no secret is shown whole."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import replace

from hysteri.core import TEAMS, Actor, Json, Person, Show, Team
from hysteri.games.hystericoach.attack import by_token
from hysteri.games.hystericoach.boards import board_of, judging
from hysteri.games.hystericoach.cards import deck
from hysteri.games.hystericoach.cards.built_in import languages
from hysteri.games.hystericoach.commentary import commentator
from hysteri.games.hystericoach.modes import mode_of
from hysteri.games.hystericoach.rules import (
    appeals,
    ceremony,
    clock,
    guest_names,
    hands,
    jury,
    play,
    replays,
    shot,
    trails,
    var,
    warmup,
)
from hysteri.games.hystericoach.rules.pitch import DEFAULT_LINEUP, FILES, RANKS
from hysteri.games.hystericoach.rules.squad import (
    coaching,
    holders,
    is_table,
    junior_of,
    playing_for,
    squad_of,
)
from hysteri.games.hystericoach.state import Appeal, Award, Match, Recording, Sacking, Shot
from hysteri.games.hystericoach.twists import dive, wheel
from hysteri.games.hystericoach.twists.catalogue import twist_of


def public(match: Match, people: Sequence[Person], now: int) -> Json:
    attempt, foul, appeal = match.attempt, match.foul, match.appeal
    mode = mode_of(match)
    on_show = attempt if match.phase != "last_pass" else None
    return {
        "phase": match.phase,
        "winner": match.winner,
        "ending": match.ending,
        "settings": to_builtins(match.settings) | {"off_wheel": list(match.settings.off_wheel)},
        "pitch": {"files": FILES, "ranks": RANKS},
        "lineup": by_token(DEFAULT_LINEUP),
        "languages": list(languages()),
        "teams": {team: _side(match, team, people) for team in TEAMS},
        "opening": to_builtins(match.opening),
        **clocks(match, now),
        "revealed": (
            _dealt_card(match, on_show.card, on_show.team) if on_show and on_show.card else None
        ),
        "shooting": attempt.team if attempt else _given_penalty(match),
        "last_shot": _shot(match, match.shots[-1], people) if match.shots else None,
        "hopeless": match.shots[-1].hopeless if match.phase == "reveal" else None,
        "beaten": to_builtins(match.beaten),
        "shots": [_shot(match, each, people) for each in match.shots],
        "half": match.half,
        "twist": match.twist,
        "twist_state": _twist(match, people) if match.twist else None,
        "wheel": wheel.view(match, people),
        "unused_settings": [*mode.unused_settings, *board_of(match).unused_settings(match)],
        **mode.view(match),
        "sudden_death": match.sudden_death,
        "foul": {"team": foul.team, "reason": foul.reason} if foul else None,
        "may_be_judged": match.phase == "judge" or match.judged is not None,
        "may_undo_foul": match.may_undo_foul,
        "appeals": mode.has_rivals and appeals.allowed(people),
        "appeal": (
            {"team": appeal.team, "person": appeal.person, "denied": appeal.denied}
            if appeal
            else None
        ),
        "jury": _jury(appeal, people) if appeal else None,
        "clip": to_builtins(match.clip),
        "clip_ms": var.CLIP_MS,
        "warmup": (
            {team: _lesson(match, team, people) for team in TEAMS}
            if match.phase == "warmup"
            else None
        ),
        "replay_asked": match.replay == "asked",
        "replay": _replay(match, match.recordings[-1]) if match.phase == "replay" else None,
        "replays": (
            [_replay(match, each) for each in replays.ranked(match)]
            if match.phase == "over"
            else []
        ),
        "awards": [_award(each, people) for each in match.awards],
        "ceremony": ceremony.view(match),
        "remark": commentator.latest(match),
        "commentary": commentator.transcript(match),
    }


def clocks(match: Match, now: int) -> Json:
    """All of the public view that changes with the time alone."""
    return {
        "wait": _wait(match, now),
        "clock_ms": clock.left_ms(match, now),
        "played_ms": clock.played_ms(match, now),
    }


def private_basis(match: Match) -> Match:
    """The match without what picking a token, moving it or taking the ball changes."""
    sides = {
        team: replace(side, tokens={}, touches=[], trail="", picks={})
        for team, side in match.sides.items()
    }
    return replace(match, sides=sides, tallies={})


def private(match: Match, actor: Actor, people: Sequence[Person]) -> Json:
    coached = _coached(match, actor)
    is_hidden = coached is not None and twist_of(match).hides_card(match, coached)
    card_id = match.sides[coached].card if coached and not is_hidden else None
    return {
        "card": _dealt_card(match, card_id, coached) if coached and card_id else None,
        "drill": _drill(match, coached) if coached else None,
        "may_judge": appeals.may_judge(actor),
        "may_judge_shot": judging.may_judge(match, actor),
        "may_replay": replays.may_ask(match, actor),
        "suggestions": _suggestions(match, actor, people),
        "suggestions_left": guest_names.left(match, actor, people),
        "you": {
            "tokens": play.tokens_of(match, actor, playing_for(actor), people),
            "may_roll": shot.may_roll(match, actor, people),
            "is_unnamed_coach": board_of(match).unnamed_coach(match, actor) is not None,
            "may_dive": dive.may_dive(match, actor),
            "table": (
                {team: play.tokens_of(match, actor, team, people) for team in TEAMS}
                if is_table(actor)
                else None
            ),
        },
    }


def _given_penalty(match: Match) -> Team | None:
    return mode_of(match).penalty_taker(match.foul.team) if match.foul else None


def _coached(match: Match, actor: Actor) -> Team | None:
    """The team whose secrets this device may see."""
    team = coaching(actor)
    if team and any(p.id == match.sides[team].coach for p in actor.acting_as("coach", team)):
        return team
    return board_of(match).unnamed_coach(match, actor)


def _dealt_card(match: Match, card_id: str, team: Team) -> Json:
    return deck.card_for(match, card_id, team).view(card_id)


def _twist(match: Match, people: Sequence[Person]) -> Json:
    twist = twist_of(match)
    spared = [team for team in TEAMS if twist.spares(match, team, people)]
    return {"spared": spared, "reach": twist.reach, **twist.view(match)}


def _lesson(match: Match, team: Team, people: Sequence[Person]) -> Json:
    lesson = warmup.lesson_of(match, team)
    holder = holders(match, team, people).get(lesson.token) if lesson.token else None
    return {
        "step": lesson.step,
        "limit_ms": warmup.limit_ms(lesson.step),
        "token": lesson.token,
        "holder": holder,
        "wrong_way": holder if lesson.wrong_way else None,
    }


def _drill(match: Match, team: Team) -> Json | None:
    lesson = match.sides[team].lesson
    if lesson is None or lesson.token is None:
        return None
    return {
        "step": lesson.step,
        "token": lesson.token,
        "from": lesson.start,
        "square": lesson.square,
    }


def _replay(match: Match, recording: Recording) -> Json:
    taken, entries = replays.shot_of(match, recording), trails.read(recording.trail)
    return {
        "number": taken.number,
        "team": taken.team,
        "card": deck.turned(recording.card, taken.team).view(recording.card_id),
        "duration_ms": taken.took_ms,
        "starts": by_token(trails.read_starts(recording.starts)),
        "moves": [[ms, token, square] for ms, token, square in entries if square],
        "touches": [[ms, token] for ms, token, square in entries if not square],
    }


def _award(award: Award, people: Sequence[Person]) -> Json:
    name = next((p.name for p in people if p.id == award.person), award.name)
    return {**to_builtins(award), "name": name}


def _suggestions(match: Match, actor: Actor, people: Sequence[Person]) -> list[Json]:
    return [
        {"id": each.id, "name": each.name, "person": each.person, "team": team}
        | ({"waiting": True} if guest_names.is_waiting(match, each) else {})
        for team in (*TEAMS, None)
        for each in guest_names.written_for(match, team, people)
        if guest_names.may_read(match, actor, each)
    ]


def _side(match: Match, team: Team, people: Sequence[Person]) -> Json:
    side = match.sides[team]
    nation, junior = side.nation, junior_of(match, team, people)
    return {
        "score": side.score,
        "needs": shot.needs(side.score),
        **side.view(squad_of(team, people).present_ids),
        "nation": (
            {"name": nation.name, "crest": nation.crest, "names": list(nation.names)}
            if nation
            else None
        ),
        "card_number": deck.printed_number(side.card) if side.on_paper else None,
        "picks": hands.picks(match, team, people),
        "ready": side.ready,
        "in_place": side.in_place,
        "warnings": side.warnings,
        "junior": to_builtins(junior),
        "fouls": twist_of(match).fouls(match, team, people),
        "suggested": len(guest_names.written_for(match, team, people)),
        "sacking": _sacking(side.sacking) if side.sacking else None,
    }


def _jury(appeal: Appeal, people: Sequence[Person]) -> Json | None:
    if not jury.can_decide(appeal, people):
        return None
    foul, fair = jury.votes(appeal, people)
    return {"fans": jury.jurors(appeal, people), "foul": foul, "fair": fair}


def _sacking(sacking: Sacking) -> Json:
    return {
        "person": sacking.person,
        "agreed": [voter for voter, agrees in sacking.votes.items() if agrees],
        "refused": [voter for voter, agrees in sacking.votes.items() if not agrees],
    }


def _shot(match: Match, taken: Shot, people: Sequence[Person]) -> Json:
    roller = taken.roller
    if taken.right and match.phase in ("reveal", "dive", "roll") and taken is match.shots[-1]:
        roller = shot.first_roller(match, people)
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
        "dive": dive.view(taken),
    }


def _wait(match: Match, now: int) -> Json | None:
    if match.phase == "play" or match.phase_ends_at is None:
        return None
    total = match.phase_ends_at - match.phase_began_at
    if match.phase == "last_pass":
        # A shorter wait would tell that the ball is with the shooter.
        total = shot.LAST_PASS_MS
    return Show(match.phase_began_at, total).as_wait(now)
