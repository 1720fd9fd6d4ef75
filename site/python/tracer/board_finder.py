"""Decides which of a program's values is the board, and which puzzle it started from.

Many values look like a board: the original, a copy, a transpose, a table of flags. The board is
the one that moves on from a puzzle. Loading moves towards a puzzle, so it is never mistaken.
"""

from collections.abc import Iterable
from types import FrameType

from .boards import Board, boards_in_sight
from .frames import running_frames
from .grids import (
    Grid,
    count_differences,
    count_filled,
    count_lost_clues,
    count_repeats,
    is_like_sudoku,
)
from .layouts import layout_of

Found = tuple[Board, Grid]

# The fewest clues that a 9x9 puzzle with one solution can have is 17, about a fifth of its cells.
_LEAST_SHARE_OF_CLUES = 0.2


class BoardFinder:
    def __init__(self, known: list[Grid]) -> None:
        self._puzzles = list(known)
        self._sighted: list[Found] = []
        # The boards that the search could see when it started, with their grids at that time.
        self.at_start: list[Found] = []
        self._at_first_start: list[Found] = []

    def note_start(self, frame: FrameType, is_search: bool) -> None:
        """Learns of puzzles that the program has loaded or made by the time that a call starts."""
        self._sighted = _read(boards_in_sight(frame))
        if is_search:
            self.at_start = self._sighted
            self._at_first_start = self._at_first_start or self._sighted
        plain = [grid for board, grid in self._sighted if not board.layout.has_candidates]
        grids = plain or [grid for _, grid in self._sighted]
        if any(map(self._puzzle_under, grids)):
            return
        for grid in grids:
            has_clues = count_filled(grid) >= _LEAST_SHARE_OF_CLUES * len(grid)
            if (is_search or has_clues) and 0 in grid and is_like_sudoku(grid):
                self._puzzles.append(grid)

    def after_write(self, container: object, search: FrameType | None) -> Found | None:
        """Finds the board if this write took it one step from a puzzle."""
        layout = layout_of(container)
        grid = layout.read(container) if layout and not layout.has_candidates else None
        if layout is None or grid is None:
            return None
        before = next((old for board, old in self.at_start if board.source is container), None)
        for puzzle in self._puzzles:
            if count_differences(puzzle, grid) != 1 or before not in (None, puzzle):
                continue
            # Only a search on the puzzle itself is believed when its first write is wrong.
            keeps_clues = count_lost_clues(puzzle, grid) == 0
            if not (search and before) and not (
                keeps_clues and (search or not count_repeats(grid))
            ):
                continue
            # A copy that only a helper can see is there to test a digit, and is thrown away.
            frame = search or next(running_frames())
            sighted = (*(board for board, _ in self._sighted), *boards_in_sight(frame))
            board = next((board for board in sighted if board.source is container), None)
            if board or not search:
                return board or Board(container, layout), puzzle
        return None

    def among(self, boards: Iterable[Board]) -> Found | None:
        return self._likeliest(_read(boards))

    def after_change(self, boards: Iterable[Board]) -> Found | None:
        """Finds the board among those that are not as they were when the search started."""
        before = [grid for _, grid in self.at_start]
        found = [(board, grid) for board, grid in _read(boards) if grid not in before]
        return self._likeliest([(b, g) for b, g in found if g not in self._puzzles])

    def without_change(self) -> Found | None:
        """The likeliest board of a program that has not been seen to write on one."""
        return self._likeliest(self.at_start or self._sighted)

    def first_unchanged(self) -> Found | None:
        """Of several puzzles that were searched without a write, the first."""
        return self._likeliest(self._at_first_start) or self.without_change()

    def _likeliest(self, found: list[Found]) -> Found | None:
        for board, grid in sorted(found, key=lambda pair: pair[0].layout.has_candidates):
            if puzzle := self._puzzle_under(grid):
                return board, puzzle
        return None

    def _puzzle_under(self, grid: Grid) -> Grid | None:
        under = [puzzle for puzzle in self._puzzles if count_lost_clues(puzzle, grid) == 0]
        return max(under, key=count_filled, default=None)


def _read(boards: Iterable[Board]) -> list[Found]:
    return [(board, grid) for board in boards if (grid := board.read())]
