//! The search that takes over when the quick one has used up its patience. It is slower for each
//! guess, and makes far fewer on the grids that trap the quick one.

use std::ops::ControlFlow;

use super::board::Board;
use super::split::{Blame, Split};
use super::sweep::Standing;
use crate::solver::Tally;

#[cold]
pub fn search(mut board: Board, tally: &mut Tally) -> ControlFlow<()> {
    explore(&mut board, None, &mut { Blame::NONE }, tally)
}

/// `last` is the guess that led here. Each call settles a digit's line in a box, so this recurses at
/// most 162 deep.
fn explore(
    board: &mut Board,
    mut last: Option<Split>,
    blame: &mut Blame,
    tally: &mut Tally,
) -> ControlFlow<()> {
    loop {
        match board.propagate_warily() {
            Standing::Solved => return tally.count_solution(|slot| board.write_solution(slot)),
            Standing::DeadEnd => {
                last.inspect(|&split| blame.add(split));
                return ControlFlow::Continue(());
            }
            Standing::Open => {
                tally.count_guess();
                let split = Split::choose(board, blame);
                last = Some(split);
                explore(&mut split.divide(board), last, blame, tally)?;
            }
        }
    }
}
