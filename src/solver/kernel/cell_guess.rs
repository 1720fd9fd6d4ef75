//! The two boards that follow from a guess.

use std::array::from_fn;

use super::board::{Board, CellIndex};
use super::boxes::{Boxes, FIELD_BITS};

/// The lowest candidate of one cell, against its other candidates.
pub struct CellGuess {
    position: usize,
    digit: Boxes,
    others: Boxes,
    leaves_a_single: bool,
}

impl CellGuess {
    #[inline(always)]
    pub fn at(index: CellIndex, board: &Board) -> Self {
        let candidates = board.candidates(index) << (index.stack * FIELD_BITS);
        let others = candidates & (candidates - 1);
        Self {
            position: index.position,
            digit: Boxes::in_band(index.band, candidates ^ others),
            others: Boxes::in_band(index.band, others),
            leaves_a_single: others.is_power_of_two(),
        }
    }

    /// Calls `explore` on a copy with the digit placed. It lends the copy, as returning it would cost
    /// another. Clearing the digit from its box here saves the sweep that would notice the single.
    #[inline(always)]
    pub fn assume<T>(&self, board: &Board, explore: impl FnOnce(&mut Board) -> T) -> T {
        let cells: [Boxes; 9] = from_fn(|position| board.cells[position].without(self.digit));
        let mut child = Board { cells, placed: board.placed | self.digit };
        child.cells[self.position] = board.cells[self.position].without(self.others);
        explore(&mut child)
    }

    #[inline(always)]
    pub fn rule_out(&self, board: &mut Board) {
        let cell = board.cells[self.position].without(self.digit);
        if self.leaves_a_single {
            for cell in &mut board.cells {
                *cell = cell.without(self.others);
            }
            board.placed = board.placed | self.others;
        }
        board.cells[self.position] = cell;
    }
}
