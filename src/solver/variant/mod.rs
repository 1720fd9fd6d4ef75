//! The solver for puzzles with extra rules. `docs/solver.md` describes it.
//!
//! The rules are turned into [`facts`], more sums are [derived](derive) from those, and each fact becomes
//! a [propagator](propagators) of the [`model`]. The [`search`] guesses when they have nothing more to say.

mod bits;
mod cell_list;
mod compile;
mod derive;
mod equation;
mod facts;
mod learning;
mod lessons;
mod long_sums;
mod model;
pub mod one_rule;
mod path;
mod peers;
mod propagators;
mod reasons;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod weights;

use super::Tally;
use crate::board::{DigitSet, Grid};
use crate::rules::{Constraint, Puzzle};
use facts::Facts;
use model::Model;
use search::{Schedule, Search};

/// The search made as many guesses as it was allowed, and has no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfGuesses;

pub fn search(
    puzzle: &Puzzle,
    tally: &mut Tally,
    most_guesses: u64,
    report: &mut dyn FnMut(u64),
) -> Result<(), OutOfGuesses> {
    if !can_be_filled(puzzle, tally, most_guesses, report)? {
        return Ok(());
    }
    search_from_start(puzzle, tally, most_guesses, report)
}

/// Some jigsaws cannot be filled at all. If the rules treat every digit alike, a search with few clues
/// would find that out again for each way to name the digits. With the first row fixed it does so once.
fn can_be_filled(
    puzzle: &Puzzle,
    tally: &mut Tally,
    most_guesses: u64,
    report: &mut dyn FnMut(u64),
) -> Result<bool, OutOfGuesses> {
    let shape = puzzle.shape();
    let named: DigitSet = puzzle.clues().filled().map(|(_, digit)| digit).collect();
    if named.len() + 2 >= shape.side()
        || !puzzle.rules().constraints().iter().all(treats_digits_alike)
    {
        return Ok(true);
    }
    let mut first_row = Grid::empty(shape);
    for (cell, digit) in shape.cells().zip(shape.digits().iter()) {
        first_row.set(cell, Some(digit));
    }
    tally.finds_any(|tally| {
        search_from_start(&puzzle.with_clues(first_row), tally, most_guesses, report)
    })
}

fn treats_digits_alike(constraint: &Constraint) -> bool {
    matches!(
        constraint,
        Constraint::Cage { sum: None, .. }
            | Constraint::ExtraRegion(_)
            | Constraint::Palindrome(_)
            | Constraint::Clone(_)
            | Constraint::SameDigits(_)
            | Constraint::Diagonal(_)
            | Constraint::Windoku
            | Constraint::DisjointGroups
            | Constraint::AntiKnight
            | Constraint::AntiKing
    )
}

fn search_from_start(
    puzzle: &Puzzle,
    tally: &mut Tally,
    most_guesses: u64,
    report: &mut dyn FnMut(u64),
) -> Result<(), OutOfGuesses> {
    let Ok(facts) = Facts::of(puzzle) else { return Ok(()) };
    let Ok((model, state)) = Model::start(facts) else { return Ok(()) };
    Search::new(&model, state, tally, most_guesses, report).run(Schedule::USUAL)
}
