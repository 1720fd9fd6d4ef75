//! The selected cells, and what a digit does to them.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Pencilled};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub cells: CellSet,
    /// The cell that was selected last, from which the arrow keys move.
    pub cursor: Option<Cell>,
    /// With digit first: the key that a tap on a cell presses, which is a digit or Erase.
    pub held_key: Option<Option<Digit>>,
}

impl Selection {
    pub fn select(&mut self, cell: Cell) {
        self.cells = CellSet::EMPTY;
        self.extend(cell);
    }

    pub fn extend(&mut self, cell: Cell) {
        self.cells.insert(cell);
        self.cursor = Some(cell);
    }
}

/// Gives the cells the digit or, if they all have it, takes it away.
pub fn enter(board: &mut Pencilled, cells: CellSet, digit: Digit) {
    let is_there = cells.iter().all(|cell| board.grid.digit(cell) == Some(digit));
    for cell in cells.iter() {
        if is_there {
            board.grid.set(cell, None);
        } else {
            board.place(Candidate { cell, digit });
        }
    }
}

/// As [`enter`], but small, and in empty cells only.
pub fn note(board: &mut Pencilled, cells: CellSet, digit: Digit) {
    let cells = cells & board.grid.empty_cells();
    let only = DigitSet::only(digit);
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
