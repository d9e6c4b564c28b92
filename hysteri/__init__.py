"""Hysteri, a web host for party games in one room. Its Python modules are private."""

__version__ = "0.1.0"
