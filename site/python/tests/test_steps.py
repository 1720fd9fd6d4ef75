"""Calls, returns, output and tallies."""

import unittest

from .running import (
    CALL,
    FIXTURES,
    PRINT,
    PUZZLE,
    RETURN,
    STARTER,
    TALLY,
    WRITE,
    Run,
    after_starter,
    line_of,
    rows,
)


def fixture(name):
    return (FIXTURES / f"{name}.py").read_text()


class Calls(unittest.TestCase):
    def test_steps_have_their_lines_and_variables(self):
        run = Run(STARTER)
        write, call = run.steps[1:3]
        self.assertEqual((write.kind, write.line), (WRITE, line_of(STARTER, "] = digit")))
        self.assertEqual(run.texts[write.variables], "row=0\tcol=0\tdigit=2\tempty=(0, 0)")
        self.assertEqual((call.kind, call.line), (CALL, line_of(STARTER, "if solve")))
        returns = {(step.a, run.texts[step.b], step.line) for step in run.of_kind(RETURN)}
        full = line_of(STARTER, "the board is full")
        last = STARTER.count("\n")
        self.assertEqual(returns, {(1, "False", last), (2, "True", full), (2, "True", last - 2)})

    def test_a_call_has_its_arguments(self):
        run = Run(fixture("row_column"))
        arguments = [run.texts[step.variables] for step in run.of_kind(CALL)[:2]]
        self.assertEqual(arguments, ["row=0\tcol=0", "row=0\tcol=1"])

    def test_the_search_and_what_leads_to_it_are_followed(self):
        for name, expected in [
            ("flat_list", {"search": True, "main": False}),
            ("leetcode_sets", {"solveSudoku": False, "backtrack": True}),
            ("iterative", {"solve": False}),
            ("candidate_strings", {"search": True}),
        ]:
            with self.subTest(name):
                functions = Run(fixture(name)).functions
                self.assertEqual({f["name"]: f["recursive"] for f in functions}, expected)

    def test_mutual_recursion(self):
        source = STARTER.replace("if solve(board)", "if descend(board)")
        run = Run(source + "def descend(board):\n    return solve(board)")
        self.assertEqual([f["recursive"] for f in run.functions], [True, True])

    def test_every_call_returns_even_from_a_generator_that_is_dropped(self):
        for ending in ("[next(solutions(", "[next(kept := solutions("):
            run = Run(
                fixture("all_solutions").replace("list(solutions(", ending).replace("}))", "}))]")
            )
            self.assertEqual(run.end["reason"], "finished")
            self.assertEqual(len(run.of_kind(CALL)), len(run.of_kind(RETURN)))

    def test_the_undo_in_a_finally_comes_before_the_return(self):
        source = STARTER.replace(
            "            if solve(board):\n                return True\n            board",
            "            try:\n                return solve(board)\n"
            "            finally:\n                board",
        )
        self.assertEqual([step.kind for step in Run(source).steps[-2:]], [WRITE, RETURN])

    def test_the_program_sees_nothing_of_the_probes(self):
        source = STARTER.replace("def solve(board):", 'def solve(board):\n    "Doc"')
        script = "print(solve.__doc__, solve.__code__.co_varnames[1:], 'clew' in str(dir()))"
        run = Run(source + f"solve({rows(PUZZLE)})\n{script}")
        self.assertEqual(run.output, "Doc ('empty', 'row', 'col', 'digit') False\n")


class Output(unittest.TestCase):
    def test_a_step_for_each_line_and_one_for_the_rest(self):
        run = Run(
            after_starter(f"""
            import sys
            solve({rows(PUZZLE)})
            print("a", end=" ")
            print("b\\nc", file=sys.stderr)
            print("\\ud800", end="")
            """)
        )
        self.assertEqual([run.texts[step.b] for step in run.of_kind(PRINT)], ["a b\n", "c\n", "?"])

    def test_past_the_cap_the_program_goes_on_and_a_printed_solution_is_a_tally(self):
        run = Run(after_starter(f"print('x' * 300_000)\nb = {rows(PUZZLE)}\nsolve(b)\nprint(b)"))
        self.assertEqual((len(run.output), run.end["is_output_cut"]), (200_000, True))
        self.assertEqual(run.steps[-1].kind, TALLY)

    def test_a_count_of_solutions_is_a_tally_but_a_count_of_calls_is_not(self):
        source = fixture("counter").replace("global total\n", "global total, n\n    n += 1\n")
        run = Run("n = 0\n" + source)
        self.assertEqual([s.line for s in run.of_kind(TALLY)], [line_of(source, "total +=") + 1])
