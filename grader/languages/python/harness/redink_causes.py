"""Works out, from the values that were there, why a line raised an error that beginners meet."""

from __future__ import annotations

import _ast

from redink_keyboard import real_open
from redink_shown import shown
from redink_state import nodes_of, tree_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from redink_workspace import Workspace

    Message = dict[str, Any]
    # The last two times that each line of each file began to run.
    Times = dict[tuple[str, int], tuple[int, int]]

_HARMLESS = (
    *(_ast.Name, _ast.Constant, _ast.Subscript, _ast.Attribute, _ast.BinOp, _ast.UnaryOp),
    *(_ast.List, _ast.Tuple, _ast.Dict, _ast.expr_context, _ast.operator, _ast.unaryop),
)


def cause_of(error: BaseException, workspace: Workspace, ran_at: Times) -> Message | None:
    link: Any = error.__traceback__
    while link and link.tb_next:
        link = link.tb_next
    if not link or not workspace.is_students(link.tb_frame.f_code.co_filename):
        return None
    try:
        line = _Line(link.tb_frame, link.tb_lineno)
        if isinstance(error, (IndexError, KeyError)):
            return line.lookup(error)
        if isinstance(error, NameError) and "free variable" not in str(error):
            return line.name(str(error).split("'")[1], isinstance(error, UnboundLocalError))
        if "'NoneType'" in str(error):
            return line.empty(ran_at, workspace)
        if not isinstance(error, TypeError):
            return None
        if "concatenate list" in str(error) or "not iterable" in str(error):
            return line.addition()
        return line.text_and_number() if any(part in str(error) for part in _MIXED) else None
    except Exception:
        return None  # It only serves an explanation.


def _only(causes: list[Message]) -> Message | None:
    """Of several that could have raised it, none is named."""
    return causes[0] if causes and all(each == causes[0] for each in causes) else None


