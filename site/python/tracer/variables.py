"""Short texts for the call stack: a function's small variables, and what it returned."""

import ast
from itertools import repeat
from numbers import Integral
from operator import itemgetter
from types import FrameType
from typing import Any

from .boards import boards_in
from .call_graph import Function, is_item_write
from .record import FALSE, FALSY, NONE, NUMBER, TRUE, TRUTHY, Texts

_MAX_VARIABLES = 6
_MAX_ITEMS = 9
_MAX_LENGTH = 30
_MAX_REMEMBERED = 50_000
_UNBOUND = object()
_SCALARS = frozenset((int, bool, str, type(None)))
_COLLECTIONS = frozenset((tuple, list, set))


def variable_names(function: Function) -> list[str]:
    """The function's variables, with those that say where and what it writes near the front."""
    names = sorted(
        (node for node in function.nodes if isinstance(node, ast.Name)),
        key=lambda node: (node.lineno, node.col_offset),
    )
    assigned = [node.id for node in names if isinstance(node.ctx, ast.Store)]
    writes = [
        node
        for node in function.nodes
        if isinstance(node, ast.Assign) and any(map(is_item_write, node.targets))
    ]
    used = [node.id for write in writes for node in ast.walk(write) if isinstance(node, ast.Name)]
    ranked = [*function.parameters, *(name for name in assigned if name in used), *assigned]
    return [name for name in dict.fromkeys(ranked) if name not in ("self", "_")]


class Variables:
    """Describes some of a function's variables, as a text such as `row=0\\tcol=2`."""

    def __init__(self, names: list[str], texts: Texts) -> None:
        self._texts = texts
        self._set_names(names)

    def _set_names(self, names: list[str]) -> None:
        self._names = names
        self._get_values = itemgetter(*names) if names else None
        # The same few values come again and again, and formatting them is the slow part.
        self._indexes: dict[object, int] = {}

    def text_index(self, frame: FrameType) -> int:
        if self._get_values is None:
            return 0
        try:
            return self._indexes[self._get_values(frame.f_locals)]
        except (KeyError, TypeError):
            # The values are new, or one is unbound, or is a list.
            return self._describe(frame.f_locals.copy())

    def _describe(self, variables: dict[str, object]) -> int:
        values = tuple(map(variables.get, self._names, repeat(_UNBOUND)))
        key = values[0] if len(values) == 1 else values
        try:
            return self._indexes[key]
        except KeyError:
            is_hashable = True
        except TypeError:
            is_hashable = False
        pairs = list(zip(self._names, values, strict=True))
        parts = [f"{name}={text}" for name, value in pairs if (text := _short_text(value))]
        index = self._texts["\t".join(parts[:_MAX_VARIABLES])]
        if large := [name for name, value in pairs if _is_large(value)]:
            self._set_names([name for name in self._names if name not in large])
        elif is_hashable and len(self._indexes) < _MAX_REMEMBERED:
            self._indexes[key] = index
        return index


def _is_large(value: Any) -> bool:
    """Whether a variable that has held this value is not worth looking at again."""
    if type(value) in _COLLECTIONS:
        return len(value) > _MAX_ITEMS or not _SCALARS.issuperset(map(type, value))
    if type(value) is str:
        return len(value) > _MAX_LENGTH
    return not (value is _UNBOUND or value is None or isinstance(value, Integral))


def describe_result(value: Any) -> tuple[int, str]:
    """The kind of a returned value, and its text."""
    if value is False:
        return FALSE, "False"
    if value is None:
        return NONE, "None"
    if value is True:
        return TRUE, "True"
    if isinstance(value, Integral):
        return NUMBER, _short_text(value) or "a number"
    if any(boards_in(value, depth=1)):
        return TRUTHY, "a board"
    if type(value).__name__ in ("bool", "bool_"):
        return describe_result(bool(value))  # numpy has a bool of its own.
    text = _short_text(value) or f"a {type(value).__name__}"
    if type(value) is tuple and value and (value[0] is False or value[-1] is False):
        return FALSY, text  # Such as `return False, board`.
    is_empty = type(value) in (*_COLLECTIONS, str, dict, float) and not value
    return (FALSY if is_empty else TRUTHY), text


def _short_text(value: Any) -> str:
    """Never calls the program's own `__repr__`, which could do anything."""
    kind = type(value)
    if kind in _COLLECTIONS:
        if _is_large(value):
            return ""
    elif kind not in _SCALARS:
        if kind.__module__ != "numpy" or not isinstance(value, Integral):
            return ""
        value = int(value)
    try:
        text = repr(value)
    except ValueError:  # An integer with too many digits.
        return ""
    return text if len(text) <= _MAX_LENGTH else ""
