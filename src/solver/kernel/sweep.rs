//! Propagation: straight-line sweeps over the whole board, until one places nothing.
//!
//! A *triad* is the three cells that a row or a column shares with a box.

use std::array::from_fn;

use super::board::Board;
use super::boxes::Boxes;

/// Where propagation has left a board.
pub enum Outcome {
    DeadEnd,
    Solved,
    /// Nothing more follows without a guess.
    Open,
}

impl Board {
    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        let Self { mut cells, mut placed } = *self;
        loop {
            keep_pairable(&mut cells);
            let repeated = in_several_cells(&cells);

            let mut singles = Boxes::NONE;
            let mut filled = Boxes::GUARDS;
            let open: [Boxes; 9] = from_fn(|position| {
                // A cell with a hidden single loses its other candidates, and so becomes a naked one.
                let cell = cells[position];
                let cell = cell.without(cell.without(repeated).all_if_any() & repeated);
                let open = cell.without_lowest().all_if_any();
                filled = filled & cell.guard_if_any();
                singles = singles | cell.without(open);
                cells[position] = cell;
                open
            });

            let without_place = Boxes::ALL.without(repeated | singles);
            if (Boxes::GUARDS.without(filled) | without_place).any() {
                return Outcome::DeadEnd;
            }
            if (singles == placed) | (singles == Boxes::ALL) {
                *self = Self { cells, placed: singles };
                return if singles == Boxes::ALL {
                    if fills_every_line(&cells) { Outcome::Solved } else { Outcome::DeadEnd }
                } else {
                    // Placed digits have left the open cells, so a repeated one was placed twice.
                    if (placed & repeated).any() { Outcome::DeadEnd } else { Outcome::Open }
                };
            }

            placed = singles;
            for (cell, open) in cells.iter_mut().zip(open) {
                *cell = cell.without(placed & open);
            }
        }
    }
}

/// The candidates of each box's three row triads, and of its three column triads.
#[inline(always)]
pub fn triads(cells: &[Boxes; 9]) -> ([Boxes; 3], [Boxes; 3]) {
    (
        from_fn(|row| cells[3 * row] | cells[3 * row + 1] | cells[3 * row + 2]),
        from_fn(|column| cells[column] | cells[column + 3] | cells[column + 6]),
    )
}

/// In a band, a digit's three rows and three boxes pair up one to one, and likewise the columns and
/// boxes of a stack. This removes the candidates that are in no such pairing. It is the only rule that
/// looks beyond a box, and all the singles of rows and columns follow from it.
#[inline(always)]
fn keep_pairable(cells: &mut [Boxes; 9]) {
    let (rows, columns) = triads(cells);
    let rows = pairable(
        from_fn(|row| rows[row].rotate_stacks::<1>()),
        from_fn(|row| rows[row].rotate_stacks::<2>()),
    );
    let columns = pairable(
        from_fn(|column| columns[column].rotate_bands::<1>()),
        from_fn(|column| columns[column].rotate_bands::<2>()),
    );
    for (position, cell) in cells.iter_mut().enumerate() {
        *cell = *cell & rows[position / 3] & columns[position % 3];
    }
}

/// Given the triads of the other two boxes, the digits that a box may keep on each line: those that
/// the other boxes can put on the other two lines, one way round or the other.
#[inline(always)]
fn pairable(next: [Boxes; 3], last: [Boxes; 3]) -> [Boxes; 3] {
    from_fn(|line| {
        let a = (line + 1) % 3;
        let b = (line + 2) % 3;
        next[a] & last[b] | next[b] & last[a]
    })
}

/// The digits with more than one place in their box. Any two cells differ in row or in column.
#[inline(always)]
fn in_several_cells(cells: &[Boxes; 9]) -> Boxes {
    let in_two = |[a, b, c]: [Boxes; 3]| a & b | c & (a | b);
    let (rows, columns) = triads(cells);
    in_two(rows) | in_two(columns)
}

/// For a board whose boxes are full. This is a tenth of the sweep that would otherwise confirm it.
#[inline(always)]
fn fills_every_line(cells: &[Boxes; 9]) -> bool {
    let (rows, columns) = triads(cells);
    let [a, b, c] = from_fn(|line| {
        let row = rows[line];
        let column = columns[line];
        (row | row.rotate_stacks::<1>() | row.rotate_stacks::<2>())
            & (column | column.rotate_bands::<1>() | column.rotate_bands::<2>())
    });
    a & b & c == Boxes::ALL
}
