"""From a text file's bytes to its text, with no silent guess at the encoding."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from hysteri.core import Refusal
from hysteri.tables.model import HEADER, Row
from hysteri.tables.names import excerpt
from hysteri.tables.plausibility import surprise

MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, with which it begins
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
CODE_PAGES = ("cp1252", "cp950", "cp932")
MARGIN_BITS = 8  # a reading must be 256 times as likely as another to rule it out
MAX_ODD_SHARE = 1 / 3
SAMPLE_LENGTH = 20_000
CELL_END = re.compile(r"[,;\t\r\n]")
# All that a short name in a code page looks like when it happens to be valid UTF-8.
CHANCE_UTF8 = re.compile(r"[\0-\x7f]*(?<![A-Za-z])[\u0100-\u07ff]{1,3}(?![A-Za-z])[\0-\x7f]*")


class Decoded(NamedTuple):
    text: str
    encoding: str
    alternatives: tuple[str, ...] = ()


def decode(data: bytes, encoding: str | None) -> Decoded:
    if encoding is None:
        encoding = _marked(data)
    if encoding is not None:
        return _decode_as(data, encoding)
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        if _is_mostly_utf8(data):
            return _decode_as(data, "utf-8")  # which names the damaged row
    else:
        rivals = _likely_code_pages(data) if CHANCE_UTF8.fullmatch(text) else []
        return Decoded(text, "utf-8", tuple(rivals))
    likely = _likely_code_pages(data)
    if not likely:
        raise Refusal("invalid", "tables.encoding_unknown")
    return Decoded(data.decode(likely[0]), likely[0], tuple(likely[1:]))


def _marked(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) < len(HEADER):  # in UTF-16, the header alone has more zero bytes
        return None
    return max(
        ("utf-8", "utf-16-le", "utf-16-be"),
        key=lambda name: len(re.findall(r"[,;\t][^\0]", data.decode(name, "replace"))),
    )


def _decode_as(data: bytes, encoding: str) -> Decoded:
    try:
        return Decoded(data.decode(encoding), codecs.lookup(encoding).name)
    except UnicodeDecodeError as error:
        lines = len(re.split(rb"\r\0?\n|\r|\n", data[: error.start]))
        raise Row(lines, {}).refusal("tables.encoding_wrong", encoding=excerpt(encoding)) from None
    except (LookupError, ValueError):
        raise Refusal("invalid", "tables.no_such_encoding", encoding=excerpt(encoding)) from None


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    # Kana and kanji pass for UTF-8 now and then, but not in most of a file.
    sound = len(re.findall(r"[^\0-\x7f\ufffd]", text))
    return sound >= 4 and sound > 3 * broken


def _likely_code_pages(data: bytes) -> list[str]:
    """The best first, then any that it does not rule out. None, if even the best is gibberish."""
    scores = {}
    for name in CODE_PAGES:
        with suppress(UnicodeDecodeError):
            # No code page has a separator inside a character, so all split into the same cells.
            cells = [cell for cell in CELL_END.split(data.decode(name)) if not cell.isascii()]
            raw = ",".join(cells).encode(name)[:SAMPLE_LENGTH]
            scores[name] = surprise(raw.decode(name, "ignore"), name)
    ranked = sorted(scores, key=lambda name: scores[name].bits)
    if not ranked or scores[ranked[0]].odd_share > MAX_ODD_SHARE:
        return []
    return [name for name in ranked if scores[name].bits < scores[ranked[0]].bits + MARGIN_BITS]
