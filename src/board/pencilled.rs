//! A grid with small digits in its empty cells: a player's notes, or the candidates that are left.

use super::{Cell, Digit, DigitSet, Grid};

/// A digit in a cell, as a possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// Where it is.
    pub cell: Cell,
    /// Which digit it is.
    pub digit: Digit,
}

impl Candidate {
    pub(crate) const SLOTS: usize = Cell::SLOTS * 16;

    pub(crate) fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub(crate) fn slot(self) -> usize {
        self.cell.slot() * 16 + self.digit.index() % 16
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Pencilled {
    pub grid: Grid,
    /// By row and column.
    notes: [[DigitSet; 16]; 16],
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

    /// The cells whose digit or notes are not the same in both.
    #[cfg(feature = "page")]
    pub fn differences(&self, other: &Self) -> super::CellSet {
        let in_notes =
            self.grid.shape().cells().filter(|&cell| self.notes(cell) != other.notes(cell));
        self.grid.differences(&other.grid).chain(in_notes).collect()
    }

    /// Gives each empty cell without notes all its candidates, and takes from the others what a peer holds.
    pub fn completed(mut self) -> Self {
        let (shape, held) = (self.grid.shape(), self.grid.digits_by_house());
        for cell in self.grid.empty_cells().iter() {
            let notes = Some(self.notes(cell)).filter(|notes| !notes.is_empty());
            let houses = shape.houses_of(cell).into_iter();
            let start = notes.unwrap_or(shape.digits());
            self.set_notes(cell, houses.fold(start, |left, house| left - held[house.slot()]));
        }
        self
    }

    /// Writes the digit, and clears it from the notes of its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.set_notes(cell, DigitSet::EMPTY);
        for peer in self.grid.shape().peers(cell).iter() {
            self.strike(Candidate::new(peer, digit));
        }
    }

    #[inline]
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.set_notes(cell, self.notes(cell) - DigitSet::only(digit));
    }
}
