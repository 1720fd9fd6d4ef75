//! The search that takes over when the quick one has guessed for too long. It is slower for each
//! guess, and makes far fewer on the grids that trap the quick one.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::board::Board;
use super::line_guess::{Blame, Focus, LineGuess};
use super::propagate::{self, Outcome};
use super::tuning::Tuning;
use super::vector::vectorized;
use crate::board::Grid;
use crate::solver::Tally;

/// Forgets what the quick search has found, and starts again from the clues. Each focus is slow on grids
/// that the other finds easy, so the first has only a short turn.
#[cold]
pub fn restart<S: Simd>(simd: S, grid: &Grid, tuning: &Tuning, tally: &mut Tally) {
    let mut search = Search::new(tuning, tally);
    search.guesses_on_digits = tuning.guesses_on_digits;
    loop {
        search.tally.forget_solutions();
        let mut board = Board::unused(simd);
        vectorized!(simd, board.load(0, grid));
        if search.explore(&mut board, None, None).is_continue() || search.tally.is_full() {
            return;
        }
    }
}

/// Goes on from a board of the quick search. Breaks when the tally is full.
#[cold]
pub fn search<S: Simd>(
    board: &mut Board<S>,
    tuning: &Tuning,
    tally: &mut Tally,
) -> ControlFlow<()> {
    Search::new(tuning, tally).explore(board, None, None)
}

struct Search<'s, 'a> {
    blame: Blame,
    /// How many more have their focus on digits.
    guesses_on_digits: u64,
    tuning: &'s Tuning,
    tally: &'s mut Tally<'a>,
}

impl<'s, 'a> Search<'s, 'a> {
    fn new(tuning: &'s Tuning, tally: &'s mut Tally<'a>) -> Self {
        Self { blame: Blame::new(tuning), guesses_on_digits: 0, tuning, tally }
    }

    /// Breaks when the tally is full, or to start again with the other focus. `last` is the guess that led
    /// here. Each call settles a digit's line in a box, so this recurses at most 162 deep.
    fn explore<S: Simd>(
        &mut self,
        board: &mut Board<S>,
        mut known: Option<Outcome>,
        mut last: Option<LineGuess>,
    ) -> ControlFlow<()> {
        let simd = board.simd();
        vectorized!(
            simd,
            loop {
                match vectorized!(simd, board.propagate_with_triad_rule(known)) {
                    Outcome::Solved => return board.count_as_solution(0, self.tally),
                    Outcome::DeadEnd => {
                        if let Some(guess) = last {
                            self.blame.add(guess, self.tuning);
                        }
                        return ControlFlow::Continue(());
                    }
                    Outcome::Open => {}
                }
                let focus = self.next_focus()?;
                self.tally.count_guess();
                let mut child = Board::unused(simd);
                last = Some(vectorized!(simd, {
                    let guess = LineGuess::choose(board, focus, &self.blame, self.tuning);
                    child.copy_board(0, board, 0);
                    guess.divide(&mut child, board);
                    guess
                }));
                let [first, second] = propagate::begin_both([&mut child, board]);
                self.explore(&mut child, first, last)?;
                known = second;
            }
        )
    }

    /// Breaks once, at the change of focus, if the search may start again.
    fn next_focus(&mut self) -> ControlFlow<(), Focus> {
        let left = self.guesses_on_digits;
        self.guesses_on_digits = left.saturating_sub(1);
        match left {
            1 if self.tally.allows_restart() => ControlFlow::Break(()),
            0 | 1 => ControlFlow::Continue(Focus::Chutes),
            _ => ControlFlow::Continue(Focus::Digits),
        }
    }
}
