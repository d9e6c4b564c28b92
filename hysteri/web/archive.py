"""Routes to what lasts between matches: the history, and what users have made."""

from __future__ import annotations

from flask import Blueprint

from hysteri.web.site import Site


def blueprint(site: Site) -> Blueprint:
    return Blueprint("archive", __name__)
