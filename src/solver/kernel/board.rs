//! The kernel's state, and its conversion from and to a grid.

use std::array;

use super::boxes::{Boxes, FIELD, FIELD_BITS};
use crate::board::{Cell, Digit, Grid, Shape};

#[derive(Clone, Copy)]
pub struct Board {
    /// The candidates of the cells at each position.
    pub cells: [Boxes; 9],
    /// The digits that have their cell in each box. They are no longer candidates of its open cells.
    pub placed: Boxes,
}

pub const fn cell_at(band: usize, stack: usize, position: usize) -> Cell {
    Cell::new(band * 3 + position / 3, stack * 3 + position % 3)
}

impl Board {
    pub fn load(grid: &Grid) -> Self {
        let mut placed = Boxes::NONE;
        let clues: [Boxes; 9] = array::from_fn(|position| {
            let clues = Boxes::from_bands(array::from_fn(|band| {
                let field = |stack: usize| {
                    let value = grid.digit(cell_at(band, stack, position)).map_or(0, Digit::value);
                    (1 << value >> 1) << (stack * FIELD_BITS)
                };
                field(0) | field(1) | field(2)
            }));
            placed = placed | clues;
            clues
        });
        let unplaced = Boxes::ALL.without(placed);
        Self { cells: clues.map(|clues| clues | unplaced.without(clues.all_if_any())), placed }
    }

    /// Only for a board whose cells all have one candidate.
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::empty(Shape::Nine);
        for (position, cells) in self.cells.iter().enumerate() {
            for band in 0..3 {
                for stack in 0..3 {
                    let field = cells.band(band) >> (stack * FIELD_BITS) & FIELD;
                    let digit = Digit::from_index(field.trailing_zeros() as usize);
                    grid.set(cell_at(band, stack, position), Some(digit));
                }
            }
        }
        grid
    }
}
