"""QR codes, for a screen and for a terminal."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import qrcode
from qrcode.image.svg import SvgPathFillImage

QUIET_ZONE = 4  # modules, as the standard asks
HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
BLACK_ON_WHITE = "\x1b[30;107m"
BLACK_GROUND = "\x1b[40m"
WHITE_GROUND = "\x1b[107m"
RESET = "\x1b[0m"


def _encode(url: str) -> qrcode.QRCode[Any]:
    code = qrcode.QRCode(border=QUIET_ZONE)
    code.add_data(url)
    return code


@lru_cache(maxsize=64)
def as_svg(url: str) -> bytes:
    return bytes(_encode(url).make_image(image_factory=SvgPathFillImage).to_string())


def as_text(url: str, encoding: str, *, colour: bool) -> str:
    """Drawn with what the terminal has. Colour keeps it dark on light in any theme."""
    rows: list[list[bool]] = _encode(url).get_matrix()
    try:
        "".join(HALF_BLOCKS.values()).encode(encoding)
    except (UnicodeError, LookupError):
        dark, light = (f"{BLACK_GROUND}  ", f"{WHITE_GROUND}  ") if colour else ("##", "  ")
        lines = ["".join(dark if module else light for module in row) for row in rows]
    else:
        pairs = zip(rows[::2], [*rows[1::2], rows[-1]], strict=True)  # the count is always odd
        lines = ["".join(HALF_BLOCKS[cell] for cell in zip(*pair, strict=True)) for pair in pairs]
    return "\n".join(f"{BLACK_ON_WHITE}{line}{RESET}" if colour else line for line in lines)
