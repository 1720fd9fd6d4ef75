"""Runs a student's Sudoku solver unmodified, and records what it does to the board.

The tracer only records. The messages that it sends are read and judged by `src/review`.

| Stage | Modules |
|---|---|
| Read the source | `program`, `call_graph`, `literals` |
| Choose how to run it | `runner`, `input_forms`, `entry_points` |
| Run it | `attempt`, `instrument`, `environment`, `console` |
| Watch it | `probes`, `board_finder`, `board_follower`, `layouts`, `variables` |
| Report | `record` |
"""

from .runner import imports, run

__all__ = ["imports", "run"]
