//! The selected cells.

use crate::board::{Cell, CellSet, Digit};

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
