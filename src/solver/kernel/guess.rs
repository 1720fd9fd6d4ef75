//! Choosing where to guess, and the two boards that follow from a guess.

use super::board::{Board, cell_at};
use super::boxes::{Boxes, FIELD, FIELD_BITS};

/// One bit a cell, at `32 * band + 10 * stack + position`: where a vector has a field's digits, this
/// has the box's cells.
type CellBits = u128;

const CELL_BITS: usize = 96;

const fn locate(bit: usize) -> (usize, usize, usize) {
    (bit / 32, bit % 32 / FIELD_BITS, bit % 32 % FIELD_BITS)
}

/// The cells that share a house with each cell. Bits that stand for no cell are never looked at.
static PEERS: [CellBits; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < CELL_BITS * CELL_BITS {
        let (a, b) = (pair / CELL_BITS, pair % CELL_BITS);
        let ((a_band, a_stack, a_position), (b_band, b_stack, b_position)) = (locate(a), locate(b));
        let a_cell = cell_at(a_band, a_stack, a_position);
        let b_cell = cell_at(b_band, b_stack, b_position);
        let same_box = a_band == b_band && a_stack == b_stack;
        if same_box || a_cell.row() == b_cell.row() || a_cell.column() == b_cell.column() {
            peers[a] |= 1 << b;
        }
        pair += 1;
    }
    peers
};

/// The lowest candidate of one cell, against its other candidates.
pub struct Guess {
    position: usize,
    digit: Boxes,
    others: Boxes,
    leaves_a_single: bool,
}

impl Guess {
    /// Prefers a cell with two candidates, and among those the one with most open peers, where either
    /// digit has most consequences.
    #[inline(always)]
    pub fn choose(board: &Board) -> Self {
        let (open, pairs) = open_cells_and_pairs(board);
        let open_peers = |bit: usize| (PEERS[bit % 128] & open).count_ones();
        let bit = if pairs != 0 {
            best(pairs, open_peers)
        } else {
            best(open, |bit| (9 - candidates(board, bit).count_ones()) * 32 + open_peers(bit))
        };

        let (band, _, position) = locate(bit);
        let candidates = candidates(board, bit);
        let others = candidates & (candidates - 1);
        Self {
            position,
            digit: Boxes::in_band(band, candidates ^ others),
            others: Boxes::in_band(band, others),
            leaves_a_single: others.is_power_of_two(),
        }
    }

    #[inline(always)]
    pub fn assumed(&self, board: &Board) -> Board {
        self.place(board, self.digit, self.others)
    }

    #[inline(always)]
    pub fn rule_out(&self, board: &mut Board) {
        if self.leaves_a_single {
            *board = self.place(board, self.others, self.digit);
        } else {
            board.cells[self.position] = board.cells[self.position].without(self.digit);
        }
    }

    /// Clearing the digit from its box here saves the sweep that would notice the single.
    #[inline(always)]
    fn place(&self, board: &Board, digit: Boxes, others: Boxes) -> Board {
        let mut cells = board.cells.map(|cell| cell.without(digit));
        cells[self.position] = board.cells[self.position].without(others);
        Board { cells, placed: board.placed | digit }
    }
}

/// The cells with two candidates or more, and those with exactly two.
#[inline(always)]
fn open_cells_and_pairs(board: &Board) -> (CellBits, CellBits) {
    // Each position's answer enters at the guard bit, and has moved down to its own bit by the end.
    let (mut two_or_more, mut three_or_more) = (Boxes::NONE, Boxes::NONE);
    for cell in board.cells {
        let rest = cell & cell.minus_one();
        two_or_more = (two_or_more | rest.guard_if_any()).shifted_down();
        three_or_more = (three_or_more | rest.without_lowest().guard_if_any()).shifted_down();
    }
    let bits = |set: Boxes| (0..3).map(|band| CellBits::from(set.band(band)) << (32 * band)).sum();
    (bits(two_or_more), bits(two_or_more.without(three_or_more)))
}

/// A cell's candidates, in their place within the band.
#[inline(always)]
fn candidates(board: &Board, bit: usize) -> u32 {
    let (band, stack, position) = locate(bit);
    board.cells[position].band(band) & FIELD << (stack * FIELD_BITS)
}

/// The cell with the highest score. Packing both into one number makes the comparison branch-free.
#[inline(always)]
fn best(cells: CellBits, score: impl Fn(usize) -> u32) -> usize {
    let mut best = 0;
    for (first_bit, mut half) in [(0, cells as u64), (64, (cells >> 64) as u64)] {
        while half != 0 {
            let bit = first_bit + half.trailing_zeros();
            best = best.max(score(bit as usize) * 128 + bit);
            half &= half - 1;
        }
    }
    best as usize % 128
}
