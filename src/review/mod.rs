//! Judging someone else's backtracking solver by what it writes to its board.
//!
//! A *trace* has a line `ROW COLUMN DIGIT` for each write, with `0` for a blank. Rows and columns may be
//! counted from 0 or from 1, and any other line is taken for the program's own output.
//!
//! ```
//! use clew::review::{Fault, review};
//!
//! let puzzle: clew::Grid = "......12.1....3.".parse()?;
//! // The second 1 is in the same row as the first, and the search goes on from there.
//! let found = review(&puzzle, "1 1 1\n1 2 1\n1 3 4\n")?;
//!
//! assert_eq!(found.fault(), Some(Fault::Clash));
//! assert_eq!(found.line(), Some(2));
//! assert!(found.to_string().starts_with("Built on a clash."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "worker")]
pub(crate) mod broken;
mod finding;
mod judge;
#[cfg(feature = "worker")]
pub(crate) mod python;
#[cfg(test)]
mod tests;
mod trace;

use crate::board::Grid;
use crate::trace::recorded::Log;
pub use finding::Fault;
pub(crate) use finding::{Evidence, Finding, Outcome};
pub(crate) use trace::TraceErrorKind;
#[cfg(feature = "page")]
pub(crate) use trace::is_trace;
#[cfg(feature = "worker")]
pub(crate) use trace::read as read_trace;
pub use trace::{MOST_TRACE_LINES, TraceError};

/// What Clew makes of a program's run. It displays as a few sentences: what went wrong, and what
/// usually causes that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub(crate) outcome: Outcome,
    pub(crate) guesses: u64,
    pub(crate) line: Option<usize>,
    /// Or else it is of a Python program, whose calls and results are known too.
    pub(crate) is_of_trace: bool,
}

/// Judges a trace of a program that was given this puzzle. Only the first [`MOST_TRACE_LINES`] are read.
pub fn review(puzzle: &Grid, trace: &str) -> Result<Review, TraceError> {
    Ok(Review::of(&trace::read(puzzle, trace)?))
}

impl Review {
    pub(crate) fn of(log: &Log) -> Self {
        let (outcome, guesses) = judge::judge(log);
        let line = match &outcome {
            Outcome::Wrong(finding) => log.record(finding.step).map(|record| record.line as usize),
            _ => None,
        };
        let line = line.filter(|&line| line > 0);
        Self { outcome, guesses, line, is_of_trace: log.answers.is_none() }
    }

    /// The first thing that the program does wrong, if anything.
    pub fn fault(&self) -> Option<Fault> {
        match &self.outcome {
            Outcome::Wrong(finding) => Some(finding.evidence.fault()),
            _ => None,
        }
    }

    /// The line of the trace at which the fault shows, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The digits that the program placed on trial, up to its first solution.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Whether the program solves the puzzle, with no fault on the way.
    pub fn is_solved(&self) -> bool {
        matches!(self.outcome, Outcome::Solves { .. })
    }

    /// False if the trace was too long to be read to its end, and had no fault or solution by then.
    pub fn is_conclusive(&self) -> bool {
        !matches!(self.outcome, Outcome::CutShort(_))
    }
}
