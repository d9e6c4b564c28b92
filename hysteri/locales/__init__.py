"""Texts for server and browser alike: a folder a language, of flat JSON files that are merged."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

DEFAULT_LANGUAGE = "en"
FOLDER = Path(__file__).parent
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def catalogue(language: str = DEFAULT_LANGUAGE) -> dict[str, str]:
    texts: dict[str, str] = {}
    for path in sorted((FOLDER / language).glob("*.json")):
        texts.update(json.loads(path.read_text(encoding="utf-8")))
    return texts


def text(
    key: str, params: Mapping[str, object] | None = None, language: str = DEFAULT_LANGUAGE
) -> str:
    """Fill in `{placeholders}`. `{team}` and `{role}` take an id, and show its own text."""
    texts = catalogue(language)
    values = params or {}

    def fill(match: re.Match[str]) -> str:
        name = match[1]
        value = str(values[name])
        return texts[f"{name}.{value}"] if name in ("team", "role") else value

    return PLACEHOLDER.sub(fill, texts[key])
