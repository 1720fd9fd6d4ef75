"""What the instrumented program calls as it runs. Each probe turns an event into steps."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from time import monotonic
from types import FrameType
from typing import Any, NoReturn, TypeVar

from .board_finder import BoardFinder, Found
from .board_follower import BoardFollower
from .boards import Board, boards_in, boards_in_locals, boards_in_sight, grids_in
from .call_graph import Function
from .frames import FILE_NAME, current_line, line_of_error, running_frames
from .grids import Grid
from .record import (
    CALL,
    FALSE,
    FALSY,
    NONE,
    NUMBER,
    PRINT,
    RAISED,
    RETURN,
    TALLY,
    TRUTHY,
    WRITE,
    Record,
    Stop,
)
from .variables import Variables, describe_result, variable_names

NAMES = (
    "enter",
    "returning",
    "leave",
    "yielding",
    "wrote",
    "wrote_cell",
    "took",
    "counted",
    "tick",
)

_EVENTS_BETWEEN_CHECKS = 64
# After the time cap, loops are watched for this long to see which is the endless one.
_SECONDS_OF_GRACE = 0.05
# Looking through every variable is slow, so after this many looks they become ever rarer.
_EAGER_LOOKS = 200

_Value = TypeVar("_Value")


@dataclass(slots=True)
class _Call:
    frame: FrameType
    function: Function
    variables: Variables
    callers_board: Board | None
    own_board: Board | None
    result: Any = None
    return_line: int = 0


class Probes:
    def __init__(
        self,
        record: Record,
        functions: list[Function],
        finder: BoardFinder,
        on_puzzle: Callable[[Grid], None],
        on_cap: Callable[[str, int], None],
    ) -> None:
        self.finder = finder
        self.follower: BoardFollower | None = None
        self.results: list[Grid] = []
        self.search_depth = 0
        self.has_searched = False
        self._record = record
        self._numbers = record.numbers
        self._texts = record.texts
        self._functions = [
            (f, Variables(f.parameters, record.texts), Variables(variable_names(f), record.texts))
            for f in functions
        ]
        self._on_puzzle = on_puzzle
        self._on_cap = on_cap
        self._calls: list[_Call] = []
        self._writers: dict[int, _Call] = {}
        self._is_recording = True
        self._is_stopped = False
        self._countdown = _EVENTS_BETWEEN_CHECKS
        self._looks = 0
        self._ordinary_counts: set[int] = set()
        self._grace_ends = 0.0
        self._late_loops: list[tuple[int, int]] = []

    def enter(self, index: int) -> None:
        if not self._is_recording:
            self.tick()
            return
        frame = sys._getframe(1)
        function, arguments, variables = self._functions[index]
        caller = frame.f_back
        while caller and caller.f_code.co_filename != FILE_NAME:
            caller = caller.f_back
        line = caller.f_lineno if caller else 0
        if self.follower is None:
            callers_board = self._look_at_call(frame, function)
        else:
            callers_board = self.follower.board
            if function.is_search:
                self.follower.follow_argument(function, frame.f_locals)
        self._catch_up(line)
        if self.follower and self.follower.has_been_full and not self.search_depth:
            self._is_recording = self._is_recording and not self.has_searched
        if not self._is_recording:
            return
        own_board = self.follower.board if self.follower else None
        self._calls.append(_Call(frame, function, variables, callers_board, own_board))
        self._numbers += (CALL, index, 0, line, arguments.text_index(frame))
        if function.is_search:
            self.search_depth += 1
            self.has_searched = True
        self._countdown -= 1
        if self._countdown <= 0:
            self._check()

    def returning(self, value: _Value, line: int) -> _Value:
        frame = sys._getframe(1)
        for call in reversed(self._calls):
            if call.frame is frame:
                call.result = value
                call.return_line = line
                break
        return value

    def leave(self) -> None:
        frame = sys._getframe(1)
        calls = self._calls
        if self._is_stopped or not calls:
            return
        if calls[-1].frame is not frame:
            if all(call.frame is not frame for call in calls):
                return
            while calls[-1].frame is not frame:
                self._finish_call("GeneratorExit")  # A generator that was left part-way.
        self._finish_call("")

    def yielding(self, value: _Value) -> _Value:
        if self._is_recording:
            line = sys._getframe(1).f_lineno
            self._follow_result(value, line)
            if self.follower and self.follower.blanks == 0:
                self._step(TALLY, 0, line)
        return value

    def wrote_cell(
        self, container: object, row: object, column: object, line: int, is_in_search: int
    ) -> None:
        """Does what `wrote` does, faster, for a write such as `board[row][col] = digit`."""
        follower = self.follower
        is_usual = follower and self.search_depth and self._is_recording and self._countdown > 0
        if follower and is_usual and (write := follower.catch_up_cell(container, row, column)):
            cell, digit = write
            if digit != follower.shown[cell] or self._is_left_over(cell, follower):
                follower.show(cell, digit)
                call = self._writers[cell] = self._calls[-1]
                self._numbers += (WRITE, cell, digit, line, call.variables.text_index(call.frame))
            self._countdown -= 1
        else:
            self.wrote(container, line, is_in_search)

    def wrote(self, container: object, line: int, is_in_search: int) -> None:
        follower = self.follower
        if follower is None:
            self._look_at_write(container)
        elif container is not follower.board.source:
            if is_in_search and container is not None:
                follower.follow_write(container, line)
            elif follower.board.layout.has_candidates:
                return
        elif follower.board.layout.has_candidates and not is_in_search:
            return  # Half-done propagation would show digits that were never chosen.
        self._catch_up(line)
        self._countdown -= 1
        if self._countdown <= 0:
            self._check()

    def took(self, values: tuple[object, ...]) -> None:
        """The search has taken its next state from a stack or a queue."""
        if self.follower is None and self._may_look():
            self._start(self.finder.among(b for value in values for b in boards_in(value)))
        if self.follower and any(map(self.follower.follow_value, values)):
            self.follower.has_stack_of_boards = True
        self._catch_up(sys._getframe(1).f_lineno)

    def counted(self, line: int) -> None:
        if line not in self._ordinary_counts and self._is_recording:
            if self._is_on_full_board(line):
                self._step(TALLY, 0, line)
            else:
                self._ordinary_counts.add(line)

    def tick(self) -> None:
        self._countdown -= 1
        if self._countdown <= 0:
            self._check(is_loop=True)

    def printed(self, text: str) -> None:
        """A line of output. An empty text stands for a line that was dropped."""
        line = current_line()
        is_full = self._is_recording and self._is_on_full_board(line)
        if text:
            self._step(PRINT, self._texts[text], line)
        elif is_full:
            self._step(TALLY, 0, line)
        self.tick()

    def stop(self) -> NoReturn:
        self._is_stopped = True
        self._is_recording = False
        self._countdown = 0
        raise Stop

    def finish(self) -> None:
        """Shows the last changes, and closes the calls of generators that were left part-way."""
        if self.follower is None:
            self._start(self.finder.first_unchanged())
        self._catch_up(0)
        while self._calls and not self._is_stopped:
            self._finish_call("GeneratorExit")
        self._is_stopped = True

    def _is_left_over(self, cell: int, follower: BoardFollower) -> bool:
        """A search that never blanks may guess the very digit that an earlier call left there."""
        writer = self._writers.get(cell)
        has_returned = writer is not None and writer.return_line > 0
        return has_returned and follower.shown[cell] > 0 and not follower.has_been_full

    def _step(self, kind: int, operand: int, line: int) -> None:
        self._numbers += (kind, 0, operand, line, self._variables())

    def _variables(self) -> int:
        if not self._calls:
            return 0
        call = self._calls[-1]
        return call.variables.text_index(call.frame)

    def _catch_up(self, line: int) -> None:
        follower = self.follower
        if follower is None or not self._is_recording or not (writes := follower.catch_up()):
            return
        is_done = follower.has_been_full and self.has_searched and not self.search_depth
        if is_done or (len(writes) > 1 and follower.is_another_puzzle(writes)):
            self._is_recording = False
            return
        variables = self._variables()
        for cell, digit in writes:
            follower.show(cell, digit)
            self._numbers += (WRITE, cell, digit, line, variables)
            if self._calls:
                self._writers[cell] = self._calls[-1]

    def _finish_call(self, exception: str) -> None:
        call = self._calls[-1]
        line = call.return_line
        if line:
            kind, text = describe_result(call.result)
        else:
            error = sys.exception()
            kind, text = RAISED, exception or type(error).__name__
            line = line_of_error(error, call.frame)
        if kind == TRUTHY:
            self._follow_result(call.result, line)
        else:
            self._catch_up(line)
        self._numbers += (
            RETURN,
            kind,
            self._texts[text],
            line,
            call.variables.text_index(call.frame),
        )
        self._calls.pop()
        self.search_depth -= call.function.is_search
        follower = self.follower
        if not self.search_depth:
            self._note_results(call)
        elif follower and follower.has_copies and kind in (NONE, FALSE, FALSY, NUMBER):
            # A copy is thrown away when its call fails, which is this program's way to undo.
            follower.switch_to(call.callers_board or follower.board)
            self._catch_up(self._calls[-1].frame.f_lineno)

    def _note_results(self, call: _Call) -> None:
        self.results += grids_in(call.result)
        for value in list(call.frame.f_locals.values()):
            self.results += grids_in(value)
        board = call.own_board or (self.follower and self.follower.board)
        if board and self.follower and not self.follower.has_copies:
            self.results += grids_in(board.source)

    def _follow_result(self, value: object, line: int) -> None:
        if self.follower is None:
            self._start(self.finder.after_change(boards_in(value)))
        elif self.follower.blanks:
            self.follower.follow_value(value, must_be_full=True)
        self._catch_up(line)

    def _is_on_full_board(self, line: int) -> bool:
        if self.follower is None and self.has_searched and self._may_look():
            self._start(self.finder.after_change(self._boards_in_frames()))
        self._catch_up(line)
        follower = self.follower
        if follower and follower.blanks and follower.has_copies and self._calls:
            # Propagation may have filled a copy that has not been passed on.
            for board in boards_in_locals(self._calls[-1].frame):
                follower.follow_value(board.source, must_be_full=True)
            self._catch_up(line)
        return follower is not None and follower.blanks == 0

    def _boards_in_frames(self) -> Iterable[Board]:
        return (board for frame in islice(running_frames(), 3) for board in boards_in_sight(frame))

    def _may_look(self) -> bool:
        self._looks += 1
        return self._looks <= _EAGER_LOOKS or self._looks.bit_count() == 1

    def _look_at_call(self, frame: FrameType, function: Function) -> Board | None:
        """Looks for the board, and gives the caller's if it is found."""
        if not self._may_look():
            return None
        if not self.search_depth:
            self.finder.note_start(frame, function.is_search)
            return None
        self._start(self.finder.after_change(boards_in_sight(frame)))
        return self._calls[-1].own_board

    def _look_at_write(self, container: object) -> None:
        search = self._calls[-1].frame if self.search_depth else None
        if container is not None:
            self._start(self.finder.after_write(container, search))
        elif search and self._may_look():
            self._start(self.finder.after_change(boards_in_sight(search)))

    def _start(self, found: Found | None) -> None:
        if found is None:
            return
        board, puzzle = found
        self._on_puzzle(puzzle)
        first = self.finder.without_change()
        originals = [other.source for other, _ in self.finder.at_start]
        self.follower = BoardFollower(board, puzzle, originals)
        if first and self.search_depth and not any(board.source is other for other in originals):
            self.follower.has_copies = True
            for call in self._calls:
                call.callers_board = call.own_board = first[0]

    def _check(self, is_loop: bool = False) -> None:
        if self._is_stopped:
            raise Stop
        cap = self._record.check_caps(_EVENTS_BETWEEN_CHECKS)
        if cap is None:
            self._countdown = _EVENTS_BETWEEN_CHECKS
            return
        line = current_line()
        if cap == "time":
            if is_loop:
                self._late_loops.append((len(list(running_frames())), line))
            self._grace_ends = self._grace_ends or monotonic() + _SECONDS_OF_GRACE
            if monotonic() < self._grace_ends:
                return
            # Of the loops that still go round, the outermost is the one that does not end.
            line = min(self._late_loops, default=(0, line))[1]
        self._on_cap(cap, line)
        self.stop()
