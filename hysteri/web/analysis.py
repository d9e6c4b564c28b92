"""Routes that put a question to a game's engine."""

from __future__ import annotations

from flask import Blueprint

from hysteri.web.site import Site


def blueprint(site: Site) -> Blueprint:
    return Blueprint("analysis", __name__)
