//! What is wrong with a puzzle that has no solution, or several.

mod conflict;
mod fixes;
mod survey;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::board::{CellSet, Grid};
pub use fixes::Fix;
pub use survey::Survey;

/// Why a grid has no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// Every single change that leaves exactly one solution, likeliest first.
    pub fixes: Vec<Fix>,
    /// Only when there is no such change: clues that cannot all be right, though any fewer could be.
    pub conflict: CellSet,
}

/// `grid` must have no solution.
pub fn diagnose(grid: &Grid) -> Diagnosis {
    let fixes = fixes::ranked(grid);
    let conflict = if fixes.is_empty() { conflict::minimal(grid) } else { CellSet::default() };
    Diagnosis { fixes, conflict }
}
