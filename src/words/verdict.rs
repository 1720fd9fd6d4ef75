//! Words for how many solutions there are.

use super::{counted, grouped, listed};
use crate::board::{CellSet, Clash};
use crate::diagnose::Fix;
use crate::format::Alphabet;
use crate::solver::Count;

pub fn count(Count { solutions, complete }: Count) -> String {
    match (solutions, complete) {
        (0, true) => "No solution".into(),
        (1, true) => "One solution".into(),
        (_, true) => format!("{} solutions", grouped(solutions)),
        (_, false) => format!("More than {}", counted(solutions, "solution", "solutions")),
    }
}

pub fn clash(Clash { digit, cell, peer, house }: Clash, alphabet: Alphabet) -> String {
    format!("{} is in {house} twice, at {cell} and {peer}", alphabet.symbol(digit))
}

/// In words that follow "perhaps".
pub fn fix(fix: Fix, alphabet: Alphabet) -> String {
    let digit = alphabet.symbol(fix.digit);
    match fix.is_move() {
        true => format!("the {digit} in {} belongs in {}", fix.from, fix.to),
        false => format!("{} should be {digit}", fix.from),
    }
}

/// `r1c1, r2c4 and r9c9`.
pub fn cells(cells: &CellSet) -> String {
    listed(cells.iter())
}