class _Line:
    def __init__(self, frame: Any, number: int) -> None:
        self._frame = frame
        path = frame.f_code.co_filename
        self._all = list(nodes_of(tree_of(path)))
        self._nodes = [node for node in self._all if getattr(node, "lineno", 0) == number]
        with real_open(path, "rb") as file:
            self._text = file.read().splitlines()[number - 1]

    def lookup(self, error: Exception) -> Message | None:
        causes: list[Message] = []
        for node in self._of(_ast.Subscript):
            whole, index = self._value(node.value), self._value(node.slice)
            names = {"whole": self._source(node.value), "code": self._source(node.slice)}
            values = {**names, "index": shown(index) or "", "shown": shown(whole) or ""}
            if type(whole) is dict and isinstance(error, KeyError) and index == error.args[0]:
                causes += [] if index in whole else [{"id": "key", **values}]
            elif type(whole) in (list, tuple, str) and type(index) is int:
                if isinstance(error, IndexError) and not -len(whole) <= index < len(whole):
                    causes.append({"id": "index", **values, "length": len(whole)})
        return _only(causes)

    def name(self, name: str, is_local: bool) -> Message | None:
        if any(_unbinds(node, name) for node in self._all):
            return None
        scope = self._frame.f_code.co_name
        if is_local:
            return {"id": "shadowed" if name in self._frame.f_globals else "unset", "code": name}
        functions = [node for node in self._all if type(node) is _ast.FunctionDef]
        inner = {node for function in functions for node in nodes_of(function)}
        # Where the top level gives it a value too, that may be the one that was meant.
        if any(_binds(node, name) and node not in inner for node in self._all):
            return None
        owners = [
            function.name
            for function in functions
            if function.name != scope and any(_binds(node, name) for node in nodes_of(function))
            if not any(type(node) is _ast.Global for node in nodes_of(function))
        ]
        cause = "outside" if scope == "<module>" else "elsewhere"
        return {"id": cause, "code": name, "whole": owners[0]} if owners else None

    def addition(self) -> Message | None:
        return _only(
            [
                {"id": "added-item", "whole": self._source(left), "code": self._source(right)}
                | {"shown": shown(self._value(right)) or ""}
                for left, operator, right in self._operations()
                if type(operator) is _ast.Add and type(self._value(left)) is list
                if type(self._value(right)) in (int, float, bool)
            ]
        )

    def text_and_number(self) -> Message | None:
        causes: list[Message] = []
        for left, operator, right in self._operations():
            sides = [(node, self._value(node)) for node in (left, right)]
            if not _refuses(type(operator), *(type(value) for _, value in sides)):
                continue
            texts = [side for side in sides if type(side[1]) is str]
            digits = [side for side in texts if _is_number(side[1])]
            if digits:
                cause, (node, value) = "text-for-number", digits[0]
            elif type(operator) is _ast.Add:
                cause, (node, value) = "number-for-text", sides[sides[0] in texts]
            else:
                return None
            causes.append({"id": cause, "code": self._source(node), "shown": shown(value) or ""})
        return _only(causes)

    def empty(self, ran_at: Times, workspace: Workspace) -> Message | None:
        """A variable holds what a list's method gave, which changes the list and gives nothing."""
        path = self._frame.f_code.co_filename
        empties = {at.id for at in self._of(_ast.Name) if self._value(at) is None}
        if len(empties) != 1:
            return None
        name = empties.pop()

        def time_of(node: Any) -> int:
            earlier, latest = ran_at.get((path, node.lineno), (0, 0))
            # The line that raised has assigned nothing this time.
            return earlier if node in self._nodes else latest

        last = max((at for at in self._all if _binds(at, name)), key=time_of)
        own = {at.name for at in self._all if type(at) is _ast.FunctionDef}
        for at in self._all:
            if type(at) is _ast.Assign and last in at.targets and time_of(last):
                method = getattr(getattr(at.value, "func", 0), "attr", "")
                place = {"file": workspace.relative(path), "line": at.lineno}
                if method in _IN_PLACE and method not in own:
                    return {"id": "no-value", "code": name, "whole": method, "place": place}
        return None

    def _operations(self) -> list[tuple[Any, Any, Any]]:
        return [
            *((at.target, at.op, at.value) for at in self._of(_ast.AugAssign)),
            *((at.left, at.op, at.right) for at in self._of(_ast.BinOp)),
            *((at.left, at.ops[0], at.comparators[0]) for at in self._of(_ast.Compare)),
        ]

    def _of(self, kind: type) -> list[Any]:
        return [node for node in self._nodes if type(node) is kind]

    def _source(self, node: Any) -> str:
        return self._text[node.col_offset : node.end_col_offset].decode("utf-8")

    def _value(self, node: Any) -> Any:
        """`NotImplemented` where working it out again could do something, or fails."""
        parts = list(nodes_of(node))
        calls = [at for at in parts if not isinstance(at, _HARMLESS)]
        if any(type(at) is not _ast.Call or getattr(at.func, "id", 0) != "len" for at in calls):
            return NotImplemented
        try:
            names = {**self._frame.f_globals, **self._frame.f_locals}
            return eval(self._source(node), names)
        except Exception:
            return NotImplemented


_IN_PLACE = ("append", "extend", "insert", "remove", "sort", "reverse", "clear")
_MIXED = ("unsupported operand", "not supported between", "concatenate str", "multiply sequence")
_JOINING = (_ast.Add, _ast.Lt, _ast.LtE, _ast.Gt, _ast.GtE)
_COMPUTING = (_ast.Sub, _ast.Mult, _ast.Div, _ast.FloorDiv, _ast.Pow)


def _refuses(operator: type, *sides: type) -> bool:
    """Whether the operator raises for these types, because one of them is text."""
    if str not in sides or not set(sides) <= {str, int, float}:
        return False
    if operator in _JOINING:
        return len(set(sides)) > 1
    return operator in _COMPUTING and not (operator is _ast.Mult and int in sides)


def _is_number(text: str) -> bool:
    return text.strip().lstrip("-").replace(".", "", 1).isdecimal()


def _binds(node: Any, name: str) -> bool:
    is_stored = type(node) is _ast.Name and type(node.ctx) is _ast.Store and node.id == name
    return is_stored or (type(node) is _ast.arg and node.arg == name)


def _unbinds(node: Any, name: str) -> bool:
    is_deleted = type(node) is _ast.Name and type(node.ctx) is _ast.Del and node.id == name
    return is_deleted or (type(node) is _ast.ExceptHandler and node.name == name)
