//! A puzzle that has been proved to have one solution, and the path of hints that leads there.

use super::{Hint, Position, path};
use crate::board::Grid;
use crate::solver::{self, Answer, Verdict};

/// A puzzle with exactly one solution. Only such a puzzle has hints and a grade, because some
/// techniques rely on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct UniquePuzzle {
    clues: Grid,
    solution: Grid,
}

impl UniquePuzzle {
    /// Solves the puzzle, and fails with the verdict if it has no solution or several.
    pub fn new(clues: Grid) -> Result<Self, Verdict> {
        Self::from_answer(clues, &solver::solve(&clues))
    }

    pub(crate) fn from_answer(clues: Grid, answer: &Answer) -> Result<Self, Verdict> {
        match (answer.verdict(), answer.first) {
            (Verdict::Unique, Some(solution)) => Ok(Self { clues, solution }),
            (verdict, _) => Err(verdict),
        }
    }

    /// The puzzle as it was given.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Its only solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The steps from the clues to the solution, each the simplest there is. Each is worked out only
    /// when it is asked for.
    pub fn hints(&self) -> impl Iterator<Item = Hint> + use<> {
        self.hints_at(Position::of_clues(self.clues))
    }

    /// The steps from a half-solved board. `None` if it lacks a clue or has a wrong digit.
    ///
    /// ```
    /// let puzzle = clew::logic::UniquePuzzle::new("......12.1....3.".parse()?).unwrap();
    /// assert_eq!(puzzle.hints_from(&"1243431231242.3.".parse()?).unwrap().count(), 2);
    /// assert!(puzzle.hints_from(&"2.....12.1....3.".parse()?).is_none());
    /// # Ok::<(), clew::ReadError>(())
    /// ```
    pub fn hints_from(&self, board: &Grid) -> Option<impl Iterator<Item = Hint> + use<>> {
        let is_on_the_way = board.keeps(&self.clues) && self.solution.keeps(board);
        is_on_the_way.then(|| self.hints_at(Position::of_clues(*board)))
    }

    /// The steps from a position that has no mistake.
    pub(crate) fn hints_at(self, position: Position) -> impl Iterator<Item = Hint> {
        path::hints(position, self.solution)
    }
}
