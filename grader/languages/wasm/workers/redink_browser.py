"""Makes Pyodide as like a real interpreter as it can be, and gives it to the harness."""

from __future__ import annotations

import _thread
import asyncio
import os
import signal
import socket
import subprocess
import sys
import threading
import zipimport
from typing import Any, Callable, NoReturn

from redink_channel import Channel
from redink_harness import Harness
from redink_lacks import lack_in, own_modules, with_linux_numbers
from redink_program import run_program
from redink_recursion import guard

# The worker's own functions. They are set after a snapshot is restored, as none can be in one.
_worker: Any = None
_own_modules: set[str] = set()


class _BrowserHarness(Harness):
    def _do_open(self, request: dict[str, Any]) -> dict[str, Any]:
        _own_modules.update(own_modules([file["path"] for file in request["files"]]))
        reply = super()._do_open(request)
        if _worker.has_small_stack:
            guard(self._session.workspace)
        return reply

    def _do_program(self, request: dict[str, Any]) -> dict[str, Any]:
        return run_program(self._session, request)


def _write(line: str) -> None:
    if lack := lack_in(line, _own_modules):
        _worker.lack(*lack)
    _worker.write(with_linux_numbers(line))


def _lacking(name: str) -> Callable[..., NoReturn]:
    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        _worker.lack("processes" if name == "processes" else "feature", name)
        raise SystemExit

    return refuse


def _refuse_what_is_missing() -> None:
    """These fail or misbehave in Pyodide, which must not count against the student."""
    vars(_thread)["start_new_thread"] = _lacking("threads")
    for name in ("fork", "execv", "execve", "kill"):
        vars(os)[name] = _lacking("processes")
    vars(signal)["alarm"] = _lacking("signal.alarm")
    vars(asyncio)["run"] = vars(asyncio)["new_event_loop"] = _lacking("asyncio")
    for owner, name, what in (
        (threading.Thread, "start", "threads"),
        (subprocess.Popen, "__init__", "processes"),
        (socket.socket, "__init__", "sockets"),
    ):
        setattr(owner, name, _lacking(what))
    # Its usual use is to clear the screen, which is no part of a program's output.
    vars(os)["system"] = lambda command: (
        0 if "cls" in command or "clear" in command else _lacking("processes")()
    )


def _compile_library_off_the_clock() -> None:
    """Pyodide's library is source text, where a real one has been compiled already."""
    module_code = vars(zipimport)["_get_module_code"]
    known: dict[tuple[str, str, str], object] = {}

    def compile_once(importer: Any, name: str) -> object:
        key = (importer.archive, importer.prefix, name)
        if key not in known:
            _worker.pause(True)
            try:
                known[key] = module_code(importer, name)
            finally:
                _worker.pause(False)
        return known[key]

    vars(zipimport)["_get_module_code"] = compile_once


def benchmark() -> None:
    texts = {}
    for number in range(10_000):
        texts[number % 97] = str(number) + "x"


def connect(worker: Any) -> Callable[[str], None]:
    global _worker
    _worker = worker
    # getpass would read this, and not the typed lines. Files are no part of a snapshot.
    os.unlink("/dev/tty")
    return _harness.handle


_harness = _BrowserHarness(Channel(_write, lambda: _worker.leave()))
# Pyodide imported it before the harness could pin its generator.
del sys.modules["random"]
__import__("random")
sys.path[:] = filter(None, sys.path)
# Beginners take it for infinity. Where it is used as a length, that is a lack.
vars(sys)["maxsize"] = 2**63 - 1
_refuse_what_is_missing()
_compile_library_off_the_clock()
