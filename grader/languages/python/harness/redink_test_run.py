"""One run of an instructor's test file: what both frameworks tell the grader."""

from __future__ import annotations

import inspect
import linecache
import re
import sys
from typing import Any

from redink_alarm import Alarm
from redink_assertions import Assertion, Return
from redink_errors import describe
from redink_session import KEPT_OUTPUT, Session
from redink_terminal import PRINTED, PROMPT
from redink_watch import Watch

Message = dict[str, Any]


class Found:
    """A test that the framework found. `item` is the framework's own object for it."""

    def __init__(self, name: str, title: str, function: Any, item: Any, idle: bool) -> None:
        self.id, self.title, self.function, self.item, self.idle = name, title, function, item, idle


class TestRun:
    def __init__(self, session: Session, request: Message) -> None:
        self._session, self._workspace, self._request = session, session.workspace, request
        self.path = self._workspace.beside(request["file"])
        self.files = {self._workspace.beside(name) for name in request["files"]}
        self.runs_skipped: bool = request["runsSkipped"]
        self.reply: Message = {}
        self.is_loaded = self.should_stop = False
        # Only the framework's word makes a pass.
        self.has_passed = False
        # What pytest's last `assert` compared, and what the test gave itself.
        self.operands: tuple[object, object] | None = None
        self.score: float | None = None
        self._returns: list[Return] = []
        self._fault: Message | None = None
        self._current: Found | None = None
        self.alarm = Alarm(session.workspace)
        self._watch: Watch | None = None
        self._watched: Message = {}

    def choose(self, found: list[Found]) -> list[Found]:
        """The tests to run, in the grader's order."""
        self._end_loading()
        if "wanted" not in self._request:
            self.reply["listed"] = [self._listed(each) for each in found if self._is_own(each)]
            return []
        by_id = {each.id: each for each in found}
        for name in self._request["wanted"]:
            if name not in by_id:
                self._send({"id": name, "outcome": "absent"})
        return [by_id[name] for name in self._request["wanted"] if name in by_id]

    def break_off(self, error: BaseException) -> None:
        """For an error that the framework did not lay at a test's door."""
        if not self.is_loaded:
            self._end_loading()
            self.reply["unloadable"] = describe(error, self._workspace)
        elif self._current:
            self.fail(error)
            self.end()

    def begin(self, test: Found) -> None:
        self._current, self._fault, self.operands, self.score = test, None, None, None
        self._returns, self.has_passed = [], False
        self._session.terminal.flush()
        self._session.terminal.begin()
        self._watched = {}
        self.alarm.begin_step()
        if mode := self._request.get("watch"):
            self._watch = Watch(self._workspace, mode, lambda: 0)
            self._watch.start()
            sys.setprofile(self._note_return)

    def fail(self, error: BaseException, outcome: str = "failed", case: str = "") -> None:
        """Only a test's first fault is told. `case` describes a subtest."""
        if self._fault is not None:
            return
        self._stop_watching(error)
        self._fault = {"outcome": outcome, "error": describe(error, self._workspace)}
        try:
            assertion = Assertion(error, self.files, self._workspace.is_students)
            self._fault.update(assertion.facts(self.operands, self._returns))
            if place := self._fault.get("returned"):
                place["file"] = self._workspace.relative(place["file"])
        except Exception:
            pass  # It only serves the explanation, and looks at objects that may be broken.
        if case:
            self._fault["given"] = [case, *self._fault.get("given", ())]

    def end(self) -> None:
        self._stop_watching(None)
        test, self._current = self._current, None
        if loop := self.alarm.end_step():
            self._watched["endless"] = loop
        if test:
            score = {} if self.score is None else {"score": self.score}
            outcome = "passed" if self.has_passed else "absent"
            fault = self._fault or {}
            self._send({"id": test.id, "outcome": outcome, **score, **fault, **self._watched})
            self.should_stop = bool(self._fault and self._request.get("stopsAtFailure"))

    def _send(self, tested: Message) -> None:
        terminal = self._session.terminal
        terminal.flush()
        output = terminal.text(PRINTED, PROMPT)[:KEPT_OUTPUT]
        self._session.channel.send({"tested": {**tested, "output": output}})

    def _end_loading(self) -> None:
        self.is_loaded = True
        self._session.channel.send({"loaded": self._session.end_loading()})

    def _stop_watching(self, error: BaseException | None) -> None:
        watch, self._watch = self._watch, None
        if watch:
            sys.setprofile(None)
            self._watched["watched"] = watch.finish(error)

    def _note_return(self, frame: Any, event: str, value: object) -> None:
        code = frame.f_code
        if event != "return" or not self._workspace.is_students(code.co_filename):
            return
        caller = frame.f_back
        if caller and caller.f_code.co_filename in self.files and code.co_name[0] not in "_<":
            line = self._watch.line_of_return(frame) if self._watch else frame.f_lineno
            place = {"file": code.co_filename, "line": line, "name": code.co_name}
            self._returns.append(Return(value, caller.f_lineno, place))

    def _is_own(self, test: Found) -> bool:
        """A solution's own tests may have been imported with it."""
        code = getattr(inspect.unwrap(test.function), "__code__", None)
        return not (code and self._workspace.is_students(code.co_filename))

    def _listed(self, test: Found) -> Message:
        function = test.function
        listed: Message = {"id": test.id, "title": test.title, "idle": test.idle}
        listed.update(getattr(function, "__gradescope__", {}))
        code = getattr(inspect.unwrap(function), "__code__", None)
        if code and code.co_filename in self.files:
            lines, first = inspect.getsourcelines(code)
            file = code.co_filename[len(self._workspace.folder) + 1 :].replace("\\", "/")
            whole = "".join(linecache.getlines(code.co_filename))
            is_named = re.search(rf"(?<!def )\b{code.co_name}\b(?![^\n]*['\"])", whole)
            is_made = "<locals>" in inspect.unwrap(function).__qualname__
            span = {"first": first, "last": first + len(lines) - 1}
            listed["lines"] = {"file": file, **span, "isShared": bool(is_named or is_made)}
        return listed


def title_of(function: Any, name: str) -> str:
    text = function.__doc__ if inspect.isroutine(function) else None
    return text.strip().split("\n")[0] if text and text.strip() else name
