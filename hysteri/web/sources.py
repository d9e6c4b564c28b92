"""Our scripts and styles as a browser should get them. This takes the place of a build step."""

from __future__ import annotations

import posixpath
import re
from pathlib import Path

# Only comments that start a line, and JSDoc: no parser is needed to tell those from code.
COMMENT = re.compile(r"^[ \t]*(?://[^\n]*|/\*.*?\*/)|/\*\* @.*?\*/", re.MULTILINE | re.DOTALL)
INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
SCRIPT_IMPORT = re.compile(r'(?:^|;)(?:import|export)\b[\w\s{},*$]*"(\.[^"]+)"', re.MULTILINE)


def lean(source: str) -> str:
    """Without comments or indents. Lines keep their numbers, for the sake of stack traces."""
    return INDENT.sub("", COMMENT.sub(lambda found: "\n" * found[0].count("\n"), source))


def whole_sheet(path: Path) -> str:
    """With its imports in place. A sheet imported from another folder must hold no `url()`."""
    source = path.read_text(encoding="utf-8")
    return STYLE_IMPORT.sub(lambda found: whole_sheet(path.parent / found[1]), source)


def modules_needed(root: Path, *entries: str) -> list[str]:
    """These modules, and all that must come before they can run."""
    needed = list(entries)
    for module in needed:
        for target in SCRIPT_IMPORT.findall((root / module).read_text(encoding="utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in needed:
                needed.append(path)
    return needed
