//! The kernel's state, and its conversion from and to a grid.

use std::array::from_fn;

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
pub struct CellIndex {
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
        let clues: [Boxes; 9] = from_fn(|position| {
            Boxes::from_bands(from_fn(|band| {
                let row = grid.row(band * 3 + position / 3);
                let [a, b, c] =
                    from_fn(|stack| CLUE_BITS[stack][usize::from(row[stack * 3 + position % 3])]);
                a | b | c
            }))
        });
        let mut placed = Boxes::NONE;
        for digits in clues {
            placed = placed | digits;
        }
        let unplaced = Boxes::ALL.without(placed);
        Self {
            cells: from_fn(|position| {
                clues[position] | unplaced.without(clues[position].all_if_any())
            }),
            placed,
        }
    }

    /// With digit 1 in bit 0.
    #[inline(always)]
    pub fn candidates(&self, CellIndex { band, stack, position }: CellIndex) -> u32 {
        self.cells[position].band(band) >> (stack * FIELD_BITS) & FIELD
    }

    /// Only for a board whose cells all have one candidate.
    #[inline(always)]
    pub fn write_solution(&self, slot: &mut Option<Grid>) {
        let grid = slot.insert(Grid::empty(Shape::Nine));
        for line in 0..3 {
            // Four columns to a word, with each band in its own lane.
            let [a, b, c, d, e, f, g, h, i] = from_fn(|column| {
                self.cells[line * 3 + column % 3].values_in_stack(column / 3)
                    << (column % 4 * 8) as u32
            });
            let rows = u32x4::transpose([a | b | c | d, e | f | g | h, i, u32x4::ZERO]);
            for (band, &row) in rows[..3].iter().enumerate() {
                *grid.row_mut(band * 3 + line) = wide::bytemuck::cast(row);
            }
        }
    }
}
