"""One submission in this process: its files, its terminal, and loading it afresh."""

from __future__ import annotations

import os
import sys

import redink_chance as chance
from redink_channel import Channel
from redink_errors import describe
from redink_terminal import PRINTED, PROMPT, Interrupted, Terminal
from redink_workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, NoReturn

    Message = dict[str, Any]

KEPT_OUTPUT = 2000
_SourceLoader: Any = sys.modules["_frozen_importlib_external"].SourceFileLoader
_run_module = _SourceLoader.exec_module


class Session:
    def __init__(self, channel: Channel, opening: Message) -> None:
        self.channel = channel
        self.terminal = Terminal(opening["outputLimit"], lambda: self.give_up("output-limit"))
        self.terminal.connect()
        self.workspace = Workspace(opening, os.getcwd())
        self.unsent: list[Message | int] = []
        self._loaded: Message = {}
        _SourceLoader.exec_module = lambda loader, module: self._run_helper(loader, module)
        if opening["sleepsByDate"]:
            chance.let_datetime_follow_time()

    def reset(self, seed: int, pin_clock: bool = False, files: Message | None = None) -> None:
        self._seed = seed
        self.terminal.flush()
        self.workspace.refresh(files)
        self.terminal.connect()
        self.terminal.begin()
        chance.reset(seed, pin_clock)

    def load(self, seed: int, place: str | None = None) -> tuple[ModuleType, Message]:
        """The module, with whatever it defined before any error, and how loading went."""
        self.reset(seed)
        module = self.workspace.new_module(self.workspace.name)
        self.begin_loading()
        self._run_entry(module, place)
        return module, self.end_loading()

    def begin_loading(self) -> None:
        """From now on, what a module of the student's does at its top level is only a demo."""
        self._loaded = {}
        self.terminal.loading = True
        self.workspace.on_cell_error = self._note_cell

    def end_loading(self) -> Message:
        terminal = self.terminal
        terminal.loading = False
        terminal.flush()
        return {**self._loaded, "output": terminal.text(PRINTED, PROMPT)[:KEPT_OUTPUT]}

    def import_entry(self, module: ModuleType) -> None:
        """For a test file. A test that imports the code itself is about all that this does."""
        if not self.terminal.loading:
            return self.workspace.run(module)
        self._run_entry(module)
        if self.workspace.notebook:
            vars(module)["__at_cell__"] = self._at_cell
        if self._loaded.get("error", {}).get("syntax"):
            raise SyntaxError(self._loaded["error"]["message"])

    def _at_cell(self, place: str) -> tuple[Message, bool]:
        """The notebook's names at a place, and whether the test runs instead of a cell there.

        The import has run all cells, so they are run once more, in step with the tests.
        """
        workspace, notebook = self.workspace, self.workspace.notebook
        assert notebook
        self.begin_loading()
        try:
            if notebook.is_past(place):
                search = list(sys.path)
                self.reset(self._seed)
                sys.path[:] = search
                workspace.run(workspace.new_module(workspace.name), place)
            notebook.run_to(place)
        finally:
            self.end_loading()
            self.terminal.begin()
        return notebook.names, notebook.give_way(place)

    def _run_entry(self, module: ModuleType, place: str | None = None) -> None:
        try:
            self.workspace.run(module, place)
            self.terminal.flush()
        except MemoryError:
            raise
        except BaseException as error:
            self._note(error)

    def _run_helper(self, loader: object, module: ModuleType) -> None:
        """A helper module's demo costs no more than the entry file's."""
        try:
            _run_module(loader, module)
        except (MemoryError, SyntaxError, ImportError):
            raise
        except BaseException as error:
            if not self.terminal.loading or not self.workspace.is_students(module.__file__):
                raise
            self._note(error)

    def _note(self, error: BaseException) -> None:
        described = self._described(error)
        # A syntax error stops everything. Of other errors, the first is the cause.
        if "error" not in self._loaded or isinstance(error, SyntaxError):
            self._loaded.update(described)

    def _note_cell(self, error: BaseException) -> None:
        self._loaded.setdefault("cellErrors", []).append(self._described(error, names=False))

    def _described(self, error: BaseException, names: bool = True) -> Message:
        if not isinstance(error, Interrupted):
            return {"error": describe(error, self.workspace, names)}
        sys.settrace(None)
        self.terminal.size = 0
        return {"error": describe(error, self.workspace), "interrupted": {"why": str(error)}}

    def take_unsent(self) -> Message:
        seen, self.unsent = self.unsent, []
        return {"seen": seen}

    def give_up(self, reason: str) -> NoReturn:
        """Ends the process, since the student's code could catch any exception."""
        del self.terminal.parts[200:]
        start = self.terminal.text(PRINTED, PROMPT)[:KEPT_OUTPUT]
        self.channel.send({**self.take_unsent(), "gaveUp": {"reason": reason, "output": start}})
        self.channel.leave()
