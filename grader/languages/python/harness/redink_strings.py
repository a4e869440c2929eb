"""Splits string literals into text and placeholders.

Before Python 3.12, the syntax tree does not say where the parts of an f-string stand.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_OPENING = re.compile(r"""(?:[\s\\]|#.*)*([a-zA-Z]*)('''|\"\"\"|'|")""")
_ESCAPE = re.compile(r"\\N\{.*?\}|\\[^{}]")
_RAW_ESCAPE = re.compile(r"\\[^{}]")
_AFTER_EXPRESSION = re.compile(r"(?:=\s*)?(?:![rsa]\s*)?(?=[:}])")


class Literal(NamedTuple):
    is_template: bool
    start: int
    end: int
    # From and to, for the text around the placeholders, and for the code in them.
    pieces: list[tuple[int, int]]
    expressions: list[tuple[int, int]]


def literals(source: str, at: int, end: int) -> Iterator[Literal]:
    """Those from `at` to `end`, where Python has found one string, or several side by side."""
    while opening := _OPENING.match(source, at, end):
        prefix, quote = opening[1].lower(), opening[2]
        literal = Literal("f" in prefix or "t" in prefix, opening.start(1), end, [], [])
        escape = _RAW_ESCAPE if "r" in prefix else _ESCAPE
        start = at = opening.end()
        while not source.startswith(quote, at):
            if escaped := escape.match(source, at):
                at = escaped.end()
            elif not literal.is_template or source[at] != "{":
                at += 1
            elif source[at + 1] == "{":
                at += 2
            else:
                last = _expression_end(source, at + 1)
                literal.pieces.append((start, at))
                literal.expressions.append((at + 1, last))
                start = at = _placeholder_end(source, last)
        literal.pieces.append((start, at))
        at += len(quote)
        yield literal._replace(end=at)


def _expression_end(source: str, start: int) -> int:
    for after in _AFTER_EXPRESSION.finditer(source, start):
        try:
            ast.parse(f"({source[start : after.start()]},)")
            return after.start()
        except SyntaxError:
            pass  # That brace or colon is a part of the expression.
    raise SyntaxError("a placeholder has no end")


def _placeholder_end(source: str, at: int) -> int:
    depth = 1
    while depth > 0:
        depth += {"{": 1, "}": -1}.get(source[at], 0)
        at += 1
    return at
