"""Tells each connection what has changed since it was last told."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from hysteri.core import Event, Json
from hysteri.core.capabilities import Path, PlaysApart, offers
from hysteri.host.push.audiences import WHOLE_VIEW, Audience
from hysteri.host.push.connections import Connections
from hysteri.host.push.outbox import Outbox
from hysteri.host.push.patches import Changes, difference, shared_values, updated
from hysteri.host.push.presence import Presence
from hysteri.host.push.views import Lobby, PrivateViews, Roster, private_view, public_view
from hysteri.host.state import corners
from hysteri.host.state.party import Corner, Party


class Observer(Protocol):
    """How computers are told what the devices are."""

    def observe(self, party: Party, now: int, public: Json, events: Sequence[Event]) -> None: ...

    def observe_corner(self, party: Party, now: int, corner: Corner) -> None: ...


class Publisher:
    """Called with the room locked. It only queues messages."""

    def __init__(self, outbox: Outbox, connections: Connections, presence: Presence) -> None:
        self.observers: list[Observer] = []
        # What the room is told while nothing can be stored, and what its host is told besides.
        self.halted = False
        self.troubles: list[Json] = []
        self._outbox, self._connections, self._presence = outbox, connections, presence
        self._seq = 0
        self._public: Json = {}
        self._roster, self._lobby = Roster(), Lobby()
        self._private_views = PrivateViews()
        self._audiences: dict[frozenset[str], Audience] = {}

    def tell_tvs(self, name: str, payload: Json) -> None:
        """Send something that is no change of the view."""
        tvs = [each for each, link in self._connections.links.items() if "tv" in link.shows]
        self._outbox.send(tvs, name, payload)

    def sync(self, party: Party, now: int, connection: str) -> Json:
        public = self._public_view(party, now)
        # This device's clocks are now ahead of the others', and the next patch must suit both.
        self._public = shared_values(self._public, public) if self._public else public
        private = private_view(party, self._connections.link(connection).device, self.troubles)
        return {"view": {**public, **private}, "private_keys": list(private), "now": now}

    def publish(
        self, party: Party, now: int, events: Sequence[Event] = (), *, but: str | None = None
    ) -> None:
        """Queue one patch for the room, after a `private` for each device that needs one."""
        public = self._public_view(party, now)
        privates = self._privates(party, [event for event in events if event.to is not None])
        self._tell_room(party, now, public, difference(self._public, public), events, privates, but)

    def publish_corner(self, party: Party, now: int, corner: Corner) -> None:
        """Queue what has changed in a corner, for those who are shown it."""
        places = corners.view(party, corner, now)
        if offers(party.main.game, PlaysApart):
            self._tell_corner(party, now, corner, places)
        else:
            public, changes = updated(self._public, places)
            self._tell_room(party, now, public, changes, events=(), privates={})

    def _tell_corner(
        self, party: Party, now: int, corner: Corner, places: Mapping[Path, Any]
    ) -> None:
        for observer in self.observers:
            observer.observe_corner(party, now, corner)
        links = {c: x for c, x in self._connections.links.items() if x.device in corner.devices}
        if not links:
            return
        # They have all been told alike.
        view, changes = updated(next(iter(links.values())).private, places)
        if changes:
            renewed = {key: view[key] for key in (str(path[0]) for path in places)}
            for link in links.values():
                link.private = link.private | renewed
            self._outbox.send(list(links), "own", {"seq": self._seq, "set": changes})

    def _tell_room(
        self,
        party: Party,
        now: int,
        public: Json,
        changes: Changes,
        events: Sequence[Event],
        privates: dict[str, Json],
        but: str | None = None,
    ) -> None:
        heard = [_wire_form(event) for event in events if event.to is None]
        is_news = changes or heard or privates
        self._seq = public["seq"] = self._seq + bool(is_news)
        for observer in self.observers:
            observer.observe(party, now, public, events)
        if not is_news:
            return
        for connection, payload in privates.items():
            if connection != but:
                self._outbox.send([connection], "private", {"seq": self._seq, **payload})
        changes.append([["seq"], self._seq])
        patch = {"seq": self._seq, "set": changes, "events": heard, "now": now}
        self._public = public
        for shows, members in self._by_parts_shown(but).items():
            if shows >= WHOLE_VIEW:
                self._outbox.send(members, "patch", patch)
                continue
            audience = self._audiences.setdefault(shows, Audience(shows))
            share = audience.share_of(patch, public, party.match.game, is_private=bool(privates))
            told = members if share else [each for each in members if each in privates]
            self._outbox.send(told, "patch", share or audience.empty_share(patch))

    def _by_parts_shown(self, but: str | None) -> dict[frozenset[str], list[str]]:
        members: dict[frozenset[str], list[str]] = {}
        for connection, link in self._connections.links.items():
            if connection != but:
                members.setdefault(link.shows, []).append(connection)
        for deserted in self._audiences.keys() - members.keys():
            del self._audiences[deserted]
        return members

    def _public_view(self, party: Party, now: int) -> Json:
        connected = self._presence.connected
        view = public_view(party, now, connected, self.halted, self._roster, self._lobby)
        return {**view, "has_tv": self._connections.has_tv, "seq": self._seq}

    def _privates(self, party: Party, events: list[Event]) -> dict[str, Json]:
        views = self._private_views.of(party, self._connections.devices, self.troubles)
        payloads = {}
        for connection, link in self._connections.links.items():
            view = views[link.device]
            if view is link.private and not (events or link.note):
                continue
            own = {person.id for person in party.actor(link.device).people} if events else set()
            heard = [event for event in events if own.intersection(event.to or ())]
            if link.note:
                heard.append(link.note)
            if heard or view != link.private:
                payloads[connection] = {"view": view, "events": [*map(_wire_form, heard)]}
            link.private, link.note = view, None
        return payloads


def _wire_form(event: Event) -> Json:
    return {"key": event.key, "params": event.params}
