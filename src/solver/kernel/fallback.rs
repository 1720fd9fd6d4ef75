//! The search that takes over when the quick one has guessed for too long. It is slower for each
//! guess, and makes far fewer on the grids that trap the quick one.

use std::ops::ControlFlow;

use super::board::Board;
use super::line_guess::{DeadEndCounts, LineGuess};
use super::sweep::Outcome;
use crate::solver::Tally;

#[cold]
pub fn search(mut board: Board, tally: &mut Tally) -> ControlFlow<()> {
    let mut dead_ends = DeadEndCounts::NONE;
    explore(&mut board, None, &mut dead_ends, tally)
}

/// `last` is the guess that led here. Each call settles a digit's line in a box, so this recurses at
/// most 162 deep.
fn explore(
    board: &mut Board,
    mut last: Option<LineGuess>,
    dead_ends: &mut DeadEndCounts,
    tally: &mut Tally,
) -> ControlFlow<()> {
    loop {
        match board.propagate_with_triad_rule() {
            Outcome::Solved => return tally.count_solution(|slot| board.write_solution(slot)),
            Outcome::DeadEnd => {
                if let Some(guess) = last {
                    dead_ends.add(guess);
                }
                return ControlFlow::Continue(());
            }
            Outcome::Open => {
                tally.count_guess();
                let guess = LineGuess::choose(board, dead_ends);
                last = Some(guess);
                explore(&mut guess.divide(board), last, dead_ends, tally)?;
            }
        }
    }
}
