//! The typo finder: single changes that give a grid exactly one solution, ranked by likelihood.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Digit, Grid};
use crate::solver::count_solutions;

/// The clue at `from` becomes `digit` at `to`. Either the digit or the cell changes, never both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fix {
    pub from: Cell,
    pub to: Cell,
    pub digit: Digit,
}

impl Fix {
    pub fn is_move(self) -> bool {
        self.from != self.to
    }

    pub fn applied_to(self, grid: &Grid) -> Grid {
        grid.with(self.from, None).with(self.to, Some(self.digit))
    }
}

pub fn ranked(grid: &Grid) -> Vec<Fix> {
    let mut scored = Vec::new();
    for (from, typed) in grid.filled() {
        let rest = grid.with(from, None);
        let solutions_of_rest = count_solutions(&rest, 2);
        if solutions_of_rest == 0 {
            continue;
        }
        let other_digits = grid
            .shape()
            .digits()
            .iter()
            .filter(|&digit| digit != typed)
            .map(|digit| Fix { from, to: from, digit });
        let moves = empty_neighbours(grid, from).map(|to| Fix { from, to, digit: typed });
        for fix in
            other_digits.chain(moves).filter(|fix| rest.clash_at(fix.to, fix.digit).is_none())
        {
            let fixed = fix.applied_to(grid);
            if count_solutions(&fixed, 2) == 1 {
                scored.push((
                    slip_weight(fix, typed) * puzzle_weight(&fixed, solutions_of_rest == 1),
                    fix,
                ));
            }
        }
    }
    scored.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
    scored.into_iter().map(|(_, fix)| fix).collect()
}

fn empty_neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let is_next_to = move |other: &Cell| {
        other.row().abs_diff(cell.row()) <= 1 && other.column().abs_diff(cell.column()) <= 1
    };
    grid.empty_cells().iter().filter(is_next_to)
}

/// How likely a person is to make this slip, relative to the others.
fn slip_weight(Fix { from, to, digit }: Fix, typed: Digit) -> u32 {
    const LOOKALIKES: [(u8, u8); 7] = [(1, 7), (2, 7), (3, 5), (3, 8), (4, 9), (6, 8), (6, 9)];
    let pair = (digit.min(typed).value(), digit.max(typed).value());
    match (from.row() == to.row(), from.column() == to.column()) {
        // Keys side by side, or digits alike in print.
        (true, true) if pair.1 - pair.0 == 1 || LOOKALIKES.contains(&pair) => 4,
        (true, true) => 3,
        // Clues are typed along rows, so a blank too many or too few moves one sideways.
        (true, false) => 6,
        (false, true) => 4,
        (false, false) => 1,
    }
}

/// How much the corrected grid looks like a published puzzle, relative to the others.
fn puzzle_weight(fixed: &Grid, is_clue_spare: bool) -> u32 {
    let last = fixed.size() - 1;
    let mirrors: [fn(usize, usize, usize) -> Cell; 5] = [
        |row, column, last| Cell::new(last - row, last - column),
        |row, column, last| Cell::new(last - row, column),
        |row, column, last| Cell::new(row, last - column),
        |row, column, _| Cell::new(column, row),
        |row, column, last| Cell::new(last - column, last - row),
    ];
    let is_symmetric = mirrors.iter().any(|mirror| {
        fixed
            .filled()
            .all(|(cell, _)| fixed.digit(mirror(cell.row(), cell.column(), last)).is_some())
    });
    // Setters like a symmetric pattern, and tend to take out the clues that are not needed.
    (if is_symmetric { 100 } else { 1 }) * (if is_clue_spare { 1 } else { 3 })
}
