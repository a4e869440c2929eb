"""Answers a request to list or run the tests of an instructor's file."""

from __future__ import annotations

import os
import shutil
import sys
import unittest
from contextlib import ExitStack
from typing import Any

import redink_gradescope as gradescope
from redink_session import Session
from redink_test_imports import Finder
from redink_test_run import TestRun

Message = dict[str, Any]


def run_tests(session: Session, request: Message) -> Message:
    session.reset(request["seed"])
    workspace, run = session.workspace, TestRun(session, request)
    workspace.tests = run.files
    _arrange_folder(session, run, request.get("specifier"))
    gradescope.offer(lambda score: setattr(run, "score", float(score)))
    finder = Finder(session, request)
    # The student's folder comes last, so that no file in it replaces a module of the framework.
    own = [path for path in sys.path if workspace.owns(path + os.sep)]
    sys.path[:] = [path for path in sys.path if path not in own]

    def enter() -> None:
        sys.path += [os.path.dirname(run.path), *own]
        sys.meta_path.insert(0, finder)
        workspace.set_aside(request.get("specifier") or "")
        session.begin_loading()

    with ExitStack() as undo:

        def replace(owner: object, name: str, value: object) -> None:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)

        run.alarm.set(not request.get("watch"))
        undo.callback(run.alarm.set, False)
        replace(sys, "meta_path", list(sys.meta_path))
        # A test file or a solution may end in this call without a guard.
        replace(unittest, "main", lambda *_, **__: None)
        if run.runs_skipped:
            replace(unittest, "skip", lambda why: why if callable(why) else lambda test: test)
        try:
            if request["framework"] == "pytest":
                import redink_pytest

                replace(redink_pytest.pytest, "main", lambda *_, **__: 0)
                redink_pytest.run_file(run, enter)
            else:
                import redink_unittest

                enter()
                redink_unittest.run_file(run)
        except BaseException as error:
            run.break_off(error)
    return run.reply


def _arrange_folder(session: Session, run: TestRun, specifier: str | None) -> None:
    workspace = session.workspace
    for folder in {os.path.dirname(run.path), workspace.folder}:
        for path in (os.path.join(folder, name) for name in ("conftest.py", "__init__.py")):
            if path not in run.files and path != workspace.entry and os.path.isfile(path):
                os.unlink(path)
    # A test may read the student's file, or start it, by the name that it should have had.
    name = f"{(specifier or '').replace('.', '/')}.py"
    for expected in (workspace.beside(name), os.path.join(os.path.dirname(run.path), name)):
        if specifier and not os.path.exists(expected):
            os.makedirs(os.path.dirname(expected), exist_ok=True)
            shutil.copyfile(workspace.entry, expected)
    programs, search = os.path.dirname(sys.executable), os.environ.get("PATH", "")
    if not search.startswith(programs + os.pathsep):
        os.environ["PATH"] = programs + os.pathsep + search
