//! The solutions of a puzzle that has several: some of them in full, and what all of them allow.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, DigitSet, Grid};
use crate::solver::{Count, WrongAnswer, solve};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The first [`Self::MOST_SOLUTIONS`].
    pub solutions: Vec<Grid>,
    /// Indexed by [`Cell::slot`].
    possible: Vec<DigitSet>,
}

impl Survey {
    const MOST_SOLUTIONS: usize = Count::USUAL_LIMIT as usize;

    pub fn of(grid: &Grid) -> Result<Self, WrongAnswer> {
        let mut solutions = Vec::new();
        Count::visiting(Self::MOST_SOLUTIONS as u64 - 1, grid, &mut |write| {
            solutions.extend(write())
        });
        let mut survey =
            Self { solutions: Vec::new(), possible: vec![DigitSet::EMPTY; Cell::SLOTS] };
        solutions.iter().try_for_each(|solution| survey.include(solution, grid))?;

        // There may be too many solutions to list, so ask directly about each digit not yet seen.
        for cell in grid.empty_cells().iter().filter(|_| solutions.len() == Self::MOST_SOLUTIONS) {
            for digit in grid.shape().digits().iter() {
                if !survey.possible(cell).contains(digit) && grid.clash_at(cell, digit).is_none() {
                    solve(&grid.with(cell, Some(digit)))
                        .solution()
                        .map_or(Ok(()), |solution| survey.include(solution, grid))?;
                }
            }
        }
        Ok(Self { solutions, ..survey })
    }

    /// The digits that the cell has in any solution, listed or not.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.possible[cell.slot()]
    }

    fn include(&mut self, solution: &Grid, clues: &Grid) -> Result<(), WrongAnswer> {
        for (cell, digit) in solution.filled() {
            self.possible[cell.slot()] = self.possible(cell) | DigitSet::only(digit);
        }
        if solution.solves(clues) { Ok(()) } else { Err(WrongAnswer) }
    }
}
