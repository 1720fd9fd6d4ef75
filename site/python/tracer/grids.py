"""A grid is a board's cells in reading order, with 0 for a blank."""

from math import isqrt

Grid = list[int]

SIDES = (4, 6, 9, 12, 16)
SIDE_OF_AREA = {side * side: side for side in SIDES}
NOT_A_DIGIT = 255
BLANK_SIGNS = ".0 _-xX*?"

_DIGITS: dict[object, int] = {
    **{number: number for number in range(NOT_A_DIGIT)},
    **{str(number): number for number in range(NOT_A_DIGIT)},
    **{letter: 10 + index for index, letter in enumerate("ABCDEFG")},
    **dict.fromkeys([None, -1, "", *BLANK_SIGNS], 0),
}


def digit_of(value: object) -> int:
    """What a cell's value means, however the program spells digits and blanks."""
    try:
        return _DIGITS.get(value, NOT_A_DIGIT)
    except TypeError:
        return NOT_A_DIGIT


def side_of(grid: Grid) -> int:
    return isqrt(len(grid))


def rows_of(grid: Grid) -> list[Grid]:
    side = side_of(grid)
    return [grid[start : start + side] for start in range(0, len(grid), side)]


def count_filled(grid: Grid) -> int:
    return len(grid) - grid.count(0)


def count_differences(first: Grid, second: Grid) -> int:
    return sum(map(int.__ne__, first, second)) + abs(len(first) - len(second))


def count_lost_clues(puzzle: Grid, grid: Grid) -> int:
    if len(puzzle) != len(grid):
        return len(puzzle)
    return sum(1 for clue, digit in zip(puzzle, grid, strict=True) if clue and clue != digit)


def count_repeats(grid: Grid) -> int:
    """Repeats in rows and columns. Boxes are left out, since programs differ on their shape."""
    rows = rows_of(grid)
    lines = [[digit for digit in line if digit] for line in [*rows, *zip(*rows, strict=True)]]
    return sum(len(line) - len(set(line)) for line in lines)


def is_like_sudoku(grid: Grid) -> bool:
    """Tells a board, even one with a typing mistake, from a table of flags or of box numbers."""
    side = side_of(grid)
    return max(grid) <= side and count_repeats(grid) <= side // 3
