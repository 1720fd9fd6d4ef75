//! A short list of cells that needs no allocation.

use std::ops::Deref;

use crate::board::{Cell, CellSet, MAX_SIDE};

/// It holds as many cells as a house, which is the most that can all differ.
#[derive(Clone, Copy)]
pub struct CellList {
    cells: [Cell; MAX_SIDE],
    len: u8,
}

impl CellList {
    /// The first cells of the set that there is room for.
    pub fn of(set: CellSet) -> Self {
        let mut list = Self { cells: [Cell::FIRST; MAX_SIDE], len: 0 };
        for (place, cell) in list.cells.iter_mut().zip(set.iter()) {
            *place = cell;
            list.len += 1;
        }
        list
    }

    pub fn without(mut self, cell: Cell) -> Self {
        if let Some(place) = self.iter().position(|&own| own == cell) {
            self.len -= 1;
            self.cells[place] = self.cells[usize::from(self.len)];
        }
        self
    }
}

impl Deref for CellList {
    type Target = [Cell];

    #[inline(always)]
    fn deref(&self) -> &[Cell] {
        &self.cells[..usize::from(self.len).min(MAX_SIDE)]
    }
}
