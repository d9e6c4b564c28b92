"""Takes a command from a connection or a computer, and has it stored and told just once."""

from __future__ import annotations

from contextlib import nullcontext

from hysteri.core import Json
from hysteri.host import unasked
from hysteri.host.commands import claims, fans, guests, parser, people, repeats
from hysteri.host.commands.dispatch import carry_out, vocabulary
from hysteri.host.commands.request import Request
from hysteri.host.door import conduct
from hysteri.host.door.shares import Arrivals
from hysteri.host.evening import desertion
from hysteri.host.fans.cheers import Cheers
from hysteri.host.live import LiveRoom
from hysteri.host.state import keys
from hysteri.host.state.snapshot import as_text
from hysteri.store import Receipt

ARRIVALS = (people.Join, claims.Claim, guests.AddGuest)


class Intake:
    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._cheers = Cheers(live.publisher.tell_tvs, lambda: live.time.now)
        self._arrivals = Arrivals(live.party.services.clock.monotonic)
        games = live.party.services.games
        self._vocabularies = {
            name: vocabulary([*games.values(), game]) for name, game in games.items()
        }

    def parse(self, raw: object) -> parser.Message:
        return parser.parse(raw, self._vocabularies[self._live.party.match.game.name])

    def take(self, connection: str, message: parser.Message) -> Json:
        live, link = self._live, self._live.connections.link(connection)
        if isinstance(message.command, people.Join | claims.Claim):
            return self._issue_key(connection, message)
        if isinstance(message.command, fans.Cheer):
            fans.cheer(Request(live.party, link.device), message, self._cheers)
            return {}
        ack = live.store.receipt(*repeats.to_look_up(link, message))
        if ack is None:
            digests = repeats.to_file(link, message)
            ack = self._store(message, digests, link.device, connection)
            repeats.remember(link, message, digests[0])
            live.announce()
        return ack

    def take_from_bot(self, device: str, raw: Json) -> None:
        self._store(self.parse(raw), [], device)
        self._live.announce()

    def _issue_key(self, connection: str, message: parser.Message) -> Json:
        """`join` and `claim` have no key to go by yet, so their id alone tells a repeat."""
        live, link = self._live, self._live.connections.link(connection)
        purpose = parser.tag_of(type(message.command))
        key = keys.derive_key(live.party.room.secret, purpose, message.id)
        device, digest = keys.device_of(key), keys.receipt_digest(purpose, message.id)
        ack = live.store.receipt(digest)
        if ack is None:
            ack = self._store(message, [digest], link.device, connection, device)
            link.device = device
            live.announce()
        elif link.device != device and live.party.knows(device):
            Request(live.party, link.device).require_seatless()
            live.connections.require_space_on(device)
            link.device = device
            live.publish()
        return {**ack, "key": key}

    def _store(
        self,
        message: parser.Message,
        digests: list[bytes],
        device: str | None,
        connection: str | None = None,
        new_device: str | None = None,
    ) -> Json:
        live = self._live
        draft = unasked.draft(live, live.store.corner_for(device, message.command))
        request = Request(draft, device, new_device, connection)
        link = live.connections.link(connection) if connection else None
        if link:
            owner = draft.owner(device)
            request.origin = conduct.origin_of(owner) if owner else link.origin
        is_counted = (
            link
            and link.is_page
            and isinstance(message.command, ARRIVALS)
            and not request.actor.host
        )
        with self._arrivals.counting(request.origin.browser) if is_counted else nullcontext():
            carry_out(request, message)
        desertion.follow(draft, live.time.wall)
        if connection is not None:  # A computer's commands keep no room active.
            draft.room.active_at = live.time.wall
        live.store.commit(draft, [Receipt(digest, as_text(request.ack)) for digest in digests])
        live.active_at = draft.room.active_at
        return request.ack
