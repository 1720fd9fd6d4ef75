"""Finds the boards among a program's values."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from types import FrameType
from typing import Any

from .grids import Grid
from .layouts import Layout, attributes_of, layout_of

_MAX_ITEMS = 12


@dataclass(slots=True)
class Board:
    source: object
    layout: Layout
    # The globals or attributes that hold the board, since a program may put a copy in its place.
    holder: Mapping[str, Any] | None = None
    name: str = ""

    def read(self) -> Grid | None:
        return self.layout.read(self.source)


def boards_in(
    value: object, name: str = "", holder: Mapping[str, Any] | None = None, depth: int = 2
) -> Iterator[Board]:
    """The value if it is a board, or else the boards in its attributes."""
    if isinstance(value, int | None):
        return
    if layout := layout_of(value):
        yield Board(value, layout, holder, name)
    elif depth:
        owners = [value] if isinstance(value, type) else [value, type(value)]
        for attributes in map(attributes_of, owners):
            for key, attribute in list(attributes.items()):
                yield from boards_in(attribute, key, attributes, depth - 1)


def boards_in_locals(frame: FrameType) -> Iterator[Board]:
    if frame.f_code.co_name != "<module>":
        for name, value in list(frame.f_locals.items()):
            yield from boards_in(value, name)


def boards_in_sight(frame: FrameType) -> Iterator[Board]:
    """The boards that a function can reach, nearest first."""
    yield from boards_in_locals(frame)
    for name, value in list(frame.f_globals.items()):
        if not name.startswith("__"):
            yield from boards_in(value, name, frame.f_globals)


def grids_in(value: object, depth: int = 3) -> Iterator[Grid]:
    """The grids in a result, which may be a list of solutions or a pair such as (True, board)."""
    if isinstance(value, str):
        digits = [sign for sign in value[:2000] if sign.isdigit()]
        value = digits if len(digits) >= 81 else value
    if layout := layout_of(value):
        if grid := layout.read(value):
            yield grid
    elif depth:
        for item in _parts_of(value):
            yield from grids_in(item, depth - 1)


def _parts_of(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(islice(value.values(), _MAX_ITEMS))
    if isinstance(value, list | tuple | set | deque):
        return list(islice(value, _MAX_ITEMS))
    return list(attributes_of(value).values())
