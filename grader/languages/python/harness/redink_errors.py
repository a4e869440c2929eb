"""Describes an exception as doctest compares it, with the student's own frames."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

    from redink_workspace import Workspace

LONGEST_TEXT = 100_000
MOST_FRAMES = 40
INIT_SLIPS = ("_init", "__int", "__innit", "__inti")


def describe(error: BaseException, workspace: Workspace, names: bool = True) -> dict[str, Any]:
    kind = type(error)
    try:
        message = str(error)
    except Exception:
        message = "<exception str() failed>"
    frames, innermost = _frames(error, workspace)
    described: dict[str, Any] = {
        "type": kind.__name__,
        "message": message[:LONGEST_TEXT],
        "text": _text(error, message, workspace)[:LONGEST_TEXT],
        "trace": frames,
    }
    if isinstance(error, SyntaxError) and error.filename and workspace.owns(error.filename):
        described["message"] = str(error.msg)
        described["syntax"] = True
        frames.append({"file": workspace.relative(error.filename), "line": error.lineno or 1})
    if workspace.owns(getattr(sys.modules.get(str(kind.__module__)), "__file__", None)):
        described["own"] = True
    if innermost and isinstance(error, (NameError, AttributeError, TypeError, ImportError)):
        try:
            described.update(_near_names(error, message, innermost, names))
        except Exception:
            pass  # It only serves a diagnosis, and looks at objects that may be broken.
    return described


def _text(error: BaseException, message: str, workspace: Workspace) -> str:
    kind = type(error)
    may_suggest = sys.version_info >= (3, 12) and isinstance(error, (AttributeError, ImportError))
    module = "" if kind.__module__ in ("__main__", "builtins") else f"{kind.__module__}."
    plain = f"{module}{kind.__qualname__}{': ' if message else ''}{message}\n"
    if not may_suggest and not isinstance(error, SyntaxError) and "__notes__" not in vars(error):
        return plain  # The common case does without traceback, whose import is slow.
    search_path = list(sys.path)
    sys.path[:] = [path for path in search_path if not workspace.owns(path + workspace.separator)]
    try:
        import traceback

        lines = traceback.format_exception_only(kind, error)
    except Exception:
        return plain  # The student has changed a built-in that traceback needs.
    finally:
        sys.path[:] = search_path
    if sys.version_info < (3, 11, 7):
        return lines[-1]
    if isinstance(error, SyntaxError):
        names = (kind.__qualname__, f"{kind.__module__}.{kind.__qualname__}")
        lines = lines[next((at for at, line in enumerate(lines) if line.startswith(names)), 0) :]
    return "".join(lines)


def _frames(
    error: BaseException, workspace: Workspace
) -> tuple[list[dict[str, Any]], FrameType | None]:
    frames: list[dict[str, Any]] = []
    innermost = previous = None
    link = error.__traceback__
    while link:
        innermost = link.tb_frame
        code = innermost.f_code
        place = (code, link.tb_lineno)
        # In a browser, redink_recursion.py ends a call before its first line.
        if link.tb_next and link.tb_next.tb_frame.f_code.co_filename == "<redink_recursion>":
            break
        if place == previous:
            frames[-1]["repeats"] = frames[-1].get("repeats", 0) + 1
        elif workspace.owns(code.co_filename):
            file = workspace.relative(code.co_filename)
            frames.append({"file": file, "line": link.tb_lineno or 1, "name": code.co_name})
            previous = place
        link = link.tb_next
    return frames[-MOST_FRAMES:], innermost


def _near_names(
    error: BaseException, message: str, frame: FrameType, wanted: bool
) -> dict[str, object]:
    """The name that does not exist, and the ones that do."""
    quoted = message.split("'")[1::2]
    scope = {**frame.f_globals, **frame.f_locals} if wanted else {}
    if isinstance(error, TypeError) and "positional argument" in message:
        # With these, a forgotten `self` can be told from another forgotten parameter.
        owner_name, _, method = message.partition("(")[0].rpartition(".")
        code = getattr(scope.get(owner_name), method).__code__
        return {"available": list(code.co_varnames[: min(1, code.co_argcount)])}
    if isinstance(error, TypeError):
        owner = scope.get(message.partition("(")[0])
        if not message.endswith("takes no arguments") or not isinstance(owner, type):
            return {}
        return {"missing": "__init__", "available": list(vars(owner))[:500]}
    if isinstance(error, AttributeError):
        missing = getattr(error, "name", None) or quoted[-1]
        holder: Any = getattr(error, "obj", None)
        available = dir(holder) if wanted else []
        members = vars(type(holder))
        # A misspelt __init__ shows only later, as an attribute that was never set.
        slips = [name for name in members if name.rstrip("_").endswith(INIT_SLIPS)]
        if slips and "__init__" not in members:
            return {"missing": "__init__", "available": slips}
    elif isinstance(error, ImportError):
        if not message.startswith("cannot import name"):
            return {}
        missing, available = quoted[0], dir(sys.modules[quoted[1]])
    else:
        missing, available = quoted[0], list(scope)
        if "self" in scope:
            available += [f"self.{name}" for name in dir(scope["self"]) if name[:2] != "__"]
    own = [name for name in map(str, available) if not (name[:2] == name[-2:] == "__")]
    return {"missing": missing, "available": own[:500]}
