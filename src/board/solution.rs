//! Checking that a grid solves a puzzle. It runs for every answer, so it is written for speed.

use super::{Grid, Shape};

impl Grid {
    /// Whether this grid has every digit of `clues`, in the same cell.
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
        // With the sizes as constants the loops unroll.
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
        let mut stacks = [0; HEIGHT];
        let mut in_all = u64::MAX;
        for band in 0..WIDTH {
            let mut boxes = [0; HEIGHT];
            for row in band * HEIGHT..(band + 1) * HEIGHT {
                let mut in_row = 0;
                for (column, &value) in self.row(row)[..HEIGHT * WIDTH].iter().enumerate() {
                    let bit = DIGIT_BITS[column % WIDTH][usize::from(value)];
                    in_row |= bit;
                    boxes[column / WIDTH] |= bit;
                }
                in_all &= merged(in_row);
            }
            for (stack, held) in stacks.iter_mut().zip(boxes) {
                *stack |= held;
                in_all &= merged(held);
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
    let mut bits = [[0; 256]; 4];
    let mut index = 0;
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
