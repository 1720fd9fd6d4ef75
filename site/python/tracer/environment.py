"""The surroundings of one attempt. Whatever is changed for the program is put back after it."""

import builtins
import contextlib
import importlib
import os
import random
import re
import sys
import tempfile
import time
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from types import ModuleType
from typing import Any

from .console import PUZZLE_FILE, Input, Output
from .frames import FILE_NAME
from .input_forms import InputForm
from .program import Program
from .stand_ins import SCREEN_PACKAGES, stand_in_for

_RECURSION_LIMIT = 1000
_FRAMES_FOR_PROBES = 20
_LEETCODE_MODULES = ("typing", "collections", "itertools", "functools", "heapq", "copy", "bisect")
_DATA_FILE = re.compile(r"'([\w-]+\.(?:txt|csv|dat|in|sdk))'")


class Environment:
    def __init__(self, program: Program, form: InputForm, stdin: Input, output: Output) -> None:
        self.opened_file = ""
        self.missing_module = ""
        self.has_stand_ins = False
        self.module = ModuleType("__main__")
        self.builtins: dict[str, Any] = {
            **(_leetcode_names() if program.mentions(r"class Solution\b") else {}),
            "List": list,
            **vars(builtins),
            "__import__": self._import,
            "input": stdin.input,
            "open": self._open,
            "exit": sys.exit,
            "quit": sys.exit,
        }
        vars(self.module).update(__builtins__=self.builtins, __file__=FILE_NAME)
        self._program = program
        self._form = form
        self._written_files: set[str] = set()
        self._stdin = stdin
        self._output = output

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        replacements = [
            (sys, "stdin", self._stdin.stream),
            (sys, "stdout", self._output),
            (sys, "stderr", self._output),
            (sys, "argv", [FILE_NAME, *self._form.arguments]),
            (sys, "path", list(sys.path)),
            (time, "sleep", lambda _seconds: None),
            (os, "system", lambda _command: 0),
            (os, "_exit", sys.exit),
        ]
        with contextlib.ExitStack() as undo:
            undo.enter_context(warnings.catch_warnings(action="ignore"))
            folder = undo.enter_context(tempfile.TemporaryDirectory())
            undo.enter_context(contextlib.chdir(folder))
            self._write_files()
            for owner, name, value in replacements:
                undo.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, value)
            undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
            sys.modules["__main__"] = self.module
            undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            depth = sum(1 for _ in traceback.walk_stack(sys._getframe()))
            sys.setrecursionlimit(depth + _RECURSION_LIMIT + _FRAMES_FOR_PROBES)
            random.seed(0)
            yield

    def _write_files(self) -> None:
        """Real files serve the readers that do not go through `open`, such as numpy's."""
        for name in {PUZZLE_FILE, *_DATA_FILE.findall(self._program.text)}:
            Path(name).write_text(self._form.text, encoding="utf-8")

    def _open(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if file == 0:
            return self._stdin.stream
        name = PureWindowsPath(str(file)).name
        if "r" not in mode or name in self._written_files:
            self._written_files.add(name)
            return open(f"written-{name}", mode, *arguments, **options)
        self.opened_file = str(file)
        return open(PUZZLE_FILE, mode, *arguments, **options)

    def _import(self, name: str, *arguments: Any, **options: Any) -> object:
        package = name.partition(".")[0]
        try:
            if package in SCREEN_PACKAGES:
                raise ModuleNotFoundError(f"No module named {package!r}", name=package)
            module = __import__(name, *arguments, **options)
        except ModuleNotFoundError:
            self.missing_module = self.missing_module or package
            if self.has_stand_ins and (stand_in := stand_in_for(package)) is not None:
                return stand_in
            raise
        if package == "numpy" and self._program.mentions(r"\.random\b"):
            importlib.import_module("numpy.random").seed(0)
        return module


def _leetcode_names() -> dict[str, object]:
    """What LeetCode imports before it runs a solution."""
    modules = [importlib.import_module(name) for name in (*_LEETCODE_MODULES, "math", "string")]
    names = {name: getattr(m, name) for m in modules for name in dir(m) if name[0] != "_"}
    return names | {module.__name__: module for module in (*modules, sys, random)}
