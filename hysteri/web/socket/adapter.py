"""What a party needs of Socket.IO that its options do not give.

Only this file knows the libraries' insides, at the versions in requirements.txt. It changes
nothing in them for anyone else. Each adjustment has a test in tests/web/socket.
"""

from __future__ import annotations

import errno
import socket
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NoReturn

import engineio.exceptions
import engineio.packet
import engineio.payload
import engineio.socket
import gevent.socket
import msgspec
import simple_websocket
import socketio.packet
from wsproto.frame_protocol import FrameProtocol
from wsproto.utilities import ProtocolError

from hysteri.core import Refusal
from hysteri.web.guard import Environ
from hysteri.web.payloads import read_json
from hysteri.web.throttle import GIVE_WAY_SECONDS

COMMAND = "command"
ROOMLESS_SECONDS = 10
MAX_QUEUED_PACKETS = 1024
MAX_POSTED_PACKETS = 4096
MAX_POLLED_PACKETS = 16
BEAT_SECONDS, SWEEP_SECONDS = 0.05, 0.5
FRAMER = FrameProtocol(client=False, extensions=[])  # Whole messages leave no state in it.
GONE = (OSError, ProtocolError, simple_websocket.ConnectionClosed, simple_websocket.ConnectionError)


def adapt(server: Any) -> None:
    """Make each connection to this server a `_Link`. Engine.IO has no option for the class."""
    connect = server.eio.handlers["connect"]
    pinger = _Pinger(server.eio)

    def connect_as_link(engine_id: str, environ: Environ) -> None:
        link = server.eio.sockets[engine_id]
        link.__class__ = _Link
        link.is_in_room = lambda: server.manager.sid_from_eio_sid(engine_id, "/") is not None
        link.in_room_at, link.pinger = time.monotonic(), pinger
        connect(engine_id, environ)

    server.eio.on("connect", connect_as_link)


def push(server: Any, connections: Sequence[str], name: str, payload: object) -> None:
    """The library's `emit` looks up a room for each one, and sends to all if there are none."""
    event = Packet(socketio.packet.EVENT, data=[name, payload])
    packet = engineio.packet.Packet(engineio.packet.MESSAGE, event.encode())
    engine_ids, links = server.manager.rooms.get("/", {}).get(None, {}), server.eio.sockets
    for connection in connections:
        link = links.get(engine_ids.get(connection))
        if link and not link.closed:
            link.send(packet)


