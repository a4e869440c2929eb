"""Looks in on a step, a test or a program that takes long, to end it if it never would."""

from __future__ import annotations

import sys

import redink_chance as chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from redink_workspace import Workspace

    Message = dict[str, Any]

_signal: Any = __import__("_signal")
FIRST_SECONDS = 0.03
# Once one step has been endless, the next ones are likely to be.
HASTY_SECONDS = 0.002


class Alarm:
    """`end` is told of an endless loop. Without it, the loop is ended by an exception."""

    def __init__(self, workspace: Workspace, end: Callable[[Message], None] | None = None) -> None:
        self._workspace, self._end = workspace, end or self._interrupt
        self._loops: dict[str, list[Any]] = {}
        self._proof: Any = None
        self._endless: Message | None = None
        self._seconds = FIRST_SECONDS
        self._ticks = 0
        self._is_in_step = False

    def set(self, is_on: bool) -> None:
        """It counts processor time. Windows and browsers have no such clock."""
        if hasattr(_signal, "ITIMER_VIRTUAL") and sys.platform != "emscripten":
            _signal.signal(_signal.SIGVTALRM, self._ring)
            seconds = self._seconds if is_on else 0
            _signal.setitimer(_signal.ITIMER_VIRTUAL, seconds, seconds)

    def begin_step(self) -> None:
        self._ticks, self._is_in_step = 0, True

    def end_step(self) -> Message | None:
        """The first loop that was proven endless, if any."""
        self._is_in_step = False
        if self._proof:
            self._proof.stop()
        endless, self._endless, self._proof = self._endless, None, None
        return endless

    def _interrupt(self, loop: Message) -> None:
        from redink_terminal import Interrupted

        # A test may catch this, and go on to its next endless case.
        self._endless = self._endless or loop
        self._ticks, self._seconds = 0, HASTY_SECONDS
        self.set(True)
        raise Interrupted("repeats")

    def _ring(self, _number: int, frame: Any) -> None:
        self._ticks += 1
        # At the second tick, the fourth, the eighth and so on.
        is_due = self._ticks > 1 and self._ticks & (self._ticks - 1) == 0
        if not self._is_in_step or not is_due:
            return
        try:
            if sys.gettrace() is None and chance.is_alone():
                from redink_loops import Proof

                self._proof = Proof(self._workspace, self._loops, self._end)
                self._proof.follow(frame)
        except Exception:
            pass  # The limit will end it.
