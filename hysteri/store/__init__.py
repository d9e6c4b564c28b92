"""Rooms and finished matches in SQLite. What a snapshot means is the host's business."""

from hysteri.store.database import Database, FinishedMatch, LogEntry, Receipt
from hysteri.store.errors import FolderInUse, StoreError

__all__ = ["Database", "FinishedMatch", "FolderInUse", "LogEntry", "Receipt", "StoreError"]
