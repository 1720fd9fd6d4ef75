//! The solutions of a puzzle that has several: some of them in full, and what all of them allow.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, DigitSet, Grid};
use crate::rules::Puzzle;
use crate::solver::{Count, WrongAnswer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The first [`Self::MOST_SOLUTIONS`].
    pub solutions: Vec<Grid>,
    /// Indexed by [`Cell::slot`].
    possible: Vec<DigitSet>,
}

impl Survey {
    const MOST_SOLUTIONS: usize = Count::USUAL_LIMIT as usize;

    pub fn of(puzzle: &Puzzle) -> Result<Self, WrongAnswer> {
        let listed = puzzle.solutions(Self::MOST_SOLUTIONS);
        let mut survey =
            Self { solutions: Vec::new(), possible: vec![DigitSet::EMPTY; Cell::SLOTS] };
        for solution in &listed {
            survey.include(solution, puzzle)?;
        }
        if listed.len() == Self::MOST_SOLUTIONS {
            survey.include_unlisted(puzzle)?;
        }
        survey.solutions = listed;
        Ok(survey)
    }

    /// With too many solutions to list, this asks directly about each digit not yet seen.
    fn include_unlisted(&mut self, puzzle: &Puzzle) -> Result<(), WrongAnswer> {
        let grid = puzzle.clues();
        for cell in grid.empty_cells().iter() {
            for digit in grid.shape().digits().iter() {
                if !self.possible(cell).contains(digit)
                    && let Some(solution) =
                        puzzle.with_clues(grid.with(cell, Some(digit))).solutions(1).first()
                {
                    self.include(solution, puzzle)?;
                }
            }
        }
        Ok(())
    }

    /// The digits that the cell has in any solution, listed or not.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.possible[cell.slot()]
    }

    fn include(&mut self, solution: &Grid, puzzle: &Puzzle) -> Result<(), WrongAnswer> {
        for (cell, digit) in solution.filled() {
            self.possible[cell.slot()] = self.possible(cell) | DigitSet::only(digit);
        }
        if puzzle.is_solved_by(solution) { Ok(()) } else { Err(WrongAnswer) }
    }
}
