//! Writing on the board: the selected cells, and what a digit does to them.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Pencilled};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub selection: CellSet,
    /// The cell that was selected last, from which the arrow keys move.
    pub cursor: Option<Cell>,
    pub is_noting: bool,
    /// With digit first: the key that a tap on a cell presses, which is a digit or Erase.
    pub held: Option<Option<Digit>>,
}

impl Pen {
    pub fn select(&mut self, cell: Cell, extends: bool) {
        let kept = if extends { self.selection } else { CellSet::EMPTY };
        (self.selection, self.cursor) = (kept | CellSet::only(cell), Some(cell));
    }

    pub fn deselect(&mut self) {
        (self.selection, self.cursor, self.held) = (CellSet::EMPTY, None, None);
    }
}

/// Gives the cells the digit or, if they all have it, takes it away.
pub fn enter(board: &mut Pencilled, cells: CellSet, digit: Digit) {
    let is_there = cells.iter().all(|cell| board.grid.digit(cell) == Some(digit));
    for cell in cells.iter() {
        match is_there {
            true => board.grid.set(cell, None),
            false => board.place(Candidate { cell, digit }),
        }
    }
}

/// As [`enter`], but small, and in empty cells only.
pub fn note(board: &mut Pencilled, cells: CellSet, digit: Digit) {
    let (cells, only) = (cells & board.grid.empty_cells(), DigitSet::only(digit));
    let is_there = cells.iter().all(|cell| board.notes(cell).contains(digit));
    for cell in cells.iter() {
        let notes = board.notes(cell);
        board.set_notes(cell, if is_there { notes - only } else { notes | only });
    }
}

pub fn erase(board: &mut Pencilled, cells: CellSet) {
    for cell in cells.iter() {
        board.grid.set(cell, None);
        board.set_notes(cell, DigitSet::EMPTY);
    }
}
