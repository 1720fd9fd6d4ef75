//! The solver for puzzles with extra rules. `docs/solver.md` describes it.
//!
//! The rules are turned into [`facts`], more sums are [derived](derive) from those, and each fact becomes
//! a [propagator](propagators) of the [`model`]. The [`search`] guesses when they have nothing more to say.

mod bits;
mod cell_list;
mod derive;
mod equation;
mod facts;
mod model;
mod peers;
mod propagators;
mod search;
mod state;

use super::Tally;
use crate::rules::Puzzle;
use facts::Facts;
use model::Model;
use search::Search;

/// The search made as many guesses as it was allowed, and has no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfGuesses;

pub fn search(
    puzzle: &Puzzle,
    tally: &mut Tally,
    most_guesses: u64,
    report: &mut dyn FnMut(u64),
) -> Result<(), OutOfGuesses> {
    let Ok(facts) = Facts::of(puzzle) else { return Ok(()) };
    let Ok((model, state)) = Model::start(facts) else { return Ok(()) };
    Search::new(&model, state, tally, most_guesses, report).run()
}
