"""Proves that a `while` loop never ends: it comes back to a state that it has been in."""

from __future__ import annotations

import _ast
import sys

from redink_shown import shown
from redink_state import State, nodes_of, tree_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from redink_workspace import Workspace

    Message = dict[str, Any]

# Following slow but right code must cost it next to nothing.
MOST_LINES = 500
MOST_STATES = 12
DEEPEST = 200
_LEAVES = (_ast.Import, _ast.ImportFrom, _ast.Yield, _ast.YieldFrom, _ast.Await)


class Proof:
    """Follows the frames that are running now, for a short while. `end` gets an endless loop."""

    def __init__(
        self, workspace: Workspace, loops: dict[str, list[Any]], end: Callable[[Message], None]
    ) -> None:
        self._workspace, self._loops, self._end = workspace, loops, end
        self._frames: list[Any] = []
        self._states: dict[tuple[Any, Any], list[tuple[object, Message]]] = {}
        self._lines = self._taken = 0
        self._loop: Message | None = None

    def follow(self, frame: Any) -> None:
        stack: list[Any] = []
        while frame and len(stack) < DEEPEST:
            stack.append(frame)
            frame = frame.f_back
        # Near the limit of recursion, a frame of ours could be the one too many.
        if not frame:
            self._frames = [each for each in stack if self._loops_in(each)]
        for each in self._frames:
            each.f_trace = self._trace
        if self._frames:
            sys.settrace(self._count_call)

    def stop(self) -> None:
        if self._frames:
            sys.settrace(None)
        for frame in self._frames:
            frame.f_trace = None
        self._frames = []

    def _count_call(self, *_: object) -> None:
        self._lines += 5
        if self._lines > MOST_LINES:
            self.stop()

    def _loops_in(self, frame: Any) -> list[Any]:
        path = frame.f_code.co_filename
        if path not in self._loops and self._workspace.is_students(path):
            self._loops[path] = []
            self._loops[path] = [at for at in nodes_of(tree_of(path)) if type(at) is _ast.While]
        return self._loops.get(path, [])

    def _trace(self, frame: Any, event: str, _argument: object) -> Any:
        self._lines += 1
        try:
            for loop in self._loops_in(frame):
                if event != "line" or not loop.lineno <= frame.f_lineno <= loop.end_lineno:
                    self._states.pop((frame, loop), None)
                elif frame.f_lineno == loop.lineno:
                    self._visit(frame, loop)
        except Exception:
            self._taken += 1  # Its state cannot be seen, or is too large.
        if self._loop or self._lines > MOST_LINES or self._taken > MOST_STATES:
            self.stop()
        if self._loop:
            self._end(self._loop)
        return self._trace if self._frames else None

    def _visit(self, frame: Any, loop: Any) -> None:
        nodes = list(nodes_of(loop))
        if any(isinstance(node, _LEAVES) for node in nodes):
            return
        names = {node.id for node in nodes if type(node) is _ast.Name}
        members = {node.attr for node in nodes if type(node) is _ast.Attribute}
        state = State(self._workspace.owns, with_code=True)
        state.add_names(names | (members & {"pop"}), dict(frame.f_locals), frame.f_globals)
        variables = variables_of(frame, names)
        seen = self._states.setdefault((frame, loop), [])
        now = (frame.f_lasti, state.parts)
        self._taken += 1
        if any(earlier == now for earlier, _ in seen):
            start = [earlier for earlier, _ in seen].index(now)
            place = place_of(frame, self._workspace)
            self._loop = {"place": place, "steady": steady([each for _, each in seen[start:]])}
        seen.append((now, variables))


def place_of(frame: Any, workspace: Workspace) -> Message:
    file = workspace.relative(frame.f_code.co_filename)
    return {"file": file, "line": frame.f_lineno or 1, "name": frame.f_code.co_name}


def variables_of(frame: Any, names: set[str] | None = None) -> Message:
    own = frame.f_locals
    return {
        name: shown(own[name]) for name in own if (name in names if names else name[:2] != "__")
    }


def steady(rounds: list[Message]) -> list[tuple[str, str]]:
    """The variables that had one value in all these rounds. One that is cut short may not have."""
    return [
        (name, text)
        for name, text in rounds[0].items()
        if text and "…" not in text and all(each.get(name) == text for each in rounds)
    ][:20]
