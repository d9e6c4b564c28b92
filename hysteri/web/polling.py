"""Long polling that the stock Python client can read: it hangs up on over 16 packets at once."""

from __future__ import annotations

from typing import Any

import engineio.exceptions
import engineio.socket

MOST_AT_ONCE = 16


class Link(engineio.socket.Socket):  # type: ignore[misc]
    def poll(self) -> Any:
        if self.upgraded:
            return super().poll()
        try:
            packets = [self._next(timeout=self.server.ping_interval + self.server.ping_timeout)]
        except self.server.get_queue_empty_exception():
            raise engineio.exceptions.QueueEmpty from None
        while packets[-1] and len(packets) < MOST_AT_ONCE and not self.queue.empty():
            packets.append(self._next(block=False))
        # None is the mark of a closed link, which the next poll must find too.
        if len(packets) > 1 and packets[-1] is None:
            self.queue.put(None)
        return [packet for packet in packets if packet]

    def _next(self, **how: object) -> Any:
        packet = self.queue.get(**how)
        self.queue.task_done()
        return packet
