"""Runs a source through the tracer, and reads its messages back."""

import json
import textwrap
from collections import namedtuple
from pathlib import Path

import tracer
from tracer.record import Caps

WRITE, CALL, RETURN, PRINT, TALLY = range(5)

LINE = "096040001100060004504810390007950043030080000405023018010630059059070830003590007"
OTHER_LINE = "004006079000000602056092300078061030509000406020540890007410920105000000840600100"
PUZZLE = [int(sign) for sign in LINE]
OTHER = [int(sign) for sign in OTHER_LINE]
STARTER = (Path(__file__).parent.parent / "starter.py").read_text()
FIXTURES = Path(__file__).parents[3] / "tests/fixtures/solvers"

Step = namedtuple("Step", "kind a b line variables")


def rows(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def after_starter(script):
    return STARTER + textwrap.dedent(script)


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


class Run:
    def __init__(self, source, puzzle=PUZZLE, insist=False, **caps):
        self.messages = []
        request = {"source": textwrap.dedent(source), "puzzle": puzzle, "insist": insist}
        tracer.run(json.dumps(request), self._receive, Caps(**caps))

    def _receive(self, line):
        [(key, body)] = json.loads(line).items()
        self.messages.append(key)
        if key == "begin":
            self.functions = body["functions"]
            self.puzzle = self.origin = self.call = self.end = None
            self.steps, self.texts = [], [""]
        elif key == "puzzle":
            assert self.puzzle is None and not self.writes
            self.puzzle, self.origin, self.call = body["cells"], body["origin"], body["call"]
        elif key == "steps":
            self.texts += body["texts"]
            numbers = body["numbers"]
            self.steps += (Step(*numbers[at : at + 5]) for at in range(0, len(numbers), 5))
        else:
            assert self.end is None
            self.end = body

    def of_kind(self, kind):
        return [step for step in self.steps if step.kind == kind]

    @property
    def writes(self):
        return [(step.a, step.b) for step in self.of_kind(WRITE)]

    @property
    def output(self):
        return "".join(self.texts[step.b] for step in self.of_kind(PRINT))

    @property
    def board(self):
        cells = list(self.puzzle)
        for cell, digit in self.writes:
            cells[cell] = digit
        return cells


def plain_search(puzzle):
    """The writes of the textbook search and its solution, found without the tracer."""
    writes = []

    class Row(list):
        def __setitem__(self, column, digit):
            writes.append((self.start + column, digit))
            super().__setitem__(column, digit)

    board = [Row(row) for row in rows(puzzle)]
    for index, row in enumerate(board):
        row.start = 9 * index
    namespace = {}
    exec(STARTER, namespace)
    assert namespace["solve"](board)
    return writes, [digit for row in board for digit in row]


WRITES, SOLUTION = plain_search(PUZZLE)
