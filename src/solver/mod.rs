//! The fast answer: a verdict, solutions and a count. For the search that can be watched, see `trace`.

mod general;
mod kernel;
mod puzzle;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod traps;
mod variant;

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Shape};
use kernel::Tuning;
use tally::{Tally, Visitor};
pub(crate) use variant::one_rule::{Candidates, OneRule, OneRuleMaker};

/// How many solutions a grid has. It displays as `none`, `unique` or `multiple`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// No solution: the clues clash, or cannot be completed.
    None,
    /// Exactly one solution.
    Unique,
    /// Two solutions or more.
    Multiple,
}

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    pub(crate) first: Option<Grid>,
    pub(crate) second: Option<Grid>,
    pub(crate) guesses: u64,
}

impl Answer {
    /// Not a constant, which would be copied whole, with the room for its solutions.
    #[inline]
    pub(crate) fn nothing() -> Self {
        Self { first: None, second: None, guesses: 0 }
    }

    /// Whether there is no solution, one, or several.
    pub fn verdict(&self) -> Verdict {
        match (&self.first, &self.second) {
            (None, _) => Verdict::None,
            (Some(_), None) => Verdict::Unique,
            (Some(_), Some(_)) => Verdict::Multiple,
        }
    }

    /// A solution, if there is any. It is the only one when the verdict is [`Verdict::Unique`];
    /// otherwise, which one it is may change between releases.
    pub fn solution(&self) -> Option<&Grid> {
        self.first.as_ref()
    }

    /// How many digits the solver placed on trial. This may change between releases.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Checks that the solutions keep the clues and the rules, with code that the solvers do not share.
    pub fn check(&self, clues: &Grid) -> Result<(), WrongAnswer> {
        self.check_with(|solution| solution.solves(clues))
    }

    #[inline]
    fn check_with(&self, is_solution: impl Fn(&Grid) -> bool) -> Result<(), WrongAnswer> {
        let valid = self.first.iter().chain(&self.second).all(is_solution);
        let distinct = self.second.is_none() || self.first != self.second;
        if valid && distinct { Ok(()) } else { Err(WrongAnswer) }
    }
}

/// An [`Answer`] failed its check, which would be a fault in Clew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WrongAnswer;

impl std::error::Error for WrongAnswer {}

/// Finds a solution, and goes on to find a second or to prove that there is none. The answer is the same on
/// every processor.
pub fn solve(grid: &Grid) -> Answer {
    solve_reporting(grid, &mut |_| {})
}

/// As [`solve`], with the guesses so far reported now and then. No 9×9 takes long enough for that.
#[inline]
pub fn solve_reporting(grid: &Grid, report: &mut dyn FnMut(u64)) -> Answer {
    let mut answer = Answer::nothing();
    search(grid, &mut Tally::new(&mut answer, 2, None), report);
    answer
}

/// The answer that [`solve`] gives for each grid, in order. Several 9×9 searches share each of the processor's
/// vectors, so this is faster, and most so with several hundred grids at a time. It uses one thread.
///
/// ```
/// let grids: Vec<clew::Grid> = vec![".".repeat(81).parse()?, "1234341221......".parse()?];
/// let answers = clew::solve_many(&grids);
///
/// assert_eq!(answers[0].verdict(), clew::Verdict::Multiple);
/// assert_eq!(answers[1], clew::solve(&grids[1]));
/// # Ok::<(), clew::ReadError>(())
/// ```
pub fn solve_many<'a>(grids: impl IntoIterator<Item = &'a Grid>) -> Vec<Answer> {
    solve_each(&Vec::from_iter(grids))
}

/// Not generic, so that the kernel is compiled once, with the library.
fn solve_each(grids: &[&Grid]) -> Vec<Answer> {
    let mut answers: Vec<Answer> = grids.iter().map(|_| Answer::nothing()).collect();
    kernel::search_all(grids.iter().zip(&mut answers).filter_map(|(&grid, answer)| {
        if grid.shape() == Shape::Nine {
            return Some((grid, Tally::new(answer, 2, None)));
        }
        *answer = solve(grid);
        None
    }));
    answers
}

/// A solution that is the same in every release, because the puzzle that a seed gives is made from it.
pub(crate) fn solution_for_seed(grid: &Grid) -> Option<Grid> {
    if grid.shape() != Shape::Nine {
        return solve(grid).first;
    }
    let mut answer = Answer::nothing();
    kernel::search(grid, &Tuning::FOR_SEEDS, &mut Tally::new(&mut answer, 2, None));
    answer.first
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

/// Lists solutions, and stops on reaching `limit`. Their order may change between releases.
///
/// ```
/// let clues: clew::Grid = "1234341221......".parse()?;
/// let solutions = clew::solutions(&clues, 10);
/// assert_eq!(solutions.len(), 1);
/// assert!(solutions[0].solves(&clues));
///
/// let empty = clew::Grid::empty(clew::Shape::Four);
/// assert_eq!(clew::solutions(&empty, 10).len(), 10);
/// assert_eq!(clew::solutions(&empty, usize::MAX).len(), 288);
/// # Ok::<(), clew::ReadError>(())
/// ```
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut solutions = Vec::new();
    if limit > 0 {
        count(grid, limit as u64, Some(&mut |write| solutions.extend(write())));
    }
    solutions
}

/// The result of counting solutions up to a limit: the exact number, or "more than the limit".
///
/// ```
/// let empty = clew::Grid::empty(clew::Shape::Four);
/// assert_eq!(clew::Count::up_to(288, &empty).to_string(), "288 solutions");
/// assert_eq!(clew::Count::up_to(287, &empty).to_string(), "More than 287 solutions");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Count {
    pub(crate) solutions: u64,
    pub(crate) complete: bool,
}

impl Count {
    /// The limit that the page and `clew check` count up to.
    pub const USUAL_LIMIT: u64 = 1000;

    /// Counts the grid's solutions as far as `limit`.
    pub fn up_to(limit: u64, grid: &Grid) -> Self {
        Self::of(limit, grid, None)
    }

    /// How many were counted.
    pub fn solutions(self) -> u64 {
        self.solutions
    }

    /// Whether that is all of them.
    pub fn is_complete(self) -> bool {
        self.complete
    }

    /// As [`Self::up_to`], telling the visitor of each solution.
    #[cfg(test)]
    pub(crate) fn visiting(limit: u64, grid: &Grid, visitor: Visitor) -> Self {
        Self::of(limit, grid, Some(visitor))
    }

    fn of(limit: u64, grid: &Grid, visitor: Option<Visitor>) -> Self {
        Self::from_found(count(grid, limit.saturating_add(1), visitor), limit)
    }

    /// A search for one more than the limit tells "exactly the limit" from "more".
    fn from_found(found: u64, limit: u64) -> Self {
        Self { solutions: found.min(limit), complete: found <= limit }
    }
}

fn count(grid: &Grid, limit: u64, visitor: Option<Visitor>) -> u64 {
    let mut answer = Answer::nothing();
    let mut tally = Tally::new(&mut answer, limit, visitor.map(|visitor| visitor as Visitor));
    search(grid, &mut tally, &mut |_| {});
    tally.solutions
}

#[inline]
fn search(grid: &Grid, tally: &mut Tally, report: &mut dyn FnMut(u64)) {
    match grid.shape() {
        Shape::Nine => kernel::search(grid, &Tuning::FASTEST, tally),
        _ => general::search(grid, tally, report),
    }
}
