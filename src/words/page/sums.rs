//! Play's line for a variant: sums, and a cage's combinations.

use crate::board::{DigitSet, Shape};
use crate::format::Alphabet;
use crate::rules::{Puzzle, RuleKind};
use crate::words::counted;

pub const SUMS: &str = "Sums";

/// More combinations than this are only counted.
const MOST_LISTED: usize = 12;

/// While nothing is selected that has a sum.
pub fn invitation(puzzle: &Puzzle) -> String {
    let kinds = puzzle.rules().kinds(puzzle.shape());
    match kinds[..] {
        _ if puzzle.rule_text().is_some() => "The setter's own words are under Rules.".into(),
        _ if kinds.contains(&RuleKind::Cage) => {
            "Select a cell for its cage's combinations, or several for their sum.".into()
        }
        [only] => super::rules::meaning(only, puzzle.shape()),
        _ => super::rules::summary(puzzle).unwrap_or_default(),
    }
}

pub fn selection(cells: usize, total: i32, unknown: usize) -> String {
    match unknown {
        0 => format!("These {cells} cells total {total}."),
        _ if unknown == cells => format!("{cells} empty cells."),
        _ => format!("These {cells} cells have {total} so far, with {unknown} empty."),
    }
}

pub fn cage(sum: u16, rest: i32, empty: usize) -> String {
    let cells = counted(empty as u64, "cell", "cells");
    if rest == i32::from(sum) {
        format!("Cage of {sum} in {cells}:")
    } else if rest > 0 {
        format!("Cage of {sum}, with {rest} to go in {cells}:")
    } else {
        format!("Cage of {sum}:")
    }
}

/// `159 168 249`, as killer solvers write them. Larger boards have digits that would run together.
pub fn combinations(sets: &[DigitSet], shape: Shape, alphabet: Alphabet) -> String {
    let joint = if shape.side() > 9 { "+" } else { "" };
    let written =
        |set: &DigitSet| Vec::from_iter(set.iter().map(|own| alphabet.symbol(own))).join(joint);
    match sets.len() {
        0 => "nothing fits".into(),
        1..=MOST_LISTED => Vec::from_iter(sets.iter().map(written)).join(", "),
        count => format!("{count} combinations"),
    }
}
