//! The two boards that follow from a guess.

use super::board::{Boards, CellIndex};
use super::boxes::{Boxes, FIELD_BITS};
use super::vector::{Vector, array};

/// The lowest candidate of one cell, against its other candidates.
#[derive(Clone, Copy, Default)]
pub struct CellGuess {
    pub cell: CellIndex,
    /// As bits of the cell's band.
    digit: u32,
    others: u32,
}

impl CellGuess {
    #[inline(always)]
    pub fn at<V: Vector>(cell: CellIndex, boards: &Boards<V>, index: usize) -> Self {
        let candidates = boards.candidates(index, cell) << (usize::from(cell.stack) * FIELD_BITS);
        let others = candidates & (candidates - 1);
        Self { cell, digit: candidates ^ others, others }
    }

    #[inline(always)]
    pub fn assume<V: Vector>(self, boards: &mut Boards<V>, index: usize) {
        self.narrow(boards, index, self.others, self.digit);
    }

    #[inline(always)]
    pub fn rule_out<V: Vector>(self, boards: &mut Boards<V>, index: usize) {
        let placed = if self.others.is_power_of_two() { self.others } else { 0 };
        self.narrow(boards, index, self.digit, placed);
    }

    /// Clearing a placed digit from its box here saves the sweep that would notice the single.
    #[inline(always)]
    fn narrow<V: Vector>(self, boards: &mut Boards<V>, index: usize, lost: u32, placed: u32) {
        let (band, position) = (usize::from(self.cell.band), usize::from(self.cell.position));
        let lost = Boxes::in_band(boards.simd(), band, lost);
        let placed = Boxes::in_band(boards.simd(), band, placed);
        let cell = boards.cells[position].board(index).without(lost);
        array!(9, |position| {
            let cells = &mut boards.cells[position];
            cells.set_board(index, cells.board(index).without(placed));
        });
        boards.cells[position].set_board(index, cell);
        boards.placed.set_board(index, boards.placed.board(index) | placed);
    }
}
