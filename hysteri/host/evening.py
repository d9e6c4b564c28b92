"""The evening's table, over all the matches of a room, and whose turn it is to coach."""

from __future__ import annotations

from msgspec import to_builtins
from msgspec.structs import replace

from hysteri.core import TEAMS, Json, Person, other
from hysteri.host.party import Party
from hysteri.host.state import Evening, Outcome, Result, Tally

POINTS_FOR_A_WIN = 3
# Both are in every snapshot, which is written at every tap.
MOST_RESULTS = 30
MOST_DEPARTED = 20


def outcome_of(party: Party) -> Outcome | None:
    """What a match that has just ended adds to the evening: nothing, if only computers played."""
    status, tallies = party.status(party.main), {}
    for person in party.room.people:
        if person.team and not person.bot:
            tallies[person.id] = Tally(
                person.name,
                won=int(status.winner == person.team),
                drawn=int(status.winner is None),
                lost=int(status.winner == other(person.team)),
                goals=status.score[person.team],
                coached=int(person.role == "coach"),
            )
    result = Result(party.room.match_number, party.main.game.name, status.score, status.winner)
    return Outcome(result, tallies) if tallies else None


def so_far(party: Party) -> Evening:
    """The evening with its latest match counted in."""
    evening = party.room.evening
    results, tallies = list(evening.results), dict(evening.tallies)
    if evening.latest:
        results.append(evening.latest.result)
        for person_id, more in evening.latest.tallies.items():
            tallies[person_id] = tallies.get(person_id, Tally(more.name)).plus(more)
    for person in party.room.people:
        if person.id in tallies:
            tallies[person.id] = replace(tallies[person.id], name=person.name)
    departed = [person_id for person_id in tallies if person_id not in party.room.seats]
    for person_id in departed[:-MOST_DEPARTED]:
        del tallies[person_id]
    return Evening(results[-MOST_RESULTS:], tallies)


def view(party: Party) -> Json:
    evening = so_far(party)
    rows = [_row(person_id, tally) for person_id, tally in evening.tallies.items()]
    rows.sort(key=lambda row: (-row["points"], -row["won"], -row["goals"], row["played"]))
    return {"matches": to_builtins(evening.results), "table": rows}


def _row(person_id: str, tally: Tally) -> Json:
    return {
        "person": person_id,
        "name": tally.name,
        "played": tally.won + tally.drawn + tally.lost,
        "won": tally.won,
        "drawn": tally.drawn,
        "lost": tally.lost,
        "points": POINTS_FOR_A_WIN * tally.won + tally.drawn,
        "goals": tally.goals,
    }


def rotate_coaches(party: Party) -> None:
    """Pass each coach's job to the team-mate who has had it least, going round in seating order."""
    tallies = party.room.evening.tallies

    def turns(person: Person) -> int:
        return tallies[person.id].coached if person.id in tallies else 0

    for team in TEAMS:
        members = [p for p in party.room.people if p.team == team and not p.bot]
        at = next((index for index, p in enumerate(members) if p.role == "coach"), None)
        if at is None:
            continue
        if waiting := [p for p in members[at + 1 :] + members[:at] if not p.away]:
            members[at].role, min(waiting, key=turns).role = "player", "coach"
