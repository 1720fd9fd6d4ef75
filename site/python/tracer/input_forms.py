"""The forms in which a script may expect its puzzle, likeliest first."""

from dataclasses import dataclass

from .console import PUZZLE_FILE
from .grids import Grid, rows_of
from .program import Program


@dataclass(frozen=True)
class InputForm:
    """The text is both standard input and the contents of any file that the program opens."""

    text: str = ""
    arguments: tuple[str, ...] = ()


def takes_arguments(program: Program) -> bool:
    return not program.words.isdisjoint(("argv", "parse_args"))


def reads_files_unseen(program: Program) -> bool:
    return not program.words.isdisjoint(("loadtxt", "genfromtxt", "read_text", "fileinput"))


def input_forms(program: Program, puzzle: Grid) -> list[InputForm]:
    side = len(rows_of(puzzle))
    blanks = [".", "0"] if program.mentions(r"'\.'") else ["0", "."]
    blanks += [b for b in ("-1", "-", "_", "*", "x", "X", "?") if program.mentions(_tested(b))]
    # What comes between cells, and between rows.
    spaced, packed, one_line, commas = (" ", "\n"), ("", "\n"), ("", ""), (",", "\n")
    layouts = [packed, one_line, spaced, commas]
    if program.mentions(r"split\(','\)|csv|delimiter=','"):
        layouts = [commas, spaced, packed, one_line]
    elif program.mentions(r"split\((' ')?\)|loadtxt"):
        layouts = [spaced, packed, one_line, commas]
    layouts += [("\n", "\n"), (" ", " "), (",", ",")]
    bodies = [_spell(puzzle, blank, *layout) for layout in layouts for blank in blanks]
    headings = ["", "1\n", f"{side}\n", f"{side} {side}\n", "2\n", "Grid 01\n"]
    texts = [heading + body + "\n" for heading in headings for body in bodies]
    texts.append(str(rows_of(puzzle)) + "\n")

    forms = [InputForm(text) for text in texts]
    if not takes_arguments(program):
        return forms
    lines = [_spell(puzzle, blank, *one_line) for blank in blanks]
    by_argument = [InputForm(texts[0], (line,)) for line in lines]
    by_argument += [InputForm(texts[0], tuple(_spell(puzzle, b, *packed).split())) for b in blanks]
    by_file = [InputForm(text, (PUZZLE_FILE,)) for text in texts]
    by_file += [InputForm(body + "\n", (PUZZLE_FILE, "solution.txt")) for body in bodies]
    return [forms[0], *by_argument, *by_file, *forms[1:]]


def _tested(blank: str) -> str:
    return r"[=!]= -1\b" if blank == "-1" else rf"'[{blank}]'(?! \*)"


def _spell(puzzle: Grid, blank: str, between_cells: str, between_rows: str) -> str:
    rows = [[str(digit) if digit else blank for digit in row] for row in rows_of(puzzle)]
    return between_rows.join(between_cells.join(row) for row in rows)
