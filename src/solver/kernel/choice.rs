//! Choosing the cell to guess in, with a score for all 81 at once.

use std::array::from_fn;

use super::board::{Board, CellIndex};
use super::boxes::Boxes;

/// The layout of a key, which is drawn below.
const FEWEST_BIT: u32 = 9;
const POSITION_BITS: u32 = 4;

/// Of the cells with fewest candidates, the one with most open peers, where a digit has most consequences.
///
/// Each field becomes a key, and the greatest wins:
///
/// ```text
/// bit 9: has fewest candidates │ bits 8-4: open peers │ bits 3-0: position
/// ```
#[inline(always)]
pub fn promising_cell(board: &Board) -> CellIndex {
    let mut rest: [Boxes; 9] = from_fn(|position| board.cells[position].without_lowest());
    let open: [Boxes; 9] =
        from_fn(|position| rest[position].guard_if_any().shifted_down(FEWEST_BIT - POSITION_BITS));

    let in_row: [Boxes; 3] = from_fn(|row| open[3 * row] + open[3 * row + 1] + open[3 * row + 2]);
    let in_column: [Boxes; 3] =
        from_fn(|column| open[column] + open[column + 3] + open[column + 6]);
    let in_box = in_row[0] + in_row[1] + in_row[2];
    let by_row: [Boxes; 3] = from_fn(|row| {
        in_box
            + in_row[row].rotate_stacks::<1>()
            + in_row[row].rotate_stacks::<2>()
            + Boxes::each(3 * row as u32)
    });
    let by_column: [Boxes; 3] = from_fn(|column| {
        in_column[column].rotate_bands::<1>()
            + in_column[column].rotate_bands::<2>()
            + Boxes::each(column as u32)
    });

    // Takes a candidate from every cell until some open cell runs out. Once is nearly always enough.
    loop {
        let (key, band, stack) = Boxes::greatest(from_fn(|position| {
            let before = rest[position];
            rest[position] = before.without_lowest();
            let runs_out = before.guard_if_any().without(rest[position].guard_if_any());
            runs_out | (by_row[position / 3] + by_column[position % 3])
        }));
        if key >> FEWEST_BIT != 0 {
            return CellIndex { band, stack, position: key as usize % (1 << POSITION_BITS) };
        }
    }
}
