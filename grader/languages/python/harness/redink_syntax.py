"""Gives a source's tree in the words of grader/model/syntax.ts. The grader chooses the edits."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from redink_strings import literals
from redink_tree import ABOUT_TYPES, DEFINITIONS, Place, assigned_name, dotted, places

Syntax = dict[str, Any]


def _table(**words: str) -> dict[str, str]:
    return {name: word for word, names in words.items() for name in names.split()}


_KINDS = _table(
    **{"class": "ClassDef", "function": "FunctionDef AsyncFunctionDef", "lambda": "Lambda"},
    **{"if": "If", "while": "While", "for": "For AsyncFor", "return": "Return"},
    assignment="Assign AnnAssign AugAssign",
    effect="Expr",
    jump="Break Continue",
    action="Raise Assert Delete",
    name="Name arg",
    member="Attribute",
    call="Call",
    index="Subscript",
    slice="Slice",
    operation="BinOp BoolOp Compare",
    list="List Tuple Set",
)
_ROLES = _table(
    **{"body": "body", "else": "orelse"},
    test="test ifs",
    items="iter",
    target="target targets optional_vars",
    value="value exc elt",
    callee="func",
    argument="args",
    key="slice lower upper step",
    operand="left right values comparators operand",
    item="elts",
)
_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")
_OPERATOR = re.compile(r"(?:[\s\\)]|#.*)*(not\s+in|is\s+not\b|in|is|and|or|[-+*/%@&|^<>=!]=?)")
_LONG_OPERATOR = re.compile(r"(?:\*\*|//|<<|>>)=?")
_NOT = re.compile(r"not\s*")
_LABEL = re.compile(r"(?:async\s+)?(?:def|class)\s+(\w+)")


def syntax(source: str) -> Syntax:
    tree = ast.parse(source)
    # The grader counts in UTF-16 units.
    units = [0, *accumulate(1 + (character > "\uffff") for character in source)]
    reader = _Reader(source, units, 0, len(source), _type_aliases(tree))
    return reader.node("module", "part", 0, len(source), reader.below(Place(tree, None)))


class _Reader:
    """For the tree of one stretch of the source: the whole, or a placeholder's expression."""

    def __init__(
        self, source: str, units: list[int], start: int, end: int, skipped: set[ast.AST]
    ) -> None:
        self._source, self._units, self._skipped = source, units, skipped
        self._lines = source[start:end].split("\n")
        self._starts = list(accumulate((len(line) + 1 for line in self._lines), initial=start))

    def node(self, kind: str, role: str, start: int, end: int, children: list[Syntax]) -> Syntax:
        children.sort(key=lambda child: child["from"])
        return {"kind": kind, "role": role, **self._span(start, end), "children": children}

    def below(self, place: Place) -> list[Syntax]:
        found = []
        for field, value in ast.iter_fields(place.node):
            nodes = value if isinstance(value, list) else [value]
            nodes = [each for each in nodes if isinstance(each, ast.AST)]
            if not nodes or field in ABOUT_TYPES:
                continue
            role = _ROLES.get(field, "part")
            read = [each for node in nodes for each in self._read(Place(node, place), role)]
            if isinstance(nodes[0], ast.stmt):
                start, end = self._range(nodes[0])[0], self._range(nodes[-1])[1]
                read = [self.node("block", role, start, end, read)]
            found += read
        return found

    def _read(self, place: Place, role: str) -> list[Syntax]:
        node = place.node
        if node in self._skipped or _has_no_effect(node):
            return []
        if not hasattr(node, "lineno"):
            return self.below(place)
        if _is_string(node):
            return list(self._strings(node, role))
        if isinstance(node, ast.arg):
            start = self._range(node)[0]
            return [self.node("name", "parameter", start, start + len(node.arg), [])]
        if role == "value" and isinstance(place.parent, (ast.Attribute, ast.Subscript)):
            role = "object"
        words = [self.node(*word, []) for word in self._words(node)]
        read = self.node(_kind(node), role, *self._range(node), words + self.below(place))
        name = _scope_name(place)
        return [{**read, "scope": name} if name else read]

    def _words(self, node: ast.AST) -> Iterator[tuple[str, str, int, int]]:
        """The operators and the names for which Python's tree has no node with a place."""
        start, end = self._range(node)
        if isinstance(node, ast.Attribute):
            yield "word", "property", end - len(node.attr), end
        elif isinstance(node, DEFINITIONS) and (label := _LABEL.match(self._source, start)):
            yield "word", "label", *label.span(1)
        elif _kind(node) == "not" and (word := _NOT.match(self._source, start)):
            yield "operator", "part", *word.span()
        for operand in _left_operands(node):
            if found := _OPERATOR.match(self._source, self._range(operand)[1]):
                longer = _LONG_OPERATOR.match(self._source, found.start(1))
                yield "operator", "part", found.start(1), (longer or found).end()

    def _strings(self, node: ast.AST, role: str) -> Iterator[Syntax]:
        for literal in literals(self._source, *self._range(node)):
            inner = []
            for start, end in literal.expressions:
                # The bracket stands where the brace did, so every position stays.
                tree: Any = ast.parse(f"({self._source[start:end]},)", mode="eval")
                reader = _Reader(self._source, self._units, start - 1, end, set())
                inner += reader.below(Place(tree.body, None))
            kind = "template" if literal.is_template else "string"
            pieces = [self._span(*piece) for piece in literal.pieces]
            yield {**self.node(kind, role, literal.start, literal.end, inner), "pieces": pieces}

    def _span(self, start: int, end: int) -> Syntax:
        return {"from": self._units[start], "to": self._units[end]}

    def _range(self, node: Any) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:
            return self._starts[line - 1] + len(self._lines[line - 1].encode()[:column].decode())

        return offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)


