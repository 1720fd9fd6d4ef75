//! A minimal set of clues that have no solution.

use crate::board::{CellSet, Grid};
use crate::solver::count_solutions;

/// Drops each clue that the contradiction can do without. `grid` must have no solution.
pub fn minimal(grid: &Grid) -> CellSet {
    if let Some(clash) = grid.clashes().next() {
        return [clash.cell, clash.peer].into_iter().collect();
    }
    let mut needed = *grid;
    for (cell, _) in grid.filled() {
        let without = needed.with(cell, None);
        if count_solutions(&without, 1) == 0 {
            needed = without;
        }
    }
    needed.filled().map(|(cell, _)| cell).collect()
}
