//! One moment of a search, as plain data: all that Watch's views read.

use super::{Line, Matrix, Queue};
use crate::board::{Candidate, Cell, CellSet, Grid, Pencilled};
use crate::trace::search::{Branch, CellCounts};
use crate::trace::{Counts, Need, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// What has just happened, and why.
    pub step: Step,
    /// The line that made the step, then those that run before the next step.
    pub lines: Vec<Line>,
    pub is_last: bool,
    pub counts: Counts,
    /// How many have been found, if the search is for every one.
    pub solutions: Option<u64>,
    /// The board after the step. Its notes are the candidates, if the source keeps any.
    pub board: Pencilled,
    /// A search that tries only candidates never rejects one.
    pub counts_rejects: bool,
    /// The cells that have lost the step's digit as a candidate.
    pub just_struck: CellSet,
    /// What it would branch on next, if the source knows.
    pub next_need: Option<Need>,
    /// The calls that are waiting on a guess, outermost first.
    pub calls: Vec<Call>,
    pub workings: Option<Workings>,
    /// Every guess that those calls and the running one have made, in order.
    pub(super) branches: Vec<Branch>,
    /// Indexed by [`Cell::slot`].
    pub(super) cell_counts: Vec<CellCounts>,
}

/// What a strategy keeps besides the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Workings {
    Queue(Queue),
    Matrix(Box<Matrix>),
}

/// A call with a guess in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub need: Need,
    pub guess: Candidate,
    /// The number of the step that made the guess.
    pub step: u64,
    /// What it will try if this fails: other digits for the cell, or other cells for the digit.
    pub untried: Vec<Candidate>,
}

impl Frame {
    pub fn grid(&self) -> &Grid {
        &self.board.grid
    }

    /// How often a digit has been guessed in the cell so far.
    pub fn guesses_in(&self, cell: Cell) -> u64 {
        self.cell_counts[cell.slot()].guesses
    }
}
