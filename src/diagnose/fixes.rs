//! The typo finder: single changes that give a grid exactly one solution, ranked by likelihood.

use super::trials::Trials;
use crate::board::{Cell, Digit, Grid};
use crate::rules::Puzzle;
use crate::solver::count_solutions;

// How likely a person is to make each slip, relative to the others.
/// Clues are typed along rows, so a blank too many or too few moves one sideways.
const MOVED_SIDEWAYS: u32 = 6;
const MOVED_UP_OR_DOWN: u32 = 4;
const MOVED_DIAGONALLY: u32 = 1;
/// Keys side by side, or digits alike in print.
const SIMILAR_DIGIT: u32 = 4;
const OTHER_DIGIT: u32 = 3;

// Setters like a symmetric pattern, and tend to take out the clues that are not needed.
const SYMMETRIC_FACTOR: u32 = 100;
const NEEDED_CLUE_FACTOR: u32 = 3;

/// A change to one clue: it gets another digit, or moves to a cell nearby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Fix {
    from: Cell,
    to: Cell,
    digit: Digit,
    corrected: Grid,
}

impl Fix {
    /// Where the mistyped clue is.
    pub fn from(&self) -> Cell {
        self.from
    }

    /// Where the clue belongs. It is the same cell unless the fix [is a move](Self::is_move).
    pub fn to(&self) -> Cell {
        self.to
    }

    /// What the clue should be.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// Whether the clue keeps its digit and changes its cell.
    pub fn is_move(&self) -> bool {
        self.from != self.to
    }

    /// The clues after the change. By the rules of the puzzle, they have exactly one solution.
    pub fn corrected(&self) -> &Grid {
        &self.corrected
    }
}

pub fn ranked(grid: &Grid) -> Vec<Fix> {
    let mut weighted = Vec::new();
    for (from, typed) in grid.filled() {
        let rest = grid.with(from, None);
        let solutions_of_rest = count_solutions(&rest, 2);
        if solutions_of_rest == 0 {
            continue;
        }
        for fix in changes(grid, from, typed) {
            if rest.clash_at(fix.to, fix.digit).is_none() && count_solutions(&fix.corrected, 2) == 1
            {
                let is_clue_spare = solutions_of_rest == 1;
                weighted.push((weight(&fix, typed, is_clue_spare), fix));
            }
        }
    }
    likeliest_first(weighted)
}

pub fn ranked_for_variant(puzzle: &Puzzle, trials: &mut Trials) -> Vec<Fix> {
    let clues = puzzle.clues();
    let mut weighted = Vec::new();
    for (from, typed) in clues.filled() {
        if !trials.has_no_solution(&puzzle.with_clues(clues.with(from, None))) {
            weighted
                .extend(changes(clues, from, typed).map(|fix| (weight(&fix, typed, false), fix)));
        }
    }
    trials.with_one_solution(likeliest_first(weighted), |fix| puzzle.with_clues(fix.corrected))
}

/// Every other digit for a clue, and every empty cell next to it.
fn changes(grid: &Grid, from: Cell, typed: Digit) -> impl Iterator<Item = Fix> {
    let rest = grid.with(from, None);
    let other_digits = grid.shape().digits().iter().filter(move |&digit| digit != typed);
    let retyped = other_digits.map(move |digit| (from, digit));
    let moved = empty_neighbours(grid, from).map(move |to| (to, typed));
    let fix = move |(to, digit)| Fix { from, to, digit, corrected: rest.with(to, Some(digit)) };
    retyped.chain(moved).map(fix)
}

fn weight(fix: &Fix, typed: Digit, is_clue_spare: bool) -> u32 {
    slip_weight(fix, typed) * puzzle_weight(&fix.corrected, is_clue_spare)
}

fn likeliest_first(mut weighted: Vec<(u32, Fix)>) -> Vec<Fix> {
    weighted.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
    weighted.into_iter().map(|(_, fix)| fix).collect()
}

/// Whether two figures are on keys side by side, or are alike in print.
pub fn are_similar(a: u8, b: u8) -> bool {
    const LOOKALIKES: [(u8, u8); 7] = [(1, 7), (2, 7), (3, 5), (3, 8), (4, 9), (6, 8), (6, 9)];
    a.abs_diff(b) == 1 || LOOKALIKES.contains(&(a.min(b), a.max(b)))
}

fn empty_neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let is_next_to = move |other: &Cell| {
        other.row().abs_diff(cell.row()) <= 1 && other.column().abs_diff(cell.column()) <= 1
    };
    grid.empty_cells().iter().filter(is_next_to)
}

fn slip_weight(&Fix { from, to, digit, .. }: &Fix, typed: Digit) -> u32 {
    if from == to {
        if are_similar(digit.value(), typed.value()) { SIMILAR_DIGIT } else { OTHER_DIGIT }
    } else if from.row() == to.row() {
        MOVED_SIDEWAYS
    } else if from.column() == to.column() {
        MOVED_UP_OR_DOWN
    } else {
        MOVED_DIAGONALLY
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
    let mut weight = 1;
    if is_symmetric {
        weight *= SYMMETRIC_FACTOR;
    }
    if !is_clue_spare {
        weight *= NEEDED_CLUE_FACTOR;
    }
    weight
}
