"""Ends an edited copy of the student's code after a number of lines, since many never end."""

from __future__ import annotations

import sys

from redink_terminal import Interrupted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A load may be a whole program, or all the tests of a file.
LOAD_FACTOR = 10


class Bound:
    """It counts lines and not time, so that a search finds the same on any machine."""

    def __init__(self, inside: str, most_lines: int) -> None:
        self._inside, self._most = inside, most_lines
        self._left = 0

    def begin_load(self) -> None:
        self._left = LOAD_FACTOR * self._most
        sys.settrace(self._enter)

    def begin_step(self) -> None:
        """After one step that took too long, the others are not waited for."""
        if self._left >= 0:
            self._left = self._most
        sys.settrace(self._enter)

    def _enter(self, frame: Any, _event: str, _argument: object) -> Any:
        return self._count if frame.f_code.co_filename.startswith(self._inside) else None

    def _count(self, _frame: Any, _event: str, _argument: object) -> Any:
        self._left -= 1
        if self._left < 0:
            raise Interrupted("floods")
        return self._count
