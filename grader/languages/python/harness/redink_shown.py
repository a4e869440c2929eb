"""Writes a value in short, without running any of the student's code."""

from __future__ import annotations

from redink_state import SCALARS, is_own_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Callable

LONGEST_TEXT = 60
DEEPEST = 3
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}"}


def shown(value: Any, owns: Callable[[object], bool] | None = None) -> str | None:
    """A plain value as Python writes it, with `…` for what is left out. None for anything else.

    With `owns`, an object of the student's is shown with its attributes.
    """

    def joined(texts: Iterable[str]) -> str:
        whole = ""
        for text in texts:
            whole += f", {text}" if whole else text
            if len(whole) > LONGEST_TEXT:
                break
        return whole

    def write(each: Any, depth: int) -> str:
        kind = type(each)
        if type(kind) is not type:
            return "…"
        if kind in SCALARS:
            if kind is int and each.bit_length() > 999:
                return "…"
            return repr(each[: LONGEST_TEXT + 1] if kind in (str, bytes) else each)
        if depth == DEEPEST:
            return "…"
        if kind in _BRACKETS:
            inside = joined(write(item, depth + 1) for item in each)
            if kind is set and not each:
                return "set()"
            return (inside + "," * (kind is tuple and len(each) == 1)).join(_BRACKETS[kind])
        if kind is dict:
            pairs = (f"{write(key, depth + 1)}: {write(at, depth + 1)}" for key, at in each.items())
            return joined(pairs).join("{}")
        if owns and kind.__dictoffset__ and is_own_class(kind, owns):
            members = object.__getattribute__(each, "__dict__").items()
            inside = joined(f"{name}={write(at, depth + 1)}" for name, at in members)
            return f"<{kind.__name__} {inside}".rstrip() + ">"
        return "…"

    text = write(value, 0)
    if text == "…":
        return None
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…"
