"""One run of the program, with one form of input or by one call."""

import contextlib
import traceback
from dataclasses import dataclass

from .board_finder import BoardFinder
from .boards import grids_in
from .console import Input, Output
from .entry_points import EntryPoint
from .environment import Environment
from .frames import FILE_NAME
from .grids import Grid, count_filled, count_lost_clues
from .input_forms import InputForm, reads_files_unseen, takes_arguments
from .instrument import PREFIX
from .printed_answers import is_answered_in
from .probes import NAMES, Probes
from .program import Program
from .record import End, Record, Stop

_MAX_ANSWERS = 5
_MAX_FRAMES_SEARCHED = 5
_MAX_MESSAGE = 500
_PYTHON_2_NAMES = ("xrange", "raw_input", "unicode", "basestring")


@dataclass(frozen=True)
class Task:
    program: Program
    puzzle: Grid
    insist: bool


class Attempt:
    def __init__(self, task: Task, way: InputForm | EntryPoint, record: Record) -> None:
        self.way = way
        self.record = record
        self.end = End("finished")
        # The puzzle that the program worked on, unless it had no business with that one.
        self.puzzle: Grid | None = None
        self.origin = ""
        self.has_printed_answer = False
        self._task = task
        self._results: list[object] = []
        program = task.program
        finder = BoardFinder([task.puzzle, *program.puzzles])
        self.probes = Probes(record, program.graph.followed, finder, self._on_puzzle, self._on_cap)
        self._output = Output(self.probes.printed)
        form = way if isinstance(way, InputForm) else InputForm()
        self._input = Input(form.text, self._output, self.probes)
        self.environment = Environment(program, form, self._input, self._output)
        self.environment.builtins.update({PREFIX + n: getattr(self.probes, n) for n in NAMES})

    @property
    def has_written(self) -> bool:
        return self.probes.follower is not None and self.probes.follower.has_written

    @property
    def took_input(self) -> bool:
        program = self._task.program
        is_seen = self._input.was_read or bool(self.environment.opened_file)
        return is_seen or takes_arguments(program) or reads_files_unseen(program)

    def run(self) -> None:
        """Sends every message but the end, unless a cap is reached."""
        functions = [
            {"name": f.name, "line": f.node.lineno, "recursive": f.is_search and f.is_recursive}
            for f in self._task.program.graph.followed
        ]
        self.record.send("begin", {"functions": functions})
        with self.environment.entered():
            try:
                self._execute()
            except Stop:
                pass
            except SystemExit as request:
                self._print_exit_message(request.code)
            except BaseException as error:
                self.end = self._end_by(error)
            with contextlib.suppress(Stop):
                self._output.finish()
            with contextlib.suppress(Stop):
                self.probes.finish()
            with contextlib.suppress(Stop):
                self._look_for_printed_answer()
            self.end.answers = self._answers()
            self.end.is_output_cut = self._output.is_cut

    def _execute(self) -> None:
        namespace = vars(self.environment.module)
        if isinstance(self.way, InputForm):
            exec(self._task.program.code, namespace)
            return
        self.environment.has_stand_ins = True
        for statement in self._task.program.definitions():
            # What fails here is a part of the demonstration, or else the call will fail too.
            with contextlib.suppress(Exception, SystemExit):
                exec(statement, namespace)
        self._results = self.way.run(namespace, self._task.puzzle)

    def _print_exit_message(self, code: object) -> None:
        if not isinstance(code, int | None):
            with contextlib.suppress(Stop, Exception):
                self._output.write(f"{code}\n")

    def _look_for_printed_answer(self) -> None:
        task = self._task
        if self.has_written or task.program.solutions:
            return  # A solution that is written in the source can be printed without a search.
        text = "".join(self._output.lines)
        puzzles = [self.puzzle] if self.puzzle else [task.puzzle, *task.program.puzzles]
        if puzzle := next((puzzle for puzzle in puzzles if is_answered_in(text, puzzle)), None):
            if self.puzzle is None:
                self._on_puzzle(puzzle)
            self.has_printed_answer = True

    def _on_puzzle(self, puzzle: Grid) -> None:
        task = self._task
        call = self.way.call if isinstance(self.way, EntryPoint) else ""
        is_own = puzzle in task.program.puzzles and not task.program.is_substituted
        if puzzle == task.puzzle and (call or not is_own):
            origin = "call" if call else "input"
        elif puzzle == task.puzzle or not (task.insist or call or self._is_misread(puzzle)):
            origin = "own"
        else:
            self.probes.stop()
        self.puzzle = puzzle
        self.origin = origin
        self.record.send("puzzle", {"cells": puzzle, "origin": origin, "call": call})

    def _is_misread(self, puzzle: Grid) -> bool:
        program = self._task.program
        is_made = "random" in program.words and count_filled(puzzle) == 0
        return self.took_input and puzzle not in program.puzzles and not is_made

    def _on_cap(self, reason: str, line: int) -> None:
        if self.puzzle is None and (found := self.probes.finder.without_change()):
            self._on_puzzle(found[1])
        is_idle = reason == "time" and self.record.is_idle
        self.record.end(End(reason, line, "", "", self._answers(), self._output.is_cut, is_idle))

    def _end_by(self, error: BaseException) -> End:
        trace = traceback.walk_tb(error.__traceback__)
        places = [(frame, line) for frame, line in trace if frame.f_code.co_filename == FILE_NAME]
        line = (places[-1][1] or 0) if places else 0
        for frame, _ in places[-_MAX_FRAMES_SEARCHED:]:
            if self.puzzle is None and self.probes.finder.without_change() is None:
                self.probes.finder.note_start(frame, is_search=False)
        if isinstance(error, MemoryError):
            return End("memory", line)
        if isinstance(error, ModuleNotFoundError):
            return End("package", line, (error.name or "").partition(".")[0])
        if isinstance(error, NameError) and error.name in _PYTHON_2_NAMES:
            return End("python2", line)
        if isinstance(error, FileNotFoundError):
            return End("file", line, str(error.filename or error))
        if isinstance(error, EOFError):
            return End("finished") if self.probes.has_searched else End("input", line)
        try:
            message = str(error)[:_MAX_MESSAGE]
        except BaseException:
            message = ""
        return End("exception", line, type(error).__name__, message)

    def _answers(self) -> list[Grid]:
        if self.puzzle is None:
            return []
        grids = [*self.probes.results, *(g for value in self._results for g in grids_in(value))]
        for name, value in list(vars(self.environment.module).items()):
            if not name.startswith("__"):
                # A solution that is written in the source is there to compare with.
                grids += (g for g in grids_in(value) if g not in self._task.program.solutions)
        answers: list[Grid] = []
        for grid in grids:
            is_of_puzzle = count_lost_clues(self.puzzle, grid) <= count_filled(self.puzzle) // 2
            if 0 not in grid and is_of_puzzle and grid not in answers:
                answers.append(grid)
        return answers[:_MAX_ANSWERS]
