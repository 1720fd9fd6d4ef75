//! Checking that a grid solves a puzzle. It runs for every answer, so it is written for speed.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x16, u8x16};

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
        match self.shape() {
            Shape::Four => self.keeps(clues) && self.fills_every_house::<2, 2>(),
            Shape::Six => self.keeps(clues) && self.fills_every_house::<2, 3>(),
            Shape::Nine => {
                clues.shape() == Shape::Nine
                    && dispatch!(Level::new(), simd => solves_nine(simd, self, clues))
            }
            Shape::Twelve => self.keeps(clues) && self.fills_every_house::<3, 4>(),
            Shape::Sixteen => self.keeps(clues) && self.fills_every_house::<4, 4>(),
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

/// A vector is a row, and a byte has a bit for each of the digits 1 to 8. If every house has those and every
/// column a 9, then there are just nine of each digit, so the last cell of every house is a 9.
#[inline(always)]
fn solves_nine<S: Simd>(simd: S, grid: &Grid, clues: &Grid) -> bool {
    const BIT_OF_VALUE: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    let none = u8x16::splat(simd, 0);
    let mut is_kept = mask8x16::splat(simd, true);
    let mut has_nine = !is_kept;
    let mut columns = none;
    // Each house has its digits in the byte of its first column.
    let mut in_all_rows = !none;
    let mut in_all_bands = !none;
    for band in 0..3 {
        let mut boxes = none;
        for row in band * 3..band * 3 + 3 {
            let values = u8x16::load_array(simd, *grid.row(row));
            let given = u8x16::load_array(simd, *clues.row(row));
            is_kept &= given.simd_eq(0) | given.simd_eq(values);
            has_nine |= values.simd_eq(9);
            let digits = u8x16::load_array(simd, BIT_OF_VALUE).swizzle_dyn_precise(values);
            let threes = digits | digits.slide::<1>(none) | digits.slide::<2>(none);
            columns |= digits;
            boxes |= threes;
            in_all_rows &= threes | threes.slide::<3>(none) | threes.slide::<6>(none);
        }
        in_all_bands &= boxes;
    }
    let is_full = |mask: mask8x16<S>, bytes: u64| mask.to_bitmask() & bytes == bytes;
    is_kept.all_true()
        && is_full(columns.simd_eq(u8::MAX) & has_nine, 0b111_111_111)
        && is_full(in_all_bands.simd_eq(u8::MAX), 0b001_001_001)
        && in_all_rows[0] == u8::MAX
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
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use crate::board::{Cell, Digit, Grid, Shape};
    use crate::testing::{SOLUTION, grid};

    #[test]
    fn a_nine_by_nine_is_no_solution_with_any_cell_changed() {
        let solved = grid(SOLUTION);
        let blank = Grid::empty(Shape::Nine);
        assert!(solved.solves(&blank) && solved.solves(&solved));
        assert!(!solved.solves(&Grid::empty(Shape::Four)));
        for (cell, digit) in solved.filled() {
            for other in (0..=9).map(Digit::new).filter(|&other| other != Some(digit)) {
                assert!(!solved.with(cell, other).solves(&blank), "{other:?} in {cell:?}");
                assert_eq!(solved.solves(&blank.with(cell, other)), other.is_none());
            }
        }
    }

    // Swapping two whole lines breaks only boxes, and swapping within a box may break only one kind of line.
    #[test]
    fn a_nine_by_nine_is_a_solution_after_just_the_swaps_that_make_no_clash() {
        let solved = grid(SOLUTION);
        let swapped = |pairs: &[(Cell, Cell)]| {
            let swap = |grid: Grid, &(a, b)| grid.with(a, grid.digit(b)).with(b, grid.digit(a));
            pairs.iter().fold(solved, swap)
        };
        let mut grids = Vec::new();
        for a in Shape::Nine.cells() {
            grids.extend(Shape::Nine.cells().map(|b| swapped(&[(a, b)])));
            let rows = |index| (Cell::new(a.row(), index), Cell::new(a.column(), index));
            let columns = |index| (Cell::new(index, a.row()), Cell::new(index, a.column()));
            grids.push(swapped(&Vec::from_iter((0..9).map(rows))));
            grids.push(swapped(&Vec::from_iter((0..9).map(columns))));
        }
        for grid in grids {
            assert_eq!(grid.solves(&grid), grid.clashes().next().is_none(), "{grid}");
        }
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
