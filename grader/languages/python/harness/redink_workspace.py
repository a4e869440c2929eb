"""Loads the submission from its folder, each time afresh."""

from __future__ import annotations

import builtins
import io
import os
import sys

from redink_folder import Folder
from redink_keyboard import real_open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any, Callable

    from redink_bound import Bound
    from redink_notebook import Notebook

PACKAGE = "__submission__"


class Workspace(Folder):
    def __init__(self, request: dict[str, Any], root: str) -> None:
        super().__init__(request, root)
        self.name: str = request["module"]
        self._alias: str | None = request.get("alias")
        self._is_in_package: bool = request["isInPackage"]
        self.may_loop: bool = request["mayLoop"]
        self._library = list(sys.path)
        self._own_first: bool = request["ownFirst"]
        self._code: CodeType | None = None
        self._before_cell: str = request.get("beforeCell", "")
        self.notebook: Notebook | None = None
        self.bound: Bound | None = None
        # Is told of each error that a notebook runs on after.
        self.on_cell_error: Callable[[BaseException], None] = lambda _error: None
        self._replaced: dict[str, ModuleType | None] = {}
        self._builtins = dict(vars(builtins))
        # Looking at each of these on every load would take most of its time.
        self._settled = dict(sys.modules)
        self._recursion_limit = sys.getrecursionlimit()

    def replace(self, replacement: dict[str, Any]) -> None:
        from redink_bound import Bound

        self.change(replacement["files"])
        self._code = self.notebook = None
        self.bound = Bound(self._inside, replacement["mostLines"])

    def refresh(self, extra: dict[str, str] | None = None) -> None:
        """Undoes what earlier code did to the files and to the interpreter."""
        vars(builtins).update(self._builtins)
        for name in vars(builtins).keys() - self._builtins.keys():
            delattr(builtins, name)
        sys.setrecursionlimit(self._recursion_limit)
        self._forget_modules()
        _forget_log_handlers()
        self.lay(extra)
        self.enter()

    def enter(self) -> None:
        """Sets the search path and the arguments, as starting the entry file would."""
        own = [self.folder]
        while own[-1] != self.root:
            own.append(os.path.dirname(own[-1]))
        sys.path[:] = own + self._library if self._own_first else self._library + own
        sys.argv[:] = [os.path.basename(self.entry)]

    def new_module(self, name: str) -> ModuleType:
        module = type(sys)(name)
        module.__file__ = self.entry
        # Or else exec would hand on the harness's own copy.
        vars(module)["__builtins__"] = builtins if name == "__main__" else vars(builtins)
        if name == "__main__":
            vars(module)["__cached__"] = None
            if sys.version_info < (3, 14):
                module.__annotations__ = {}
        if self._is_in_package:
            package = type(sys)(PACKAGE)
            package.__path__ = [self.folder]
            self._register(PACKAGE, package)
            module.__package__ = PACKAGE
        self._register(name, module)
        if name != "__main__" and self._alias and not self._is_installed(self._alias):
            self._register(self._alias, module)
        return module

    def set_aside(self, name: str) -> None:
        """Takes a library's module out of the way until the next load."""
        if name in sys.modules:
            self._replaced.setdefault(name, sys.modules.pop(name))

    def compiled(self) -> CodeType:
        if self._code is None:
            with real_open(self.entry, "rb") as file:
                self._code = compile(file.read(), self.entry, "exec", dont_inherit=True)
        return self._code

    def run(self, module: ModuleType, place: str | None = None) -> None:
        """A notebook is run up to the place, if it has that."""
        if self.bound:
            self.bound.begin_load()
        if not self.entry.lower().endswith(".ipynb"):
            if self._before_cell:
                exec(self._before_cell, vars(module))
            return exec(self.compiled(), vars(module))
        # Few submissions need it.
        from redink_notebook import Notebook

        own_names = (self.name, self._alias)
        self.notebook = self.notebook or Notebook(self.entry, own_names, self._before_cell)
        self.notebook.begin(vars(module), self.on_cell_error)
        self.notebook.run_to(place)

    def modules(self) -> list[ModuleType]:
        """Those of the student's modules that are loaded."""
        return [module for _, module in self._unsettled() if self._is_own(module)]

    def _unsettled(self) -> list[tuple[str, ModuleType]]:
        settled = self._settled.get
        return [each for each in list(sys.modules.items()) if settled(each[0]) is not each[1]]

    def _is_own(self, module: object) -> bool:
        return self.owns(getattr(module, "__dict__", {}).get("__file__"))

    def _is_installed(self, name: str) -> bool:
        return name in sys.modules or any(
            finder.find_spec(name, None) for finder in sys.meta_path if hasattr(finder, "find_spec")
        )

    def _register(self, name: str, module: ModuleType) -> None:
        self._replaced.setdefault(name, sys.modules.get(name))
        sys.modules[name] = module

    def _forget_modules(self) -> None:
        for name, module in self._unsettled():
            if self._is_own(module) or name in self._replaced:
                del sys.modules[name]
        sys.modules.update({name: old for name, old in self._replaced.items() if old})
        self._replaced.clear()
        for path in [path for path in sys.path_importer_cache if self.owns(path + os.sep)]:
            del sys.path_importer_cache[path]


def _forget_log_handlers() -> None:
    """Each load would add the student's handlers once more."""
    logging: Any = sys.modules.get("logging")
    if hasattr(logging, "root"):
        for logger in (logging.root, *logging.root.manager.loggerDict.values()):
            getattr(logger, "handlers", []).clear()


def flush_files() -> None:
    """A real exit would flush the files that were left open."""
    import gc

    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            try:
                each.flush()
            except (OSError, ValueError):
                pass  # It is closed, or the disk is full: the file shows that.
