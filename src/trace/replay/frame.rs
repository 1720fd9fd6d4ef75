//! One moment of a search, as plain data: all that Watch's views read.

use std::sync::Arc;

use super::{Line, Matrix, Queue};
use crate::board::{Candidate, Cell, CellSet, Clash, Digit, Grid, House, Pencilled};
use crate::trace::board::SearchBoard;
use crate::trace::search::{Branch, CellCounts};
use crate::trace::{Counts, ExtraRules, Need, Refusal, Step};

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
    /// The candidates that the step has ruled out.
    pub just_struck: Vec<Candidate>,
    /// What it would branch on next, if the source knows.
    pub next_need: Option<Need>,
    /// The calls that are waiting on a guess, outermost first.
    pub calls: Vec<Call>,
    pub workings: Option<Workings>,
    /// `None` for a classic puzzle.
    pub(super) rules: Option<Arc<ExtraRules>>,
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

    pub fn cells_in(&self, house: House) -> CellSet {
        self.search_board().cells_in(house)
    }

    /// The cell's row and column, and its box if the puzzle has boxes.
    pub fn cells_in_houses_of(&self, cell: Cell) -> CellSet {
        let houses = self.grid().shape().houses_of(cell).into_iter();
        houses.fold(CellSet::EMPTY, |cells, house| cells | self.cells_in(house))
    }

    /// Why a variant's rule keeps the digit out of an empty cell, if one does.
    pub fn refusal(&self, cell: Cell, digit: Digit) -> Option<Refusal> {
        self.search_board().refusal(cell, digit)
    }

    /// The clash that the digit would make in a row, a column or a box that the puzzle has.
    pub fn clash_at(&self, cell: Cell, digit: Digit) -> Option<Clash> {
        self.grid().clash_at(cell, digit).filter(|clash| !self.cells_in(clash.house).is_empty())
    }

    fn search_board(&self) -> SearchBoard {
        let mut board = SearchBoard::from(*self.grid());
        board.rules.clone_from(&self.rules);
        board
    }

    /// How often a digit has been guessed in the cell so far.
    pub fn guesses_in(&self, cell: Cell) -> u64 {
        self.cell_counts[cell.slot()].guesses
    }
}
