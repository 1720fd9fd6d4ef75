//! A puzzle of any variant that has been proved to have one solution.

use super::{Hint, Position, Rating, UniquePuzzle, path};
use crate::board::{Grid, Pencilled};
use crate::rules::Puzzle;
use crate::solver::{Answer, Verdict};

/// As [`UniquePuzzle`], for a [`Puzzle`] of any variant. A classic one gets the same hints and grade.
///
/// ```
/// use clew::logic::{Technique, UniqueVariant};
///
/// let text = ".Shape~4x4.~R1C1_1~R3C2_3~R2C4_1.Cage~7~R1C3~R1C4.Thermo~R4C4~R4C3~R4C1";
/// let puzzle = UniqueVariant::new(text.parse()?).expect("it has one solution");
///
/// assert!(puzzle.hints().all(|hint| hint.technique() != Technique::Reveal));
/// # Ok::<(), clew::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct UniqueVariant {
    puzzle: Puzzle,
    solution: Grid,
}

impl From<UniquePuzzle> for UniqueVariant {
    fn from(classic: UniquePuzzle) -> Self {
        Self { puzzle: Puzzle::from(*classic.clues()), solution: *classic.solution() }
    }
}

impl UniqueVariant {
    /// Solves the puzzle, and fails with the verdict if it has no solution or several.
    pub fn new(puzzle: Puzzle) -> Result<Self, Verdict> {
        let answer = puzzle.solve();
        Self::from_answer(puzzle, &answer)
    }

    pub(crate) fn from_answer(puzzle: Puzzle, answer: &Answer) -> Result<Self, Verdict> {
        match (answer.verdict(), answer.first) {
            (Verdict::Unique, Some(solution)) => Ok(Self { puzzle, solution }),
            (verdict, _) => Err(verdict),
        }
    }

    /// The puzzle as it was given.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The steps from the clues to the solution, each the simplest there is.
    pub fn hints(&self) -> impl Iterator<Item = Hint> + use<> {
        self.hints_at(Pencilled::bare(*self.puzzle.clues()))
    }

    /// The steps from a board whose digits and notes have no mistake.
    pub(crate) fn hints_at(&self, board: Pencilled) -> impl Iterator<Item = Hint> + use<> {
        path::hints(Position::under(&self.puzzle, board), self.solution)
    }

    /// Rates the puzzle by the hardest of its [hints](Self::hints).
    pub fn rating(&self) -> Rating {
        Rating::of(self.start(), &self.solution)
    }

    pub(crate) fn start(&self) -> Position {
        Position::under(&self.puzzle, Pencilled::bare(*self.puzzle.clues()))
    }
}
