"""Looks at the student's values without running any of the student's code."""

from __future__ import annotations

import _ast
import builtins
import sys

from redink_keyboard import real_open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Callable

MOST_PARTS = 2000
SCALARS = (bool, int, float, complex, str, bytes, range, type(None))
_Function = type(lambda: None)
# What these give depends on their arguments alone.
_PURE = frozenset(
    """abs all any bool chr dict divmod enumerate filter float frozenset int isinstance len list map
    max min object ord pow property range repr reversed round set sorted str sum super tuple type
    zip""".split()
)


class Opaque(Exception):
    """The value may hold state that cannot be seen, or is too large."""


class State:
    """All that some values hold and lead to. Code cannot tell two with equal `parts` apart."""

    def __init__(self, owns: Callable[[object], bool], with_code: bool) -> None:
        self._owns, self._with_code = owns, with_code
        self.parts: list[object] = []
        self._places: dict[int, int] = {}
        self._names: set[str] = set()
        self._has_set = False

    def add_names(self, names: set[str], *scopes: dict[str, Any]) -> None:
        self._names |= names
        for name in sorted(names):
            scope = next((each for each in scopes if name in each), None)
            self.parts.append((name, scope is None))
            if scope is not None:
                self.add(scope[name])
            elif name not in _PURE and name in vars(builtins) and not name.endswith("Error"):
                raise Opaque
        # A set remembers where it last popped.
        if self._has_set and "pop" in self._names:
            raise Opaque

    def add(self, value: Any) -> None:
        kind = type(value)
        if len(self.parts) > MOST_PARTS:
            raise Opaque
        if kind in SCALARS:
            return self.parts.append((kind, repr(value) if kind in (float, range) else value))
        if id(value) in self._places:
            return self.parts.append(self._places[id(value)])
        self._places[id(value)] = len(self.parts)
        self._has_set |= kind is set
        contents = self._contents(value)
        self.parts.append((kind, len(contents)))
        for each in contents:
            self.add(each)

    def _contents(self, value: Any) -> list[Any]:
        kind = type(value)
        if kind in (list, tuple, set, frozenset):
            return list(value)
        if kind is dict:
            return [*value, *value.values()]
        if is_own_class(kind, self._owns) and not hasattr(kind, "__slots__"):
            return [vars(value), *([kind] if self._with_code else [])]
        if not self._with_code or value is object or value is sys.modules.get("math"):
            return [id(value)]
        if kind is type and is_own_class(value, self._owns):
            members = {name: each for name, each in vars(value).items() if not _is_slot(each)}
            return [*members, *members.values(), *value.__bases__]
        if kind is _Function and self._owns(value.__code__.co_filename):
            self.add_names(_global_names(value.__code__), value.__globals__)
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            return [id(value), value.__defaults__, value.__kwdefaults__, vars(value), *cells]
        if kind is property:
            return [value.fget, value.fset]
        raise Opaque


def is_own_class(kind: type, owns: Callable[[object], bool]) -> bool:
    homes = (sys.modules.get(each.__module__) for each in kind.__mro__[:-1])
    return kind is not object and all(owns(getattr(at, "__file__", 0)) for at in homes)


def _is_slot(member: object) -> bool:
    return type(member).__name__ == "getset_descriptor"


def _global_names(code: Any) -> set[str]:
    inner = [each for each in code.co_consts if isinstance(each, type(code))]
    # Its bytecode has the same word for an import as for any other name.
    if not sys.modules.keys().isdisjoint(set(code.co_names) - {"math"}):
        raise Opaque
    return set(code.co_names).union(*map(_global_names, inner))


def nodes_of(node: Any) -> Iterator[Any]:
    """As `ast.walk`, whose module is slow to import, and may be hidden by a student's."""
    yield node
    for field in node._fields:
        value = getattr(node, field, None)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, _ast.AST):
                yield from nodes_of(child)


def tree_of(path: str) -> Any:
    with real_open(path, "rb") as file:
        source: Any = file.read()
    if path.lower().endswith(".ipynb"):
        from redink_notebook import parsable

        source = parsable(source.decode("utf-8"))
    return compile(source, path, "exec", _ast.PyCF_ONLY_AST, True)