def _kind(node: ast.AST) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float, complex)):
        return "boolean" if isinstance(node.value, bool) else "number"
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return "not"
    return _KINDS.get(type(node).__name__, "statement" if isinstance(node, ast.stmt) else "other")


def _left_operands(node: ast.AST) -> list[ast.expr]:
    """Each is followed by an operator."""
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators[:-1]]
    if isinstance(node, ast.BoolOp):
        return node.values[:-1]
    if isinstance(node, ast.AugAssign):
        return [node.target]
    if isinstance(node, ast.Assign):
        return node.targets[-1:]
    return [node.left] if isinstance(node, ast.BinOp) else []


def _is_string(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return isinstance(node.value, (str, bytes))
    return type(node).__name__ in ("JoinedStr", "TemplateStr")


def _has_no_effect(node: ast.AST) -> bool:
    """Types, docstrings, `...`, declarations, and notes such as `__author__`."""
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    if isinstance(node, ast.If):
        return dotted(node.test)[-1] == "TYPE_CHECKING" and not node.orelse
    if isinstance(node, ast.AnnAssign) and node.value is None:
        return True
    is_note = assigned_name(node) in ("__all__", "__author__", "__version__")
    return is_note or type(node).__name__ == "TypeAlias"


def _scope_name(place: Place) -> str | None:
    node = place.node
    if isinstance(node, DEFINITIONS):
        return node.name
    if isinstance(node, ast.If) and ast.unparse(node.test) in _GUARDS:
        return "__main__"
    return assigned_name(node) if isinstance(place.parent, ast.Module) else None


def _type_aliases(tree: ast.Module) -> set[ast.AST]:
    """Top-level assignments whose name is used by annotations, or by other aliases, alone."""

    def loaded(nodes: Iterator[ast.AST]) -> set[str]:
        return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}

    mentioned = loaded(ast.walk(tree))
    run = {
        each: loaded(place.node for place in places(each))
        for each in tree.body
        if not _has_no_effect(each)
    }
    aliases: set[ast.AST] = set()
    for statement in reversed(tree.body):
        name = assigned_name(statement)
        if name in mentioned and all(name not in run[each] for each in run.keys() - aliases):
            aliases.add(statement)
    return aliases
