//! A minimal set of clues that have no solution.

use super::trials::Trials;
use crate::board::{CellSet, Grid};
use crate::rules::Puzzle;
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

/// Drops each clue and each drawn rule that the contradiction is quickly shown to do without.
pub fn in_variant(puzzle: &Puzzle, trials: &mut Trials) -> CellSet {
    if let Some(breach) = puzzle.rules().breaches(puzzle.clues()).first() {
        return breach.cells;
    }
    let shape = puzzle.shape();
    let mut needed = puzzle.clone();
    for (cell, _) in puzzle.clues().filled() {
        let without = needed.with_clues(needed.clues().with(cell, None));
        if trials.has_no_solution(&without) {
            needed = without;
        }
    }
    for index in (0..puzzle.rules().constraints().len()).rev() {
        let mut others = needed.rules().constraints().to_vec();
        let dropped = others.remove(index);
        if !needed.rules().depend_on(&dropped)
            && let Ok(without) =
                Puzzle::new(*needed.clues(), needed.rules().with_constraints(others))
            && trials.has_no_solution(&without)
        {
            needed = without;
        }
    }
    let clues = needed.clues().filled().map(|(cell, _)| cell).collect();
    needed.rules().constraints().iter().fold(clues, |cells, rule| cells | rule.cells(shape))
}
