"""Cuts the Chinese and Japanese fonts down to our own texts, so that a TV needs none of its own.

Run it after changing those texts or nations: python -m scripts.cjk_fonts (needs npm).
"""

from __future__ import annotations

import io
import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from hysteri import locales

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "static" / "cjk"
NATIONS = ROOT / "hysteri" / "hystericoach" / "data" / "nations"
VERSION = "5.3.0"
# By language: the Fontsource package, and the set within it.
SOURCES = {
    "zh-Hant": ("chiron-goround-tc", "chinese-traditional"),
    "ja": ("m-plus-rounded-1c", "japanese"),
}
FIRST_CJK = 0x2E80
# So that a name typed in kana is in one face throughout.
KANA = {chr(code) for code in (*range(0x3041, 0x3097), *range(0x30A1, 0x30FD))}
# Dates, as the browser writes them.
DATES = set("年月日上下午凌晨清中晚")


def needed(language: str) -> set[str]:
    nations = json.loads((NATIONS / f"{language}.json").read_text(encoding="utf-8"))
    texts = json.dumps([locales.catalogue(language), nations], ensure_ascii=False)
    return {letter for letter in texts if ord(letter) >= FIRST_CJK}


def cut(language: str, folder: str) -> None:
    family, letters = SOURCES[language]
    pack = [shutil.which("npm") or "npm", "pack", "--silent", f"@fontsource/{family}@{VERSION}"]
    archive = subprocess.run(pack, cwd=folder, check=True, capture_output=True, text=True).stdout
    with tarfile.open(Path(folder, archive.strip())) as package:
        whole, licence = (
            package.extractfile(f"package/{name}")
            for name in (f"files/{family}-{letters}-800-normal.woff2", "LICENSE")
        )
        assert whole
        assert licence
        font = TTFont(io.BytesIO(whole.read()), recalcTimestamp=False)
        (TARGET / f"{language}-OFL.txt").write_bytes(licence.read())
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    cutter.populate(text="".join(needed(language) | DATES | (KANA if language == "ja" else set())))
    cutter.subset(font)
    font.save(TARGET / f"{language}.woff2")


if __name__ == "__main__":
    TARGET.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for tag in SOURCES:
            cut(tag, scratch)
