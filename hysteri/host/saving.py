"""Writes a room's changes to the store, and keeps the room as it is stored."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import msgspec

from hysteri.core import Command, Json, Refusal
from hysteri.host import quota
from hysteri.host.history import removals
from hysteri.host.history.full_time import record_result, withdraw_result
from hysteri.host.state import corners
from hysteri.host.state.party import Corner, Party
from hysteri.host.state.plan import leave_plan
from hysteri.host.state.snapshot import Snapshot
from hysteri.store import FinishedMatch, Receipt, StoreError

log = logging.getLogger(__name__)


class StoredRoom:
    party: Party
    _snapshot: Snapshot
    _corners: dict[str, Corner] | None  # by device, once they have been asked for

    def __init__(self, party: Party) -> None:
        # Why the latest attempt to store failed, if it did.
        self.failure: StoreError | None = None
        self._services = party.services
        self._new_receipts = 0
        self.assume(party)
        self.tried_at = self._services.clock.monotonic()

    def corner_for(self, device: str | None, command: Command) -> Corner | None:
        """The corner of the match that is all this command can change, if there is one."""
        if type(command) not in self.party.main.game.commands:
            return None
        if self._corners is None:
            self._corners = corners.by_device(self.party)
        corner = self._corners.get(device or "")
        return corner if corner and corners.holds(self.party, corner, command) else None

    def draft(self, corner: Corner | None = None) -> Party:
        if corner:
            return corners.draft(self.party, corner)
        draft = Party.unpack(self._services, self._snapshot)
        draft.listeners = self.party.listeners
        return draft

    def receipt(self, *digests: bytes) -> Json | None:
        """The acknowledgement that was given under any of these."""
        with self._refusing():
            for digest in digests:
                if ack := self._services.database.receipt(self.party.room.code, digest):
                    return msgspec.json.decode(ack, type=Json)
        return None

    def commit(self, draft: Party, receipts: Sequence[Receipt] = ()) -> None:
        """Store a draft in one transaction, and only then make it the room."""
        clock = self._services.clock
        draft.seal()  # What a finished match adds below is nothing that a game sees.
        ended = draft.is_result and not self.party.is_result
        reopened = draft.match_id if self.party.is_result and draft.stage == "running" else None
        if reopened:
            withdraw_result(draft)
        self.tried_at = clock.monotonic()
        with self._refusing():
            amendments = removals.amendments(self.party, draft)
            match, records = (
                record_result(draft, clock.wall()) if ended else (draft.for_history, [])
            )
            snapshot = self._packed(draft)
            begun = any(event.key == "programme_begun" for event in draft.events)
            self._services.database.save(
                draft.room.code,
                snapshot.encode(),
                receipts,
                match,
                records,
                reopened,
                amendments=amendments,
                durable=begun,
            )
        self._keep(draft, snapshot)
        self.failure = None
        if draft.room.visiting:
            self._keep_to_share(len(receipts), match)

    def _keep_to_share(self, receipts: int, match: FinishedMatch | None) -> None:
        if match:
            quota.make_way_for(self._services, match)
        self._new_receipts += receipts
        if self._new_receipts >= self._services.limits.visitors.receipts:
            with suppress(StoreError):
                self._services.database.age_receipts(self.party.room.code)
                self._new_receipts = 0

    def assume(self, draft: Party) -> None:
        """Make a draft the room unstored. Only for what a restart would bring anyway."""
        draft.seal()
        self._keep(draft, draft.pack())

    def _packed(self, draft: Party) -> Snapshot:
        if draft.corner:
            return corners.repacked(self._snapshot, draft, draft.corner)
        return draft.pack()

    def _keep(self, draft: Party, snapshot: Snapshot) -> None:
        self.party, self._snapshot = draft, snapshot
        if draft.corner is None:
            self._corners = None

    def forget_receipts(self) -> None:
        with self._refusing():
            self._services.database.forget_receipts(self.party.room.code)

    def close(self) -> None:
        self.tried_at = self._services.clock.monotonic()
        room, database = self.party.room, self._services.database
        with self._refusing():
            if room.visiting and room.plan.kept:
                leave_plan(database, room.owner, room.plan)
            database.close_room(room.code)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            if not self.failure:
                # Where a row is not UTF-8, sqlite3 goes on to quote it.
                cause = str(error.__cause__).partition(" with text")[0]
                log.error("Room %s cannot be stored: %s", self.party.room.code, cause)
            self.failure = error
            raise Refusal("storage", "host.storage") from error
