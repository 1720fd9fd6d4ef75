"""Recognises the ways in which programs store a board, and reads each as rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any

from .grids import NOT_A_DIGIT, SIDE_OF_AREA, SIDES, Grid, digit_of

Rows = Sequence[Sequence[Any]]
RowReader = Callable[[Any], Rows]

_COLLECTIONS = (list, set, frozenset, tuple)
_VALUE_NAMES = ("value", "val", "number", "num", "digit", "answer", "solution", "data", "v", "n")


@dataclass(frozen=True, slots=True)
class Layout:
    """How to read a board, or any copy of it."""

    side: int
    rows: RowReader
    has_candidates: bool = False

    @property
    def is_list_of_rows(self) -> bool:
        return self.rows is _as_is

    def read(self, source: object) -> Grid | None:
        try:
            grid = list(map(digit_of, chain.from_iterable(self.rows(source))))
        except Exception:
            return None
        return grid if len(grid) == self.side * self.side else None


def layout_of(source: object) -> Layout | None:
    """The layout of a value that has a board's shape, and holds only digits and blanks."""
    try:
        reader = _row_reader(source)
        return _with_cell_reader(reader, reader(source)) if reader else None
    except Exception:
        # The value may be of any class, with methods that raise anything.
        return None


def attributes_of(value: object) -> dict[str, Any]:
    """The attributes of one of the program's own classes or instances."""
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ != "__main__":
        return {}
    if slots := getattr(type(value), "__slots__", None):
        return {name: getattr(value, name, None) for name in slots}
    return getattr(value, "__dict__", {})


def _is_array(value: object) -> bool:
    return hasattr(type(value), "tolist")


def _row_reader(source: Any) -> RowReader | None:
    if isinstance(source, dict):
        return _dict_reader(source)
    if _is_array(source):
        inner = _row_reader(source.tolist())
        return (lambda array: inner(array.tolist())) if inner else None
    return _sequence_reader(source) if isinstance(source, list | tuple | str | bytearray) else None


def _sequence_reader(source: Sequence[Any]) -> RowReader | None:
    size = len(source)
    if size in SIDES or size - 1 in SIDES:
        first = source[0]
        if _is_array(first) and getattr(first, "shape", ()) == (size,):
            return lambda rows: [row.tolist() for row in rows]
        is_square = isinstance(first, list | tuple | str) and all(len(r) == size for r in source)
        if is_square and size in SIDES:
            return _as_is
        if is_square and not any(map(digit_of, first)):
            # The program counts from 1, and leaves row 0 and column 0 unused.
            return lambda rows: [row[1:] for row in rows[1:]]
    if side := SIDE_OF_AREA.get(size):
        return itemgetter(*(slice(start, start + side) for start in range(0, size, side)))
    return None


def _as_is(rows: Rows) -> Rows:
    return rows


def _dict_reader(source: dict[Any, Any]) -> RowReader | None:
    if len(source) in SIDES and all(isinstance(row, list) for row in source.values()):
        return lambda rows: list(rows.values())
    side = SIDE_OF_AREA.get(len(source))
    if side is None:
        return None
    keys = sorted(source)
    getters = [itemgetter(*keys[start : start + side]) for start in range(0, len(keys), side)]
    # Reading a missing key would add it to a defaultdict.
    return lambda cells: [get(cells) for get in getters] if len(cells) == len(keys) else []


def _with_cell_reader(reader: RowReader, rows: Rows) -> Layout | None:
    side = len(rows)
    cells = list(chain.from_iterable(rows))
    if side not in SIDES or len(cells) != side * side or bool in map(type, cells):
        return None
    if attributes := attributes_of(cells[0]):
        name = _value_name(attributes)
        if name is None:
            return None
        get = attrgetter(name)

        def values(source: object) -> Rows:
            return [list(map(get, row)) for row in reader(source)]

        return _with_cell_reader(values, [list(map(get, row)) for row in rows])
    others = [cell for cell in cells if digit_of(cell) > side]
    if not others:
        return Layout(side, reader)
    if all(_is_candidates(cell, side) for cell in others):
        return Layout(
            side, lambda source: [list(map(_sole_digit, row)) for row in reader(source)], True
        )
    # A faulty solver may have written a stray value or two.
    return Layout(side, reader) if len(others) <= 2 else None


def _value_name(attributes: dict[str, Any]) -> str | None:
    names = {name.rsplit("__")[-1].lstrip("_"): name for name in attributes}
    return next((names[name] for name in _VALUE_NAMES if name in names), None)


def _is_candidates(cell: object, side: int) -> bool:
    return isinstance(cell, (str, *_COLLECTIONS)) and all(digit_of(d) <= side for d in cell)


def _sole_digit(cell: Any) -> int:
    if isinstance(cell, (str, *_COLLECTIONS)):
        return digit_of(next(iter(cell))) if len(cell) == 1 else 0
    digit = digit_of(cell)
    return 0 if digit == NOT_A_DIGIT else digit
