//! The 9×9 solver: backtracking, with propagation done for the whole board at once in SIMD.
//!
//! The board is nine 128-bit vectors. A vector holds one *position* of all nine boxes, so that work
//! within boxes is plain AND and OR between vectors:
//!
//! ```text
//!  positions in a box     one vector: the same position in each box      one field
//!
//!      0 1 2                       stack 2  stack 1  stack 0             guard  digits
//!      3 4 5              lane 0 │  box 3  │ box 2  │ box 1  │ band 0      0   987654321
//!      6 7 8              lane 1 │  box 6  │ box 5  │ box 4  │ band 1    bit 9   bits 8-0
//!                         lane 2 │  box 9  │ box 8  │ box 7  │ band 2
//!                         lane 3 │    0    │   0    │   0    │ idle
//!                           bits   29-20     19-10     9-0
//! ```
//!
//! `docs/solver.md` explains the method and credits its ideas.

mod board;
mod boxes;
mod cell_guess;
mod choice;
mod fallback;
mod line_guess;
mod sweep;
mod triad_rule;

use std::ops::ControlFlow;

use super::Tally;
use crate::board::Grid;
use board::Board;
use cell_guess::CellGuess;
use sweep::Outcome;

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!(
    "build with `-C target-feature=+simd128`: without it `wide` falls back to scalar code"
);

/// Guesses without a solution after which the fallback search takes over. Few published puzzles take this many.
const GUESSES_BEFORE_FALLBACK: u64 = 400;

#[inline]
pub fn search(grid: &Grid, tally: &mut Tally) {
    if explore(&mut Board::load(grid), tally).is_break() && !tally.is_full() {
        tally.forget_solutions();
        let flow = fallback::search(Board::load(grid), tally);
        debug_assert_eq!(flow.is_break(), tally.is_full());
    }
}

/// Breaks when the tally is full, or to have the fallback search start again from the clues. Each call
/// places a digit, so this recurses at most 81 deep.
fn explore(board: &mut Board, tally: &mut Tally) -> ControlFlow<()> {
    loop {
        match board.propagate() {
            Outcome::DeadEnd => return ControlFlow::Continue(()),
            Outcome::Solved => return tally.count_solution(|slot| board.write_solution(slot)),
            Outcome::Open => {}
        }
        if tally.guesses_since_solution() < GUESSES_BEFORE_FALLBACK {
            tally.count_guess();
            let guess = CellGuess::at(choice::promising_cell(board), board);
            guess.assume(board, |child| explore(child, tally))?;
            guess.rule_out(board);
        } else if tally.allows_restart() {
            return ControlFlow::Break(());
        } else {
            return fallback::search(*board, tally);
        }
    }
}
