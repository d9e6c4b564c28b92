"""Folding the write-ahead log into the database, which waits for the disk, beside the rooms."""

from __future__ import annotations

import _thread
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

SAVES_BETWEEN = 500
# The log is used again from its start only if a pass ends with nothing written meanwhile.
PASSES = 3
# Should that never happen, SQLite does it within a commit once the log has this many pages.
BACKSTOP_PAGES = 8000


def _native(name: str) -> Any:
    """gevent's threads all run on one real thread, which would wait for the disk with them."""
    try:
        from gevent.monkey import get_original
    except ImportError:
        return getattr(_thread, name)
    return get_original("_thread", name)


class Checkpoints:
    def __init__(self, path: Path) -> None:
        self._address = f"{path.resolve().as_uri()}?mode=rw"
        self._saves = 0
        # Held while one runs. Whoever needs the files to themselves takes it.
        self.lock = _native("allocate_lock")()

    def count_save(self) -> None:
        self._saves += 1
        if self._saves >= SAVES_BETWEEN and self.lock.acquire(blocking=False):
            self._saves = 0
            try:
                _native("start_new_thread")(self._run, ())
            except RuntimeError:  # No thread is to be had, and the save itself has succeeded.
                self.lock.release()

    def _run(self) -> None:
        try:
            # A failure loses nothing: it is all still in the log.
            with (
                suppress(sqlite3.Error),
                closing(sqlite3.connect(self._address, uri=True)) as db,
            ):
                for _ in range(PASSES):
                    db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        finally:
            self.lock.release()
