"""How a program is given Clew's puzzle."""

import unittest

from .running import (
    FIXTURES,
    LINE,
    OTHER,
    OTHER_LINE,
    PUZZLE,
    SOLUTION,
    STARTER,
    WRITES,
    Run,
    after_starter,
    rows,
)

CHUNKS = "[[int(s) for s in t[k:k + 9]] for k in range(0, 81, 9)]"


class Scripts(unittest.TestCase):
    def assert_given(self, script, insist=False):
        run = Run(after_starter(f"import sys, csv, argparse\n{script}\nsolve(b)"), insist=insist)
        self.assertEqual((run.origin, run.puzzle, run.writes), ("input", PUZZLE, WRITES))
        self.assertEqual(run.end["reason"], "finished")

    def test_standard_input_in_any_form(self):
        for script in (
            "b = [[int(s) for s in input().split()] for _ in range(9)]",
            "b = [[int(s) for s in input(f'Row {k}: ')] for k in range(9)]",
            "b = [[int(s) for s in line.split(',')] for line in sys.stdin]",
            "b = [[int(input()) for _ in range(9)] for _ in range(9)]",
            "n = int(input())\nb = [[int(s) for s in input().split()] for _ in range(n)]",
            "b = [[0 if s == '.' else '?123456789'.index(s) for s in input()] for _ in range(9)]",
            f"t = input()\n{'b = ' + CHUNKS}",
            f"t = sys.stdin.buffer.read().split()\nb = {CHUNKS}",
            f"input('Press Enter to start')\nt = input()\nb = {CHUNKS}",
            "b = eval(input())",
        ):
            with self.subTest(script):
                self.assert_given(script)

    def test_arguments_and_files(self):
        for script in (
            f"t = sys.argv[1]\nb = {CHUNKS}",
            "b = [[int(s) for s in line.split()] for line in open(sys.argv[1])]",
            "b = [[int(s) for s in row] for row in csv.reader(open('data/a.csv'))]",
            "b = [[int(s) for s in line.strip()] for line in open(input('File name: '))]",
            "p = argparse.ArgumentParser()\np.add_argument('f')\n"
            f"t = open(p.parse_args().f).read()\nb = {CHUNKS}",
        ):
            with self.subTest(script):
                self.assert_given(script)

    def test_insisting_replaces_the_literal_in_its_own_shape(self):
        drawn = "\n".join(" ".join(map(str, row)) for row in rows(OTHER))
        for script in (
            f"b = {rows(OTHER)}",
            f"_ = 0\nb = {str(rows(OTHER)).replace('0', '_')}",
            f"t = {OTHER}\nb = {CHUNKS}",
            f"t = '{OTHER_LINE.replace('0', '.')}'.replace('.', '0')\nb = {CHUNKS}",
            f"t = {drawn!r}.split()\nb = {CHUNKS}",
            "b = []\n" + "\n".join(f"b.append({row})" for row in rows(OTHER)),
        ):
            with self.subTest(script):
                self.assert_given(script, insist=True)

    def test_every_fixture_can_be_made_to_take_the_puzzle(self):
        paths = sorted(FIXTURES.glob("*.py"))
        self.assertGreaterEqual(len(paths), 12)
        for path in paths:
            with self.subTest(path.name):
                run = Run(path.read_text(), insist=True)
                self.assertEqual((run.puzzle, run.end["reason"]), (PUZZLE, "finished"))
                self.assertLessEqual(set(enumerate(SOLUTION)), {*enumerate(PUZZLE), *run.writes})

    def test_questions_after_the_solution_do_not_end_in_an_error(self):
        for question in (
            "input('Press Enter to leave')",
            "input()",
            "while input('Again? (y/n)') != 'n': pass",
            "while True:\n    try: int(input())\n    except: pass",
        ):
            with self.subTest(question):
                run = Run(after_starter(f"solve({rows(PUZZLE)})\n{question}"))
                self.assertEqual((run.writes, run.end["reason"]), (WRITES, "finished"))

    def test_a_pause_in_the_search_and_clearing_the_screen_are_passed_over(self):
        pause = "    input('More?'); time.sleep(60); os.system('exit 1')\n    row, col = empty"
        run = Run("import os, time\n" + STARTER.replace("    row, col = empty", pause))
        self.assertEqual(run.writes, WRITES)

    def test_a_file_that_the_program_writes_reads_back(self):
        script = "with open('/log.txt', 'w') as f: f.write('hi')\nprint(open('/log.txt').read())"
        self.assertEqual(Run(after_starter(f"solve({rows(PUZZLE)})\n{script}")).output, "hi\n")


