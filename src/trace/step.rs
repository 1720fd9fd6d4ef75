//! What can happen in one step, as data. `words` turns it into a sentence.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Digit, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Step 0: the untouched puzzle.
    Start,
    /// The tested digit clashes with a peer.
    Reject {
        cell: Cell,
        digit: Digit,
    },
    Guess {
        cell: Cell,
        digit: Digit,
    },
    /// A single: the digit's only place in the house `hidden_in`, or else the cell's only candidate.
    Forced {
        cell: Cell,
        digit: Digit,
        hidden_in: Option<House>,
    },
    /// A recursive call returns false.
    DeadEnd(DeadEnd),
    /// A guess is taken back, with the `forced` digits that followed from it.
    Undo {
        cell: Cell,
        digit: Digit,
        forced: u8,
    },
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    NoCandidate(Cell),
    NoPlace(Digit, House),
    /// Every digit for the chosen cell has been tried.
    Exhausted(Cell),
}

impl Step {
    /// The name in the command's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Reject { .. } => "reject",
            Self::Guess { .. } => "guess",
            Self::Forced { .. } => "forced",
            Self::DeadEnd(_) => "dead-end",
            Self::Undo { .. } => "undo",
            Self::Solved => "solved",
        }
    }

    /// The cell that the step is about.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Reject { cell, .. }
            | Self::Guess { cell, .. }
            | Self::Forced { cell, .. }
            | Self::Undo { cell, .. }
            | Self::DeadEnd(DeadEnd::NoCandidate(cell) | DeadEnd::Exhausted(cell)) => Some(cell),
            Self::Start | Self::Solved | Self::DeadEnd(DeadEnd::NoPlace(..)) => None,
        }
    }

    /// The digit that the step is about.
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Reject { digit, .. }
            | Self::Guess { digit, .. }
            | Self::Forced { digit, .. }
            | Self::Undo { digit, .. }
            | Self::DeadEnd(DeadEnd::NoPlace(digit, _)) => Some(digit),
            Self::Start | Self::Solved | Self::DeadEnd(_) => None,
        }
    }
}

/// Totals up to and including the current step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub steps: u64,
    pub guesses: u64,
    pub undos: u64,
    pub rejects: u64,
}
