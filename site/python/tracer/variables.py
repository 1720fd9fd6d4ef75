"""Short texts for the call stack: a function's small variables, and what it returned."""

import ast
from collections.abc import Mapping
from numbers import Integral
from typing import Any

from .boards import boards_in
from .call_graph import Function, is_item_write
from .record import FALSE, FALSY, NONE, NUMBER, TRUE, TRUTHY

_MAX_VARIABLES = 6
_MAX_ITEMS = 9
_MAX_LENGTH = 30
_MAX_NUMBER = 10**12
_SCALARS = frozenset((int, bool, str, type(None)))
_COLLECTIONS = frozenset((tuple, list, set))


def variable_names(function: Function) -> list[str]:
    """The function's variables, with those that say where and what it writes near the front."""
    names = sorted(
        (node for node in function.nodes() if isinstance(node, ast.Name)),
        key=lambda node: (node.lineno, node.col_offset),
    )
    assigned = [node.id for node in names if isinstance(node.ctx, ast.Store)]
    writes = [
        node
        for node in function.nodes()
        if isinstance(node, ast.Assign) and any(map(is_item_write, node.targets))
    ]
    used = [node.id for write in writes for node in ast.walk(write) if isinstance(node, ast.Name)]
    ranked = [*function.parameters, *(name for name in assigned if name in used), *assigned]
    return [name for name in dict.fromkeys(ranked) if name not in ("self", "_")]


def describe_variables(names: list[str], values: Mapping[str, Any]) -> str:
    parts = []
    for name in names:
        if name in values:
            value = values[name]
            if type(value) is int and -_MAX_NUMBER < value < _MAX_NUMBER:
                parts.append(f"{name}={value}")
            elif text := _short_text(value):
                parts.append(f"{name}={text}")
    return "\t".join(parts[:_MAX_VARIABLES])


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
        if len(value) > _MAX_ITEMS:
            return ""
        for item in value:
            if type(item) not in _SCALARS:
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
