"""A student's source, parsed, studied and compiled with probes."""

import ast
import re
import warnings
from types import CodeType

from .call_graph import CallGraph, is_input, name_of, own_nodes
from .frames import FILE_NAME
from .grids import Grid
from .instrument import instrument
from .literals import literals_in


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source.removeprefix("\ufeff"), FILE_NAME)


def _compile(statements: list[ast.stmt]) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(ast.Module(statements, []), FILE_NAME, "exec", dont_inherit=True)


def imported_modules(tree: ast.Module) -> list[str]:
    names: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    return list(dict.fromkeys(name.partition(".")[0] for name in names))


class Program:
    """Raises `SyntaxError`. Given a substitute, has that in place of each of its own puzzles."""

    def __init__(self, source: str, substitute: Grid | None = None) -> None:
        self.tree = parse(source)
        _compile(self.tree.body)
        self.graph = CallGraph(self.tree)
        self.words = {name_of(node) for node in ast.walk(self.tree)}
        self.text = ast.unparse(self.tree)

        probed = parse(source)
        literals = literals_in(probed)
        self.solutions = [literal.grid for literal in literals if 0 not in literal.grid]
        self.puzzles = [literal.grid for literal in literals if literal.is_puzzle]
        self.is_substituted = False
        for literal in literals:
            if substitute and literal.is_puzzle and len(literal.grid) == len(substitute):
                literal.replace(substitute)
                self.is_substituted = True
        graph = CallGraph(probed)
        demonstration = [node for node in probed.body if _is_demonstration(node, graph)]
        instrument(probed, graph)
        self.code = _compile(probed.body)
        self._definitions = [node for node in probed.body if node not in demonstration]

    def mentions(self, pattern: str) -> bool:
        """Whether the code, without its comments and with single quotes, has the pattern."""
        return re.search(pattern, self.text) is not None

    def definitions(self) -> list[CodeType]:
        """The statements that a function of the program may need, each to be run by itself."""
        return [_compile([statement]) for statement in self._definitions]


def _is_demonstration(statement: ast.stmt, graph: CallGraph) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    used = graph.used_by(statement)
    nodes = [*own_nodes(statement), *(node for f in used for node in f.nodes_reached())]
    solves = any(function.is_followed for function in used)
    return solves or isinstance(statement, ast.While) or any(map(is_input, nodes))
