//! What the judge can conclude, as data. `words/review.rs` turns it into sentences.

use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Cell, Clash, Digit};
use crate::trace::recorded::Limit;

/// A kind of mistake. It displays as its name, such as `not-undone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// The search goes on from a digit that breaks the rules.
    Clash,
    /// A clue is changed or blanked.
    ClueOverwritten,
    /// A digit from a failed guess is still on the board, and gets in the way.
    NotUndone,
    /// A digit that fits is passed over.
    DigitSkipped,
    /// The search turns back with digits still to try.
    GaveUp,
    /// The program stops, or claims success, with cells still empty.
    Unfinished,
    /// The board was solved, but the program ends without the solution. A trace cannot show this.
    SolutionLost,
    /// The program raises an exception. A trace cannot show this.
    Exception,
    /// The program goes round in a circle.
    NeverEnds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solves {
        solutions: u64,
    },
    /// The puzzle has no solution, and the program does not claim one.
    Unsolvable,
    Wrong(Finding),
    /// Nothing was wrong when the log ended.
    CutShort(Limit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub step: usize,
    pub evidence: Evidence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    Clash(Clash),
    NotADigit {
        cell: Cell,
        value: u8,
    },
    ClueOverwritten {
        cell: Cell,
        clue: Digit,
        value: u8,
    },
    /// The digit fits, but for the same digit left over in a peer.
    LeftoverBlocks {
        skipped: Candidate,
        leftover: Cell,
    },
    /// The search goes on as if this were still a guess in force.
    LeftoverKept(Candidate),
    DigitSkipped(Candidate),
    /// The digit is the first or the last, is never written, and is the only one that is skipped.
    DigitLeftOut(Candidate),
    /// The digit fits, but neither it nor any other is ever built on.
    NeverDeeper(Candidate),
    GaveUp {
        untried: Option<Candidate>,
    },
    Unfinished {
        empty_cells: usize,
        is_claimed: bool,
    },
    /// Unless it is taken apart, the solution is on a copy that the program drops.
    SolutionLost {
        is_taken_apart: bool,
    },
    Exception {
        name: String,
        message: String,
    },
    /// The same so many steps come again and again.
    Cycle {
        length: usize,
    },
    /// No digit works in the cell, but the search leaves it empty and goes on to another.
    PassesDeadEnd(Cell),
    Idle,
}

impl Evidence {
    pub fn fault(&self) -> Fault {
        match self {
            Self::Clash(_) | Self::NotADigit { .. } => Fault::Clash,
            Self::ClueOverwritten { .. } => Fault::ClueOverwritten,
            Self::LeftoverBlocks { .. } | Self::LeftoverKept(_) => Fault::NotUndone,
            Self::DigitSkipped(_) | Self::DigitLeftOut(_) | Self::NeverDeeper(_) => {
                Fault::DigitSkipped
            }
            Self::GaveUp { .. } => Fault::GaveUp,
            Self::Unfinished { .. } => Fault::Unfinished,
            Self::SolutionLost { .. } => Fault::SolutionLost,
            Self::Exception { .. } => Fault::Exception,
            Self::Cycle { .. } | Self::PassesDeadEnd(_) | Self::Idle => Fault::NeverEnds,
        }
    }
}
