"""The ways to call a program that solves nothing by itself, likeliest first."""

import ast
import builtins
import importlib
import re
from collections import Counter
from dataclasses import dataclass
from itertools import product
from math import isqrt
from typing import Any

from .call_graph import SOLVER_NAME, Function, is_input, name_of
from .grids import Grid, digit_of, rows_of, side_of
from .program import Program

_MAX_FUNCTIONS = 4

_BOARD = re.compile(r"board|grid|puzzle|sudoku|matrix|^(bo?|brd|mat|arr|table|field)$", re.I)
_POSITION = re.compile(
    r"^_?([ijkrcxyp]|(cur\w*|start_?)?(row|col|column)\w*|idx|index|pos\w*|cell\w*"
    r"|depth|level|count\w*|step)$",
    re.IGNORECASE,
)
_SIZE = re.compile(r"^(n|size|side|dim\w*|length)$", re.IGNORECASE)
_BLANK_CELLS = re.compile(r"empt|blank|zero|unfilled|spaces", re.IGNORECASE)


@dataclass(frozen=True)
class Shape:
    """How a program stores a board."""

    container: str
    blank: object

    def build(self, puzzle: Grid) -> object:
        is_text = isinstance(self.blank, str)
        rows = [
            [(str(digit) if is_text else digit) if digit else self.blank for digit in row]
            for row in rows_of(puzzle)
        ]
        cells = [cell for row in rows for cell in row]
        match self.container:
            case "flat":
                return cells
            case "string":
                return "".join(map(str, cells))
            case "numpy":
                return importlib.import_module("numpy").array(rows)
            case "pairs":
                return dict(zip(product(range(len(rows)), repeat=2), cells, strict=True))
            case _:
                return rows


@dataclass(frozen=True)
class EntryPoint:
    call: str
    shape: Shape
    # The global through which the function expects the board, if it takes none.
    global_name: str = ""

    def run(self, namespace: dict[str, Any], puzzle: Grid) -> list[object]:
        """Makes the call, and gives the values that may hold its answer."""
        board = self.shape.build(puzzle)
        side = side_of(puzzle)
        blanks = [divmod(cell, side) for cell, digit in enumerate(puzzle) if not digit]
        if self.global_name:
            namespace[self.global_name] = board
        result = eval(self.call, namespace, {"board": board, "blanks": blanks})
        if type(result).__name__ == "generator":
            result = next(result, None)
        return [result, board]


def entry_points(program: Program, side: int) -> list[EntryPoint]:
    functions = [f for f in program.graph.followed if f.parent is None]
    functions.sort(key=lambda function: _rank(function, functions))
    calls = [call for f in functions if (call := _call_of(f, program, side))][:_MAX_FUNCTIONS]
    return [EntryPoint(call, shape, name) for call, name in calls for shape in _shapes(program)]


def _rank(function: Function, functions: list[Function]) -> tuple[object, ...]:
    """A wrapper comes before the search that it starts, since it sets up what that needs."""
    asks = any(map(is_input, function.nodes))
    is_maker = re.search(r"generat|make|create|remove|test|main|unique", function.name) is not None
    wrapped = sum(other in function.reached for other in functions if other is not function)
    takes_board = function.owner is not None or bool(_required(function))
    is_named = SOLVER_NAME.search(function.name) is not None
    return asks, is_maker, not takes_board, not is_named, -wrapped, len(_required(function))


def _required(function: Function) -> list[str]:
    arguments = function.node.args
    names = [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)]
    is_static = any(name_of(node) == "staticmethod" for node in function.node.decorator_list)
    required = names[: len(names) - len(arguments.defaults)]
    required += [name for name in names[len(required) :][:1] if _BOARD.search(name)]
    return required[1:] if function.owner and not is_static else required


def _call_of(function: Function, program: Program, side: int) -> tuple[str, str] | None:
    arguments = _arguments(function, side)
    if arguments is None:
        return None
    callee = function.name
    given = arguments
    if owner := function.owner:
        makers = [f for f in program.graph.functions if f.owner is owner and f.name == "__init__"]
        maker_arguments = _arguments(makers[0], side) if makers else []
        if maker_arguments is None:
            return None
        if not makers and any(isinstance(node, ast.AnnAssign) for node in owner.body):
            maker_arguments = ["board"] if owner.decorator_list else []
        given = [*maker_arguments, *arguments]
        callee = f"{owner.name}({', '.join(maker_arguments)}).{function.name}"
        if function.name == "__init__":
            callee = owner.name
    call = f"{callee}({', '.join(arguments)})"
    if "board" in given:
        return call, ""
    name = _global_board(function)
    return (call, name) if name else None


