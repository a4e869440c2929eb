"""Follows a step, a test or a program line by line, to tell where its result came from."""

from __future__ import annotations

import _ast
import sys

from redink_causes import cause_of
from redink_loops import place_of, steady, variables_of
from redink_state import Opaque, State, nodes_of, tree_of
from redink_terminal import Interrupted
from redink_walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from redink_causes import Times
    from redink_workspace import Workspace

    Message = dict[str, Any]

# As in grader/model/watched.ts.
HANG_LINES = 20_000
LAST_LINES = 2000
MOST_PLACES = 500
# A longer run goes on unwatched, at its usual speed.
MOST_LINES = 100_000


def _interrupt() -> None:
    raise Interrupted("repeats")


def _return_lines(path: str) -> set[int]:
    """The lines that hold a `return` and no other statement."""
    try:
        statements = [node for node in nodes_of(tree_of(path)) if isinstance(node, _ast.stmt)]
    except (OSError, SyntaxError, ValueError):
        return set()
    returns = {each.lineno for each in statements if type(each) is _ast.Return}
    return returns - {each.lineno for each in statements if type(each) is not _ast.Return}


class Watch:
    """`printed` gives the length of the output so far, and `end` ends code that hangs."""

    def __init__(
        self,
        workspace: Workspace,
        mode: str,
        printed: Callable[[], int],
        end: Callable[[], None] = _interrupt,
    ) -> None:
        self._workspace, self._printed, self._end = workspace, printed, end
        self._hangs = mode == "hang"
        self._seen: Message = {"returns": [], "prints": []}
        self._walk = Walk(workspace, keeps_end=not self._hangs)
        self._ran_at: Times = {}
        self._return_lines: dict[str, set[int]] = {}
        # By the id of a frame: the `return` that it has reached.
        self._returning: dict[int, int] = {}
        self._depth = self._lines = 0
        self._is_raising = False
        self._place: Message | None = None
        self._operands: list[object] = []
        self._state: object = None
        # For the outermost frame that runs during the last lines: its variables at each line.
        self._rounds: dict[int, list[Message]] = {}
        self._looping: tuple[int, Message] | None = None

    def start(self) -> None:
        sys.settrace(self._call)

    def so_far(self) -> Message:
        self._note_effects()
        return {**self._seen, "walk": self._walk.taken()}

    def finish(self, error: BaseException | None = None) -> Message:
        sys.settrace(None)
        cause = error and cause_of(error, self._workspace, self._ran_at)
        return {**self.so_far(), **({"cause": cause} if cause else {})}

    def line_of_return(self, frame: Any) -> int:
        """Python tells of a return only after a `with` or `finally`, and then names their line."""
        return self._returning.get(id(frame), frame.f_lineno or 1)

    def _call(self, frame: Any, _event: str, _argument: object) -> Any:
        name = frame.f_code.co_name
        if not self._workspace.is_students(frame.f_code.co_filename):
            return None
        self._note_effects()
        self._returning.pop(id(frame), None)
        path = frame.f_code.co_filename
        if path not in self._return_lines:
            self._return_lines[path] = _return_lines(path)
        if self._depth == 0 and name != "<module>":
            self._operands = list(frame.f_locals.values())[name in ("__init__", "__post_init__") :]
            self._state = self._operands_state()
        self._depth += 1
        return self._trace

    def _trace(self, frame: Any, event: str, value: object) -> Any:
        self._note_effects()
        if event == "line":
            self._note_line(frame)
        elif event == "return":
            self._note_return(frame, value)
        elif event == "exception":
            self._returning.pop(id(frame), None)
        self._is_raising = event == "exception"
        return self._trace

    def _note_line(self, frame: Any) -> None:
        self._place = place_of(frame, self._workspace)
        self._lines += 1
        line = (frame.f_code.co_filename, frame.f_lineno)
        self._ran_at[line] = (self._ran_at.get(line, (0, 0))[1], self._lines)
        if frame.f_lineno in self._return_lines[frame.f_code.co_filename]:
            self._returning[id(frame)] = frame.f_lineno
        self._walk.add(frame, self._place)
        if self._hangs and self._lines > HANG_LINES - LAST_LINES:
            self._note_round(frame, self._place)
        elif self._lines > MOST_LINES:
            sys.settrace(None)
            self._place, self._ran_at, self._seen["returns"] = None, {}, []

    def _note_return(self, frame: Any, value: object) -> None:
        self._depth -= 1
        if not self._is_raising:
            place = {**place_of(frame, self._workspace), "line": self.line_of_return(frame)}
            self._walk.add_return(frame, place, value)
            if self._depth == 0:
                self._seen["returns"].append({"place": place, "isEmpty": value is None})
                del self._seen["returns"][:-MOST_PLACES]
        caller = frame.f_back
        while caller and not self._workspace.is_students(caller.f_code.co_filename):
            caller = caller.f_back
        self._place = caller and place_of(caller, self._workspace)

    def _note_effects(self) -> None:
        """What has happened since the last event is the doing of the line that was running."""
        if self._hangs:
            return
        self._note_printing(self._printed())
        if self._place and self._state and self._lines < LAST_LINES:
            state = self._operands_state()
            if state and state != self._state:
                self._seen.setdefault("changed", self._place)
                self._state = None

    def _note_printing(self, end: int) -> None:
        prints = self._seen["prints"]
        if end == (prints[-1]["end"] if prints else 0):
            return
        place = self._place if len(prints) < MOST_PLACES - 1 else None
        if not prints or prints[-1].get("place") != place:
            prints.append({"place": place} if place else {})
        prints[-1]["end"] = end

    def _operands_state(self) -> object:
        state = State(self._workspace.owns, with_code=False)
        try:
            state.add(self._operands)
        except (Opaque, RecursionError):
            return None
        return state.parts

    def _note_round(self, frame: Any, place: Message) -> None:
        if not self._looping or self._depth < self._looping[0]:
            self._rounds, self._looping = {}, (self._depth, place)
        depth, first = self._looping
        if self._depth == depth:
            self._rounds.setdefault(place["line"], []).append(variables_of(frame))
            first = min(first, place, key=lambda each: each["line"])
            self._looping = (depth, first)
        # The loop's own line is outside any `try` in its body.
        if self._lines > HANG_LINES + (0 if place == first else LAST_LINES):
            rounds = self._rounds[first["line"]]
            if len(rounds) > 1:
                self._seen["loop"] = {"place": first, "steady": steady(rounds)}
            self._end()
