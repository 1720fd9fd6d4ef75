//! The kernel's state, and its conversion from and to a grid.

use std::ops::BitOr;

use wide::u32x4;

use super::boxes::{Boxes, FIELD, FIELD_BITS};
use crate::board::{Grid, Shape};

#[derive(Clone, Copy)]
pub struct Board {
    /// The candidates of the cells at each position.
    pub cells: [Boxes; 9],
    /// The digits that have their cell in each box. They are no longer candidates of its open cells.
    pub placed: Boxes,
}

/// Where a cell is in a [`Board`].
#[derive(Clone, Copy)]
pub struct Spot {
    pub band: usize,
    pub stack: usize,
    pub position: usize,
}

/// For each stack and each value of a cell, its bit in a band. An empty cell has none.
static CLUE_BITS: [[u32; 256]; 3] = {
    let mut bits = [[0; 256]; 3];
    let mut index = 0;
    while index < 27 {
        bits[index / 9][index % 9 + 1] = 1 << (index / 9 * FIELD_BITS + index % 9);
        index += 1;
    }
    bits
};

impl Board {
    #[inline(always)]
    pub fn load(grid: &Grid) -> Self {
        let clues = each_position(|position| {
            let band = |band: usize| {
                let row = grid.row(band * 3 + position / 3);
                let bit =
                    |stack: usize| CLUE_BITS[stack][usize::from(row[stack * 3 + position % 3])];
                bit(0) | bit(1) | bit(2)
            };
            Boxes::from_bands([band(0), band(1), band(2)])
        });
        let placed = clues.into_iter().fold(Boxes::NONE, BitOr::bitor);
        let unplaced = Boxes::ALL.without(placed);
        Self {
            cells: each_position(|position| {
                clues[position] | unplaced.without(clues[position].all_if_any())
            }),
            placed,
        }
    }

    /// With digit 1 in bit 0.
    #[inline(always)]
    pub fn candidates(&self, Spot { band, stack, position }: Spot) -> u32 {
        self.cells[position].band(band) >> (stack * FIELD_BITS) & FIELD
    }

    /// Only for a board whose cells all have one candidate.
    #[inline(always)]
    pub fn write_solution(&self, slot: &mut Option<Grid>) {
        let grid = slot.insert(Grid::empty(Shape::Nine));
        for line in 0..3 {
            // Four columns to a word, with each band in its own lane.
            let byte = |column: usize| {
                self.cells[line * 3 + column % 3].values_in_stack(column / 3)
                    << (column % 4 * 8) as u32
            };
            let words = [
                byte(0) | byte(1) | byte(2) | byte(3),
                byte(4) | byte(5) | byte(6) | byte(7),
                byte(8),
                u32x4::splat(0),
            ];
            for (band, row) in u32x4::transpose(words).into_iter().take(3).enumerate() {
                *grid.row_mut(band * 3 + line) = wide::bytemuck::cast(row);
            }
        }
    }
}

/// Like `array::from_fn`, but certain to be unrolled, so that the nine vectors stay in registers.
#[inline(always)]
pub fn each_position<T>(mut make: impl FnMut(usize) -> T) -> [T; 9] {
    [make(0), make(1), make(2), make(3), make(4), make(5), make(6), make(7), make(8)]
}
