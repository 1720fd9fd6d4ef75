//! The one rule of Sudoku: no digit twice in a house.

use super::{Cell, Digit, DigitSet, Grid, House, Shape};

/// Two cells of one house that hold, or would hold, the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clash {
    /// The digit that is there twice.
    pub digit: Digit,
    /// One of the two cells.
    pub cell: Cell,
    /// The other.
    pub peer: Cell,
    /// The first of the row, column and box that they share.
    pub house: House,
}

impl std::error::Error for Clash {}

impl Grid {
    /// What stands against `digit` in `cell`, looking along the row, then the column, then the box.
    pub(crate) fn clash_at(&self, cell: Cell, digit: Digit) -> Option<Clash> {
        self.shape().houses_of(cell).into_iter().find_map(|house| {
            let mut cells = self.shape().cells_of(house);
            let peer = cells.find(|&peer| peer != cell && self.digit(peer) == Some(digit))?;
            Some(Clash { digit, cell, peer, house })
        })
    }

    /// One clash for each cell that is in any, in reading order.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        self.filled().filter_map(|(cell, digit)| self.clash_at(cell, digit))
    }

    /// The digits in each house, indexed by [`House::slot`].
    pub(crate) fn digits_by_house(&self) -> [DigitSet; House::SLOTS] {
        let mut held = [DigitSet::EMPTY; House::SLOTS];
        self.filled().for_each(|(cell, digit)| {
            for house in self.shape().houses_of(cell) {
                held[house.slot()] = held[house.slot()] | DigitSet::only(digit);
            }
        });
        held
    }

    pub(crate) fn keeps(&self, clues: &Grid) -> bool {
        // No early exit within a row, so that the compiler can use vectors.
        let keeps_row = |row| {
            self.row(row)
                .iter()
                .zip(clues.row(row))
                .fold(true, |all, (own, clue)| all & ((*clue == 0) | (clue == own)))
        };
        self.shape() == clues.shape() && (0..self.size()).all(keeps_row)
    }

    /// Whether this grid keeps all of `clues` and has every digit in every house.
    pub fn solves(&self, clues: &Grid) -> bool {
        // With the sizes as constants the loops unroll, which matters when this runs for every answer.
        self.keeps(clues)
            && match self.shape() {
                Shape::Four => self.fills_every_house::<2, 2>(),
                Shape::Six => self.fills_every_house::<2, 3>(),
                Shape::Nine => self.fills_every_house::<3, 3>(),
                Shape::Twelve => self.fills_every_house::<3, 4>(),
                Shape::Sixteen => self.fills_every_house::<4, 4>(),
            }
    }

    /// A word holds the digits of a box's columns side by side, sixteen bits for each.
    fn fills_every_house<const HEIGHT: usize, const WIDTH: usize>(&self) -> bool {
        let merged = |word: u64| word | word >> 16 | word >> 32 | word >> 48;
        let (mut stacks, mut in_all) = ([0; HEIGHT], u64::MAX);
        for band in 0..WIDTH {
            let mut boxes = [0; HEIGHT];
            for row in band * HEIGHT..(band + 1) * HEIGHT {
                let mut in_row = 0;
                for (column, &value) in self.row(row)[..HEIGHT * WIDTH].iter().enumerate() {
                    let bit = DIGIT_BITS[column % WIDTH][usize::from(value)];
                    (in_row, boxes[column / WIDTH]) = (in_row | bit, boxes[column / WIDTH] | bit);
                }
                in_all &= merged(in_row);
            }
            for (stack, held) in stacks.iter_mut().zip(boxes) {
                (*stack, in_all) = (*stack | held, in_all & merged(held));
            }
        }
        for column in 0..HEIGHT * WIDTH {
            in_all &= stacks[column / WIDTH] >> (column % WIDTH * 16);
        }
        in_all & 0xffff == (1 << (HEIGHT * WIDTH)) - 1
    }
}

/// For each column of a box and each value of a cell, its bit in a word. An empty cell has none.
static DIGIT_BITS: [[u64; 256]; 4] = {
    let (mut bits, mut index) = ([[0; 256]; 4], 0);
    while index < 64 {
        bits[index / 16][index % 16 + 1] = 1 << index;
        index += 1;
    }
    bits
};

#[cfg(test)]
mod tests {
    use crate::testing::grid;

    #[test]
    fn both_cells_of_each_clash_are_found() {
        let cells =
            |line| grid(line).clashes().map(|clash| clash.cell.to_string()).collect::<Vec<_>>();
        assert_eq!(cells("1..1 2... ..2. ..3."), ["r1c1", "r1c4"]);
        assert_eq!(cells("1... .1.. .... ...."), ["r1c1", "r2c2"]);
        assert_eq!(cells("1... .... 1... ...."), ["r1c1", "r3c1"]);
    }

    #[test]
    fn a_solution_is_full_keeps_the_clues_and_breaks_no_house() {
        let clues = grid("1... .... .... ....");
        assert!(grid("1234 3412 2143 4321").solves(&clues));
        assert!(!grid("1234 3412 2143 432.").solves(&clues), "not full");
        assert!(!grid("2134 3421 1243 4312").solves(&clues), "a clue changed");
        assert!(!grid("1234 2341 3412 4123").solves(&clues), "boxes broken");
        assert!(!grid("1234 3412 1234 3412").solves(&clues), "columns broken");
        assert!(!grid("1313 2424 3131 4242").solves(&clues), "rows broken");
    }
}
