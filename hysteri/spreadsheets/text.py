"""A text file's bytes as text. chardet ranks the encodings, and a close race is a question."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress

import chardet

from hysteri.core import Refusal
from hysteri.spreadsheets.cells import excerpt
from hysteri.spreadsheets.model import Row

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Those that the fewest files fit by chance come first.
CODE_PAGES = ("cp932", "cp950", "gb18030", "cp949", "cp1252", "cp1250", "cp1251")
OUR_NAMES = {"ascii": "utf-8", "utf-8-sig": "utf-8", "big5hkscs": "cp950"}
# These score well on French and Italian too, and several times better on their own languages.
HANDICAPS = {"cp1250": 0.66, "cp1251": 0.25}
# With less than these, the best rules out nothing. One word is often valid in all three.
LEAST_SCORE = 0.007
LEAST_BYTES = dict.fromkeys(("cp950", "gb18030", "cp949"), 20)
DOUBT = 12  # With this many bytes to go by, half the best's score is still close behind it.
# Such cells are the same in every code page, and would drown the few that tell.
ASCII_CELL = re.compile(rb"(?<![^,;\t\r\n])[^,;\0-\x1f\x80-\xff]+[,;\t\r\n]+")
# chardet wants four different lead bytes of a Japanese text, and one with no kanji has three.
ONLY_KANA = re.compile(rb"(?:[\1-\x7f]*[\x81-\x83][\x40-\xf1]){2,}[\1-\x7f]*")


def likely_encodings(data: bytes) -> list[str]:
    """The best, then those close behind it that would give another text."""
    evidence = ASCII_CELL.sub(b"", data) or data
    scores = dict.fromkeys(("utf-8", *CODE_PAGES), 0.0)
    for found in chardet.detect_all(
        evidence,
        ignore_threshold=True,
        max_bytes=len(data),
        compat_names=False,
        include_encodings=UNICODE + CODE_PAGES,
        no_match_encoding="utf-8",
    ):
        name = found["encoding"] or "utf-8"
        scores[OUR_NAMES.get(name, name)] = found["confidence"] * HANDICAPS.get(name, 1)
    if ONLY_KANA.fullmatch(data):
        scores["cp932"] = 1
    alike: dict[str, list[str]] = {}
    for name in scores:
        with suppress(UnicodeDecodeError):
            alike.setdefault(data.decode(name), []).append(name)
    scores = {names[0]: max(scores[name] for name in names) for names in alike.values()}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True) or ["utf-8"]
    best = scores.get(ranked[0], 0)
    if best < LEAST_SCORE:
        return list(scores) or ranked
    if len(evidence) < LEAST_BYTES.get(ranked[0], 0):
        return ranked
    close = best / (1 + (DOUBT / len(evidence)) ** 2)
    return [name for name in ranked if scores[name] >= close]


def decode(data: bytes, encoding: str) -> tuple[str, str]:
    """The text, and the encoding's usual name."""
    try:
        text, name = data.decode(encoding), codecs.lookup(encoding).name
    except UnicodeDecodeError as error:
        lines = len(re.split(rb"\r\0?\n|\r|\n", data[: error.start]))
        raise Row(lines, {}).refusal("tables.encoding_wrong", encoding=excerpt(encoding)) from None
    except (LookupError, ValueError):
        raise Refusal("invalid", "tables.no_such_encoding", encoding=excerpt(encoding)) from None
    # U+0A00 is no character, but a line's end in UTF-16 read back to front.
    if name.startswith("utf-16") and "\u0a00" in text:
        raise Row(1, {}).refusal("tables.encoding_wrong", encoding=name)
    return text, name
