"""The working folder: laying the submission's files in it, and reading what a program wrote."""

from __future__ import annotations

import os
from binascii import a2b_base64

from redink_keyboard import real_open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Laid files get this time, so that any later write shows.
LAID_AT = 1_000_000_000


class Folder:
    separator = os.sep

    def __init__(self, opening: dict[str, Any], root: str) -> None:
        self.root = root
        self._inside = root + os.sep
        self.entry = _joined(root, opening["entry"])
        self.folder = os.path.dirname(self.entry)
        # The files of the instructor's tests.
        self.tests: set[str] = set()
        self._files = {
            _joined(root, file["path"]): a2b_base64(file["base64"])
            for file in opening.get("files", ())
        }

    def owns(self, path: object) -> bool:
        return isinstance(path, str) and path.startswith(self._inside)

    def is_students(self, path: object) -> bool:
        return self.owns(path) and path not in self.tests

    def beside(self, name: str) -> str:
        return _joined(self.folder, name)

    def relative(self, path: str) -> str:
        return path[len(self.root) + 1 :].replace(os.sep, "/")

    def change(self, files: list[dict[str, str]]) -> None:
        """They are laid the next time."""
        for file in files:
            path = _joined(self.root, file["path"])
            self._files[path] = a2b_base64(file["base64"])
            if os.path.isfile(path):
                os.unlink(path)

    def lay(self, extra: dict[str, str] | None = None) -> None:
        """Makes the folder hold the submission's files, and these beside them, and no others."""
        beside = {
            _joined(self.folder, name): text.encode("utf-8") for name, text in (extra or {}).items()
        }
        files = {**self._files, **beside}
        intact: set[str] = set()

        def sweep(folder: str) -> None:
            for item in list(os.scandir(folder)):
                if item.is_dir(follow_symlinks=False):
                    sweep(item.path)
                    if not any(path.startswith(item.path + os.sep) for path in files):
                        os.rmdir(item.path)
                    continue
                untouched = item.stat(follow_symlinks=False).st_mtime == LAID_AT
                if untouched and item.path in files and item.path not in beside:
                    intact.add(item.path)
                else:
                    os.unlink(item.path)

        os.chdir(self.root)
        sweep(self.root)
        for path in files.keys() - intact:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with real_open(path, "wb") as file:
                file.write(files[path])
            if path not in beside:
                os.utime(path, (LAID_AT, LAID_AT))
        os.chdir(self.folder)

    def collect(self, names: list[str], limit: int) -> dict[str, str] | None:
        """Those that exist, with a character for each byte. None where one is past the limit."""
        files = {}
        for name in names:
            path = _joined(self.folder, name)
            if os.path.isfile(path) and os.access(path, os.R_OK):
                if os.path.getsize(path) > limit:
                    return None
                with real_open(path, "rb") as file:
                    files[name] = file.read().decode("latin-1")
        return files


def _joined(folder: str, path: str) -> str:
    return os.path.join(folder, *path.split("/"))
