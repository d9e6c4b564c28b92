"""Rooms, seats and time, for any game that follows the protocol in `hysteri.core`."""

from hysteri.host.ports import Clock, Limits, SystemClock, Wire
from hysteri.host.registry import Registry
from hysteri.host.room import Room

__all__ = ["Clock", "Limits", "Registry", "Room", "SystemClock", "Wire"]
