"""A tap that stays in its team's corner leaves the room and every screen as a whole draft would."""

from random import Random

import pytest
from msgspec import json

from hysteri.games.hystericoach.rules.pitch import SQUARES
from hysteri.games.hystericoach.twists.catalogue import TWISTS
from hysteri.host.push import publisher
from hysteri.host.saving import StoredRoom
from hysteri.host.state.party import Party
from hysteri.host.state.snapshot import as_text
from hysteri.store import StoreError
from tests.host.harness import Device, copied, from_disk

WAYS = {
    "plain": {},
    "halves": {"halves": True, "tokens": "stay", "passes": "touch", "warmup": "always"},
    "together": {"mode": "together"},
    **{twist: {"twist": twist} for twist in TWISTS},
}


def seat_all_kinds(host, teams):
    """Phones that show all or a part, a shared phone, a table, a computer and a fan."""
    coaches = [host.join(f"{team} coach", team=team, role="coach") for team in teams]
    players = [host.join(f"{team} {n}", team=team, role="player") for team in teams for n in (1, 2)]
    players[0].send("add_guest", name="Child", team="red")
    players[1].sync(shows=["red", "token 2"])
    table = Device(host)
    table.send("join", role="table", **({} if len(teams) == 2 else {"team": "red"}))
    for team in teams:
        table.send("add_guest", name=f"{team} gran", team=team)
    host.laptop.send("add_bot", team=teams[-1], role="player")
    fan = host.join("Fan", role="watcher")
    fan.sync(shows=["predictions"])
    return coaches, [*players, table], fan


def by_holder(players, coach, kind, token, **fields):
    """All try, and the others are refused."""
    team = coach.view["you"]["team"]
    for phone in players:
        if phone.online:
            yield phone, kind, {"token": token, "team": team, **fields}


def shoot_and_pass(coach, players):
    card = coach.view["card"]
    yield coach, "shoot", {}
    if card:
        yield from by_holder(players, coach, "take_ball", card["order"][-1])


def commands(host, rng, teams):
    coaches, players, fan = seat_all_kinds(host, teams)
    yield host.laptop, "start", {}
    for _ in range(150):
        host.wait(rng.choice([0, 0.1, 0.4, 2]))
        phone, coach, luck = rng.choice(players), rng.choice(coaches), rng.random()
        if not phone.online:
            phone.connect()
        elif luck < 0.03:
            phone.disconnect()
        elif luck < 0.08:
            phone.sync()
        elif luck < 0.12:
            yield fan, "predict", {"team": "red"}
        elif luck < 0.15:
            yield phone, "appeal", {"team": "red"}
        elif luck < 0.18:
            yield from shoot_and_pass(coach, players)
        elif drill := coach.view["drill"]:
            yield from by_holder(players, coach, "move", drill["token"], to=drill["square"])
            yield from by_holder(players, coach, "take_ball", drill["token"])
        elif host.tv.view["phase"] == "warmup":
            yield coach, "ready" if luck < 0.6 else "shoot", {}
        elif luck < 0.5 and host.tv.view["phase"] != "play":
            yield host.laptop, "skip", {}
        else:
            team = phone.view["you"]["team"] or rng.choice(teams)
            token = rng.choice([*phone.view["you"]["tokens"], rng.randint(1, 7)])
            kind = rng.choice(["move", "take_ball"] * 3 + ["pick"])
            yield phone, kind, {"token": token, "to": rng.choice(SQUARES), "team": team}
    yield host.laptop, "end", {}


def history(open_host, settings):
    """All that there is to see after each command, and the phases in which corners were used."""
    host = open_host("hystericoach", {"minutes": 1.2, "warmup": "never", **settings})
    teams = ["red"] if settings.get("mode") else ["red", "blue"]
    seen, phases = [], []
    for device, kind, fields in commands(host, Random(str(settings)), teams):
        earlier = host.room.stored
        text = earlier.encode()
        refusal = device.attempt(kind, **fields)
        stored = host.room.stored
        assert earlier.encode() == text and from_disk(host).encode() == stored.encode()
        if stored is not earlier and stored.corner:
            phases.append(stored.main.state.phase)
        screens = [(each.view, each.events) for each in host.devices.values()]
        whole = as_text([kind, refusal and refusal.key, stored.main.state, screens])
        seen.append(json.decode(whole.replace(stored.room.code, "").replace(stored.room.id, "")))
    return seen, phases


@pytest.mark.parametrize("way", WAYS)
def test_a_match_goes_just_as_it_would_without_corners(open_host, monkeypatch, way):
    with_corners, phases = history(open_host, WAYS[way])
    monkeypatch.setattr(StoredRoom, "corner_for", lambda *_: None)
    without, none = history(open_host, WAYS[way])
    for one, other in zip(with_corners, without, strict=True):
        assert one == other
    assert phases.count("play") > 15 and not none


def test_a_tap_unpacks_no_room_and_makes_no_whole_view(match, monkeypatch):
    match.wait(1)
    phone = match.red[1]
    token = phone.view["you"]["tokens"][-1]
    with monkeypatch.context() as patch:
        patch.delattr(Party, "unpack")
        patch.delattr(Party, "pack")
        patch.delattr(publisher, "public_view")
        phone.send("move", token=token, to="a9")
        phone.send("take_ball", token=token)
    pushed = copied(match.tv.view)
    assert pushed == match.tv.sync() and pushed["played_ms"] == 1000
    match.restart()
    red = match.tv.view["teams"]["red"]
    assert (red["tokens"][str(token)], red["ball"]) == ("a9", token)
    assert match.tv.view["played_ms"] == 1000


def test_a_tap_that_cannot_be_stored_changes_and_shows_nothing(match, monkeypatch):
    token = match.red[1].view["you"]["tokens"][-1]
    match.red[1].send("move", token=token, to="a8")
    before, teams = match.room.stored.encode(), copied(match.tv.view["teams"])

    def fail(*_given, **_named):
        raise StoreError("store.failed", cause="full")

    monkeypatch.setattr(match.database, "save", fail)
    assert match.red[1].refused("move", token=token, to="a9") == "storage"
    assert match.room.stored.encode() == before and match.tv.view["teams"] == teams
