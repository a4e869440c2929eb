"""Raises RecursionError for special methods that call each other without end.

Each such call takes room on the browser's own stack, which overflows before Python's limit, and
beyond any `except`. A lower limit would fail right code. So the error is raised only where a deep
call has the same values as one that it is part of.
"""

from __future__ import annotations

import sys
from typing import Any

from redink_keyboard import Keys
from redink_state import Opaque, State, is_own_class
from redink_workspace import Workspace

# No browser's stack is smaller than this, and little right code gets so far by special methods.
DEEP = 120
_monitoring: Any = vars(sys)["monitoring"]
_TOOL = 3
_Module = type(sys)


class _Values(State):
    """Does not look into code, since most classes use a built-in that State cannot follow."""

    def _contents(self, value: Any) -> list[Any]:
        kind = type(value)
        if isinstance(value, type) and is_own_class(value, self._owns):
            return [each for name, each in vars(value).items() if name[:2] != "__"]
        if is_own_class(kind, self._owns) and not hasattr(kind, "__slots__"):
            return [vars(value), *kind.__mro__]
        if callable(value) or kind in (_Module, property, classmethod):
            return [id(value)]
        if kind in (list, tuple, set, frozenset, dict):
            return super()._contents(value)
        raise Opaque


class _Guard:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._calls = 0
        # The deep calls that are running, each with the values that it began with.
        self._begun: list[tuple[Any, object]] = []

    def start(self, code: Any, _offset: int) -> object:
        if not self._workspace.owns(code.co_filename):
            return _monitoring.DISABLE
        frame = sys._getframe(1)
        if code.co_name[:2] != "__" and not _is_property(frame):
            return _monitoring.DISABLE
        self._calls += 1
        if (self._begun or self._calls % 16 == 0) and self._repeats(frame):
            self._begun = []
            raise RecursionError("maximum recursion depth exceeded")
        return None

    def _repeats(self, frame: Any) -> bool:
        callers, caller = set(), frame
        while caller := caller.f_back:
            callers.add(caller)
        self._begun = [each for each in self._begun if each[0] in callers]
        if len(callers) < DEEP or len(self._begun) > 8:
            self._begun = []
            return False
        state = _Values(self._workspace.owns, with_code=False)
        names = {name: each for name, each in frame.f_globals.items() if name[:2] != "__"}
        names.pop("annotations", None)
        try:
            state.add([frame.f_code.co_qualname, Keys.lines_read, dict(frame.f_locals), names])
        except (Opaque, RecursionError):
            self._begun = []
            return False
        self._begun.append((frame, state.parts))
        return any(parts == state.parts for _, parts in self._begun[:-1])


def _is_property(frame: Any) -> bool:
    """`self.size = size` in the setter of `size` is such a recursion too."""
    code = frame.f_code
    if code.co_name not in code.co_names or code.co_argcount == 0:
        return False
    owners = type(frame.f_locals[code.co_varnames[0]]).__mro__
    return any(type(vars(owner).get(code.co_name)) is property for owner in owners)


def guard(workspace: Workspace) -> None:
    """A plain function is looked at once, and so is no slower."""
    if _monitoring.get_tool(_TOOL) is None:
        _monitoring.use_tool_id(_TOOL, "redink")
    _monitoring.register_callback(_TOOL, _monitoring.events.PY_START, _Guard(workspace).start)
    _monitoring.set_events(_TOOL, _monitoring.events.PY_START)
