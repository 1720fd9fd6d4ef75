//! The answers for a puzzle of any variant. A classic one goes to the solvers of grids.

use super::tally::{Tally, Visitor};
use super::variant::{self, OutOfGuesses};
use super::{Answer, Count, WrongAnswer};
use crate::board::Grid;
use crate::rules::Puzzle;

impl Puzzle {
    /// Finds a solution, and goes on to find a second or to prove that there is none.
    ///
    /// ```
    /// let text = ".Shape~4x4.~R1C1_1~R3C2_3.Cage~7~R1C2~R1C3.Thermo~R4C4~R3C4~R2C4";
    /// let puzzle: clew::Puzzle = text.parse()?;
    /// let answer = puzzle.solve();
    ///
    /// assert!(answer.solution().is_none_or(|solution| puzzle.is_solved_by(solution)));
    /// # Ok::<(), clew::ReadError>(())
    /// ```
    #[inline]
    pub fn solve(&self) -> Answer {
        self.solve_reporting(&mut |_| {})
    }

    /// As [`Self::solve`], with the guesses so far reported several times a second.
    #[inline]
    pub fn solve_reporting(&self, report: &mut dyn FnMut(u64)) -> Answer {
        let mut answer = Answer::nothing();
        self.search(&mut Tally::new(&mut answer, 2, None), report);
        answer
    }

    /// Counts solutions as far as `limit`.
    pub fn count_solutions(&self, limit: u64) -> Count {
        self.count_visiting(limit, None, &mut |_| {})
    }

    /// Lists solutions, and stops on reaching `limit`. Their order may change between releases.
    pub fn solutions(&self, limit: usize) -> Vec<Grid> {
        let mut solutions = Vec::new();
        if let Some(fewer) = limit.checked_sub(1) {
            let visitor: Visitor = &mut |write| solutions.extend(write());
            self.count_visiting(fewer as u64, Some(visitor), &mut |_| {});
        }
        solutions
    }

    /// As [`Self::count_solutions`]. The visitor hears of each solution, and `report` of the guesses.
    pub(crate) fn count_visiting(
        &self,
        limit: u64,
        visitor: Option<Visitor>,
        report: &mut dyn FnMut(u64),
    ) -> Count {
        let mut answer = Answer::nothing();
        let visitor = visitor.map(|visitor| visitor as Visitor);
        let mut tally = Tally::new(&mut answer, limit.saturating_add(1), visitor);
        self.search(&mut tally, report);
        Count::from_found(tally.solutions, limit)
    }

    /// Looks for up to `limit` solutions with the solver of variants, and gives up after so many guesses.
    pub(crate) fn solve_within(&self, limit: u64, guesses: u64) -> Result<Answer, OutOfGuesses> {
        let mut answer = Answer::nothing();
        variant::search(self, &mut Tally::new(&mut answer, limit, None), guesses, &mut |_| {})?;
        Ok(answer)
    }

    #[inline]
    fn search(&self, tally: &mut Tally, report: &mut dyn FnMut(u64)) {
        if self.is_classic() {
            super::search(self.clues(), tally, report);
        } else {
            // No search lasts for this many guesses.
            let _ = variant::search(self, tally, u64::MAX, report);
        }
    }
}

impl Answer {
    /// As [`Self::check`], for a puzzle of any variant.
    pub fn check_against(&self, puzzle: &Puzzle) -> Result<(), WrongAnswer> {
        self.check_with(|solution| puzzle.is_solved_by(solution))
    }
}
