//! The quick search of one grid: propagate, guess in a cell, and recurse.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::board::{Board, CellIndex};
use super::cell_guess::CellGuess;
use super::choice::{self, BoardDeadEnds, DeadEnds, PAIR};
use super::fallback;
use super::propagate::{self, Outcome};
use super::tuning::Tuning;
use super::vector::vectorized;
use crate::board::Grid;
use crate::solver::Tally;

#[inline(always)]
pub fn search<S: Simd>(simd: S, grid: &Grid, tuning: &Tuning, tally: &mut Tally) {
    let mut board = Board::unused(simd);
    board.load(0, grid);
    let mut search = Search { dead_ends: DeadEnds::none(simd), tuning, tally };
    if search.explore(&mut board, None, CellIndex::default()).is_break() && !tally.is_full() {
        fallback::restart(simd, grid, tuning, tally);
    }
}

struct Search<'s, 'a, S: Simd> {
    dead_ends: BoardDeadEnds<S>,
    tuning: &'s Tuning,
    tally: &'s mut Tally<'a>,
}

impl<S: Simd> Search<'_, '_, S> {
    /// Breaks when the tally is full, or to have the fallback search start again from the clues. Each call
    /// places a digit, so this recurses at most 81 deep.
    fn explore(
        &mut self,
        board: &mut Board<S>,
        mut known: Option<Outcome>,
        mut last_guessed: CellIndex,
    ) -> ControlFlow<()> {
        vectorized!(
            board.simd(),
            loop {
                match board.propagate(known) {
                    Outcome::DeadEnd => {
                        self.dead_ends.add(last_guessed, self.tuning);
                        return ControlFlow::Continue(());
                    }
                    Outcome::Solved => return board.count_as_solution(0, self.tally),
                    Outcome::Open => {}
                }
                if self.tally.guesses_since_solution() < self.tuning.guesses_before_fallback {
                    self.tally.count_guess();
                    let mut child = Board::unused(board.simd());
                    last_guessed = self.guess(board, &mut child);
                    let [first, second] = propagate::begin_both([&mut child, board]);
                    self.explore(&mut child, first, last_guessed)?;
                    known = second;
                } else if self.tally.allows_restart() {
                    return ControlFlow::Break(());
                } else {
                    return fallback::search(board, self.tuning, self.tally);
                }
            }
        )
    }

    /// Leaves `child` with a digit placed in the cell that is returned, and `board` with it ruled out.
    #[inline(always)]
    fn guess(&self, board: &mut Board<S>, child: &mut Board<S>) -> CellIndex {
        vectorized!(board.simd(), {
            let best = choice::best_with(PAIR, board, &self.dead_ends).of_board(0);
            let cell = choice::cell_to_guess(best, board, 0, &self.dead_ends);
            let guess = CellGuess::at(cell, board, 0);
            child.copy_board(0, board, 0);
            guess.assume(child, 0);
            guess.rule_out(board, 0);
            cell
        })
    }
}
