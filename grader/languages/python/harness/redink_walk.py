"""Keeps the first and the last lines of a watched run, with the variables at each."""

from __future__ import annotations

from redink_shown import shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from redink_workspace import Workspace

    Message = dict[str, Any]

# As in grader/model/watched.ts.
KEPT_AT_EACH_END = 20
MOST_VARIABLES = 8
LAST_LINES = 2000
# inspect.CO_OPTIMIZED, and the flags of code that yields or awaits.
_IS_FUNCTION = 0x1
_PAUSES = 0x20 | 0x80 | 0x200


class Walk:
    def __init__(self, workspace: Workspace, keeps_end: bool) -> None:
        self._workspace = workspace
        self._most = LAST_LINES if keeps_end else KEPT_AT_EACH_END
        self._moments: list[Message] = []
        self._count = 0

    def add(self, frame: Any, place: Message, **more: str) -> None:
        code = frame.f_code
        # The body of a class or a comprehension is no call that the student wrote.
        if code.co_name != "<module>" and not _is_call(code):
            return
        self._count += 1
        if self._count > self._most:
            return
        texts = (
            (name, shown(value, self._workspace.owns))
            for name, value in list(frame.f_locals.items())
            if type(name) is str and name[:2] != "__"
        )
        variables = [(name[:100], text) for name, text in texts if text][:MOST_VARIABLES]
        self._moments.append({"place": place, "variables": variables, **more})
        if len(self._moments) > 2 * KEPT_AT_EACH_END:
            del self._moments[KEPT_AT_EACH_END]

    def add_return(self, frame: Any, place: Message, value: object) -> None:
        if _is_call(frame.f_code) and not frame.f_code.co_flags & _PAUSES:
            self.add(frame, place, gives=shown(value, self._workspace.owns) or "…")

    def taken(self) -> Message:
        if self._count > self._most:
            return {"moments": self._moments[:KEPT_AT_EACH_END], "goesOn": True}
        return {"moments": self._moments, "skipped": self._count - len(self._moments)}


def _is_call(code: Any) -> bool:
    return bool(code.co_flags & _IS_FUNCTION) and code.co_name[0] != "<"
