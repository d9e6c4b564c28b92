"""Socket.IO, set up for a party: ordered, bounded, and quick to notice a dead phone."""

from __future__ import annotations

import logging
import time
from collections.abc import Sequence
from typing import Any

from flask import Flask
from flask_socketio import SocketIO

from hysteri.web.socket.adapter import Packet, adapt, push

PING_SECONDS = 2
PONG_SECONDS = 4
MAX_MESSAGE_BYTES = 256 * 1024
LAST_ACK_SECONDS = 0.05


class Transport:
    """The host's Wire."""

    def __init__(self, app: Flask) -> None:
        # The libraries log whole packets, keys and all, and complain of every stale session.
        silent = logging.getLogger("hysteri.socketio")
        silent.disabled = True
        self.server: Any = SocketIO(  # type: ignore[call-arg,attr-defined]
            app,
            async_mode="gevent",
            async_handlers=False,  # keeps each device's commands in order
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            monitor_clients=False,  # the adapter does that, with the pings
            max_http_buffer_size=MAX_MESSAGE_BYTES,
            http_compression=False,
            cors_allowed_origins=[],  # no CORS at all; the Guard has checked Host and Origin
            serializer=Packet,
            logger=silent,
            engineio_logger=silent,
        ).server
        adapt(self.server)

    def send(self, connections: Sequence[str], name: str, payload: object) -> None:
        """Encoded once, and never waited for, so a stalled device holds up nobody."""
        push(self.server, connections, name, payload)

    def drop(self, connection: str) -> None:
        def after_its_last_ack() -> None:
            time.sleep(LAST_ACK_SECONDS)
            self.server.disconnect(connection)

        self.server.start_background_task(after_its_last_ack)
