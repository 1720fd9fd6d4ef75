"""However a program stores its board, the same search gives the same writes."""

import importlib.util
import unittest

from .running import (
    FIXTURES,
    LINE,
    OTHER,
    PUZZLE,
    SOLUTION,
    STARTER,
    WRITES,
    Run,
    after_starter,
    rows,
)

SEARCH = """
{setup}
PEERS = [[j for j in range(81) if i // 9 == j // 9 or i % 9 == j % 9
          or (i // 27, i % 9 // 3) == (j // 27, j % 9 // 3)] for i in range(81)]
def get(i):
    r, c = divmod(i, 9)
    return {cell}
def solve():
    blanks = [i for i in range(81) if get(i) == {blank}]
    if not blanks:
        return True
    i = blanks[0]
    r, c = divmod(i, 9)
    for d in {digits}:
        if all(get(j) != d for j in PEERS[i]):
            {place}
            if solve():
                return True
            {cell} = {blank}
    return False
solve()
"""
NUMBERS = f"[[int(s) for s in '{LINE}'[k:k + 9]] for k in range(0, 81, 9)]"


def search(setup, cell="b[r][c]", blank="0", digits="range(1, 10)", place=None):
    place = place or f"{cell} = d"
    return SEARCH.format(setup=setup, cell=cell, blank=blank, digits=digits, place=place)


