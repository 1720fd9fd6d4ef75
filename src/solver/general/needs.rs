//! A puzzle as a list of *needs*, each to be met by exactly one *placement*: a cell needs a digit, and
//! a house needs a place for each digit. A need with one option left is a naked or a hidden single,
//! so one piece of code finds both.

use std::iter;

use crate::board::{Cell, Digit, Grid, House, MAX_SIDE, Shape};

/// One need for each cell, then sixteen for each house.
pub const NEEDS: usize = Cell::SLOTS + House::SLOTS * MAX_SIDE;

/// For each need, a bit for each placement that can still meet it: a digit for a cell's need, and a
/// position in the house for a house's. A need that is met keeps its one bit.
pub type Options = [u16; NEEDS];

#[derive(Clone, Copy)]
pub struct Placement {
    pub cell: Cell,
    pub digit: Digit,
}

impl Placement {
    pub const SLOTS: usize = Cell::SLOTS * MAX_SIDE;

    pub fn from_slot(slot: usize) -> Self {
        Self { cell: Cell::from_slot(slot / MAX_SIDE), digit: Digit::from_index(slot % MAX_SIDE) }
    }

    pub fn slot(self) -> usize {
        self.cell.slot() * MAX_SIDE + self.digit.index()
    }
}

/// The house's need of a place for the digit.
pub fn house_need(house: House, digit: Digit) -> usize {
    Cell::SLOTS + house.slot() * MAX_SIDE + digit.index()
}

/// Which placements meet which needs, on one size of board.
pub struct Needs {
    pub shape: Shape,
    house_cells: [[Cell; MAX_SIDE]; House::SLOTS],
    /// Where each cell comes in its row, column and box.
    positions: [[u8; 3]; Cell::SLOTS],
}

impl Needs {
    pub fn new(shape: Shape) -> Self {
        let mut house_cells = [[Cell::FIRST; MAX_SIDE]; House::SLOTS];
        let mut positions = [[0; 3]; Cell::SLOTS];
        for house in shape.houses() {
            for (position, cell) in shape.cells_of(house).enumerate() {
                house_cells[house.slot()][position] = cell;
                positions[cell.slot()][house.kind() as usize] = position as u8;
            }
        }
        Self { shape, house_cells, positions }
    }

    /// The options on an empty board.
    pub fn all_options(&self) -> Options {
        let digits = self.shape.digits();
        let mut options = [0; NEEDS];
        for cell in self.shape.cells() {
            options[cell.slot()] = digits.bits();
        }
        for house in self.shape.houses() {
            for digit in digits.iter() {
                options[house_need(house, digit)] = digits.bits();
            }
        }
        options
    }

    /// The four needs that a placement meets, each with the bit that stands for the placement there.
    #[inline]
    pub fn met_by(&self, Placement { cell, digit }: Placement) -> [(usize, u16); 4] {
        let in_house = |house: House| {
            (house_need(house, digit), 1 << self.positions[cell.slot()][house.kind() as usize])
        };
        let [row, column, box_] = self.shape.houses_of(cell);
        [(cell.slot(), 1 << digit.index()), in_house(row), in_house(column), in_house(box_)]
    }

    /// The placement that the lowest of these bits stands for.
    #[inline]
    pub fn first_option(&self, need: usize, bits: u16) -> Placement {
        let option = bits.trailing_zeros() as usize;
        match need.checked_sub(Cell::SLOTS) {
            None => Placement { cell: Cell::from_slot(need), digit: Digit::from_index(option) },
            Some(n) => Placement {
                cell: self.house_cells[n / MAX_SIDE][option],
                digit: Digit::from_index(n % MAX_SIDE),
            },
        }
    }

    /// The placements that these bits stand for.
    pub fn placements(&self, need: usize, mut bits: u16) -> impl Iterator<Item = Placement> {
        iter::from_fn(move || {
            let first = (bits != 0).then(|| self.first_option(need, bits))?;
            bits &= bits - 1;
            Some(first)
        })
    }

    /// Every need must be met.
    pub fn solution(&self, options: &Options) -> Grid {
        let mut grid = Grid::empty(self.shape);
        for cell in self.shape.cells() {
            grid.set(cell, Some(self.first_option(cell.slot(), options[cell.slot()]).digit));
        }
        grid
    }
}
