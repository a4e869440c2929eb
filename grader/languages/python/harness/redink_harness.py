"""Runs a submission and reports what it did. It never holds an answer.

The grader sends requests as lines of JSON. Each gets any number of events, of which the last
has `done`. grader/runner/protocol.ts describes them.
"""

from __future__ import annotations

import sys

import redink_authors as authors
import redink_chance as chance
import redink_judges as judges
from redink_channel import Channel, decode, take_standard_streams
from redink_errors import describe
from redink_session import Session
from redink_site import add_site_builtins
from redink_steps import Steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = dict[str, Any]


class Harness:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        add_site_builtins()
        chance.install()

    def handle(self, line: str) -> None:
        request = decode(line)
        try:
            if "replacing" in request:
                self._session.workspace.replace(request["replacing"])
            reply = getattr(self, f"_do_{request['op']}")(request)
        except MemoryError:
            self._session.give_up("memory")
        self._channel.send({**reply, "done": True})

    def _do_open(self, request: Message) -> Message:
        self._session = Session(self._channel, request)
        self._steps = Steps(self._session, request)
        missing = authors.missing_modules(request["requires"]) if request["requires"] else []
        for framework in () if missing else request["frameworks"]:
            _import_framework(framework)
        # Where the files cannot be laid, it shows now, while the fault can only be ours.
        self._session.workspace.refresh()
        return {"missing": missing}

    def _do_steps(self, request: Message) -> Message:
        return self._steps.run(request)

    def _do_tests(self, request: Message) -> Message:
        from redink_tests import run_tests

        return run_tests(self._session, request)

    def _do_compile(self, request: Message) -> Message:
        return self._steps.compile_ahead(request)

    def _do_parse(self, request: Message) -> Message:
        # Few runs need these, and importing ast is slow.
        from redink_constructs import constructs
        from redink_notebook import parsable
        from redink_syntax import syntax

        wanted = request["wanted"]
        source = parsable(request["source"]) if request["isNotebook"] else request["source"]
        try:
            found = {"constructs": constructs, "syntax": syntax}[wanted](source)
        except (SyntaxError, ValueError, RecursionError) as error:
            problem = {"message": getattr(error, "msg", str(error))}
            return {"unparsed": {**problem, "line": getattr(error, "lineno", None) or 1}}
        return {wanted: found}

    def _do_docstrings(self, _request: Message) -> Message:
        authors.import_tools()
        tools = dict(sys.modules)
        read = authors.watch_reading(self._session.workspace)
        module, loaded = self._session.load(0)
        try:
            return {"loaded": loaded, "found": {**authors.docstrings(module, tools), "read": read}}
        except Exception as error:
            return {"loaded": {"error": describe(error, self._session.workspace), **loaded}}

    def _do_judge(self, request: Message) -> Message:
        module, loaded = self._session.load(request["seed"])
        if "error" in loaded:
            return {"loaded": loaded}
        try:
            function = getattr(module, request["function"])
            for question in request["questions"]:
                self._session.terminal.begin()
                self._session.channel.send({"verdict": judges.ask(function, question)})
        except (Exception, SystemExit) as error:
            return {"loaded": {**loaded, "error": describe(error, self._session.workspace)}}
        return {"loaded": loaded, "traits": judges.traits(function)}


def _import_framework(name: str) -> Any:
    __import__("redink_tests")
    return __import__(f"redink_{name}")


def warm_up(*frameworks: str) -> None:
    """In a template: what each copy would else do for itself."""
    chance.install()
    # The first use of the compiler makes its classes.
    compile("", "", "exec")
    for name in frameworks:
        try:
            getattr(_import_framework(name), "warm_up", list)()
        except Exception:
            pass  # A copy meets it again, and tells of it.


def serve(_stream: object) -> None:
    requests, channel = take_standard_streams()
    harness = Harness(channel)
    channel.send({"done": True})
    for line in requests:
        harness.handle(line.decode("utf-8"))
    channel.leave()
