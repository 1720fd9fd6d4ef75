"""Works out from the source which functions are the search, and which lead to it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

Definition = ast.FunctionDef

SOLVER_NAME = re.compile(r"sol[vu]|search|back_?track|dfs|bfs|brute|guess|resol", re.IGNORECASE)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_LOOPS = (ast.For, ast.While, ast.ListComp, ast.GeneratorExp, ast.SetComp)
_TAKING_METHODS = ("pop", "popleft", "heappop", "get")


@dataclass(eq=False)
class Function:
    node: Definition
    owner: ast.ClassDef | None
    parent: "Function | None"
    callees: set["Function"] = field(default_factory=set)
    reached: set["Function"] = field(default_factory=set)
    is_search: bool = False
    is_followed: bool = False

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def is_recursive(self) -> bool:
        return self in self.reached

    @property
    def parameters(self) -> list[str]:
        arguments = self.node.args
        return [a.arg for a in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs)]

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(own_nodes(self.node))

    def nodes_reached(self) -> Iterator[ast.AST]:
        for function in {self, *self.reached}:
            yield from function.nodes


def own_nodes(root: ast.AST) -> Iterator[ast.AST]:
    """The nodes under the root, without the insides of the functions defined there."""
    waiting = list(ast.iter_child_nodes(root))
    for node in waiting:
        yield node
        if not isinstance(node, _DEFINITIONS):
            waiting += ast.iter_child_nodes(node)


def name_of(node: ast.AST) -> str:
    """The last word of `name` or `owner.name`."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def is_item_write(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)


def is_input(node: ast.AST) -> bool:
    return name_of(node) in ("input", "stdin")


def takes_from_a_stack(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and name_of(node.func) in _TAKING_METHODS


class CallGraph:
    def __init__(self, tree: ast.Module) -> None:
        self.functions = list(_functions_in(tree, None, None))
        for function in self.functions:
            function.callees = self.used_by(function.node, function)
        for function in self.functions:
            function.reached = _reached_from(function)
        searches = self._recursive_searches() or self._iterative_searches()
        for function in self.functions:
            function.is_search = function in searches
            function.is_followed = function.is_search or not searches.isdisjoint(function.reached)
        self.followed = [function for function in self.functions if function.is_followed]

    def used_by(self, root: ast.AST, user: Function | None = None) -> set[Function]:
        """The functions that the code calls or passes on, as far as names can tell."""
        used: set[Function] = set()
        nodes = user.nodes if user and root is user.node else list(own_nodes(root))
        variables = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
        variables.update(user.parameters if user else ())
        for node in nodes:
            if isinstance(node, ast.Name) and node.id not in variables:
                used.update(self._named(node.id, user))
            elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                used.update(self._methods(node.func, user))
        return used

    def _named(self, name: str, user: Function | None) -> list[Function]:
        scope = user
        while True:
            found = [f for f in self.functions if f.parent is scope and _is_called_by(f, name)]
            if found or scope is None:
                return found
            scope = scope.parent

    def _methods(self, method: ast.Attribute, user: Function | None) -> list[Function]:
        found = [f for f in self.functions if f.owner and f.name == method.attr]
        if user and name_of(method.value) == "self":
            return [f for f in found if f.owner is user.owner] or found
        if user and isinstance(method.value, ast.Attribute) and len(found) > 1:
            # `self.solver.solve()` in a method called `solve` hands the work to another class.
            return [f for f in found if f is not user]
        return found

    def _recursive_searches(self) -> set[Function]:
        recursive = [f for f in self.functions if f.is_recursive]
        cycles = {frozenset(g for g in f.reached if f in g.reached) for f in recursive}
        likeness = {cycle: self._likeness_to_search(cycle) for cycle in cycles}
        cycles = {cycle for cycle in cycles if likeness[cycle] > 0}
        # Where one recursion calls another, one is the search. The other is a menu that starts
        # again, or propagation.
        losers = set()
        for outer in cycles:
            for inner in cycles - {outer}:
                if inner <= next(iter(outer)).reached:
                    losers.add(inner if likeness[outer] >= likeness[inner] else outer)
        return {function for cycle in cycles - losers for function in cycle}

    def _likeness_to_search(self, cycle: frozenset[Function]) -> int:
        loops = [(n, f) for f in cycle for n in f.nodes if isinstance(n, _LOOPS)]
        branches = any(not cycle.isdisjoint(self.used_by(loop, f)) for loop, f in loops)
        is_named = any(SOLVER_NAME.search(function.name) for function in cycle)
        writes = any(map(is_item_write, next(iter(cycle)).nodes_reached()))
        asks = any(is_input(node) for function in cycle for node in function.nodes)
        return 2 * branches + is_named + writes - 2 * asks

    def _iterative_searches(self) -> set[Function]:
        changers = [f for f in self.functions if any(map(_changes_state, f.nodes_reached()))]
        quiet = [f for f in changers if not any(map(is_input, f.nodes))]
        looping = [f for f in quiet if any(isinstance(node, ast.While) for node in f.nodes)]
        named = [f for f in changers if SOLVER_NAME.search(f.name)]
        found = [f for f in looping if f in named or any(f in g.reached for g in named)]
        found = found or looping or named
        return {f for f in found if not any(f in g.reached for g in found if g is not f)}


def _changes_state(node: ast.AST) -> bool:
    is_attribute_write = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    return is_attribute_write or is_item_write(node) or takes_from_a_stack(node)


def _is_called_by(function: Function, name: str) -> bool:
    if function.owner:
        return function.owner.name == name and function.name == "__init__"
    return function.name == name


def _functions_in(
    root: ast.AST, owner: ast.ClassDef | None, parent: Function | None
) -> Iterator[Function]:
    for node in ast.iter_child_nodes(root):
        if isinstance(node, Definition):
            function = Function(node, owner, parent)
            yield function
            yield from _functions_in(node, None, function)
        elif not isinstance(node, ast.expr):
            yield from _functions_in(
                node, node if isinstance(node, ast.ClassDef) else owner, parent
            )


def _reached_from(function: Function) -> set[Function]:
    reached: set[Function] = set()
    waiting = list(function.callees)
    while waiting:
        callee = waiting.pop()
        if callee not in reached:
            reached.add(callee)
            waiting.extend(callee.callees)
    return reached
