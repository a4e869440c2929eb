"""Runs steps as doctest does, and notes what each one printed, echoed and raised."""

from __future__ import annotations

import builtins
import marshal
import sys
import time

from redink_alarm import Alarm
from redink_errors import describe
from redink_repeats import RepeatedErrors
from redink_session import Session
from redink_terminal import PRINTED, units_in
from redink_values import plain_literal
from redink_workspace import flush_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

    Message = dict[str, Any]

REPORT_EVERY = 0.02
BATCH_OUTPUT_FACTOR = 8
# Each proof takes as long as a thousand steps, and a few are enough to find a small case.
MOST_ENDLESS = 10
_now = time.perf_counter
_builtins = vars(builtins)
_future: Any = sys.modules["__future__"]
_ANNOTATIONS: int = _future.annotations.compiler_flag


class Steps:
    def __init__(self, session: Session, opening: Message) -> None:
        self._session = session
        self._prelude: list[str] = opening["prelude"]
        self._as_main: bool = opening["stepsAsMain"]
        self._marks_prints: bool = opening["marksPrints"]
        self._compiled: dict[int, dict[str, CodeType | None]] = {}
        self._flags = 0
        self._echo: Message = {}
        self._alarm = Alarm(session.workspace)

    def run(self, request: Message) -> Message:
        self._watching: str | None = request.get("watch")
        self._alarm.set(not self._watching)
        try:
            return self._run(request)
        finally:
            self._alarm.set(False)

    def _run(self, request: Message) -> Message:
        session, terminal = self._session, self._session.terminal
        careful, reported_at, written = request["careful"], _now(), 0
        self._explained: set[tuple[type, str]] = set()
        self._repeated = RepeatedErrors(session.workspace) if request["bulk"] else None
        self._sources: list[str] = request["codes"]
        self._index = self._endless = 0
        if "compiled" in request:
            ready = zip(self._sources, marshal.loads(bytes.fromhex(request["compiled"])))
            self._compiled.setdefault(0, {}).update(ready)
        shared: Message | None = None
        for case in request["cases"] or [[]]:
            if shared is None or request["fresh"]:
                place = case[-1].get("cell") if case and isinstance(case[-1], dict) else None
                module, loaded = session.load(request["seed"], place)
                self._stop_counting()
                if shared is None:
                    if request["names"]:
                        loaded["names"] = _defined_names(session.workspace.modules())
                    session.channel.send({"loaded": loaded})
                shared = self._scope(module)
                self._flags = _future_flags(shared)
                streams = sys.stdout
            scope = shared.copy()
            sys.stdout, sys.displayhook = streams, self._display
            for step in case:
                seen = self._step(step, scope)
                written += terminal.size
                if written > BATCH_OUTPUT_FACTOR * terminal.limit:
                    session.give_up("output-limit")
                session.unsent.append(seen)
                if careful or _now() - reported_at > REPORT_EVERY:
                    session.channel.send(session.take_unsent())
                    reported_at = _now()
            _builtins["_"] = None
            if request["bulk"] and self._endless >= MOST_ENDLESS:
                break
        return session.take_unsent()

    def compile_ahead(self, request: Message) -> Message:
        def compiled(source: str) -> CodeType | None:
            try:
                return self._code_of(source, 0)
            except (SyntaxError, ValueError):
                return None  # The step raises this when it is run.

        return {"compiled": marshal.dumps([compiled(source) for source in request["codes"]]).hex()}

    def _scope(self, module: ModuleType) -> Message:
        """The module's names, over those of its helpers and the author's own imports."""
        scope: Message = {"__builtins__": _builtins}
        for statement in self._prelude:
            try:
                exec(statement, scope)
            except Exception:
                pass  # It names a file of the author's, which is out of reach.
        own = scope.pop("__own__", ())
        for name in own:
            scope.pop(name, None)
        for helper in self._session.workspace.modules():
            scope.update((name, value) for name, value in vars(helper).items() if name[:1] != "_")
        scope.update(vars(module))
        # A demo's `sum = 0` must not break an example that calls sum.
        for name in scope.keys() & _builtins.keys():
            if name[:1] != "_" and name not in own and not callable(scope[name]):
                del scope[name]
        if self._as_main:
            scope["__name__"] = "__main__"
        if self._marks_prints:
            scope.setdefault("print", self._print)
        return scope

    def _step(self, step: int | Message, scope: Message) -> Message | int:
        terminal = self._session.terminal
        if isinstance(step, int):
            source = self._sources[step]
            terminal.begin()
        else:
            source = self._sources[step["code"]]
            terminal.begin(step.get("input"))
            if step.get("flush"):
                flush_files()
        seen = self._echo = {}
        error = self._watch(source, scope) if self._watching else self._execute(source, scope)
        if loop := self._alarm.end_step():
            seen["endless"] = loop
            self._endless += 1
        elif error:
            seen["error"] = self._describe_step_error(error, source)
        terminal.flush()
        seen["output"] = terminal.text(PRINTED) if terminal.parts else ""
        if terminal.asked:
            seen["parts"] = terminal.screen()
        self._index += 1
        if self._repeated and "error" in seen:
            return self._repeated.shortened(seen, self._index - 1)
        return seen

    def _execute(self, source: str, scope: Message) -> BaseException | None:
        self._alarm.begin_step()
        bound = self._session.workspace.bound
        try:
            if bound:
                bound.begin_step()
            exec(self._code_of(source, self._flags), scope)
        except MemoryError:
            raise
        except BaseException as error:
            return error
        finally:
            self._stop_counting()
        return None

    def _stop_counting(self) -> None:
        """Our own code is slow while lines are counted."""
        if self._session.workspace.bound:
            sys.settrace(None)

    def _watch(self, source: str, scope: Message) -> BaseException | None:
        from redink_watch import Watch

        session = self._session
        watch = Watch(session.workspace, self._watching or "", session.terminal.meter(PRINTED))
        watch.start()
        error = self._execute(source, scope)
        self._echo["watched"] = watch.finish(error)
        return error

    def _code_of(self, source: str, flags: int) -> CodeType:
        # This common feature changes only a step with an annotation, so others share their code.
        if flags == _ANNOTATIONS and ":" not in source:
            flags = 0
        known = self._compiled.setdefault(flags, {})
        code = known.get(source)
        if code is None:
            code = known[source] = compile(source + "\n", "<doctest>", "single", flags, True)
        return code

    def _describe_step_error(self, error: BaseException, source: str) -> Message:
        if self._repeated:
            return self._repeated.describe(error)
        # The names that exist are long, and only the first failures are explained.
        kind = (type(error), source if len(self._explained) < 50 else "")
        is_new = kind not in self._explained
        self._explained.add(kind)
        return describe(error, self._session.workspace, is_new)

    def _printed_length(self) -> int:
        terminal = self._session.terminal
        terminal.flush()
        return units_in(terminal.text(PRINTED)) if terminal.parts else 0

    def _print(self, *values: object, **options: Any) -> None:
        texts = [str(value) for value in values]
        self._echo.setdefault("printAt", self._printed_length())
        print(*texts, **options)

    def _display(self, value: object) -> None:
        if value is None:
            return
        terminal = self._session.terminal
        _builtins["_"] = None
        text = repr(value)
        start = self._printed_length()
        sys.stdout.write(text + "\n")
        _builtins["_"] = value
        self._echo["echoAt"] = start
        self._echo.pop("literal", None)
        literal = plain_literal(value)
        if literal is not None and literal != text and len(literal) <= terminal.limit:
            self._echo["literal"] = literal


def _future_flags(scope: Message) -> int:
    features = (getattr(_future, name) for name in _future.all_feature_names if name in scope)
    return sum(
        feature.compiler_flag for feature in features if any(feature is v for v in scope.values())
    )


def _defined_names(modules: list[ModuleType]) -> list[str]:
    """Functions, classes and their members: what tells the locales apart."""
    names: set[str] = set()
    for module in modules:
        for name, value in vars(module).items():
            if callable(value):
                names.add(name)
            for owner in value.__mro__[:-1] if isinstance(value, type) else ():
                names.update(vars(owner))
    return sorted(map(str, names))[:5000]
