"""What the person at the laptop sees: the banner and the browser."""

from __future__ import annotations

import os
import sys
import webbrowser
from contextlib import suppress

from hysteri.locales import text
from hysteri.web import qr
from hysteri.web.addresses import Network


def say(key: str, /, **params: object) -> None:
    _show(text(key, params))


def welcome(network: Network, code: str) -> None:
    join_url = network.join_url(code)
    _show(qr.as_text(join_url, sys.stdout.encoding or "ascii", colour=_has_colour()))
    say("cli.ready", address=network.address, code=code)
    say("cli.join", url=join_url)
    say("cli.tv", url=f"{network.url}/tv/{code}")
    if not network.reachable:
        say("cli.unreachable")


def open_browser(url: str) -> None:
    has_desktop = sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
    if has_desktop:  # otherwise a text browser would take over the terminal
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(url)


def _show(lines: str) -> None:
    with suppress(OSError):  # the party goes on though nobody reads our output
        print(lines, flush=True)


def _has_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or "WT_SESSION" in os.environ
