//! What is wrong with a puzzle that has no solution.
//!
//! ```
//! let mistyped: clew::Grid =
//!     "53.7.....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let diagnosis = clew::diagnose::diagnose(&mistyped).expect("it has no solution");
//!
//! let likeliest = diagnosis.fixes()[0];
//! assert_eq!(likeliest.to_string(), "the 7 in r1c4 belongs in r1c5");
//! assert_eq!(clew::solve(likeliest.corrected()).verdict(), clew::Verdict::Unique);
//! # Ok::<(), clew::ReadError>(())
//! ```

mod conflict;
mod fixes;
#[cfg(feature = "worker")]
pub(crate) mod survey;
#[cfg(test)]
mod tests;

use crate::board::{CellSet, Grid};
use crate::solver::count_solutions;
pub use fixes::Fix;

/// Why a grid has no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Diagnosis {
    fixes: Vec<Fix>,
    conflict: CellSet,
}

impl Diagnosis {
    /// Every single change that leaves exactly one solution, likeliest first.
    pub fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    /// A set of clues that cannot all be right, with none to spare. Empty if there is a fix.
    pub fn conflict(&self) -> CellSet {
        self.conflict
    }
}

/// Looks for the mistyped clue. `None` if the grid has a solution.
pub fn diagnose(grid: &Grid) -> Option<Diagnosis> {
    if count_solutions(grid, 1) > 0 {
        return None;
    }
    let fixes = fixes::ranked(grid);
    let conflict = if fixes.is_empty() { conflict::minimal(grid) } else { CellSet::EMPTY };
    Some(Diagnosis { fixes, conflict })
}
