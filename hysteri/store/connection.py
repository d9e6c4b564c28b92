"""Taking turns at the one connection."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from hysteri.store.checkpoints import Checkpoints
from hysteri.store.errors import StoreError


class Connected:
    def __init__(self, connection: sqlite3.Connection, checkpoints: Checkpoints) -> None:
        self._checkpoints = checkpoints
        self._connection = connection
        self._turn = threading.Lock()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._turn:
            try:
                try:
                    yield self._connection
                    self._connection.commit()
                finally:
                    self._connection.rollback()
            except sqlite3.Error as error:
                raise StoreError("store.failed", cause=str(error)) from error
