"""Finds the variables that a loop only adds to. They cannot decide whether it ends."""

from __future__ import annotations

import _ast

from redink_state import nodes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# With these, adding gives the student's code a look at the sum.
LOOKING_METHODS = tuple(f"__{side}{name}__" for side in ("", "r") for name in ("add", "sub", "mul"))
NUMBERS = (int, float)
# Inside these, a `return` may leave the loop running.
_KEEPING_IN = ("Try", "TryStar", "With", "AsyncWith", "FunctionDef", "AsyncFunctionDef")


def tallies_in(nodes: list[Any], variables: dict[str, Any]) -> dict[str, Any]:
    """By name. Adding to one of these types works, or fails, whatever its value is."""
    harmless = {id(name) for node in nodes for name in added_to(node)} | _returned(nodes)
    names = [node for node in nodes if type(node) is _ast.Name]
    used = {name.id for name in names if id(name) not in harmless}
    only_added = sorted({name.id for name in names} - used)
    return {
        name: variables[name]
        for name in only_added
        if type(variables.get(name)) in (*NUMBERS, str, list)
    }


def _returned(nodes: list[Any]) -> set[int]:
    """The ids of what stands in a `return`, which is looked at only as the loop ends."""
    if any(type(node).__name__ in _KEEPING_IN for node in nodes):
        return set()
    return {id(each) for node in nodes if type(node) is _ast.Return for each in nodes_of(node)}


def size_of(tally: Any) -> float:
    return tally if type(tally) in NUMBERS else len(tally)


def added_to(node: Any) -> list[Any]:
    """The mentions of `a` in `a += b`, `a = a * b`, `a = b - a`, `a.append(b)` and the like."""
    if type(node) is _ast.AugAssign and _is_sum(node):
        return [node.target]
    if type(node) is _ast.Assign and type(node.value) is _ast.BinOp and _is_sum(node.value):
        for operand in (node.value.left, node.value.right):
            mentions = [*node.targets, operand]
            if len({getattr(each, "id", id(each)) for each in mentions}) == 1:
                return mentions
    if type(node) is _ast.Call and type(node.func) is _ast.Attribute and node.func.attr == "append":
        return [node.func.value]
    return []


def _is_sum(node: Any) -> bool:
    return type(node.op) in (_ast.Add, _ast.Sub, _ast.Mult)
