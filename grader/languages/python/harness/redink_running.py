"""One run of a program, as its supervisor has it: the other ends of its pipes."""

from __future__ import annotations

import os
from select import select
from time import monotonic

from redink_channel import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

    Message = dict[str, Any]

KEPT_ERROR_BYTES = 20_000
# How long a process that the program started may go on printing after it.
LINGER_SECONDS = 1
POLL_SECONDS = 0.05
SIGKILL = 9


class Running:
    def __init__(
        self, pid: int, ends: list[int], limit: int, give_up: Callable[[str], NoReturn]
    ) -> None:
        self._pid, self._limit, self._give_up = pid, limit, give_up
        self._keys, self._screen, self._errors, self._told, self._answers = ends
        self._open = set(ends)
        for end in ends:
            os.set_blocking(end, False)
        self._parts: list[tuple[str, bytearray]] = []
        self._shown = self._warned = 0
        self._error_output = self._heard = b""
        self._untyped = bytearray()
        self._lines: list[str] = []
        self._ran: Message = {"exitCode": 0}
        self._ended_at: float | None = None
        # The read that has yet to be answered, since its line is not there.
        self._wanted: int | None = None

    def type(self, lines: list[str], stays_open: bool) -> Message:
        """`lines` are all so far. Returns once the program has ended, or waits for more."""
        fresh = "".join(line + "\n" for line in lines[len(self._lines) :])
        self._untyped += fresh.encode("utf-8", "replace")
        self._lines, self._stays_open = lines, stays_open
        self._feed()
        if self._wanted is not None:
            self._answer_read(self._wanted)
        while self._wanted is None and self._open:
            self._take_turn()
        return {
            **self._ran,
            "parts": [(kind, text.decode("utf-8", "replace")) for kind, text in self._parts],
            "errorOutput": self._error_output.decode("utf-8", "replace"),
            "waits": self._wanted is not None,
        }

    def abandon(self) -> None:
        if self._ended_at is None:
            os.kill(self._pid, SIGKILL)
            self._reap(0)
        self._close(*self._open)

    def _take_turn(self) -> None:
        sources = self._open & {self._screen, self._errors, self._told}
        sinks = [self._keys] if self._untyped else []
        if sources or sinks:
            for source in select(sources, sinks, [], POLL_SECONDS)[0]:
                self._drain(source)
            self._feed()
        if self._ended_at is None:
            self._reap(os.WNOHANG if sources or sinks else 0)
        elif not sources or monotonic() - self._ended_at > LINGER_SECONDS:
            self._ran["lingers"] = bool(sources)
            self._close(*self._open)

    def _reap(self, options: int) -> None:
        pid, status = os.waitpid(self._pid, options)
        if pid == 0:
            return
        self._ended_at = monotonic()
        code = os.waitstatus_to_exitcode(status)
        self._ran["exitCode"] = code if code >= 0 else 128 - code
        if code < 0:
            self._ran["signal"] = _signal_name(-code)

    def _feed(self) -> None:
        try:
            while self._untyped:
                del self._untyped[: os.write(self._keys, self._untyped)]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._untyped.clear()  # A program need not read all that it is given.
        if not self._stays_open:
            self._close(self._keys)

    def _drain(self, source: int) -> None:
        while source in self._open:
            try:
                data = os.read(source, 1 << 16)
            except BlockingIOError:
                return
            if not data:
                self._close(source)
            elif source == self._screen:
                self._show("printed", data)
            elif source == self._errors:
                self._warn(data)
            else:
                *lines, self._heard = (self._heard + data).split(b"\n")
                for line in lines:
                    self._hear(decode(line.decode("ascii")))

    def _hear(self, message: Message) -> None:
        # What it wrote before it spoke is in the pipe.
        self._drain(self._screen)
        if "error" in message:
            self._ran.setdefault("error", message["error"])
        self._ran.update({key: message[key] for key in ("watched", "endless") if key in message})
        if "cellError" in message:
            self._ran.setdefault("cellErrors", []).append({"error": message["cellError"]})
        if "prompt" in message:
            self._show("prompt", message["prompt"].encode("utf-8", "replace"))
        if "reads" in message:
            self._answer_read(message["reads"])
        else:
            self._answer()

    def _answer_read(self, index: int) -> None:
        has_line = index < len(self._lines)
        self._wanted = index if self._stays_open and not has_line else None
        if self._wanted is None:
            line = self._lines[index] + "\n" if has_line else ""
            self._parts.append(("typed", bytearray(line, "utf-8", "replace")))
            self._answer()

    def _answer(self) -> None:
        try:
            os.write(self._answers, b"\n")
        except BrokenPipeError:
            pass  # Another of its threads has ended it.

    def _show(self, kind: str, data: bytes) -> None:
        if not self._parts or self._parts[-1][0] != kind:
            self._parts.append((kind, bytearray()))
        self._parts[-1][1].extend(data)
        self._shown += len(data)
        self._keep_limit(self._shown)

    def _warn(self, data: bytes) -> None:
        self._error_output += data[: KEPT_ERROR_BYTES - len(self._error_output)]
        self._warned += len(data)
        self._keep_limit(self._warned)

    def _keep_limit(self, size: int) -> None:
        if size > self._limit:
            shown = b"".join(text for kind, text in self._parts if kind != "typed")
            self._give_up(shown.decode("utf-8", "replace"))

    def _close(self, *ends: int) -> None:
        for end in self._open.intersection(ends):
            self._open.remove(end)
            os.close(end)


def _signal_name(number: int) -> str:
    import signal

    return next((each.name for each in signal.Signals if each == number), str(number))