class _Json:
    @staticmethod
    def dumps(value: object, **_style: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> Any:
        try:
            return read_json(text.encode())
        except Refusal as refusal:
            return [COMMAND, refusal]  # so that even an unreadable command is answered


class Packet(socketio.packet.Packet):  # type: ignore[misc]
    json = _Json  # the server's `json` option would change it for the whole process
    uses_binary_events = False  # we send none, and looking for them walks every view
    data: Any

    def decode(self, encoded_packet: str) -> int:
        """Make any other event an empty command: one named "connect" would reach that handler."""
        attachments: int = super().decode(encoded_packet)
        is_command = isinstance(self.data, list) and self.data[:1] == [COMMAND]
        if self.packet_type == socketio.packet.BINARY_EVENT or (
            self.packet_type == socketio.packet.EVENT and not is_command
        ):
            self.data = [COMMAND]
        return attachments


class _Post(engineio.payload.Payload):  # type: ignore[misc]
    max_decode_packets = MAX_POSTED_PACKETS


class _Pinger:
    """One loop for all. The library starts a task for each ping, and wakes for each connection."""

    def __init__(self, engine: Any) -> None:
        self._engine = engine
        self._waiting: deque[tuple[float, _Link]] = deque()
        self._task: Any = None

    def ping_later(self, link: _Link) -> None:
        self._waiting.append((time.monotonic() + self._engine.ping_interval, link))
        if not self._task:  # A task that has ended is false too.
            self._task = self._engine.start_background_task(self._run)

    def _run(self) -> None:
        swept_at = time.monotonic()
        while self._engine.sockets:
            time.sleep(BEAT_SECONDS)
            now, ping = time.monotonic(), engineio.packet.Packet(engineio.packet.PING)
            while self._waiting and self._waiting[0][0] <= now:
                link = self._waiting.popleft()[1]
                if not link.closing:
                    link.last_ping = time.time()
                    link.send(ping)
            if now - swept_at > SWEEP_SECONDS:
                swept_at = now
                self._sweep()
        self._waiting.clear()

    def _sweep(self) -> None:
        for link in list(self._engine.sockets.values()):
            if link.closed:
                self._engine.sockets.pop(link.sid, None)
            elif link.last_ping and not link.closing:
                link.check_ping_timeout()


class _Link(engineio.socket.Socket):  # type: ignore[misc]
    """One device's connection, by polling or by WebSocket."""

    is_in_room: Callable[[], bool]
    in_room_at: float
    pinger: _Pinger
    last_ping: float | None
    _held_back: Sequence[object] = ()
    _line: _WebSocket | None = None
    _writer_rests = False

    def send(self, packet: Any) -> None:
        """The library would wake a writer for each packet, and queue for it without end."""
        if self._line and self._writer_rests and self.queue.empty() and not self.closing:
            if rest := self._line.send_what_fits(packet.encode()):
                self.queue.put(rest)
        elif self.queue.qsize() < MAX_QUEUED_PACKETS:
            super().send(packet)
        else:
            self.close(abort=True)

    def schedule_ping(self) -> None:
        """The library would keep a connection that answers pings and never enters a room."""
        if self.is_in_room():
            self.in_room_at = time.monotonic()
        elif time.monotonic() - self.in_room_at > ROOMLESS_SECONDS:
            self.close()
        if self.last_ping:  # Or each pong that nobody asked for would add a ping.
            self.last_ping = None
            self.pinger.ping_later(self)

    def close(self, wait: bool = False, abort: bool = False, reason: str | None = None) -> None:
        """The library would wait, perhaps for ever, until the device has taken all its queue."""
        super().close(wait, abort, reason)

    def poll(self) -> Sequence[object]:
        """The stock Python client hangs up on a poll that brings too many packets."""
        packets = self._held_back or (self._rest() if self.upgraded else super().poll())
        self._held_back = packets[MAX_POLLED_PACKETS:]
        return packets[:MAX_POLLED_PACKETS]

    def _rest(self) -> Sequence[object]:
        """A WebSocket's writer has work only when its device is slow, so it waits without limit."""
        assert self._line
        self._writer_rests = self._line.is_pinged = True
        packet = self.queue.get()
        self._writer_rests = False
        self.queue.task_done()
        return [] if packet is None else [packet]

    def handle_post_request(self, environ: Environ) -> None:
        """The library would silently discard a post of over 16 packets, as after a stall."""
        length = int(environ.get("CONTENT_LENGTH", 0))
        if length > self.server.max_http_buffer_size:
            raise engineio.exceptions.ContentTooLongError
        for packet in _Post(encoded_payload=environ["wsgi.input"].read(length).decode()).packets:
            self.receive(packet)

    def _upgrade_websocket(self, environ: Environ, _start_response: object) -> NoReturn:
        # Deflate costs more time than it saves on a LAN, and lets a small frame swell.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        # The library would measure a message only once it had all arrived.
        limit = self.server.max_http_buffer_size
        with suppress(*GONE, ValueError, RecursionError):  # the last two: not Engine.IO at all
            if self._line is None:  # A second would take the first one's packets.
                self._line = _WebSocket(environ, max_message_size=limit)
                self._websocket_handler(self._line)
                self._line = None  # After a failed upgrade, the device may try again.
        _hang_up(environ["werkzeug.socket"])
        # The server takes this to mean that no HTTP response is to follow.
        raise BrokenPipeError(errno.EPIPE, "The WebSocket has closed")


@lru_cache(1)  # A push goes to one device after another.
def _framed(message: str | bytes) -> bytes:
    return bytes(FRAMER.send_data(message))


class _Unsent(bytes):
    """The part of a frame that the system had no room for. To the writer, it is a packet."""

    def encode(self) -> _Unsent:
        return self


class _WebSocket(simple_websocket.Server):  # type: ignore[misc]
    """Reads only when asked, so that a flood waits in the sender's TCP window, not our memory."""

    # Once pings travel on it, a missed pong ends it, so a read can wait with no timer of its own.
    is_pinged = False

    @property
    def socket(self) -> Any:
        """Engine.IO sets its timeout on what has this name, which frees a blocked writer."""
        return self.sock

    def _thread(self) -> None:
        """The library would read ahead here, into a list with no bound."""

    def send_what_fits(self, message: str | bytes) -> _Unsent | None:
        """Never waits or fails. What is left is for the writer, which may do both."""
        frame = _framed(message)
        try:
            sent = self.sock.send(frame, timeout=0.0) if self.connected else 0
        except OSError:
            sent = 0
        return _Unsent(frame[sent:]) if sent < len(frame) else None

    def send(self, message: str | bytes) -> None:
        if not self.connected:
            raise simple_websocket.ConnectionClosed
        self.sock.sendall(message if isinstance(message, _Unsent) else _framed(message))

    def wait(self) -> str | bytes | None:
        while self.connected and not self.input_buffer:
            if self.is_pinged:
                gevent.socket.wait(self.sock._read_event)
            data = self.sock.recv(self.receive_bytes)
            if len(data) == self.receive_bytes:
                time.sleep(GIVE_WAY_SECONDS)  # gevent switches only when there is nothing to read
            self.ws.receive_data(data)
            self.connected: bool = bool(data) and self._handle_events()
        return self.input_buffer.pop(0) if self.input_buffer else None

    def close(self) -> None:
        """The library would leave it to the device to hang up."""
        with suppress(*GONE):
            super().close()
        _hang_up(self.sock)


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
