"""Forks a process for each run of a program, and reports what it showed.

No code of the student's runs in this process, so each fork is a clean interpreter.
grader/languages/programs/ does the same without forking.
"""

from __future__ import annotations

import gc
import os
import sys

from redink_channel import Channel, decode, take_standard_streams
from redink_ending import run_to_end
from redink_helpers import compile_helpers
from redink_running import Running
from redink_start_up import prepare, run_program
from redink_workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    Message = dict[str, Any]

KEPT_OUTPUT = 2000
MOST_DESCRIPTORS = 32


def warm_up() -> None:
    """In a template. The first use of the compiler makes its classes."""
    compile("", "", "exec")


def serve(_stream: object) -> None:
    """Returns only in a fork, once its program is through, so that the interpreter ends it."""
    lines, channel = take_standard_streams()
    requests = (decode(line.decode("utf-8")) for line in lines)
    channel.send({"done": True})
    opening = next(requests, None) or channel.leave()
    workspace = _open(opening)
    channel.send({"done": True})

    waiting: Running | None = None
    limit = opening["outputLimit"]
    for request in requests:
        if not waiting or not request.get("continues"):
            if waiting:
                waiting.abandon()
            if "replacing" in request:
                workspace.replace(request["replacing"])
            workspace.lay(request.get("files"))
            _compile_once(workspace)
            if request.get("pinClock"):
                # Each fork would import it, which takes longer than most programs.
                __import__("datetime")
            pid, ends = _fork()
            if pid == 0:
                return run_to_end(run_program, workspace, request, *ends)
            waiting = Running(pid, ends, limit, lambda output: _give_up(channel, output))
        ran = waiting.type(request["input"], request.get("staysOpen", False))
        if not ran["waits"]:
            waiting = None
        files = workspace.collect(request.get("collect", []), limit)
        if files is None:
            _give_up(channel, "")
        channel.send({"ran": {**ran, "files": files}, "done": True})
    channel.leave()


def _open(opening: Message) -> Workspace:
    prepare(opening)
    # A new interpreter has not loaded these, so a student's own of that name would come first.
    for name in ("select", "binascii"):
        sys.modules.pop(name, None)
    for name in opening["preload"]:
        __import__(name)
    workspace = Workspace(opening, os.getcwd())
    # Where the files cannot be laid, it shows now, while the fault can only be ours.
    workspace.lay()
    compile_helpers([os.path.join(workspace.root, path) for path in opening["helpers"]])
    # A fork that collected these would copy every page that they are on.
    gc.freeze()
    return workspace


def _compile_once(workspace: Workspace) -> None:
    try:
        workspace.compiled()
    except Exception:
        pass  # The run raises it again.


def _fork() -> tuple[int, list[int]]:
    """The parent gets its end of all five pipes, and the fork those to tell and to be answered."""
    keys, screen, errors, told, answers = (os.pipe() for _ in range(5))
    ours = [keys[1], screen[0], errors[0], told[0], answers[1]]
    theirs = [keys[0], screen[1], errors[1], told[1], answers[0]]
    pid = os.fork()
    if pid > 0:
        for end in theirs:
            os.close(end)
        return pid, ours
    for standard in range(3):
        os.dup2(theirs[standard], standard)
    for other in set(range(3, MOST_DESCRIPTORS)).difference(theirs[3:]):
        os.closerange(other, other + 1)
    return pid, theirs[3:]


def _give_up(channel: Channel, output: str) -> NoReturn:
    channel.send({"gaveUp": {"reason": "output-limit", "output": output[:KEPT_OUTPUT]}})
    channel.leave()
