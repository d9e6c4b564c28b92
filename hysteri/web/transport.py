"""Socket.IO, set up for a party: ordered, bounded, and quick to notice a dead phone.

This is the one place that reaches into python-engineio; tests/web/test_sockets.py holds each
adjustment to its purpose.
"""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Sequence
from typing import Any, Literal

import engineio.payload
import msgspec
from flask import Flask
from flask_socketio import SocketIO
from socketio import packet

from hysteri.core import Refusal
from hysteri.web.protocol import read_json
from hysteri.web.websocket import MAX_MESSAGE_BYTES, WebSocket

AsyncMode = Literal["gevent", "threading"]

COMMAND = "command"
NAMESPACE = "/"
PING_SECONDS = 2
PONG_SECONDS = 4
PATROL_SECONDS = 0.25
ROOMLESS_SECONDS = 10
MAX_QUEUED_PACKETS = 1024
MAX_POSTED_PACKETS = 4096
LAST_ACK_SECONDS = 0.05


class _Json:
    @staticmethod
    def dumps(value: object, **_style: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> Any:
        try:
            return read_json(text.encode())
        except Refusal as refusal:
            raise ValueError from refusal


class _Packet(packet.Packet):  # type: ignore[misc]
    """Turns every event into a `command`, so that even an unreadable one is answered."""

    uses_binary_events = False  # we send none, and looking for them walks every view
    data: Any

    def decode(self, encoded_packet: str) -> int:
        try:
            attachments: int = super().decode(encoded_packet)
        except ValueError as error:
            if not isinstance(error.__cause__, Refusal):
                raise
            attachments, self.data = 0, [COMMAND, error.__cause__]
        is_event = self.packet_type in (packet.EVENT, packet.BINARY_EVENT)
        # Otherwise an event named "connect" or "disconnect" would reach those handlers.
        if is_event and not (isinstance(self.data, list) and self.data[:1] == [COMMAND]):
            self.data = [COMMAND]
        return attachments


class Transport:
    """The host's Wire."""

    def __init__(self, app: Flask, async_mode: AsyncMode) -> None:
        # The libraries log whole packets, keys and all, and complain of every stale session.
        silent = logging.getLogger("hysteri.socketio")
        silent.disabled = True
        self.server: Any = SocketIO(  # type: ignore[call-arg,attr-defined]
            app,
            async_mode=async_mode,
            async_handlers=False,  # keeps each device's commands in order
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            monitor_clients=False,  # its round takes a further ping_timeout; see `patrol`
            max_http_buffer_size=MAX_MESSAGE_BYTES,
            http_compression=False,
            cors_allowed_origins=[],  # no CORS at all; the Guard has checked Host and Origin
            serializer=_Packet,
            json=_Json,
            logger=silent,
            engineio_logger=silent,
        ).server
        self._engine = self.server.eio
        self._engine._async = {**self._engine._async, "websocket": WebSocket}
        # The library's own waits for ever for a polling client to empty its queue.
        self._engine.disconnect = self._close
        self._deliver = self._engine.handlers["message"]
        self._engine.on("message", self._receive)
        # Past its default of 16, it silently discards all that a polling client posted.
        engineio.payload.Payload.max_decode_packets = MAX_POSTED_PACKETS

    def send(self, connections: Sequence[str], name: str, payload: object) -> None:
        if connections:  # to the library, nobody means everybody
            self.server.emit(name, payload, to=list(connections))

    def drop(self, connection: str) -> None:
        def after_its_last_ack() -> None:
            time.sleep(LAST_ACK_SECONDS)
            self.server.disconnect(connection)

        self.server.start_background_task(after_its_last_ack)

    def patrol(self, stop: threading.Event) -> None:
        """Close connections that have gone silent, stopped reading, or are in no room."""
        while not stop.wait(PATROL_SECONDS):
            now = time.monotonic()
            for engine_id, link in list(self._engine.sockets.items()):
                if self.server.manager.sid_from_eio_sid(engine_id, NAMESPACE):
                    link.session["in_room_at"] = now
                roomless = now - link.session.setdefault("in_room_at", now) > ROOMLESS_SECONDS
                pinged_at = link.last_ping
                silent = pinged_at and time.time() - pinged_at > PONG_SECONDS
                if link.closed or silent or roomless or link.queue.qsize() > MAX_QUEUED_PACKETS:
                    self._close(engine_id)

    def _receive(self, engine_id: str, data: object) -> None:
        try:
            self._deliver(engine_id, data)
        except (ValueError, TypeError, LookupError):  # not Socket.IO at all
            self._close(engine_id)
        time.sleep(0)  # a burst from one device takes turns with the others

    def _close(self, engine_id: str) -> None:
        link = self._engine.sockets.pop(engine_id, None)
        if link is not None:
            link.close(wait=False)
