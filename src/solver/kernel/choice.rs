//! Choosing the cell to guess in, with a score for all 81 at once.
//!
//! Of the cells with fewest candidates, the one with the best score is chosen. The score is its open peers,
//! where a digit has most consequences, plus the guesses in it that have led straight to a dead end.
//! Each field becomes a key, and the greatest wins:
//!
//! ```text
//! bit 9: has fewest candidates │ bits 8-4: score │ bits 3-0: position
//! ```

use fearless_simd::{Simd, u32x4};

use super::board::{Boards, CellIndex};
use super::boxes::{Boxes, FIELD_BITS};
use super::tuning::Tuning;
use super::vector::{Vector, array, vectorized};

const FEWEST_BIT: u32 = 9;
const POSITION_BITS: u32 = 4;
/// The number of candidates that is looked for first. Some cell nearly always has it.
pub const PAIR: usize = 2;

/// Each cell's dead ends. They are kept in their place in its key, above its position.
#[derive(Clone, Copy)]
pub struct DeadEnds<V>([Boxes<V>; 9]);

pub type BoardDeadEnds<S> = DeadEnds<u32x4<S>>;

impl<V: Vector> DeadEnds<V> {
    #[inline(always)]
    pub fn none(simd: V::Simd) -> Self {
        Self(array!(9, |position| Boxes::each(simd, position as u32)))
    }

    #[inline(always)]
    pub fn set_board(&mut self, index: usize, board: &BoardDeadEnds<V::Simd>) {
        array!(9, |position| self.0[position].set_board(index, board.0[position]));
    }
}

impl<S: Simd> BoardDeadEnds<S> {
    #[inline(always)]
    pub fn add(&mut self, CellIndex { band, stack, position }: CellIndex, tuning: &Tuning) {
        let band = self.0[usize::from(position)].band_mut(usize::from(band));
        let shift = u32::from(stack) * FIELD_BITS as u32 + POSITION_BITS;
        *band += u32::from(*band >> shift & 0b1111 < tuning.most_dead_ends) << shift;
    }
}

/// The greatest key of a board, with its box.
#[derive(Clone, Copy, Default)]
pub struct Best(u32);

impl Best {
    /// `None` if no cell had the number of candidates that was looked for.
    #[inline(always)]
    fn cell(self) -> Option<CellIndex> {
        let key = self.0 >> 4;
        (key >> FEWEST_BIT != 0).then_some(CellIndex {
            band: self.0 as u8 >> 2 & 3,
            stack: self.0 as u8 & 3,
            position: key as u8 % (1 << POSITION_BITS),
        })
    }
}

/// The [`Best`] of each board in a vector.
pub struct Winners<V>(Boxes<V>);

impl<V: Vector> Winners<V> {
    #[inline(always)]
    pub fn of_board(&self, index: usize) -> Best {
        Best(self.0.band(index, 0))
    }
}

/// Only for an open board. `best_pair` is from [`best_with`] a [`PAIR`].
#[inline(always)]
pub fn cell_to_guess<V: Vector>(
    best_pair: Best,
    boards: &Boards<V>,
    index: usize,
    dead_ends: &BoardDeadEnds<V::Simd>,
) -> CellIndex {
    best_pair.cell().unwrap_or_else(|| larger_cell(boards, index, dead_ends))
}

#[inline(never)]
fn larger_cell<V: Vector>(
    boards: &Boards<V>,
    index: usize,
    dead_ends: &BoardDeadEnds<V::Simd>,
) -> CellIndex {
    vectorized!(boards.simd(), {
        let board = boards.board(index);
        let mut candidates = PAIR;
        loop {
            candidates += 1;
            debug_assert!(candidates <= 9, "the board has no open cell");
            if let Some(cell) = best_with(candidates, &board, dead_ends).of_board(0).cell() {
                return cell;
            }
        }
    })
}

/// Among the cells with so many candidates.
#[inline(always)]
pub fn best_with<V: Vector>(
    candidates: usize,
    boards: &Boards<V>,
    dead_ends: &DeadEnds<V>,
) -> Winners<V> {
    // The open cells of each triad are counted in the guard bit and the one above it.
    let mut in_row = [Boxes::each(boards.simd(), 0); 3];
    let mut in_column = in_row;
    let keys = array!(9, |position| {
        let mut rest = boards.cells[position].without_lowest();
        in_row[position / 3] = in_row[position / 3] + rest.guard_if_any();
        in_column[position % 3] = in_column[position % 3] + rest.guard_if_any();
        for _ in PAIR..candidates {
            rest = rest.without_lowest();
        }
        rest.guard_if_any().without(rest.without_lowest().guard_if_any()) | dead_ends.0[position]
    });

    let in_row = array!(3, |row| in_row[row].shifted_down(FEWEST_BIT - POSITION_BITS));
    let in_column = array!(3, |column| in_column[column].shifted_down(FEWEST_BIT - POSITION_BITS));
    let in_box = in_row[0] + in_row[1] + in_row[2];
    let by_row = array!(3, |row| {
        in_box + in_row[row].rotate_stacks::<1>() + in_row[row].rotate_stacks::<2>()
    });
    let by_column = array!(3, |column| {
        in_column[column].rotate_bands::<1>() + in_column[column].rotate_bands::<2>()
    });
    Winners(Boxes::greatest(array!(9, |position| {
        keys[position] + by_row[position / 3] + by_column[position % 3]
    })))
}
