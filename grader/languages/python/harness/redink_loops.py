"""Proves that a loop never ends: all that it depends on comes back to what it was."""

from __future__ import annotations

import _ast
import sys

from redink_growth import Growth, aliases_in, may_grow
from redink_shown import shown
from redink_state import Opaque, State, nodes_of, tree_of
from redink_tallies import LOOKING_METHODS, NUMBERS, size_of, tallies_in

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
        # By frame and loop, for as long as the frame stays in it.
        self._rounds: dict[tuple[Any, Any], Any] = {}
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
            self._loops[path] = [at for at in nodes_of(tree_of(path)) if _is_provable(at)]
        return self._loops.get(path, [])

    def _trace(self, frame: Any, event: str, _argument: object) -> Any:
        self._lines += 1
        try:
            for loop in self._loops_in(frame):
                if event != "line" or not loop.lineno <= frame.f_lineno <= loop.end_lineno:
                    self._rounds.pop((frame, loop), None)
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
        variables = {**frame.f_globals, **frame.f_locals}
        visit = self._visit_while if type(loop) is _ast.While else self._visit_for
        if found := visit(frame, loop, nodes, variables):
            self._loop = {"place": place_of(frame, self._workspace), **found}

    def _visit_while(
        self, frame: Any, loop: Any, nodes: list[Any], variables: Message
    ) -> Message | None:
        tallies = tallies_in(nodes, variables)
        now = self._state_of(frame, nodes, tallies)
        sizes = {name: size_of(tally) for name, tally in tallies.items()}
        seen = self._rounds.setdefault((frame, loop), [])
        start = next((at for at, (earlier, _, _) in enumerate(seen) if earlier == now), None)
        seen.append((now, variables_of(frame, _names_in(nodes)), sizes))
        if start is None:
            return None
        rounds = [texts for _, texts, _ in seen[start:]]
        grown = [name for name in sizes if sizes[name] != seen[start][2][name]]
        return {
            "steady": [each for each in steady(rounds) if each[0] not in grown],
            "tallies": grown[:20],
            "fills": any(type(tallies[name]) not in NUMBERS for name in grown),
        }

    def _visit_for(
        self, frame: Any, loop: Any, nodes: list[Any], variables: Message
    ) -> Message | None:
        aliases = aliases_in(loop, nodes, variables)
        if not aliases or loop.target.id not in variables:
            return None
        growth = self._rounds.get((frame, loop)) or Growth(variables[loop.iter.id])
        self._rounds[frame, loop] = growth
        tallies = {**tallies_in(nodes, variables), **{name: variables[name] for name in aliases}}
        # The next round gives the item another value before it looks at it.
        others = [at for at in nodes if getattr(at, "id", "") != loop.target.id]
        now = self._state_of(frame, others, tallies, list(growth.distinct.values()))
        if not growth.is_endless((now, aliases), variables[loop.target.id]):
            return None
        return {"steady": [], "outgrows": loop.iter.id, "fills": True}

    def _state_of(self, frame: Any, nodes: list[Any], tallies: Message, more: object = 0) -> object:
        """A tally that is also within reach by another way is part of it after all."""
        members = {node.attr for node in nodes if type(node) is _ast.Attribute}
        names = _names_in(nodes) - tallies.keys() | members & {"pop"}
        state = State(self._workspace.owns, with_code=True)
        state.add(more)
        state.add_names(names, dict(frame.f_locals), frame.f_globals)
        if tallies and any((str, method) in state.parts for method in LOOKING_METHODS):
            raise Opaque
        self._taken += 1
        return frame.f_lasti, state.parts, {name: type(each) for name, each in tallies.items()}


def _is_provable(node: Any) -> bool:
    is_for = type(node) is _ast.For
    return type(node) is _ast.While or (is_for and may_grow(node, list(nodes_of(node))))


def _names_in(nodes: list[Any]) -> set[str]:
    return {node.id for node in nodes if type(node) is _ast.Name}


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
