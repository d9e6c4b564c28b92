"""Telling a repeated command, although its sender may have taken or left a seat meanwhile."""

from __future__ import annotations

from hysteri.host.commands.parser import Message
from hysteri.host.push.connections import Link
from hysteri.host.state.keys import receipt_digest
from hysteri.host.state.snapshot import as_text

REMEMBERED = 16


def to_file(link: Link, message: Message) -> list[bytes]:
    """The digests under which a command's receipt is stored."""
    own = receipt_digest(link.device or "", message.id)
    came_as_host = link.fallback not in (None, link.device)
    return [own, _hosts(link, message)] if came_as_host else [own]


def to_look_up(link: Link, message: Message) -> list[bytes]:
    digests = [receipt_digest(link.device or "", message.id)]
    if link.fallback and link.device == link.fallback:
        digests.append(_hosts(link, message))
    if digest := link.recent.get(as_text(message)):
        digests.append(digest)
    return digests


def remember(link: Link, message: Message, digest: bytes) -> None:
    link.recent[as_text(message)] = digest
    if len(link.recent) > REMEMBERED:
        del link.recent[next(iter(link.recent))]


def _hosts(link: Link, message: Message) -> bytes:
    """Several seats may have come by the host's key, each with ids of its own."""
    return receipt_digest(f"{link.fallback} {as_text(message.command)}", message.id)
