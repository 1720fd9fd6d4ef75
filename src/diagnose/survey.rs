//! The solutions of a puzzle that has several: some of them in full, and what all of them allow.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, DigitSet, Grid};
use crate::solver::{Count, WrongAnswer, solutions, solve};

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
        let listed = solutions(grid, Self::MOST_SOLUTIONS);
        let mut survey =
            Self { solutions: Vec::new(), possible: vec![DigitSet::EMPTY; Cell::SLOTS] };
        for solution in &listed {
            survey.include(solution, grid)?;
        }
        if listed.len() == Self::MOST_SOLUTIONS {
            survey.include_unlisted(grid)?;
        }
        survey.solutions = listed;
        Ok(survey)
    }

    /// With too many solutions to list, this asks directly about each digit not yet seen.
    fn include_unlisted(&mut self, grid: &Grid) -> Result<(), WrongAnswer> {
        for cell in grid.empty_cells().iter() {
            for digit in grid.shape().digits().iter() {
                if !self.possible(cell).contains(digit)
                    && grid.clash_at(cell, digit).is_none()
                    && let Some(solution) = solve(&grid.with(cell, Some(digit))).solution()
                {
                    self.include(solution, grid)?;
                }
            }
        }
        Ok(())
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
