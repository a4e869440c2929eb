"""Runs a whole program inside the harness, since a browser has no processes.

A worker cannot wait for a line either, so each turn of a dialogue runs the program from its start.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any

from redink_errors import describe
from redink_session import Session
from redink_terminal import ERROR, PRINTED, PROMPT, Interrupted
from redink_watch import Watch
from redink_workspace import flush_files

Message = dict[str, Any]


def run_program(session: Session, request: Message) -> Message:
    terminal, workspace = session.terminal, session.workspace
    stays_open = request.get("staysOpen", False)
    # A dialogue's runs must be alike, also where the program seeds itself from the clock.
    pins_clock = request.get("pinClock") or stays_open or request.get("continues", False)
    session.reset(request["seed"], pins_clock, request.get("files"))
    sys.argv += request.get("args", [])
    terminal.begin(request["input"], stays_open)
    vars(terminal).pop("next_chunk", None)
    if request.get("piped"):
        vars(terminal)["next_chunk"] = lambda: b"".join(iter(terminal.next_line, b""))
    terminal.connect()
    sys.excepthook = sys.__excepthook__
    atexit._clear()
    exit_now, vars(os)["_exit"] = os._exit, sys.exit
    passed: list[Message] = []
    workspace.on_cell_error = lambda error: passed.append({"error": describe(error, workspace)})
    mode = request.get("watch")
    watch = Watch(workspace, mode, terminal.meter(PRINTED, PROMPT)) if mode else None
    main = workspace.new_module("__main__")
    ran = {**_run(session, main, watch), "cellErrors": passed}
    vars(os)["_exit"] = exit_now
    if not ran.get("waits"):
        atexit._run_exitfuncs()
        _finalize(main)
    terminal.flush()
    ran.update(parts=terminal.screen(), errorOutput=terminal.text(ERROR))
    if request.get("collect"):
        flush_files()
    files = workspace.collect(request.get("collect", []), terminal.limit)
    return {"ran": {**ran, "files": session.give_up("output-limit") if files is None else files}}


def _finalize(main: ModuleType) -> None:
    """As at a real exit, objects are freed while the functions and modules are still there."""
    names = vars(main)
    data = [
        name
        for name, value in names.items()
        if name[:2] != "__" and not callable(value) and not isinstance(value, ModuleType)
    ]
    # A finalizer may read the other variables, so those go last.
    for name in sorted(data, key=lambda name: not hasattr(type(names[name]), "__del__")):
        names[name] = None
    if any("__del__" in vars(each) for each in names.values() if isinstance(each, type)):
        gc.collect()


def _run(session: Session, main: ModuleType, watch: Watch | None) -> Message:
    workspace, error = session.workspace, None
    if watch:
        watch.start()
    try:
        workspace.run(main)
    except BaseException as raised:
        error = raised
    watched = {"watched": watch.finish(error)} if watch else {}
    return {**_ending(error, session), **watched}


def _ending(error: BaseException | None, session: Session) -> Message:
    if isinstance(error, Interrupted):
        sys.settrace(None)
        return {"exitCode": 0, "waits": True}
    if isinstance(error, SystemExit):
        if isinstance(error.code, (int, type(None))):
            return {"exitCode": int(error.code or 0) % 256}
        print(error.code, file=sys.__stderr__)
        return {"exitCode": 1}
    if error is not None and sys.excepthook is not sys.__excepthook__:
        with suppress(BaseException):
            sys.excepthook(type(error), error, error.__traceback__)
        return {"exitCode": 1}
    if error is not None:
        status = 130 if isinstance(error, KeyboardInterrupt) else 1
        return {"exitCode": status, "error": describe(error, session.workspace)}
    return {"exitCode": 0}
