//! The lost digits that together explain a dead end.

use super::state::State;
use crate::board::{Cell, CellSet};

/// A digit that a propagator took from a cell, or that it would have taken last.
#[derive(Clone, Copy)]
pub struct Loss {
    pub cell: Cell,
    pub digits: u16,
}

/// For each cell, some of the digits that it has lost.
pub struct Reasons {
    digits: [u16; Cell::SLOTS],
    /// What the cells had before any guess. A digit that was gone by then needs no explaining.
    at_start: [u16; Cell::SLOTS],
    /// The digits that were added since this was last emptied.
    pub added: Vec<Loss>,
}

impl Reasons {
    pub fn new(state: &State) -> Self {
        Self { digits: [0; Cell::SLOTS], at_start: state.position.digits, added: Vec::new() }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> u16 {
        self.digits[cell.slot()]
    }

    /// Those of `digits` that the cell has lost, and that are not yet among the reasons.
    #[inline(always)]
    pub fn missing(&self, cell: Cell, digits: u16, state: &State) -> u16 {
        digits & self.at_start[cell.slot()] & !state.digits(cell) & !self.of(cell)
    }

    /// Adds those of `digits` that the cell has lost.
    #[inline(always)]
    pub fn add(&mut self, cell: Cell, digits: u16, state: &State) {
        let digits = self.missing(cell, digits, state);
        if digits != 0 {
            self.digits[cell.slot()] |= digits;
            self.added.push(Loss { cell, digits });
        }
    }

    pub fn add_in_all(&mut self, cells: CellSet, digits: u16, state: &State) {
        for cell in cells.iter() {
            self.add(cell, digits, state);
        }
    }

    /// As much of a loss as is among the reasons.
    #[inline(always)]
    pub fn part_of(&self, loss: Loss) -> Option<Loss> {
        Some(Loss { digits: loss.digits & self.of(loss.cell), ..loss })
            .filter(|part| part.digits != 0)
    }

    #[inline(always)]
    pub fn remove(&mut self, Loss { cell, digits }: Loss) {
        self.digits[cell.slot()] &= !digits;
    }

    pub fn clear(&mut self) {
        self.digits.fill(0);
        self.added.clear();
    }
}