def _arguments(function: Function, side: int) -> list[str] | None:
    names = _required(function)
    indexed = {name_of(n.value) for n in function.nodes if isinstance(n, ast.Subscript)}
    unknown = [n for n in names if not (_POSITION.match(n) or _SIZE.match(n))]
    likely = [n for n in names if _BOARD.search(n)] or unknown or [n for n in names if n in indexed]
    arguments = []
    for name in names:
        if name in likely[:1]:
            arguments.append("board")
        elif _BLANK_CELLS.search(name):
            arguments.append("blanks")
        elif re.search(r"solutions|results?|answers?", name):
            arguments.append("[]")
        elif _SIZE.match(name):
            is_position = function.is_recursive and _is_stepped(name, function)
            arguments.append("0" if is_position else str(side))
        elif _POSITION.match(name):
            arguments.append("(0, 0)" if name in indexed else "0")
        elif "box" in name:
            arguments.append(str(isqrt(side)))
        else:
            return None
    return arguments


def _is_stepped(name: str, function: Function) -> bool:
    calls = [n for n in function.nodes if isinstance(n, ast.Call)]
    arguments = [a for call in calls if name_of(call.func) == function.name for a in call.args]
    return any(ast.unparse(argument) == f"{name} + 1" for argument in arguments)


def _global_board(function: Function) -> str:
    """The global that the function and its helpers index the most."""
    names: Counter[str] = Counter()
    for user in sorted({function, *function.reached}, key=lambda f: f.node.lineno):
        nodes = user.nodes
        local = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
        local = {*local, *user.parameters, *vars(builtins)}
        local -= {name for n in nodes if isinstance(n, ast.Global) for name in n.names}
        for node in nodes:
            if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
                name = node.value.id
                names[name] += 0 if name in local else 10 if _BOARD.search(name) else 1
    return next((name for name, count in names.most_common(1) if count), "")


def _shapes(program: Program) -> list[Shape]:
    containers = ["nested"] if program.mentions(r"\]\[") else ["flat", "string", "nested"]
    if program.mentions(r"\w\[[\w:]+, [\w:]+\]|\.(shape|flatten|T)\b"):
        if program.mentions(r"\bnumpy\b"):
            containers.insert(0, "numpy")
        elif containers != ["nested"]:  # Or else the pairs are the keys of some other table.
            containers.insert(0, "pairs")
    if program.mentions(r"\.find\(|\[:\w+\] \+ "):
        containers.insert(0, "string")
    containers += ["flat", "string", "pairs"]
    shapes = [Shape(c, blank) for c in dict.fromkeys(containers) for blank in _blanks(program)]
    return [s for s in shapes if s.container != "string" or isinstance(s.blank, str)]


def _blanks(program: Program) -> list[object]:
    """The values that the program compares cells with or writes in them, commonest first."""
    constants = {
        name_of(node.targets[0]): node.value
        for node in ast.walk(program.tree)
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant | ast.UnaryOp)
    }
    votes: Counter[object] = Counter()
    for node in ast.walk(program.tree):
        if isinstance(node, ast.Compare):
            cell, value, weight = node.left, node.comparators[0], 2
        elif isinstance(node, ast.Assign):
            cell, value, weight = node.targets[0], node.value, 1
        else:
            continue
        if isinstance(cell, ast.Subscript):
            value = constants.get(name_of(value), value) if name_of(value).isupper() else value
            blank = -1 if ast.unparse(value) == "-1" else getattr(value, "value", value)
            if not isinstance(blank, bool) and digit_of(blank) == 0:
                votes[blank] += weight
    usual = [".", 0, "0"] if program.mentions(r"'\.'|List\[str\]") else [0, ".", "0"]
    return list(dict.fromkeys([*(blank for blank, _ in votes.most_common()), *usual]))
