"""Reads the harness's events for failures that come of WebAssembly, and not of the code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from redink_channel import decode

_SUSPECT = re.compile(
    r'''ModuleNotFoundError|OverflowError|\[Errno (52|138)\]|"missing":\["'''
    r"|ZoneInfoNotFoundError|'(signal|hashlib|ast|ssl)'"
)
# Modules of which Pyodide has only a part.
_PARTIAL = re.compile(
    r"module '(hashlib|ast|ssl)' has no attribute|cannot import name .* from '(hashlib|ast|ssl)'"
)
_NARROW = re.compile(r"C (ssize_t|long)|index-sized integer|has too many items")
_ERRNO = re.compile(r"\[Errno (\d+)\] (?=(No such|File exists|Is a|Not a|Permission|Directory))")
# Emscripten numbers its errors otherwise than Linux does.
_LINUX_NUMBERS = {
    "No such": 2,
    "Permission": 13,
    "File exists": 17,
    "Not a": 20,
    "Is a": 21,
    "Directory": 39,
}


def own_modules(paths: list[str]) -> set[str]:
    return {path.split("/")[0].split(".")[0] for path in paths}


def lack_in(line: str, own: set[str]) -> tuple[str, str] | None:
    """What the code catches shows in no event: see ../doubts.ts."""
    if not _SUSPECT.search(line):
        return None
    event = decode(line)
    for name in event.get("missing", []):
        return "package", name
    for kind, message in _errors(event):
        named = re.search(r"'([\w.]+)'", message)
        if kind == "ModuleNotFoundError" and named and named[1].split(".")[0] not in own:
            return "package", named[1]
        if kind == "ZoneInfoNotFoundError":
            return "package", "tzdata"
        if partial := _PARTIAL.match(message):
            return "part", partial[1] or partial[2]
        if kind == "OverflowError" and _NARROW.search(message):
            return "sizes", ""
        if re.match(r"\[Errno (52|138)\]|module 'signal' has no", message):
            return "system", ""
    return None


def _errors(value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        if isinstance(value.get("type"), str) and isinstance(value.get("message"), str):
            yield value["type"], value["message"]
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _errors(each)


def with_linux_numbers(line: str) -> str:
    if "[Errno " not in line:
        return line
    return _ERRNO.sub(lambda found: f"[Errno {_LINUX_NUMBERS[found[2]]}] ", line)
