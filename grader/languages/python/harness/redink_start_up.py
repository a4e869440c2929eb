"""Runs in a program's own process, before its first line.

It pins chance and the clock, and tells the supervisor of each prompt and read, of an exception
that nothing caught, and of a loop that cannot end. All else is the interpreter's doing, the end of
the process included.
"""

from __future__ import annotations

import _thread
import io
import os
import sys

import redink_chance as chance
from redink_alarm import Alarm
from redink_channel import decode, encode
from redink_errors import describe
from redink_keyboard import Keyboard, real_open
from redink_site import add_site_builtins
from redink_workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

    from redink_watch import Watch

    Message = dict[str, Any]

# As toldReads in grader/runner/told.ts.
TOLD_READS = 2000
INTERRUPTED_STATUS = 130

_read, _write, _process_id, _exit_now = os.read, os.write, os.getpid, os._exit


class _Teller(Keyboard):
    def __init__(self, told: int, answers: int, run: Message) -> None:
        self._told, self._answers = told, answers
        self._tells_all, self._is_piped = run.get("staysOpen"), run.get("piped")
        self._source = real_open(0, "rb", closefd=False)
        self._lock = _thread.allocate_lock()
        self._reads = 0
        self._prompt: Message = {}
        self.on_prompt: Callable[[str], object] = len
        # What more there is to tell at the read with this index.
        self.at_read: Callable[[int], Message] = lambda _index: {}

    def show_prompt(self, text: str) -> None:
        self.on_prompt(text)
        # It goes with the read that follows, which saves a round trip.
        if text:
            self._prompt = {"prompt": self._prompt.get("prompt", "") + text}

    def next_line(self) -> bytes:
        prompt, self._prompt = self._prompt, {}
        if prompt or self._tells_all or self._reads < TOLD_READS:
            self.tell({**prompt, **self.at_read(self._reads), "reads": self._reads})
        self._reads += 1
        return self._source.readline()

    def next_chunk(self) -> bytes:
        return b"".join(iter(self.next_line, b"")) if self._is_piped else self.next_line()

    def tell(self, message: Message) -> None:
        for stream in (sys.stdout, sys.__stdout__):
            try:
                if stream:
                    stream.flush()
            except (ValueError, AttributeError, OSError):
                pass  # The student closed or replaced it.
        data = (encode(message) + "\n").encode("ascii")
        try:
            with self._lock:
                while data:
                    data = data[_write(self._told, data) :]
                _read(self._answers, 16)
        except OSError:
            pass  # The program has closed descriptors that it did not open.

    def end(self, message: Message) -> NoReturn:
        """Without an exception, since the program could catch any."""
        self.tell(message)
        _exit_now(1)


def _watch(workspace: Workspace, run: Message, teller: _Teller) -> Watch:
    from redink_terminal import units_in
    from redink_watch import Watch

    length, write = 0, sys.stdout.write

    def count(text: str) -> int:
        nonlocal length
        length += units_in(text)
        return len(text)

    def end() -> None:
        teller.end({"watched": watch.finish()})

    watch = Watch(workspace, run["watch"], lambda: length, end)
    vars(sys.stdout)["write"] = lambda text: write(text) and count(text)
    teller.on_prompt = count
    teller.at_read = lambda index: {"watched": watch.so_far()} if index == run["lines"] else {}
    watch.start()
    return watch


def prepare(opening: Message) -> None:
    """What all runs share."""
    add_site_builtins()
    chance.install()
    if opening["sleepsByDate"]:
        chance.let_datetime_follow_time()


def run_program(workspace: Workspace, run: Message, told: int, answers: int) -> None:
    teller = _Teller(told, answers, run)
    teller.connect()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=not run.get("piped"))
    chance.reset(run["seed"], run.get("pinClock", False))
    workspace.enter()
    sys.argv += run.get("args", [])
    own_id = _process_id()
    workspace.on_cell_error = lambda error: teller.tell({"cellError": describe(error, workspace)})
    watch = _watch(workspace, run, teller) if run.get("watch") else None
    alarm = Alarm(workspace, lambda loop: teller.end({"endless": loop}))
    if may_loop := workspace.may_loop and not watch:
        alarm.set(True)
        alarm.begin_step()
    uncaught = None
    try:
        return workspace.run(workspace.new_module("__main__"))
    except SystemExit:
        raise
    except BaseException as error:
        if sys.excepthook is not sys.__excepthook__ or _process_id() != own_id:
            raise
        uncaught = error
        teller.tell({"error": describe(error, workspace)})
        status = INTERRUPTED_STATUS if isinstance(error, KeyboardInterrupt) else 1
    finally:
        # Late in its exit, Python no longer handles the signal.
        if may_loop:
            alarm.end_step()
            alarm.set(False)
        if watch and _process_id() == own_id:
            teller.tell({"watched": watch.finish(uncaught)})
        del uncaught
    raise SystemExit(status)


def serve(stream: io.BufferedReader) -> None:
    """Where there is no fork, grader/languages/programs/ starts an interpreter for each run."""
    settings = decode(stream.readline().decode("utf-8"))
    os.set_inheritable(stream.fileno(), False)
    prepare(settings["opening"])
    workspace = Workspace(settings["opening"], settings["root"])
    run_program(workspace, settings["run"], stream.fileno(), stream.fileno())
