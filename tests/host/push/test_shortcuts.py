"""What is kept from one change to the next equals what would be worked out afresh."""

from random import Random

import pytest

from hysteri.games.catalogue import GAMES
from hysteri.host.push import views
from tests.host.harness import from_disk, over_the_wire
from tests.host.playout import playout, seated


@pytest.fixture(params=[game.name for game in GAMES])
def playing(request, tmp_path):
    with seated(tmp_path, request.param, seed=3) as host:
        yield host


def test_private_views_statuses_and_the_room_in_memory_are_never_stale(playing):
    host = playing
    for device, kind, fields in playout(host, Random(3)):
        device.attempt(kind, **fields)
        stored = host.room.stored
        afresh = from_disk(host)
        assert stored.encode() == afresh.encode()
        assert stored.status(stored.match) == afresh.status(afresh.match)
        for connection, link in host.room._live.connections.links.items():
            expected = over_the_wire(views.private_view(afresh, link.device))
            assert host.devices[connection].own == expected


def test_a_move_a_pass_and_a_pick_make_no_private_view(open_host, monkeypatch):
    host = open_host("hystericoach")
    host.kick_off()
    made, make = [], views.private_view
    monkeypatch.setattr(views, "private_view", lambda *given: made.append(given) or make(*given))
    host.wait(1)
    host.red[1].send("move", token=2, to="a7")
    host.red[1].send("take_ball", token=2)
    host.red[1].send("pick", token=3)  # It has no corner, so only the private basis spares it.
    assert not made
    host.red[0].send("shoot")
    assert made
