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
mod rule_fixes;
#[cfg(feature = "worker")]
pub(crate) mod survey;
#[cfg(test)]
mod tests;
mod trials;
#[cfg(test)]
mod variant_tests;

use crate::board::{CellSet, Grid};
use crate::rules::Puzzle;
use crate::solver::count_solutions;
pub use fixes::Fix;
pub(crate) use rule_fixes::Change;
pub use rule_fixes::RuleFix;
use trials::Trials;

/// Why a grid has no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Diagnosis {
    fixes: Vec<Fix>,
    rule_fixes: Vec<RuleFix>,
    conflict: CellSet,
}

impl Diagnosis {
    /// Every change to one clue that leaves exactly one solution, likeliest first.
    pub fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    /// For a variant, the changes to one sum or one cage that leave exactly one solution, likeliest first.
    pub fn rule_fixes(&self) -> &[RuleFix] {
        &self.rule_fixes
    }

    /// A set of clues that cannot all be right, with none to spare. Empty if there is a fix.
    ///
    /// For a variant it also has the cells of the cages, lines and marks that take part, and may have
    /// some to spare.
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
    Some(Diagnosis { fixes, rule_fixes: Vec::new(), conflict })
}

impl Puzzle {
    /// Looks for the mistyped clue, sum or cage. `None` if the puzzle has a solution.
    ///
    /// For a variant the search gives up after a few seconds' work, so a very hard one may have a fix
    /// that is not listed.
    pub fn diagnose(&self) -> Option<Diagnosis> {
        if self.is_classic() {
            return diagnose(self.clues());
        }
        if !self.solutions(1).is_empty() {
            return None;
        }
        let fixes = fixes::ranked_for_variant(self, &mut Trials::new());
        let rule_fixes = rule_fixes::ranked(self, &mut Trials::new());
        let mut conflict = CellSet::EMPTY;
        if fixes.is_empty() && rule_fixes.is_empty() {
            conflict = conflict::in_variant(self, &mut Trials::new());
        }
        Some(Diagnosis { fixes, rule_fixes, conflict })
    }
}