class Layouts(unittest.TestCase):
    def assert_plain(self, source):
        run = Run(source, puzzle=OTHER)
        self.assertEqual((run.puzzle, run.origin), (PUZZLE, "own"))
        self.assertEqual(run.writes, WRITES)
        self.assertEqual(run.end["answers"], [SOLUTION])

    def test_any_kind_of_blank(self):
        for blank in (0, -1, None, ".", "0", " ", ""):
            spell = str if isinstance(blank, str) else int
            board = rows([spell(digit) if digit else blank for digit in PUZZLE])
            digits = [spell(digit) for digit in range(1, 10)]
            with self.subTest(blank):
                self.assert_plain(search(f"b = {board}", blank=repr(blank), digits=digits))

    def test_any_container(self):
        cell_class = "class Cell:\n    def __init__(self, v): self.value = v\n"
        for setup, cell in [
            (f"b = {PUZZLE}", "b[i]"),
            (f"b = {{divmod(i, 9): d for i, d in enumerate({PUZZLE})}}", "b[r, c]"),
            (
                f"b = {{chr(65 + i // 9) + str(i % 9): d for i, d in enumerate({PUZZLE})}}",
                "b[chr(65 + r) + str(c)]",
            ),
            (f"b = [[0] * 10] + [[0] + row for row in {NUMBERS}]", "b[r + 1][c + 1]"),
            (f"{cell_class}b = [[Cell(d) for d in row] for row in {NUMBERS}]", "b[r][c].value"),
            (f"class Game: pass\ng = Game()\ng.b = {NUMBERS}", "g.b[r][c]"),
        ]:
            with self.subTest(cell):
                self.assert_plain(search(setup, cell))

    @unittest.skipUnless(importlib.util.find_spec("numpy"), "needs numpy")
    def test_numpy(self):
        for cell in ("b[r, c]", "b[r][c]"):
            with self.subTest(cell):
                self.assert_plain(search(f"import numpy\nb = numpy.array({NUMBERS})", cell))

    def test_any_way_to_write(self):
        for place in (
            "b[r][c] += d",
            "b[r][c], last = d, i",
            "b[r] = b[r][:c] + [d] + b[r][c + 1:]",
            "row = b[r]; row[c] = d",
            "b[r].__setitem__(c, d)",
        ):
            with self.subTest(place):
                self.assert_plain(search(f"b = {NUMBERS}", place=place))

    def test_a_transpose_and_tables_of_flags_are_not_the_board(self):
        setup = f"b = {NUMBERS}\nt = [list(x) for x in zip(*b)]\nf = [[0] * 9 for _ in b]"
        self.assert_plain(search(setup, place="f[r][d - 1] = 1; t[c][r] = d; b[r][c] = d"))

    def test_loading_cell_by_cell_is_no_step(self):
        loads = "".join(f"b[{i // 9}][{i % 9}] = {d}\n" for i, d in enumerate(PUZZLE) if d)
        self.assert_plain(search("b = [[0] * 9 for _ in range(9)]\n" + loads))

    def test_other_sizes(self):
        for side, width in ((4, 2), (6, 3), (12, 4), (16, 4)):
            height = side // width
            solution = [
                (r % height * width + r // height + c) % side + 1
                for r in range(side)
                for c in range(side)
            ]
            puzzle = [0 if cell % 7 == 0 else digit for cell, digit in enumerate(solution)]
            with self.subTest(side):
                run = Run(STARTER, puzzle)
                self.assertEqual((run.puzzle, run.board), (puzzle, solution))

    def test_a_digit_written_over_its_own_leftover_is_a_step(self):
        run = Run((FIXTURES / "overwrites.py").read_text())
        self.assertEqual(run.writes, [write for write in WRITES if write[1]])

    def test_a_value_that_is_no_digit(self):
        for value, sent in (("10", 10), ("'?!'", 255), ("300", 255)):
            source = STARTER.replace("board[row][col] = 0", f"board[row][col] = {value}")
            cell = next(cell for cell, digit in WRITES if digit == 0)
            with self.subTest(value):
                self.assertIn((cell, sent), Run(source).writes)


class Copies(unittest.TestCase):
    def test_a_copy_for_each_guess_is_shown_as_writes(self):
        source = STARTER[: STARTER.index("            board[row][col] = digit")].replace(
            "return True  # the board is full", "return board"
        )
        source += """\
            copy = [line[:] for line in board]
            copy[row][col] = digit
            if found := solve(copy):
                return found
"""
        run = Run(source)
        self.assertEqual([w for w in run.writes if w[1]], [w for w in WRITES if w[1]])
        self.assertEqual((run.board, run.end["answers"]), (SOLUTION, [SOLUTION]))

    def test_boards_on_a_stack_are_shown_when_they_are_taken_off(self):
        source = (FIXTURES / "stack_of_boards.py").read_text()
        run = Run(source.replace("range(1, 10)", "range(9, 0, -1)"))
        self.assertEqual([w for w in run.writes if w[1]], [w for w in WRITES if w[1]])

    def test_a_helper_s_throwaway_copy_is_not_shown(self):
        trial = "    trial = [line[:] for line in board]\n    trial[row][col] = digit\n"
        source = STARTER.replace("    size = len(board)\n", trial + "    size = len(board)\n")
        self.assertEqual(Run(source).writes, WRITES)

    def test_the_puzzle_passed_beside_the_board_is_not_shown(self):
        source = STARTER.replace("solve(board)", "solve(clues, board)")
        run = Run(source + f"solve({rows(PUZZLE)}, {rows(PUZZLE)})")
        self.assertEqual(run.writes, WRITES)

    def test_a_global_board_that_is_put_back_from_a_copy(self):
        source = STARTER.replace("def solve(board):", "def solve():\n    global board")
        source = source.replace("solve(board)", "solve()")
        source = source.replace(
            "board[row][col] = digit", "saved = [x[:] for x in board]; board[row][col] = digit"
        ).replace("board[row][col] = 0", "board = saved")
        run = Run(source + f"board = {rows(PUZZLE)}\nsolve()")
        self.assertEqual(run.board, SOLUTION)
        self.assertEqual([w for w in run.writes if w[1]], [w for w in WRITES if w[1]])


class Phases(unittest.TestCase):
    def test_propagation_before_the_search_is_steps(self):
        run = Run(
            after_starter(f"""
            board = {rows(PUZZLE)}
            board[8][0] = {SOLUTION[72]}
            solve(board)
            """),
            OTHER,
        )
        self.assertEqual((run.puzzle, run.writes[0]), (PUZZLE, (72, SOLUTION[72])))

    def test_a_second_puzzle_is_not_recorded_but_its_output_is(self):
        run = Run(after_starter(f"for b in {rows(PUZZLE)}, {rows(OTHER)}:\n    print(solve(b))"))
        self.assertEqual((run.writes, run.output), (WRITES, "True\nTrue\n"))

    def test_digging_holes_in_the_solution_is_not_recorded(self):
        run = Run(after_starter(f"b = {rows(PUZZLE)}\nsolve(b)\nb[0][1] = 0"))
        self.assertEqual((run.writes, run.end["answers"]), (WRITES, [SOLUTION]))

    def test_a_solution_in_the_source_is_no_answer(self):
        source = after_starter(f"expected = {rows(SOLUTION)}\nsolve({rows(PUZZLE)})")
        run = Run(source.replace("return True  # the board is full", "return False"))
        self.assertEqual(run.end["answers"], [])
