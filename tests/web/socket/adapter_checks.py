"""Each of these fails without one of the adapter's adjustments. They use no room and no game.

test_adapter.py runs them. By hand: python -m gevent.monkey --module pytest -n0 THIS_FILE
"""

import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress

import pytest
import websocket
from flask import Flask

from hysteri.core import Refusal
from hysteri.web.server import start
from hysteri.web.socket import adapter, transport
from hysteri.web.socket.transport import MAX_MESSAGE_BYTES, Transport
from tests.live import GONE, LOOPBACK, ROOT, PollingLink, WebSocketLink, request, wait_for

MEGABYTE = "x" * 1_000_000
LONGER_THAN_ANY_TEST = 1000


class Server:
    """The bare transport. It lets everybody in, and answers a command with its arguments."""

    def __init__(self):
        app = Flask(__name__)
        self.transport = Transport(app)
        self.present, self.faults, self.open_requests = [], [], []
        self.may_answer = threading.Event()
        self.may_answer.set()
        on = self.transport.server.on
        on("connect", lambda sid, *_: self.present.append(sid))
        on("disconnect", lambda sid, _: self.present.remove(sid))
        on("command", self._answer)
        self._app, self._links = app, []
        listener = socket.create_server((LOOPBACK, 0))
        self.port = listener.getsockname()[1]
        self._stop = start(listener, self._serve)

    def open(self, link_type=WebSocketLink, headers=None):
        self._links.append(link_type(self.port, headers))
        return self._links[-1]

    def enter(self, link_type=WebSocketLink):
        link = self.open(link_type)
        link.send("40")
        assert receive(link, 1)[0].startswith("40")
        return link

    def close(self):
        self.may_answer.set()
        for link in self._links:
            link.cut()
        self._stop()

    def _answer(self, _sid, *arguments):
        self.may_answer.wait()
        return [each.key if isinstance(each, Refusal) else each for each in arguments]

    def _serve(self, environ, start_response):
        self.open_requests.append(environ["QUERY_STRING"])
        try:
            return self._app(environ, start_response)
        except Exception as error:
            self.faults.append(type(error))
            raise
        finally:
            self.open_requests.remove(environ["QUERY_STRING"])


@pytest.fixture
def server(monkeypatch):
    """No silence ends a connection here, so that only the adjustment under test can."""
    monkeypatch.setattr(transport, "PING_SECONDS", LONGER_THAN_ANY_TEST)
    with closing(Server()) as server:
        yield server


def receive(link, count):
    packets = []
    while len(packets) < count:
        packets += link.receive()
    return packets


