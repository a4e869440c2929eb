"""Copies this interpreter into a new sandbox for each job, so that it starts once for a class.

It is never sent a student's file or a step. grader/sandbox/bubblewrap/template.ts has its orders.
"""

from __future__ import annotations

import gc
import os
import sys

from redink_channel import decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

    Message = dict[str, Any]

_signal: Any = __import__("_signal")


def serve(warm_up: Callable[[], object]) -> None:
    """Returns only in a copy, whose standard streams are its own."""
    shown = os.listdir(os.environ["TMPDIR"])
    confine = _import_unseen("redink_confine")
    # What a library prints as it loads must not be taken for a reply.
    replies = os.dup(1)
    os.dup2(2, 1)
    warm_up()
    sys.stdout.flush()
    if len(os.listdir("/proc/self/task")) > 1:
        sys.exit("A thread is running, which a copy would lack.")
    # A copy that collected these would copy every page that they are on.
    gc.freeze()

    def reply(message: Message) -> None:
        os.write(replies, f"{encode(message)}\n".encode())

    reply({"pid": os.getpid()})
    held: dict[int, list[int]] = {}
    for line in sys.stdin.buffer:
        order = decode(line.decode())
        if "start" in order:
            started = _start(confine, order["start"], shown)
            if started is None:
                return
            held[started["pid"]] = started["pipes"]
            reply(started)
            continue
        os.kill(order["pid"], _signal.SIGKILL)
        if order["collect"]:
            for end in held.pop(order["pid"]):
                os.close(end)
            reply({"code": _code_of(os.waitpid(order["pid"], 0)[1])})
    os._exit(0)


def _import_unseen(name: str) -> Any:
    """A module that is loaded already would hide a student's own of that name."""
    known = set(sys.modules)
    module = __import__(name)
    for each in sys.modules.keys() - known:
        del sys.modules[each]
    return module


def _start(confine: Any, settings: Message, shown: list[str]) -> Message | None:
    """Gives the first process and our ends of the job's pipes, or in the job itself None."""
    requests, replies, errors, problems = (os.pipe() for _ in range(4))
    theirs = [requests[0], replies[1], errors[1], problems[1]]
    owner = os.geteuid(), os.getegid()
    pid = confine.clone(settings)
    if pid == 0:
        _enter(confine, settings, theirs, owner, shown)
        return None
    for end in theirs:
        os.close(end)
    with open(problems[0], "rb") as told:
        problem = told.read().decode()
    return {"pid": pid, "pipes": [requests[1], replies[0], errors[0]], "problem": problem}


def _enter(
    confine: Any, settings: Message, ends: list[int], owner: tuple[int, int], shown: list[str]
) -> None:
    problems = len(ends) - 1
    try:
        # In this order none is overwritten before its turn, as 0 to 3 are taken.
        for number, end in enumerate(ends):
            os.dup2(end, number)
        os.closerange(len(ends), max(map(int, os.listdir("/proc/self/fd"))) + 1)
        confine.furnish(settings, owner, shown)
        job = os.fork()
        if job > 0:
            _reap(job, problems)
        confine.become_job(settings)
    except BaseException as error:
        os.write(problems, repr(error).encode())
        os._exit(1)
    os.close(problems)


def _reap(job: int, problems: int) -> NoReturn:
    """The first process keeps standard error open, so its end is the end of the sandbox."""
    # The kernel spares a first process those signals that it has no handler for.
    _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    for end in (0, 1, problems):
        os.close(end)
    while True:
        pid, status = os.wait()
        if pid == job:
            os._exit(_code_of(status))


def _code_of(status: int) -> int:
    """As a shell gives it."""
    return 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
