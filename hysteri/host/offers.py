"""Whether a game has one of the optional protocols, quickly enough to ask at every tap."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeGuard, TypeVar

Extra = TypeVar("Extra")

_known: dict[tuple[type, object], bool] = {}


def offers(game: object, protocol: Callable[..., Extra]) -> TypeGuard[Extra]:
    """`isinstance`, which before Python 3.12 lists a protocol's members anew each time."""
    question = type(game), protocol
    if question not in _known:
        assert isinstance(protocol, type)
        _known[question] = isinstance(game, protocol)
    return _known[question]
