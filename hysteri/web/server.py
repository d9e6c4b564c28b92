"""The HTTP server. The entry point must have patched the standard library."""

from __future__ import annotations

import errno
import gc
import socket
import time
from collections.abc import Callable
from typing import Any

import gevent
from gevent.pywsgi import WSGIHandler, WSGIServer

from hysteri.web.guard import Environ, Wsgi
from hysteri.web.throttle import GIVE_WAY_SECONDS

IDLE_SECONDS = 60
DISCARD_BYTES = 64 * 1024
# Taps renew objects in every room and connection, so even the youngest generation is big.
# At Python's own 700 more objects, it is searched many times a second, for next to no garbage.
# With many more than this, each search stops a full server for over 50 ms.
COLLECT_AFTER = 6000, 1, 50


class _Handler(WSGIHandler):
    def handle(self) -> None:
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(IDLE_SECONDS)
        super().handle()

    def read_request(self, raw_requestline: str) -> Any:
        try:
            return super().read_request(raw_requestline)
        except OSError:  # a phone that vanished in mid-request is not worth a traceback
            return False

    def get_environ(self) -> Environ:
        return {
            **super().get_environ(),
            # Under this name simple-websocket takes the socket itself, and not a copy of it.
            "werkzeug.socket": self.socket,
            # Many proxies say `Connection: upgrade` always, and gevent then gives a body no end.
            "wsgi.input": self.wsgi_input,
            "wsgi.input_terminated": True,
        }

    def run_application(self) -> None:
        try:
            super().run_application()
            self._discard_unread_body()
        except TimeoutError:
            raise BrokenPipeError(errno.EPIPE, "The peer has gone") from None
        time.sleep(0)  # or one who sends requests back to back would never let go

    def _discard_unread_body(self) -> None:
        """gevent does this too, but without giving way to anybody."""
        body = self.wsgi_input
        if body is not None and body.socket is None:  # with one, the sender awaits our go-ahead
            while body.read(DISCARD_BYTES):
                time.sleep(GIVE_WAY_SECONDS)

    def log_request(self) -> None:
        """There is no access log."""


def start(listener: socket.socket, application: Wsgi) -> Callable[[], None]:
    """Serve in the background, and return the way to stop."""
    server = WSGIServer(
        listener,
        application,
        handler_class=_Handler,
        log=None,
        error_log=None,
        environ={"SERVER_NAME": "localhost"},  # spares a DNS lookup, which is slow offline
    )
    # Or each greenlet would record the whole stack that started it.
    gevent.config.track_greenlet_tree = False
    # Most objects are the libraries' own and stay, and a full collection stops every room.
    gc.collect()
    gc.freeze()
    gc.set_threshold(*COLLECT_AFTER)
    server.start()
    return lambda: server.stop(timeout=0)
