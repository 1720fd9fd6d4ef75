//! Words for how many solutions there are.

use super::{counted, grouped};
use crate::board::Clash;
use crate::solver::Count;

pub fn count(Count { solutions, complete }: Count) -> String {
    match (solutions, complete) {
        (0, true) => "No solution".into(),
        (1, true) => "One solution".into(),
        (_, true) => format!("{} solutions", grouped(solutions)),
        (_, false) => format!("More than {}", counted(solutions, "solution", "solutions")),
    }
}

pub fn clash(Clash { digit, cell, peer, house }: Clash) -> String {
    format!("{digit} is in {house} twice, at {cell} and {peer}")
}