class Calls(unittest.TestCase):
    def assert_called(self, source, call, insist=False):
        run = Run(source, insist=insist)
        self.assertEqual((run.origin, run.call, run.board), ("call", call, SOLUTION))

    def test_functions_and_classes(self):
        for name, call in [
            ("row_column", "fill(board, 0, 0)"),
            ("leetcode_sets", "Solution().solveSudoku(board)"),
            ("overwrites", "solve(board)"),
            ("shuffled", "Solver(board).solve()"),
        ]:
            with self.subTest(name):
                self.assertEqual(Run((FIXTURES / f"{name}.py").read_text()).call, call)

    def test_a_global_board_that_is_never_defined(self):
        self.assert_called(STARTER.replace("solve(board)", "solve()"), "solve()")

    def test_a_demonstration_that_cannot_run(self):
        for script in (
            "import tkinter\nroot = tkinter.Tk()\nroot.mainloop()",
            "import no_such_package\nsolve(no_such_package.board())",
            "import json\nsolve(json.load(open('a.json'))['board'])",
            "while input('Command: ') != 'go': pass",
        ):
            with self.subTest(script):
                self.assert_called(after_starter(script), "solve(board)")

    def test_a_solver_that_draws_as_it_goes(self):
        draw = "    pygame.display.update(); print(Fore.RED + colored(empty))\n    row, col = empty"
        imports = "import pygame\nfrom colorama import Fore\nfrom termcolor import colored\n"
        self.assert_called(imports + STARTER.replace("    row, col = empty", draw), "solve(board)")

    def test_insisting_on_a_puzzle_that_is_no_literal(self):
        script = f"t = str(int('{OTHER_LINE[:40]}'))\nt = t.zfill(40) + '{OTHER_LINE[40:]}'\n"
        source = after_starter(f"{script}solve({CHUNKS})")
        self.assertEqual(Run(source).puzzle, OTHER)
        self.assert_called(source, "solve(board)", insist=True)

    def test_the_program_s_own_exception_is_not_hidden_by_a_call(self):
        for script, name in [
            (f"t = '{LINE}'\nb = {CHUNKS}\nb[9]\nsolve(b)", "IndexError"),
            (f"t = input()\nb = {CHUNKS}\nb.show()\nsolve(b)", "AttributeError"),
            (f"t = inptu()\nsolve({CHUNKS})", "NameError"),
        ]:
            with self.subTest(name):
                self.assertEqual(Run(after_starter(script)).end["name"], name)

    def test_a_table_keyed_by_pairs_does_not_make_the_board_one(self):
        source = STARTER.replace("    size = len", "    {(0, 0): 1}[row, col]\n    size = len")
        self.assertEqual(Run(source).end["message"], "(0, 3)")


class UnseenBoards(unittest.TestCase):
    """The board is one large number, which the tracer cannot read."""

    SOURCE = """
def search(n, k):
    if k == 81:
        print(str(n)[::-1])
        return True
    at = lambda cell: n // 10**cell % 10
    if at(k):
        return search(n, k + 1)
    box = lambda cell: (cell // 27, cell % 9 // 3)
    near = {at(j) for j in range(81) if j // 9 == k // 9 or j % 9 == k % 9 or box(j) == box(k)}
    return any(search(n + d * 10**k, k + 1) for d in range(1, 10) if d not in near)

def pack(rows):
    return sum(rows[k // 9][k % 9] * 10**k for k in range(81))
"""

    def test_a_printed_answer_settles_how_to_run_the_program(self):
        for script, origin, puzzle in [
            ("search(int(''.join(input() for _ in range(9))[::-1]), 0)", "input", PUZZLE),
            (f"search(pack({rows(OTHER)}), 0)", "own", OTHER),
            (
                "class S:\n def __init__(s, board): s.n = pack(board)\n"
                " def solve(s): search(s.n, 0)",
                "call",
                PUZZLE,
            ),
        ]:
            with self.subTest(origin):
                run = Run(self.SOURCE + script)
                self.assertEqual((run.origin, run.puzzle), (origin, puzzle))
                self.assertEqual(run.end["reason"], "finished")
