"""The difference between two views, as a list of [path, value]."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from itertools import zip_longest
from operator import getitem
from typing import Any

from hysteri.core import Json
from hysteri.core.capabilities import Path

# Each is a list of keys into a view, and the value there.
Changes = list[list[Any]]
UNKNOWN = object()


def difference(old: Any, new: Any, path: Path = ()) -> Changes:
    """A list that has grown gets each new item at the index just past its end."""
    if _same_keys(old, new):
        changed = [key for key, value in new.items() if old[key] != value]
        return [each for key in changed for each in difference(old[key], new[key], (*path, key))]
    if old == new:
        return []
    if _lists_of_objects(old, new) and len(old) <= len(new):
        pairs = enumerate(zip_longest(old, new, fillvalue=UNKNOWN))
        return [each for at, (was, now) in pairs for each in difference(was, now, (*path, at))]
    return [[list(path), new]]


def updated(view: Json, places: Mapping[Path, Any]) -> tuple[Json, Changes]:
    """A view that has these values, and its difference from this one, which is left as it is."""
    changes = []
    for path, value in places.items():
        if (old := value_at(view, path)) != value:
            changes += difference(old, value, path)
            view = _with_value(view, path, value)
    return view, changes


def value_at(view: Any, path: Path) -> Any:
    return reduce(getitem, path, view)


def _with_value(view: Any, path: Path, value: Any) -> Any:
    return {**view, path[0]: _with_value(view[path[0]], path[1:], value)} if path else value


def shared_values(one: Any, other: Any) -> Any:
    """What two views agree on. A difference from this is right for a holder of either."""
    if one == other:
        return one
    if not _same_keys(one, other):
        return UNKNOWN
    return {key: shared_values(one[key], other[key]) for key in one}


def _same_keys(one: Any, other: Any) -> bool:
    return isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys()


def _lists_of_objects(*values: Any) -> bool:
    return all(isinstance(each, list) and each and isinstance(each[0], dict) for each in values)
