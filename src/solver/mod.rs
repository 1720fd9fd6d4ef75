//! The fast answer: a verdict, solutions and a count. For the search that can be watched, see `trace`.

mod general;
mod kernel;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod traps;

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Shape};
use tally::{Tally, Visitor};

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No solution: the clues clash, or cannot be completed.
    None,
    /// Exactly one solution.
    Unique,
    /// Two solutions or more.
    Multiple,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        ["none", "unique", "multiple"][self as usize]
    }

    pub(crate) fn of(first: &Option<Grid>, second: &Option<Grid>) -> Self {
        match (first, second) {
            (None, _) => Self::None,
            (Some(_), None) => Self::Unique,
            (Some(_), Some(_)) => Self::Multiple,
        }
    }
}

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) first: Option<Grid>,
    pub(crate) second: Option<Grid>,
    pub(crate) guesses: u64,
}

impl Answer {
    const NOTHING: Self = Self { first: None, second: None, guesses: 0 };

    /// Whether there is no solution, one, or several.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.first, &self.second)
    }

    /// A solution, if there is any. It is the only one when the verdict is [`Verdict::Unique`];
    /// otherwise, which one it is may change between releases.
    pub fn solution(&self) -> Option<&Grid> {
        self.first.as_ref()
    }

    /// Holds the solutions against the rules, with code that the solvers do not share.
    pub(crate) fn check(&self, clues: &Grid) -> Result<(), WrongAnswer> {
        let valid = self.first.iter().chain(&self.second).all(|solution| solution.solves(clues));
        let distinct = self.second.is_none() || self.first != self.second;
        if valid && distinct { Ok(()) } else { Err(WrongAnswer) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("the solver's answer broke the rules, so it is not shown; this is a fault in Clew")]
pub struct WrongAnswer;

/// Finds a solution, and goes on to find a second or to prove that there is none.
pub fn solve(grid: &Grid) -> Answer {
    solve_reporting(grid, &mut |_| {})
}

/// As [`solve`], with the guesses so far reported now and then. No 9×9 takes long enough for that.
#[inline]
pub fn solve_reporting(grid: &Grid, report: &mut dyn FnMut(u64)) -> Answer {
    let mut answer = Answer::NOTHING;
    search(grid, &mut Tally::new(&mut answer, 2, None), report);
    answer
}

/// Counts solutions, and stops on reaching `limit`.
///
/// ```
/// let empty: clew::Grid = "................".parse()?;
/// assert_eq!(clew::count_solutions(&empty, 1000), 288);
/// assert_eq!(clew::count_solutions(&empty, 10), 10);
/// # Ok::<(), clew::ReadError>(())
/// ```
pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    if limit == 0 { 0 } else { count(grid, limit, None) }
}

/// A number of solutions, which is either all of them or a limit that they exceed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub solutions: u64,
    pub complete: bool,
}

impl Count {
    /// How far a check counts when nobody has asked for a count.
    pub const USUAL_LIMIT: u64 = 1000;

    pub fn up_to(limit: u64, grid: &Grid) -> Self {
        Self::of(limit, grid, None)
    }

    pub fn visiting(limit: u64, grid: &Grid, visitor: Visitor) -> Self {
        Self::of(limit, grid, Some(visitor))
    }

    fn of(limit: u64, grid: &Grid, visitor: Option<Visitor>) -> Self {
        // One more than the limit tells "exactly the limit" from "more".
        let found = count(grid, limit.saturating_add(1), visitor);
        Self { solutions: found.min(limit), complete: found <= limit }
    }
}

fn count(grid: &Grid, limit: u64, visitor: Option<Visitor>) -> u64 {
    let mut answer = Answer::NOTHING;
    let mut tally = Tally::new(&mut answer, limit, visitor.map(|visitor| visitor as Visitor));
    search(grid, &mut tally, &mut |_| {});
    tally.solutions
}

#[inline]
fn search(grid: &Grid, tally: &mut Tally, report: &mut dyn FnMut(u64)) {
    match grid.shape() {
        Shape::Nine => kernel::search(grid, tally),
        _ => general::search(grid, tally, report),
    }
}
