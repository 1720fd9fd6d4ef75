"""Finds an answer in the output of a program whose board was never seen."""

import re

from .grids import Grid


def is_answered_in(text: str, puzzle: Grid) -> bool:
    """Whether the text's figures have a run that fills the puzzle and keeps its clues."""
    pattern = "".join(str(clue) if clue else "." for clue in puzzle)
    return any(puzzle) and re.search(pattern, re.sub("[^1-9]", "", text)) is not None
