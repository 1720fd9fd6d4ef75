"""Keeps the board that was last shown, and works out the writes that bring it up to date."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from .boards import Board, boards_in
from .call_graph import Function
from .grids import Grid, count_differences, count_lost_clues, digit_of, rows_of
from .layouts import attributes_of

Write = tuple[int, int]

# A board that lacks more clues than this is another puzzle, and not a slip of the program's.
_MAX_LOST_CLUES = 3
# How often to look in vain, at one line or one function, before taking it that no board is there.
_MAX_MISSES = 12


class BoardFollower:
    def __init__(self, board: Board, puzzle: Grid, originals: list[object]) -> None:
        self.board = board
        self.puzzle = puzzle
        self.shown = list(puzzle)
        self.blanks = puzzle.count(0)
        self.has_been_full = False
        self.has_written = False
        self.has_copies = False
        # Then a copy is shown when its turn comes, and not when it is made.
        self.has_stack_of_boards = False
        self._originals = originals
        self._is_list_of_rows = board.layout.is_list_of_rows
        self._side = board.layout.side
        # The rows as the program spells them. Comparing whole rows is far faster than reading.
        self._rows: list[Any] = list(rows_of(puzzle))
        self._placed_at = [0] * len(puzzle)
        self._clock = 0
        self._carriers: dict[Function, tuple[str, str | None]] = {}
        self._misses: Counter[object] = Counter()

    def catch_up(self) -> list[Write]:
        """The writes since the last call: blanks first, latest placed first, then new digits."""
        board = self.board
        if board.holder is not None:
            board.source = board.holder.get(board.name)
        writes = []
        try:
            rows: Any = board.source if self._is_list_of_rows else board.layout.rows(board.source)
            if rows == self._rows or len(rows) != self._side:
                return []
            shown, known, side = self.shown, self._rows, self._side
            for index, row in enumerate(rows):
                if row != known[index] and len(row) == side:
                    cell = index * side
                    for value, old in zip(row, known[index]):  # noqa: B905 (checked above)
                        if value is not old and (digit := digit_of(value)) != shown[cell]:
                            writes.append((cell, digit))
                        cell += 1
                    known[index] = row[:]
        except (AttributeError, LookupError, TypeError, ValueError):
            pass  # The program has put something else in the place of a row, or of the board.
        if len(writes) > 1:
            cleared = [cell for cell, _ in writes if shown[cell]]
            cleared.sort(key=self._placed_at.__getitem__, reverse=True)
            writes = [(cell, 0) for cell in cleared] + [write for write in writes if write[1]]
        return writes

    def catch_up_cell(self, container: object, row: Any, column: Any) -> Write | None:
        """A short cut for the usual write, which may have changed nothing.

        It gives None where `catch_up` is needed.
        """
        if not self._is_list_of_rows or container is not self.board.source:
            return None
        rows: Any = container
        try:
            if row < 0 or column < 0:
                return None
            value = self._rows[row][column] = rows[row][column]
        except (LookupError, TypeError):
            return None
        return int(row * self._side + column), digit_of(value)

    def show(self, cell: int, digit: int) -> None:
        self.blanks += (digit == 0) - (self.shown[cell] == 0)
        self.shown[cell] = digit
        self._placed_at[cell] = self._clock = self._clock + 1
        self.has_written = True
        if self.blanks == 0:
            self.has_been_full = True

    def is_another_puzzle(self, writes: list[Write]) -> bool:
        last = dict(writes)
        lost = sum(1 for cell, digit in last.items() if self.puzzle[cell] not in (0, digit))
        return lost > _MAX_LOST_CLUES

    def switch_to(self, board: Board) -> None:
        self.has_copies = self.has_copies or board.source is not self.board.source
        self._is_list_of_rows = board.layout.is_list_of_rows
        self.board = board

    def follow_argument(self, function: Function, arguments: Mapping[str, Any]) -> None:
        """Moves on to the board that a call was given, if that is a copy."""
        carrier = self._carriers.get(function) or self._find_carrier(function, arguments)
        if carrier is None:
            return
        parameter, attribute = carrier
        source, holder = arguments[parameter], None
        if attribute:
            holder = attributes_of(source)
            source = holder.get(attribute)
        if source is self.board.source or (holder is not None and holder is self.board.holder):
            return
        if type(source) is type(self.board.source) and not self.board.layout.has_candidates:
            self.switch_to(Board(source, self.board.layout, holder, attribute or ""))
        elif board := next(boards_in(source, attribute or "", holder, depth=0), None):
            self.switch_to(board)

    def follow_write(self, container: object, line: int) -> None:
        """Moves on to a copy that the search has just written its next digit on."""
        if self._misses[line] > _MAX_MISSES or self.blanks == 0 or self.has_stack_of_boards:
            return
        if self.board.holder is not None and self.board.holder.get(self.board.name) is container:
            return
        layout = self.board.layout
        grid = layout.read(container) if type(container) is type(self.board.source) else None
        if grid and count_differences(grid, self.shown) <= 1 and not layout.has_candidates:
            self._misses[line] = 0
            self.switch_to(Board(container, layout))
        else:
            self._misses[line] += 1

    def follow_value(self, value: object, must_be_full: bool = False) -> bool:
        """Moves on to a board of this puzzle that was returned, yielded or taken from a stack."""
        for item in value[:4] if type(value) is tuple and len(value) < self._side else [value]:
            if item is self.board.source:
                return True
            for board in boards_in(item, depth=1):
                grid = board.read()
                if grid is None or (must_be_full and 0 in grid):
                    continue
                if count_lost_clues(self.puzzle, grid) == 0:
                    self.switch_to(board)
                    return True
        return False

    def _find_carrier(
        self, function: Function, arguments: Mapping[str, Any]
    ) -> tuple[str, str | None] | None:
        """The parameter, and the attribute of it, by which a function is given the board."""
        if self._misses[function] > _MAX_MISSES:
            return None
        self._misses[function] += 1
        ranked = []
        for parameter in function.parameters:
            for board in boards_in(arguments.get(parameter), depth=1):
                grid = board.read() or []
                is_current = board.source is self.board.source
                # The puzzle may be passed along beside the board, only to tell which are clues.
                is_original = any(board.source is source for source in self._originals)
                is_alike = board.layout.has_candidates == self.board.layout.has_candidates
                if is_current or (is_alike and not is_original and len(grid) == len(self.shown)):
                    rank = (not is_current, count_lost_clues(self.puzzle, grid))
                    if is_current or rank[1] <= _MAX_LOST_CLUES or self.has_been_full:
                        ranked.append((rank, (parameter, board.name or None)))
        if ranked:
            self._carriers[function] = min(ranked, key=lambda pair: pair[0])[1]
        return self._carriers.get(function)
