"""How a run ends, and what it leaves behind."""

import json
import os
import sys
import time
import unittest

import tracer

from .running import (
    FIXTURES,
    OTHER,
    PUZZLE,
    RETURN,
    STARTER,
    WRITES,
    Run,
    after_starter,
    line_of,
    rows,
)


class Endings(unittest.TestCase):
    def test_programs_that_cannot_be_run(self):
        for source, reason, line, name in [
            ("x = 1\nif x\n    pass", "syntax", 2, "SyntaxError"),
            ("x = 1\nreturn x", "syntax", 2, "SyntaxError"),
            ("x = 1\nprint 'solved'", "python2", 2, ""),
            ("for i in xrange(9): pass", "python2", 1, ""),
            ("\nimport no_such_package.part", "package", 2, "no_such_package"),
            ("import turtle", "package", 1, "turtle"),
            ("while input() != 'go': pass", "input", 1, ""),
            ("import json\njson.load(open('a.json'))['x']", "file", 2, "a.json"),
            ("print('hello')", "no-board", 0, ""),
        ]:
            with self.subTest(source):
                end = Run(source).end
                self.assertEqual((end["reason"], end["line"], end["name"]), (reason, line, name))

    def test_an_exception_has_the_innermost_line_and_unwinds_the_calls(self):
        run = Run(STARTER.replace("in range(size)", "in range(size + 1)"))
        self.assertEqual((run.end["reason"], run.end["name"]), ("exception", "IndexError"))
        self.assertEqual(run.end["line"], line_of(STARTER, "if board[row][i]"))
        self.assertEqual((run.steps[-1].kind, run.steps[-1].a), (RETURN, 6))

    def test_endless_recursion(self):
        run = Run(STARTER.replace("] = digit", "] == digit"))
        self.assertEqual((run.end["name"], run.puzzle), ("RecursionError", PUZZLE))

    def test_a_search_that_never_writes_is_judged_on_its_first_puzzle(self):
        source = after_starter(f"solve({rows(PUZZLE)})\nsolve({rows(OTHER)})")
        run = Run(source.replace("if fits(board, row, col, digit)", "if False"))
        self.assertEqual((run.puzzle, run.writes), (PUZZLE, []))

    def test_exit_with_a_message(self):
        run = Run(after_starter(f"solve({rows(PUZZLE)})\nexit('done')"))
        self.assertEqual((run.end["reason"], run.output), ("finished", "done\n"))

    def test_memory(self):
        self.assertEqual(Run("x = [0] * 2**62").end["reason"], "memory")

    def test_the_step_cap_cannot_be_caught(self):
        source = after_starter(f"""
            while True:
                try:
                    solve({rows(PUZZLE)})
                except:
                    pass
            """)
        run = Run(source, steps=100)
        self.assertEqual((run.end["reason"], len(run.steps)), ("steps", 100))

    def test_the_time_cap_names_the_endless_loop_and_steps_are_sent_before_it(self):
        source = (FIXTURES / "iterative.py").read_text().replace("at -= 1", "pass")
        source = source.replace("    board[r][c] = 0\n", "    pass\n")
        run = Run(source, idle=1000)
        self.assertEqual((run.end["reason"], run.end["is_idle"]), ("time", True))
        self.assertEqual(run.end["line"], line_of(source, "while 0 <= at"))
        self.assertEqual(run.messages[-2:], ["steps", "end"])

    def test_a_run_leaves_the_interpreter_as_it_was(self):
        def state():
            streams = (sys.stdin, sys.stdout, sys.stderr, sys.argv, sys.modules["__main__"])
            return streams, sys.getrecursionlimit(), os.getcwd(), time.sleep, os.system

        before = state()
        Run("import sys\nsys.setrecursionlimit(9999)\nsys.stdout = None\nleft = 1")
        self.assertEqual(state(), before)
        self.assertEqual(Run("print(left)").end["name"], "NameError")
        self.assertEqual(Run(STARTER).writes, WRITES)

    def test_a_random_program_runs_the_same_each_time(self):
        source = (FIXTURES / "shuffled.py").read_text()
        self.assertEqual(Run(source).writes, Run(source).writes)

    def test_imports(self):
        def imports(source):
            return json.loads(tracer.imports(json.dumps({"source": source})))

        source = "import numpy.linalg as la, os\ndef f():\n    from os.path import join"
        self.assertEqual(imports(source), ["numpy", "os"])
        self.assertEqual(imports("import numpy\nif"), [])
