"""A room's connections: which are let in, whose they are, and which are sent away."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from hysteri.core import Event, Json, Refusal
from hysteri.host.push.audiences import WHOLE_VIEW
from hysteri.host.push.outbox import Outbox
from hysteri.host.services import Limits
from hysteri.host.state.door import Origin
from hysteri.host.state.keys import mark_of
from hysteri.host.state.party import Party


@dataclass
class Link:
    device: str | None
    # What it goes back to if it gives up its seat: the host's device, or none.
    fallback: str | None
    origin: Origin
    is_page: bool  # It named its browser, as no program does.
    # The private view that it was last sent.
    private: Json = field(default_factory=dict)
    shows: frozenset[str] = WHOLE_VIEW
    note: Event | None = None
    # Its latest commands, each with its receipt's digest. As text, the collector ignores them.
    recent: dict[str, bytes] = field(default_factory=dict)


class Connections:
    def __init__(self, outbox: Outbox, limits: Limits) -> None:
        self.links: dict[str, Link] = {}
        self._outbox = outbox
        self._limits = limits

    @property
    def devices(self) -> set[str | None]:
        return {link.device for link in self.links.values()}

    @property
    def has_tv(self) -> bool:
        return any("tv" in link.shows for link in self.links.values())

    def link(self, connection: str) -> Link:
        if connection not in self.links:
            raise Refusal("forbidden", "host.unknown_key")
        return self.links[connection]

    def add(
        self, party: Party, connection: str, device: str | None, browser: str | None, address: str
    ) -> Link:
        if device and not party.knows(device):
            raise Refusal("forbidden", "host.unknown_key")
        secret = party.room.secret
        origin = Origin(
            mark_of(secret, "browser", browser) if browser else mark_of(secret, "line", connection),
            mark_of(secret, "address", address),
        )
        link = Link(device, device if party.is_host_device(device) else None, origin, bool(browser))
        self.require_space_on(device)
        if device is None or party.question_of(device):
            self._make_space_to_look(party, link)
        self.links[connection] = link
        return link

    def _make_space_to_look(self, party: Party, newcomer: Link) -> None:
        """Everyone arrives as an onlooker, so whoever has the most of those places gives one up."""
        onlookers, limits = self._onlookers(party), self._limits
        tabs = sum(link.origin.browser == newcomer.origin.browser for link in onlookers.values())
        if tabs >= limits.connections_per_key:
            raise Refusal("full", "host.full_tabs")
        if len(onlookers) < limits.keyless_connections:
            return
        address, held = Counter(x.origin.address for x in onlookers.values()).most_common(1)[0]
        is_own = address == newcomer.origin.address and not newcomer.is_page
        if is_own or held <= limits.connections_per_key:
            raise Refusal("full", "host.full_connections")
        theirs = [each for each, link in onlookers.items() if link.origin.address == address]
        oldest = min(
            theirs, key=lambda each: (onlookers[each].is_page, "tv" in onlookers[each].shows)
        )
        del self.links[oldest]
        self._outbox.drop(oldest)

    def require_space_on(self, device: str | None) -> None:
        tabs = sum(link.device == device for link in self.links.values())
        if device and tabs >= self._limits.connections_per_key:
            raise Refusal("full", "host.full_tabs")

    def follow_keys(self, party: Party) -> None:
        """Deal with the connections whose key a change has ended."""
        known = party.devices()
        for connection, link in list(self.links.items()):
            if link.device is None or link.device in known:
                continue
            if reason := party.dismissals.get(link.device):
                self._dismiss(connection, reason)
                continue
            link.note, link.device = party.notes.get(link.device), link.fallback
            if (
                link.device is None
                and len(self._onlookers(party)) > self._limits.keyless_connections
            ):
                self._dismiss(connection, "closed")

    def dismiss_all(self, reason: str) -> None:
        for connection in list(self.links):
            self._dismiss(connection, reason)

    def _dismiss(self, connection: str, reason: str) -> None:
        del self.links[connection]
        self._outbox.send([connection], "dismissed", {"reason": reason})
        self._outbox.drop(connection)

    def _onlookers(self, party: Party) -> dict[str, Link]:
        seatless = {None, *(question.device for question in party.room.questions)}
        return {each: link for each, link in self.links.items() if link.device in seatless}
