"""The screen and the keyboard of steps, which share this process."""

from __future__ import annotations

import io
import os
import sys

from redink_keyboard import Keyboard, real_open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

PRINTED, PROMPT, TYPED, ERROR = "printed", "prompt", "typed", "error"
KEPT_ERROR_BYTES = 20_000

_ADDS_RETURNS = os.name == "nt"
_read, _seek, _truncate = os.read, os.lseek, os.ftruncate


class Interrupted(BaseException):
    """Ends top-level code that would wait for input or print without end."""


def interrupt(why: str) -> None:
    """Raises once more from inside the handler, so that `except:` in a loop cannot go on."""

    def again(_frame: object, event: str, _argument: object) -> Any:
        if event == "line":
            raise Interrupted(why)
        return again

    frame: Any = sys._getframe()
    while frame and frame.f_code.co_filename.startswith("<redink"):
        frame = frame.f_back
    while frame and not frame.f_code.co_filename.startswith("<redink"):
        frame.f_trace = again
        frame = frame.f_back
    sys.settrace(lambda *_: None)
    raise Interrupted(why)


class _Sink(io.BufferedIOBase):
    name = "<terminal>"

    def __init__(self, take: Callable[[bytes], None], descriptor: int) -> None:
        self._take = take
        self._descriptor = descriptor

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._take(bytes(data))
        return len(data)

    def fileno(self) -> int:
        return self._descriptor

    def close(self) -> None:
        """Stays open: a wrapper that the student made closes it when it is collected."""


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        return data.decode("utf-8", "replace")


def units_in(text: str) -> int:
    """The grader counts in UTF-16 units. Importing that codec would use the student's builtins."""
    return len(text) + (0 if text.isascii() else sum(each > "\uffff" for each in text))


class Terminal(Keyboard):
    def __init__(self, limit: int, on_overflow: Callable[[], None]) -> None:
        self.limit = limit
        self.loading = False
        self._on_overflow = on_overflow
        # Descriptor 1 is this file, so that os.write and child processes print too.
        path = os.path.join(os.environ.get("TMPDIR", "/tmp"), ".stdout")
        self._direct = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)
        self.begin()

    def connect(self) -> None:
        """Puts new streams in place, whatever the student did to the old ones."""
        super().connect()
        self._stdout = io.TextIOWrapper(_Sink(self._print, 1), "utf-8", "surrogatepass", None, True)
        stderr = io.TextIOWrapper(_Sink(self._warn, 2), "utf-8", "replace", "\n", False, True)
        vars(sys).update(
            stdout=self._stdout, __stdout__=self._stdout, stderr=stderr, __stderr__=stderr
        )
        os.dup2(self._direct, 1)

    def begin(self, lines: list[str] | None = None, stays_open: bool = False) -> None:
        self.parts: list[tuple[str, bytes]] = []
        self.size = self._error_size = 0
        self.asked = False
        self._lines = lines[::-1] if lines else []
        self._stays_open = stays_open

    def flush(self) -> None:
        own = self._stdout
        for stream in (own,) if sys.stdout is own else (own, sys.stdout):
            try:
                stream.flush()
            except (ValueError, AttributeError, OSError):
                pass  # The student closed or replaced it.
        self._gather()

    def text(self, *kinds: str) -> str:
        if len(self.parts) == 1 and self.parts[0][0] in kinds:
            return _decode(self.parts[0][1])
        return _decode(b"".join([part for kind, part in self.parts if kind in kinds]))

    def meter(self, *kinds: str) -> Callable[[], int]:
        """Gives the length of the text, and reads each part only once."""
        read = length = 0

        def measure() -> int:
            nonlocal read, length
            self.flush()
            fresh, read = self.parts[read:], len(self.parts)
            length += sum(units_in(_decode(part)) for kind, part in fresh if kind in kinds)
            return length

        return measure

    def screen(self) -> list[tuple[str, str]]:
        return [(kind, _decode(part)) for kind, part in self.parts if kind != ERROR]

    def next_line(self) -> bytes:
        self.flush()
        if self.loading or (self._stays_open and not self._lines):
            interrupt("waits")
        self.asked = True
        line = self._lines.pop().encode("utf-8") + b"\n" if self._lines else b""
        if line or self.parts[-1:] != [(TYPED, b"")]:
            self.parts.append((TYPED, line))
        return line

    def show_prompt(self, text: str) -> None:
        self.flush()
        self.asked = True
        if text:
            self._keep(PROMPT, text.encode("utf-8", "surrogatepass"))

    def open_other(self, file: Any, *rest: Any, **options: Any) -> Any:
        # A stream of an earlier load would close descriptor 1 when it is collected.
        is_output = type(file) in (int, str) and file in (1, "/dev/stdout")
        return real_open(os.dup(1) if is_output else file, *rest, **options)

    def _gather(self) -> None:
        size = _seek(self._direct, 0, os.SEEK_END)
        if size > 0:
            _seek(self._direct, 0, os.SEEK_SET)
            data = _read(self._direct, min(size, self.limit + 1))
            _truncate(self._direct, 0)
            _seek(self._direct, 0, os.SEEK_SET)
            self._keep(PRINTED, data)

    def _print(self, data: bytes) -> None:
        self._gather()
        # On Windows every text stream adds these, also one that the student made.
        self._keep(PRINTED, data.replace(b"\r\n", b"\n") if _ADDS_RETURNS else data)

    def _keep(self, kind: str, data: bytes) -> None:
        self.size += len(data)
        if self.size <= self.limit:
            self.parts.append((kind, data))
        elif self.loading:
            interrupt("floods")
        else:
            self._on_overflow()

    def _warn(self, data: bytes) -> None:
        self._error_size += len(data)
        if self._error_size <= KEPT_ERROR_BYTES:
            self.parts.append((ERROR, data))
        elif self._error_size > self.limit:
            self._on_overflow()
