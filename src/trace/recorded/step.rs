//! One step of a recorded search.

use super::{Change, Operation};
use crate::board::{Candidate, Cell, Digit};
use crate::trace::StepKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordedStep {
    pub kind: StepKind,
    /// `None` at the start.
    pub operation: Option<Operation>,
    pub change: Option<Change>,
    pub line: u32,
}

impl RecordedStep {
    pub fn cell(&self) -> Option<Cell> {
        match self.operation? {
            Operation::Write { cell, .. } => Some(cell),
            _ => None,
        }
    }

    pub fn digit(&self) -> Option<Digit> {
        match self.change? {
            Change::Guess { guess: Candidate { digit, .. }, .. } => Some(digit),
            Change::Reject(clash) => Some(clash.digit),
            Change::Blank { digit, .. } => digit,
            Change::NotADigit { .. } | Change::Clue { .. } => None,
        }
    }
}
