"""Runs a whole program inside the harness, since a browser has no processes.

A worker cannot wait for a line either, so each turn of a dialogue runs the program from its start.
"""

from __future__ import annotations

import atexit
import os
import sys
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
    atexit._clear()
    exit_now, vars(os)["_exit"] = os._exit, sys.exit
    passed: list[Message] = []
    workspace.on_cell_error = lambda error: passed.append({"error": describe(error, workspace)})
    mode = request.get("watch")
    watch = Watch(workspace, mode, terminal.meter(PRINTED, PROMPT)) if mode else None
    ran = {**_run(session, watch), "cellErrors": passed}
    vars(os)["_exit"] = exit_now
    if not ran.get("waits"):
        atexit._run_exitfuncs()
    terminal.flush()
    ran.update(parts=terminal.screen(), errorOutput=terminal.text(ERROR))
    if request.get("collect"):
        flush_files()
    files = workspace.collect(request.get("collect", []), terminal.limit)
    return {"ran": {**ran, "files": session.give_up("output-limit") if files is None else files}}


def _run(session: Session, watch: Watch | None) -> Message:
    workspace, error = session.workspace, None
    if watch:
        watch.start()
    try:
        workspace.run(workspace.new_module("__main__"))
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
    if error is not None:
        return {"exitCode": 1, "error": describe(error, session.workspace)}
    return {"exitCode": 0}
