"""Prints the messages of one run, a line each."""

import argparse
import json
import sys
from pathlib import Path

from .record import Caps
from .runner import run


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tracer", description=__doc__)
    parser.add_argument("file", type=Path, help="a Sudoku solver")
    parser.add_argument("puzzle", help="one character a cell: . or 0 for a blank, A for 10")
    parser.add_argument("--insist", action="store_true", help="ignore the program's own puzzle")
    parser.add_argument("--seconds", type=float, default=Caps.seconds, help="the time cap")
    parser.add_argument("--steps", type=int, default=Caps.steps, help="the step cap")
    parser.add_argument("--idle", type=int, default=Caps.idle, help="the cap on idle loop rounds")
    options = parser.parse_args()
    request = {
        "source": options.file.read_text(encoding="utf-8", errors="replace"),
        "puzzle": [int(sign, 36) for sign in options.puzzle.replace(".", "0")],
        "insist": options.insist,
    }
    stdout = sys.stdout
    caps = Caps(options.steps, options.seconds, options.idle)
    run(json.dumps(request), lambda line: print(line, file=stdout, flush=True), caps)


main()
