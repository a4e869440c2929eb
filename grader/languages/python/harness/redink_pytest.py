"""Runs a test file with pytest, which is told of no file but the instructor's."""

from __future__ import annotations

import inspect
import io
import os
import sys
from collections import Counter
from collections.abc import Generator
from typing import Any, Callable

from redink_test_run import Found, TestRun, title_of
from redink_unittest import is_idle

pytest: Any = __import__("pytest")
_main = pytest.main


def _options(settings: str) -> list[str]:
    folder = os.getcwd()
    cache = os.path.join(os.environ.get("TMPDIR", folder), ".pytest_cache")
    return [
        *("-c", settings, "--rootdir", folder, "--confcutdir", folder),
        *("-o", "addopts=", "-o", f"cache_dir={cache}", "-p", "no:faulthandler"),
        *("--import-mode=importlib", "--capture=no", "--tb=no", "--quiet"),
    ]


def warm_up() -> None:
    """A run on an empty folder loads the plug-ins, which takes longer than most tests."""
    _main(_options(os.devnull))


def run_file(run: TestRun, enter: Callable[[], None]) -> None:
    """`enter` makes the submission importable, once the installed plug-ins are known."""
    own = sorted(path for path in run.files if os.path.basename(path) == "pytest.ini")
    arguments = [*_options(own[0] if own else os.devnull), run.path]
    screen, report = sys.stdout, io.StringIO()
    # pytest keeps this stream for its own report.
    sys.stdout = report
    try:
        _main(arguments, plugins=[_Plugin(run, enter, screen)])
    finally:
        sys.stdout = screen
    if not run.is_loaded:
        raise RuntimeError(f"pytest could not start. {report.getvalue()[-500:]}")


def _wrapper(hook: Callable[..., object]) -> Any:
    return pytest.hookimpl(hookwrapper=True)(hook)


def _lack(item: Any) -> str | None:
    """What the test needs of a plug-in that is not installed."""
    has_plugin = item.config.pluginmanager.hasplugin
    if inspect.iscoroutinefunction(item.obj) and not hasattr(item.cls, "assertEqual"):
        if not has_plugin("asyncio") and "anyio_backend" not in item.fixturenames:
            return f"{item.name} is async, which needs pytest-asyncio. Install that."
    known = {"request", *item._fixtureinfo.name2fixturedefs}
    known.update(getattr(getattr(item, "callspec", None), "params", ()))
    for name in sorted(set(item.fixturenames) - known):
        return f"{item.name} needs the fixture {name}. Install the plug-in that has it."
    return None


class _Plugin:
    def __init__(self, run: TestRun, enter: Callable[[], None], screen: Any) -> None:
        self._run, self._enter, self._screen = run, enter, screen
        self._chosen: dict[Any, Found] = {}

    @_wrapper
    def pytest_load_initial_conftests(self) -> Generator[None, Any, None]:
        self._enter()
        outcome = yield
        if outcome.excinfo:
            self._run.break_off(outcome.excinfo[1].__cause__ or outcome.excinfo[1])

    def pytest_collection(self) -> None:
        sys.stdout = self._screen

    def pytest_exception_interact(self, call: Any) -> None:
        if not self._run.is_loaded:
            error = call.excinfo.value
            is_wrapped = type(error).__name__ == "CollectError"
            self._run.break_off((is_wrapped and error.__cause__) or error)

    @_wrapper
    def pytest_collection_modifyitems(self, items: list[Any]) -> Generator[None, Any, None]:
        found = self._found(items)
        yield
        lack = next(filter(None, (_lack(each.item) for each in found if not each.idle)), None)
        if lack and not self._run.is_loaded:
            self._run.break_off(RuntimeError(lack))
        chosen = [] if self._run.is_loaded else self._run.choose(found)
        self._chosen = {each.item: each for each in chosen}
        items[:] = self._chosen

    @_wrapper
    def pytest_runtest_protocol(self, item: Any) -> Generator[None, Any, None]:
        self._run.begin(self._chosen[item])
        outcome = yield
        if outcome.excinfo:
            self._run.fail(outcome.excinfo[1])
        self._run.end()
        item.session.shouldstop = self._run.should_stop

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self._run.operands = (left, right) if op in ("==", "is") else None

    @_wrapper
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, None]:
        # A subtest comes here too, and the plug-in for unittest sets the error on the way.
        report = (yield).get_result()
        if call.excinfo:
            self._run.fail(call.excinfo.value, "skipped" if report.skipped else "failed")

    def pytest_runtest_logreport(self, report: Any) -> None:
        if not report.passed:
            self._run.fail(AssertionError(str(report.longrepr)))
        elif report.when == "call":
            self._run.has_passed = True

    def _found(self, items: list[Any]) -> list[Found]:
        found, counts = [], Counter[str]()
        for item in items:
            function = getattr(item, "function", None)
            base = getattr(item, "originalname", item.name)
            name = ".".join([*item.nodeid.partition("[")[0].split("::")[1:-1], base])
            parameters = item.name[len(base) :]
            # pytest's own ids are made from the parameters, which may be the student's objects.
            counts[name] += 1
            name += f"-{counts[name]}" if parameters else ""
            title = title_of(function, base) + parameters
            found.append(Found(name, title, function, item, self._is_idle(item, function)))
        return found

    def _is_idle(self, item: Any, function: object) -> bool:
        if self._run.runs_skipped:
            for node in item.listchain():
                node.own_markers[:] = [mark for mark in node.own_markers if mark.name != "skip"]
        skipping: Any = sys.modules["_pytest.skipping"]
        is_marked = skipping.evaluate_skip_marks(item) or skipping.evaluate_xfail_marks(item)
        return bool(is_marked) or is_idle(getattr(item, "cls", None), function)
