"""Walks a syntax tree of Python's own parser, and knows what stands around each node."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
ABOUT_TYPES = ("annotation", "returns", "type_params")


class Place(NamedTuple):
    node: ast.AST
    above: Place | None

    @property
    def parent(self) -> ast.AST | None:
        return self.above.node if self.above else None

    def ancestors(self) -> Iterator[Place]:
        """The innermost first."""
        place = self.above
        while place:
            yield place
            place = place.above

    def children(self) -> list[Place]:
        """Without annotations, which do nothing when the code runs."""
        return [
            Place(child, self)
            for field, value in ast.iter_fields(self.node)
            if field not in ABOUT_TYPES
            for child in (value if isinstance(value, list) else [value])
            if isinstance(child, ast.AST)
        ]


def places(tree: ast.AST) -> Iterator[Place]:
    """Parents before their children. A long sum is too deep for a recursive walk."""
    waiting = [Place(tree, None)]
    while waiting:
        place = waiting.pop()
        yield place
        waiting += reversed(place.children())


def dotted(node: ast.AST) -> list[str]:
    """The parts of `a.b.c`. A start that is no name is empty."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return [node.id if isinstance(node, ast.Name) else "", *reversed(parts)]


def assigned_name(node: ast.AST | None) -> str | None:
    targets = node.targets if isinstance(node, ast.Assign) else []
    target = node.target if isinstance(node, ast.AnnAssign) else next(iter(targets), None)
    return target.id if isinstance(target, ast.Name) else None
