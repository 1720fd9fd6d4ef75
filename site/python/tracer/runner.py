"""Tries the ways to run a program until one of them has it solving a puzzle."""

import json
import re
from collections.abc import Callable
from functools import partial
from time import monotonic

from .attempt import Attempt, Task
from .entry_points import EntryPoint, entry_points
from .grids import side_of
from .input_forms import InputForm, input_forms
from .program import Program, imported_modules, parse
from .record import Caps, End, Record

_USUAL_CAPS = Caps()
# What `compile` may raise: the last three for null bytes and for nesting that is too deep.
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_PYTHON_2 = re.compile(r"^[^#'\"]*\bprint\s+[^\s(=]|\bprint['\"]|<>|\bexcept \w+, \w+:")
# No form of input causes these, so they are the program's own.
_OWN_ERRORS = ("NameError", "UnboundLocalError", "ImportError")


def imports(request: str) -> str:
    """A JSON list of the top-level modules that the request's source imports."""
    try:
        return json.dumps(imported_modules(parse(json.loads(request)["source"])))
    except _UNREADABLE:
        return "[]"


def run(request: str, send: Callable[[str], None], caps: Caps = _USUAL_CAPS) -> None:
    """Runs `{"source", "puzzle", "insist"}`, and sends each message as one line of JSON."""
    new_record = partial(Record, send, caps, monotonic() + caps.seconds)
    fields = json.loads(request)
    source, puzzle, insist = fields["source"], fields["puzzle"], fields.get("insist", False)
    try:
        program = Program(source, puzzle if insist else None)
    except _UNREADABLE as error:
        record = new_record()
        record.send("begin", {"functions": []})
        record.end(_unreadable(error, source))
        return
    attempt = _Runner(Task(program, puzzle, insist), new_record).best_attempt()
    attempt.record.end(attempt.end)


def _unreadable(error: Exception, source: str) -> End:
    if not isinstance(error, SyntaxError):
        return End("syntax", message=str(error))
    line = error.lineno or 0
    text = "".join(source.split("\n")[line - 1 : line])
    if "Missing parentheses in call" in error.msg or _PYTHON_2.search(text):
        return End("python2", line)
    return End("syntax", line, type(error).__name__, error.msg)


class _Runner:
    def __init__(self, task: Task, new_record: Callable[[], Record]) -> None:
        self._task = task
        self._new_record = new_record
        self._last: Attempt | None = None

    def best_attempt(self) -> Attempt:
        scripts = self._try_scripts()
        if _is_settled(scripts[-1]):
            return scripts[-1]
        # A program that was given the puzzle and wrote nothing may well be at fault itself.
        if script := next(filter(_had_the_puzzle, scripts), None):
            return self._again(script)
        first = scripts[0]
        is_own_error = first.end.name in _OWN_ERRORS or not first.took_input
        if first.end.reason == "exception" and is_own_error:
            return self._again(first)

        calls = self._try_calls()
        if calls and _is_settled(calls[-1]) and not _lacks_a_package(calls[-1]):
            return calls[-1]
        call = next((call for call in calls if call.puzzle), None)
        if call and first.end.reason not in ("package", "python2"):
            return self._again(call)
        return self._give_up(self._again(first))

    def _try_scripts(self) -> list[Attempt]:
        attempts = []
        for form in input_forms(self._task.program, self._task.puzzle):
            attempt = self._try(form)
            attempts.append(attempt)
            if _is_settled(attempt) or not attempt.took_input or attempt.end.reason == "package":
                break
        return attempts

    def _try_calls(self) -> list[Attempt]:
        attempts = []
        for entry_point in entry_points(self._task.program, side_of(self._task.puzzle)):
            attempt = self._try(entry_point)
            attempts.append(attempt)
            if _is_settled(attempt) or (attempt.puzzle and attempt.end.name in _OWN_ERRORS):
                break
        return attempts

    def _try(self, way: InputForm | EntryPoint) -> Attempt:
        self._last = Attempt(self._task, way, self._new_record())
        self._last.run()
        return self._last

    def _again(self, attempt: Attempt) -> Attempt:
        """Only the last attempt's messages count, so an earlier one has to be run again."""
        return attempt if attempt is self._last else self._try(attempt.way)

    def _give_up(self, attempt: Attempt) -> Attempt:
        end = attempt.end
        if end.reason in ("package", "python2", "file"):
            return attempt
        if attempt.environment.opened_file:
            attempt.end = End("file", end.line, attempt.environment.opened_file)
        elif attempt.took_input:
            attempt.end = End("input", end.line)
        elif end.reason == "finished":
            end.reason = "no-board"
        return attempt


def _is_settled(attempt: Attempt) -> bool:
    if attempt.record.has_ended or attempt.end.reason == "memory":
        return True
    return (attempt.has_written or attempt.has_printed_answer) and attempt.end.reason != "package"


def _had_the_puzzle(attempt: Attempt) -> bool:
    if attempt.puzzle is None or attempt.end.reason == "package":
        return False
    # A ValueError is what reading the wrong thing gives, such as a letter for a menu's number.
    has_failed = attempt.end.reason == "exception" and attempt.end.name != "ValueError"
    return attempt.probes.has_searched or (has_failed and attempt.origin == "input")


def _lacks_a_package(attempt: Attempt) -> bool:
    """Whether the call may have failed for want of a package, or on meeting a stand-in."""
    errors = ("NameError", "AttributeError", "TypeError")
    return bool(attempt.environment.missing_module) and attempt.end.name in errors
