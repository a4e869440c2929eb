"""Leads each way of reading standard input to one place, which so learns of every wait."""

from __future__ import annotations

import builtins
import io
import os
import sys

from redink_stand_in import StandIn, stand_in_os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_real_input = builtins.input
real_open = builtins.open
_real_read = os.read
_OUTPUTS = {"/dev/stdout": 1, "/dev/stderr": 2}
# Code that prints this gets the same grade on Windows.
vars(os)["linesep"] = "\n"


class Keys(io.RawIOBase):
    """Gives one line to each read, as a terminal does."""

    name = "<stdin>"
    lines_read = 0

    def __init__(self, next_line: Callable[[], bytes]) -> None:
        self._next_line = next_line
        self._rest = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self._rest or self._next_line()
        taken, self._rest = line[: len(buffer)], line[len(buffer) :]
        buffer[: len(taken)] = taken
        Keys.lines_read += bool(taken)
        return len(taken)


def _is_on_screen(stream: Any) -> bool:
    try:
        return os.path.sameopenfile(stream.fileno(), 1)
    except (AttributeError, OSError, ValueError):
        return False


class Keyboard:
    def next_line(self) -> bytes:
        """Empty at the end of the input."""
        raise NotImplementedError

    def next_chunk(self) -> bytes:
        """What one read of the descriptor gives."""
        return self.next_line()

    def show_prompt(self, text: str) -> None:
        raise NotImplementedError

    def open_other(self, file: Any, *rest: Any, **options: Any) -> Any:
        # Where the streams are sockets, they cannot be opened by their paths.
        descriptor = _OUTPUTS.get(file) if type(file) is str else None
        return real_open(os.dup(descriptor) if descriptor else file, *rest, **options)

    def connect(self) -> None:
        self._stdin = io.TextIOWrapper(io.BufferedReader(Keys(self.next_line)), "utf-8")
        vars(self._stdin)["mode"] = "r"
        vars(sys).update(stdin=self._stdin, __stdin__=self._stdin)
        opener = StandIn(real_open, self._open)
        vars(builtins).update(input=StandIn(_real_input, self._input), open=opener)
        vars(io)["open"] = opener
        keys = Keys(self.next_chunk)
        stand_in_os(
            _real_read, lambda fd, size: keys.read(size) if fd == 0 else _real_read(fd, size)
        )

    def _input(self, prompt: object = "", /) -> str:
        if sys.stdin is not self._stdin:
            return _real_input(prompt)
        if sys.stdout is sys.__stdout__ or _is_on_screen(sys.stdout):
            self.show_prompt(str(prompt))
        else:
            print(prompt, end="")
        line = self._stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        return line[:-1] if line.endswith("\n") else line

    def _open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        name = os.fspath(file) if isinstance(file, os.PathLike) else file
        if type(name) in (int, str) and name in (0, "/dev/stdin") and "r" in mode:
            keys = io.BufferedReader(Keys(self.next_line))
            return keys if "b" in mode else io.TextIOWrapper(keys, "utf-8")
        return self.open_other(file, mode, *rest, **options)
