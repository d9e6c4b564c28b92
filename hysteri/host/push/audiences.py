"""Connections that show the same parts of the view, and so are pushed the same patches."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from hysteri.core import Json
from hysteri.core.capabilities import HasParts, Path, offers
from hysteri.host.push.patches import Changes, value_at

# The parts that a screen may leave out. A connection that does not say is pushed them all.
WHOLE_VIEW = frozenset({"pitch", "predictions"})
# What every patch changes while a match is in play.
CLOCKS = {("seq",), ("clock_ms",), ("played_ms",)}


class Audience:
    """Those who leave some part out. A change that is all in such parts is not sent to them."""

    def __init__(self, shows: frozenset[str]) -> None:
        self._shows = shows
        self._seq: int | None = None  # of the patch that its members are due to have had
        # Times that ran on in the changes not sent. A page counts on from its latest patch, so
        # the next one must put them right.
        self._times: dict[Path, Any] = {}
        # The places that have changed while they were not drawn.
        self._behind: set[Path] = set()

    def share_of(self, patch: Json, view: Json, game: object, *, is_private: bool) -> Json | None:
        """Its own form of the room's patch, or None if that would only tell the time.

        `is_private` says that the change is to some devices' own keys.
        """
        if self._seq is None:
            self._seq = patch["seq"] - 1
        changes, events = patch["set"], patch["events"]
        if offers(game, HasParts):
            changes = self._drawn(changes, view, game)
            events = [event for event in events if not game.is_unheard(event, self._shows)]
        if "predictions" not in self._shows:
            changes = [each for each in changes if not _is_prediction(each[0])]
        is_cut = (changes, events) != (patch["set"], patch["events"])
        renewed = {tuple(path): value for path, value in changes}
        is_idle = all(map(_is_time, renewed)) if is_cut else is_private and renewed.keys() <= CLOCKS
        if is_idle and not events:
            self._times |= renewed
            return None
        times = [[list(path), value] for path, value in self._times.items() if path not in renewed]
        share = {**patch, "after": self._seq, "set": times + changes, "events": events}
        self._seq, self._times = patch["seq"], {}
        return share

    def empty_share(self, patch: Json) -> Json:
        """If it has no share, a member who is sent a `private` still needs a patch to show it."""
        times = [[list(path), value] for path, value in self._times.items()]
        return {**patch, "after": self._seq, "set": times, "events": []}

    def _drawn(self, changes: Changes, view: Json, game: HasParts) -> Changes:
        """Those that it draws, and what it has missed of anything that it now draws again."""
        kept, due = [], {path for path in self._behind if not game.undrawn(view, path, self._shows)}
        for change in changes:
            if place := game.undrawn(view, tuple(change[0]), self._shows):
                self._behind.add(place)
            else:
                kept.append(change)
        self._behind -= due
        for path in due:
            with suppress(LookupError, TypeError):  # It has gone from the view meanwhile.
                kept.append([list(path), value_at(view, path)])
        return kept


def _is_prediction(path: Sequence[str | int]) -> bool:
    return len(path) == 3 and path[0] == "people" and path[2] == "prediction"


def _is_time(path: Sequence[str | int]) -> bool:
    return bool(path) and (path[-1] == "seq" or str(path[-1]).endswith("_ms"))
