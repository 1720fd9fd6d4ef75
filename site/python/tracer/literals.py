"""Finds the grids that are written out in the source, and puts another puzzle in their place."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, product

from .grids import SIDE_OF_AREA, SIDES, Grid, count_filled, digit_of, is_like_sudoku

# The signs that may be cells in a string. The first set that gives a board's worth is used.
_ALPHABETS = tuple("0123456789" + blanks for blanks in ("", ".", "_", "-", "xX", "*", "?", " "))

_Sequence = ast.List | ast.Tuple


@dataclass
class _Slot:
    """Where one cell is written: an item of a list, or a character of a string."""

    node: _Sequence | ast.Constant
    index: int

    def get(self) -> ast.expr:
        if isinstance(self.node, ast.Constant):
            return ast.Constant(str(self.node.value)[self.index])
        return self.node.elts[self.index]

    def put(self, cell: ast.expr) -> None:
        if not isinstance(self.node, ast.Constant):
            self.node.elts[self.index] = cell
        elif isinstance(cell, ast.Constant):
            text = str(self.node.value)
            self.node.value = f"{text[: self.index]}{cell.value!s}{text[self.index + 1 :]}"


@dataclass
class Literal:
    slots: list[_Slot]
    grid: Grid

    @property
    def is_puzzle(self) -> bool:
        return 0 < count_filled(self.grid) < len(self.grid)

    def replace(self, puzzle: Grid) -> None:
        """Writes the puzzle into the tree, spelling digits and blanks as the literal does."""
        blank = self.slots[self.grid.index(0)].get()
        clue = self.slots[self.grid.index(max(self.grid))].get()
        is_text = isinstance(clue, ast.Constant) and isinstance(clue.value, str)
        for slot, digit in zip(self.slots, puzzle, strict=True):
            cell = ast.Constant(str(digit) if is_text else digit)
            slot.put(ast.copy_location(cell, slot.node) if digit else blank)


def literals_in(tree: ast.Module) -> list[Literal]:
    groups = [slots for node in ast.walk(tree) for slots in _slot_groups(node)]
    literals = [Literal(slots, [_digit(slot.get()) for slot in slots]) for slots in groups]
    return [literal for literal in literals if is_like_sudoku(literal.grid)]


def _slot_groups(node: ast.AST) -> Iterator[list[_Slot]]:
    if slots := _slots(node, (81, 36, 144, 256)):
        yield slots
    elif isinstance(node, _Sequence) and len(node.elts) in SIDES:
        yield from _join([_slots(row, (len(node.elts),)) for row in node.elts])
    elif isinstance(body := getattr(node, "body", None), list):
        # One statement a row, such as `grid.append([...])`.
        for has_row, rows in groupby(map(_row_in, body), key=bool):
            if has_row:
                yield from _join(list(rows))


def _join(rows: list[list[_Slot]]) -> Iterator[list[_Slot]]:
    slots = [slot for row in rows for slot in row]
    if len(slots) in SIDE_OF_AREA and all(len(row) == len(rows) for row in rows):
        yield slots


def _row_in(statement: ast.stmt) -> list[_Slot]:
    if not isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr):
        return []
    rows = [slots for node in ast.walk(statement) if (slots := _slots(node, (9,)))]
    return rows[0] if len(rows) == 1 else []


def _slots(node: ast.AST, sizes: tuple[int, ...]) -> list[_Slot]:
    if isinstance(node, _Sequence) and len(node.elts) in sizes:
        if all(_digit(item) <= max(SIDES) for item in node.elts):
            return [_Slot(node, index) for index in range(len(node.elts))]
    elif isinstance(node, ast.Constant) and isinstance(text := node.value, str):
        for size, alphabet in product(sizes, _ALPHABETS):
            indexes = [index for index, sign in enumerate(text) if sign in alphabet]
            if len(indexes) == size and sum(map(str.isalpha, text)) <= len(indexes):
                return [_Slot(node, index) for index in indexes]
    return []


def _digit(cell: ast.expr) -> int:
    if isinstance(cell, ast.Name | ast.UnaryOp):
        return 0  # Such as `_` or `-1`.
    return digit_of(cell.value if isinstance(cell, ast.Constant) else cell)
