//! A grid with small digits in its empty cells: a player's notes, or the candidates that are left.

use super::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIDE};

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// Where it is.
    pub cell: Cell,
    /// Which digit it is.
    pub digit: Digit,
}

impl Candidate {
    pub(crate) const SLOTS: usize = Cell::SLOTS * MAX_SIDE;

    pub(crate) fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub(crate) fn slot(self) -> usize {
        self.cell.slot() * MAX_SIDE + self.digit.index() % MAX_SIDE
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Pencilled {
    pub grid: Grid,
    /// By row and column.
    notes: [[DigitSet; MAX_SIDE]; MAX_SIDE],
}

impl Pencilled {
    pub fn bare(grid: Grid) -> Self {
        Self { grid, notes: Default::default() }
    }

    #[inline]
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes[cell.row()][cell.column()]
    }

    #[inline]
    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) {
        self.notes[cell.row()][cell.column()] = notes;
    }

    /// Gives each empty cell without notes all its candidates, and takes from the others what a peer holds.
    pub fn completed(mut self) -> Self {
        let shape = self.grid.shape();
        let held = self.grid.digits_by_house();
        for cell in self.grid.empty_cells().iter() {
            let mut notes = self.notes(cell);
            if notes.is_empty() {
                notes = shape.digits();
            }
            for house in shape.houses_of(cell) {
                notes = notes - held[house.slot()];
            }
            self.set_notes(cell, notes);
        }
        self
    }

    /// Writes the digit, and clears it from the notes of its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate, peers: CellSet) {
        self.grid.set(cell, Some(digit));
        self.set_notes(cell, DigitSet::EMPTY);
        for peer in peers.iter() {
            self.strike(Candidate::new(peer, digit));
        }
    }

    #[inline]
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.set_notes(cell, self.notes(cell) - DigitSet::only(digit));
    }
}
