"""Adds calls of the probes to a program's tree, keeping its behaviour and its line numbers."""

import ast
from typing import TypeVar

from .call_graph import CallGraph, Function, name_of, takes_from_a_stack

PREFIX = "_clew_"

_BOUNDED_ITERATORS = ("range", "enumerate", "zip", "items", "keys", "values", "sorted", "reversed")
_LONG_RANGE = 1000

_Node = TypeVar("_Node", bound=ast.AST)


def instrument(tree: ast.Module, graph: CallGraph) -> None:
    _Instrumenter(graph).visit(tree)


def _probe(name: str, *arguments: ast.expr | int) -> ast.Call:
    """A call of the method of `Probes` with this name."""
    values = [ast.Constant(a) if isinstance(a, int) else a for a in arguments]
    return ast.Call(ast.Name(PREFIX + name, ast.Load()), values, [])


def _none() -> ast.expr:
    return ast.Constant(None)


def _on_line(node: _Node, line: int) -> _Node:
    """Gives a line to a new node, and to the new nodes under it."""
    if isinstance(node, ast.expr | ast.stmt) and not hasattr(node, "lineno"):
        node.lineno = node.end_lineno = line
        node.col_offset = node.end_col_offset = 0
        for child in ast.iter_child_nodes(node):
            _on_line(child, line)
    return node


def _statement(line: int, name: str, *arguments: ast.expr | int) -> ast.stmt:
    return _on_line(ast.Expr(_probe(name, *arguments)), line)


def _targets(target: ast.expr) -> list[ast.expr]:
    if isinstance(target, ast.Tuple | ast.List):
        return [leaf for part in target.elts for leaf in _targets(part)]
    return [target]


def _container(target: ast.expr) -> ast.expr:
    """`self.board` for `self.board[r][c]`, or None where looking again could have an effect."""
    while isinstance(target, ast.Subscript):
        target = target.value
    if isinstance(target, ast.Name):
        return ast.Name(target.id, ast.Load())
    if isinstance(target, ast.Attribute) and isinstance(target.value, ast.Name):
        return ast.Attribute(_container(target.value), target.attr, ast.Load())
    return _none()


def _row_and_column(target: ast.expr) -> tuple[ast.expr, ast.expr] | None:
    """The indexes of `board[row][col]`, if they are plain names."""
    match target:
        case ast.Subscript(ast.Subscript(ast.Name() | ast.Attribute(), ast.Name() as row), column):
            return (row, column) if isinstance(column, ast.Name) else None
    return None


def _adds_one(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp):
        is_same = ast.unparse(node.targets[0]) == ast.unparse(node.value.left)
        operator, amount = node.value.op, node.value.right
    elif isinstance(node, ast.AugAssign):
        is_same, operator, amount = True, node.op, node.value
    else:
        return False
    is_one = isinstance(amount, ast.Constant) and amount.value == 1
    return is_same and is_one and isinstance(operator, ast.Add)


def _may_run_long(loop: ast.For) -> bool:
    if not isinstance(loop.iter, ast.Call):
        return False
    constants = [node.value for node in ast.walk(loop.iter) if isinstance(node, ast.Constant)]
    is_long = any(isinstance(value, int) and value > _LONG_RANGE for value in constants)
    has_power = any(isinstance(node, ast.Pow) for node in ast.walk(loop.iter))
    return is_long or has_power or name_of(loop.iter.func) not in _BOUNDED_ITERATORS


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, graph: CallGraph) -> None:
        self._graph = graph
        self._function: Function | None = None

    @property
    def _is_followed(self) -> bool:
        return self._function is not None and self._function.is_followed

    @property
    def _is_search(self) -> bool:
        if self._function is None:
            return not self._graph.followed
        return self._function.is_search

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self._function
        function = self._function = next(f for f in self._graph.functions if f.node is node)
        self.generic_visit(node)
        self._function = outer
        start = 0 if ast.get_docstring(node) is None else 1
        if function.is_followed:
            last_line = node.end_lineno or node.lineno
            body = [*node.body[start:], _statement(last_line, "returning", _none(), last_line)]
            node.body[start:] = [
                _statement(node.lineno, "enter", self._graph.followed.index(function)),
                _on_line(ast.Try(body, [], [], [_statement(last_line, "leave")]), node.lineno),
            ]
        elif function.is_recursive:
            node.body.insert(start, _statement(node.lineno, "tick"))
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self._is_followed:
            value = node.value or _none()
            node.value = _on_line(_probe("returning", value, node.lineno), node.lineno)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self._is_followed:
            value = node.value or _none()
            node.value = _on_line(_probe("yielding", value), node.lineno)
        return node

    def visit_While(self, node: ast.While | ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, _statement(node.lineno, "tick"))
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        if self._function is None or _may_run_long(node):
            return self.visit_While(node)
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        return self._with_probes(node, [leaf for t in node.targets for leaf in _targets(t)])

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        return self._with_probes(node, [node.target])

    def _with_probes(
        self, node: ast.Assign | ast.AugAssign, targets: list[ast.expr]
    ) -> list[ast.stmt]:
        self.generic_visit(node)
        line = node.lineno
        statements: list[ast.stmt] = [node]
        stores = [t for t in targets if isinstance(t, ast.Subscript | ast.Attribute)]
        if len(targets) == 1 and (indexes := _row_and_column(targets[0])):
            arguments = (_container(targets[0]), *indexes, line, self._is_search)
            statements.append(_statement(line, "wrote_cell", *arguments))
        elif stores:
            is_item = isinstance(stores[0], ast.Subscript)
            container = _container(stores[0]) if is_item else _none()
            statements.append(_statement(line, "wrote", container, line, self._is_search))
        elif self._is_search and takes_from_a_stack(node.value):
            names = [_container(target) for target in targets]
            statements.append(_statement(line, "took", ast.Tuple(names, ast.Load())))
        if _adds_one(node) and (stores or self._is_search or self._is_shared(targets[0])):
            statements.append(_statement(line, "counted", line))
        return statements

    def _is_shared(self, target: ast.expr) -> bool:
        nodes = self._function.nodes if self._function else ()
        declarations = (n for n in nodes if isinstance(n, ast.Global | ast.Nonlocal))
        return any(name_of(target) in declaration.names for declaration in declarations)