def test_the_libraries_are_left_as_they_are():
    script = """
import engineio, flask, simple_websocket, socketio
owners = [engineio.socket, engineio.socket.Socket, engineio.payload.Payload, engineio.packet.Packet,
          engineio.Server, socketio.packet.Packet, socketio.Server, simple_websocket.Server]
before = [dict(vars(owner)) for owner in owners]
from hysteri.web.socket.transport import Transport
Transport(flask.Flask("app"))
assert before == [dict(vars(owner)) for owner in owners]
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.parametrize(
    ("packets", "arguments"),
    [
        (['421["command",{"id":'], ["web.unreadable"]),
        (['421["command",NaN]'], ["web.unreadable"]),
        (['421["connect",{}]'], []),
        (['451-1["command",{"_placeholder":true,"num":0}]', b"\xff"], []),
    ],
    ids=["cut short", "not JSON", "another event", "binary"],
)
def test_whatever_is_emitted_is_answered_as_a_command(server, packets, arguments):
    link = server.enter()
    link.send(*packets)
    assert json.loads(receive(link, 1)[0].removeprefix("431")) == [arguments]


def test_a_view_is_not_searched_for_binary(monkeypatch):
    monkeypatch.setattr(adapter.Packet, "data_is_binary", lambda *_: pytest.fail("Searched"))
    assert adapter.Packet(data=["patch", {"seq": 1}]).encode() == '2["patch",{"seq":1}]'


@pytest.mark.parametrize("link_type", [WebSocketLink, PollingLink])
def test_a_device_that_reads_nothing_holds_up_nobody_and_is_dropped(server, link_type):
    server.enter(link_type)
    tv = server.enter()
    stalled, watching = server.present
    for _ in range(20):  # more than the system's buffers take
        server.transport.send([stalled], "patch", MEGABYTE)
    server.transport.send([stalled, watching], "patch", 1)
    assert receive(tv, 1) == ['42["patch",1]']
    assert stalled in server.present
    for _ in range(2 * adapter.MAX_QUEUED_PACKETS):
        server.transport.send([stalled], "patch", 2)
    assert server.present == [watching]


def test_a_push_is_written_at_once_with_no_turn_for_a_writer(server):
    link = server.enter()
    (connection,) = server.transport.server.eio.sockets.values()
    server.transport.send(server.present, "patch", 1)
    assert connection.queue.empty()
    assert receive(link, 1) == ['42["patch",1]']


def test_pushes_that_did_not_fit_come_whole_and_in_order(server):
    link = server.enter()
    pushes = [*(f"{number}{MEGABYTE}" for number in range(12)), "last"]
    for push in pushes:
        server.transport.send(server.present, "patch", push)
    got = receive(link, 1)
    server.transport.send(server.present, "patch", "while the writer is at work")
    got += receive(link, len(pushes))
    assert [json.loads(each[2:])[1] for each in got] == [*pushes, "while the writer is at work"]


def test_a_second_websocket_for_one_session_is_hung_up_on(server):
    link = server.enter()
    (engine_id,) = server.transport.server.eio.sockets
    url = f"ws://{LOOPBACK}:{server.port}/socket.io/?EIO=4&transport=websocket&sid={engine_id}"
    with pytest.raises((*GONE, websocket.WebSocketException)):
        websocket.create_connection(url, timeout=5)
    server.transport.send(server.present, "patch", 1)
    assert receive(link, 1) == ['42["patch",1]']


def test_one_task_pings_everybody_and_forgets_those_who_do_not_answer(server, monkeypatch):
    engine, tasks = server.transport.server.eio, []
    start_task = engine.start_background_task
    monkeypatch.setattr(
        engine, "start_background_task", lambda *task: tasks.append(task) or start_task(*task)
    )
    engine.ping_interval = 0
    for _ in range(3):
        server.enter(PollingLink)
    wait_for(lambda: all(each.last_ping for each in engine.sockets.values()))
    assert len(tasks) == 1
    engine.ping_timeout = 0
    wait_for(lambda: not (server.present or engine.sockets))


def test_only_a_missed_pong_ends_a_quiet_websocket(server):
    engine = server.transport.server.eio
    link = server.enter()
    (connection,) = engine.sockets.values()
    connection._line.sock.settimeout(0.01)
    link.send('421["command"]')
    assert receive(link, 1) == ["431[[]]"]
    time.sleep(0.1)
    assert server.present
    connection.last_ping = time.time() - engine.ping_timeout
    wait_for(lambda: not (server.present or server.open_requests))


def test_a_push_passes_over_those_who_have_gone(server):
    server.transport.send(["nobody"], "patch", 0)
    gone, link = server.enter(), server.enter()
    both = list(server.present)
    gone.cut()
    wait_for(lambda: len(server.present) == 1)
    server.transport.send(both, "patch", 1)
    assert receive(link, 1) == ['42["patch",1]']


def test_a_push_to_nobody_reaches_nobody(server):
    link = server.enter()
    server.transport.send([], "private", "secret")
    server.transport.send(server.present, "patch", 1)
    assert receive(link, 1) == ['42["patch",1]']


def test_only_a_connection_that_is_in_no_room_is_hung_up_on(server, monkeypatch):
    seated, roomless = server.enter(), server.open()
    monkeypatch.setattr(adapter, "ROOMLESS_SECONDS", 0)
    seated.send("3", '421["command"]')
    roomless.send("3")
    while roomless.socket.sock.recv(4096):  # times out unless the host hangs up
        pass
    assert receive(seated, 1) == ["431[[]]"]


def test_closing_does_not_wait_for_a_device_that_has_stopped_polling(server):
    link = server.enter(PollingLink)
    with pytest.raises(ConnectionError, match="400"):
        link.send("9")  # no such packet


def test_a_long_post_is_taken_whole_and_answered_in_polls_that_the_stock_client_can_read(server):
    link = server.enter(PollingLink)
    link.send(*(f'42{number}["command"]' for number in range(40)))
    polls = [link.receive() for _ in range(3)]
    assert [len(poll) for poll in polls] == [16, 16, 8]
    assert [each for poll in polls for each in poll] == [f"43{number}[[]]" for number in range(40)]


def test_a_huge_post_is_refused(server):
    link = server.enter(PollingLink)
    with suppress(*GONE):
        link.send("4" * (MAX_MESSAGE_BYTES + 1))
    wait_for(lambda: not server.present)


def test_deflate_is_not_agreed(server):
    link = server.open(headers={"Sec-WebSocket-Extensions": "permessage-deflate"})
    assert "sec-websocket-extensions" not in link.socket.getheaders()


def test_a_huge_frame_is_refused_before_it_has_all_arrived(server):
    line = server.open().socket
    header = b"\x81\xff" + (30_000_000).to_bytes(8, "big") + b"\0\0\0\0"
    line.sock.sendall(header + b"4" * (MAX_MESSAGE_BYTES + 1))
    assert int.from_bytes(line.recv_frame().data[:2], "big") == websocket.STATUS_MESSAGE_TOO_BIG


@pytest.mark.parametrize("nonsense", ["x", "4" + "[" * 200_000], ids=len)
def test_nonsense_ends_a_websocket_with_no_fault_and_no_http_response(server, nonsense):
    server.enter().send(nonsense)
    assert wait_for(lambda: server.faults) == [BrokenPipeError]


def test_a_broken_handshake_is_hung_up_on(server):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}  # with no key or version
    with pytest.raises(ConnectionError):
        request(server.port, "GET", "/socket.io/?EIO=4&transport=websocket", headers=upgrade)


def test_a_flood_waits_with_its_sender(server):
    link = server.enter()
    server.may_answer.clear()
    link.send('421["command"]')
    frame = websocket.ABNF.create_frame("4" * 100_000, websocket.ABNF.OPCODE_TEXT).format()
    link.socket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    link.socket.sock.settimeout(0.3)
    with pytest.raises(TimeoutError):
        [link.socket.sock.sendall(frame) for _ in range(200)]


def test_a_writer_that_is_stuck_on_a_dead_phone_is_freed(server):
    engine = server.transport.server.eio
    engine.ping_interval, engine.ping_timeout = 0, 0.5
    server.open()
    for engine_id in list(engine.sockets) * 20:
        engine.send(engine_id, MEGABYTE)
    wait_for(lambda: not server.open_requests)
