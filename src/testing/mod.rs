//! What the tests share: named puzzles, fixtures, random grids and a reference solver.

pub mod random;
pub mod random_rules;
pub mod reference;

use std::collections::HashMap;

use crate::board::Grid;
use crate::trace::{Search, Strategy};

pub const TEXTBOOK: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// That of [`TEXTBOOK`].
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const MISTYPED: &str =
    "13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const VERY_HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const AGAINST_PLAIN: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// The line form, with any spaces for legibility.
pub fn grid(line: &str) -> Grid {
    crate::format::read_line_form(&line.replace(' ', "")).unwrap()
}

pub fn search(line: &str, strategy: Strategy) -> Search {
    Search::new(&grid(line), strategy).unwrap()
}

/// The rows of a tab-separated fixture, by column name.
pub fn table(text: &str) -> Vec<HashMap<&str, &str>> {
    let mut lines = text.lines();
    let names: Vec<&str> = lines.next().unwrap().split('\t').collect();
    let rows: Vec<_> =
        lines.map(|line| names.iter().copied().zip(line.split('\t')).collect()).collect();
    assert!(!rows.is_empty());
    rows
}
