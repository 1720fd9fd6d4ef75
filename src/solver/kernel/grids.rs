//! From a grid to a board, and from a solved board to a grid.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, i32x4, u8x16, u16x8, u32x4, u64x2};

use super::board::Boards;
use super::boxes::{Boxes, FIELD, FIELD_BITS};
use super::vector::{Vector, array, vectorized};
use crate::board::{Grid, Shape};
use crate::solver::Tally;

impl<V: Vector> Boards<V> {
    #[inline(always)]
    pub fn load(&mut self, index: usize, grid: &Grid) {
        let simd = self.simd();
        let lines = array!(3, |line| {
            transpose(array!(3, |band| digits_of_row(simd, grid.row(band * 3 + line))))
        });
        let clues = array!(9, |position| Boxes::from_lanes(lines[position / 3][position % 3]));
        let mut placed = Boxes::each(simd, 0);
        array!(9, |position| placed = placed | clues[position]);
        let unplaced = Boxes::all(simd).without(placed);
        array!(9, |position| {
            let clue = clues[position];
            self.cells[position].set_board(index, clue | unplaced.without(clue.all_if_any()));
        });
        self.placed.set_board(index, placed);
    }

    /// Only for a board whose cells all have one candidate. Breaks when the tally is full.
    #[inline(always)]
    pub fn count_as_solution(&self, index: usize, tally: &mut Tally) -> ControlFlow<()> {
        tally.count_solution(|slot| vectorized!(self.simd(), self.write_solution(index, slot)))
    }

    #[inline(always)]
    fn write_solution(&self, index: usize, slot: &mut Option<Grid>) {
        let grid = slot.insert(Grid::empty(Shape::Nine));
        array!(3, |line| {
            // Four columns to a word, with each band in its own lane.
            let [a, b, c, d, e, f, g, h, i] = array!(9, |column| {
                let bands = self.cells[line * 3 + column % 3].board(index).to_lanes();
                exponent_in_byte(bands & FIELD << (column / 3 * FIELD_BITS), column % 4)
            });
            let rows = transpose([a | b | c | d, e | f | g | h, i]);
            array!(3, |band| {
                let values =
                    rows[band].to_bytes() - u8x16::load_array(self.simd(), EXPONENTS_OF_NO_DIGIT);
                *grid.row_mut(band * 3 + line) = values.to_array();
            });
        });
    }
}

/// For each column. The exponent of 1.0 is 127, and a field's lowest bit stands for the digit 1.
const EXPONENTS_OF_NO_DIGIT: [u8; 16] =
    [126, 126, 126, 136, 136, 136, 146, 146, 146, 0, 0, 0, 0, 0, 0, 0];

/// As a float, a power of two has its bit number in the exponent, and nothing else.
#[inline(always)]
fn exponent_in_byte<S: Simd>(bits: u32x4<S>, byte: usize) -> u32x4<S> {
    const EXPONENT_BIT: u32 = 23;
    let float: u32x4<S> = bits.bitcast::<i32x4<S>>().to_float::<f32x4<S>>().bitcast();
    if byte == 3 { float << 1 } else { float >> (EXPONENT_BIT - 8 * byte as u32) }
}

/// A lane for each column of a box, with a field for each stack.
#[inline(always)]
fn digits_of_row<S: Simd>(simd: S, row: &[u8; 16]) -> u32x4<S> {
    /// A slot past the ninth column, which is empty.
    const X: u8 = 15;
    let row = u8x16::load_array(simd, *row);
    let outer = digits_of_columns(row, [0, 0, 6, 6, 1, 1, 7, 7, 2, 2, 8, 8, X, X, X, X]);
    let middle = digits_of_columns(row, [3, 3, X, X, 4, 4, X, X, 5, 5, X, X, X, X, X, X]);
    // The last field starts at bit 4 of a lane's upper half.
    let outer = outer * u16x8::load_array(simd, [1, 16, 1, 16, 1, 16, 1, 16]);
    outer.bitcast::<u32x4<S>>() | middle.bitcast::<u32x4<S>>() << FIELD_BITS as u32
}

/// Each column is named twice: for the byte with digits 1 to 8, and for the one with 9.
#[inline(always)]
fn digits_of_columns<S: Simd>(row: u8x16<S>, columns: [u8; 16]) -> u16x8<S> {
    const BIT_OF_VALUE: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    let simd = row.token();
    let values = row.swizzle_dyn(columns).saturating_sub(u16x8::splat(simd, 8 << 8).to_bytes());
    u8x16::load_array(simd, BIT_OF_VALUE).swizzle_dyn(values).bitcast()
}

/// Three lanes of three vectors. The fourth lanes become zero.
#[inline(always)]
fn transpose<S: Simd>([a, b, c]: [u32x4<S>; 3]) -> [u32x4<S>; 3] {
    let low: [u64x2<S>; 2] = [a.zip_low(b).bitcast(), c.zip_low(0).bitcast()];
    let high: [u64x2<S>; 2] = [a.zip_high(b).bitcast(), c.zip_high(0).bitcast()];
    [
        low[0].zip_low(low[1]).bitcast(),
        low[0].zip_high(low[1]).bitcast(),
        high[0].zip_low(high[1]).bitcast(),
    ]
}
