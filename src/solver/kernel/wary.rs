//! The search that takes over when the quick one has used up its patience. It is slower for each
//! guess, and makes far fewer on the grids that trap the quick one.

use std::ops::ControlFlow;

use super::blame::Blame;
use super::board::{Board, Spot};
use super::choice::promising_cell;
use super::guess::Guess;
use super::matching::{Houses, examine};
use super::sweep::Standing;
use crate::solver::Tally;

/// An unfillable house says more about where the trouble is than an ordinary dead end does.
const BLAME_FOR_A_HOUSE: u64 = 4;

pub struct Wary {
    blame: Blame,
    /// Unfillable houses met so far.
    unfillable: u64,
    /// Doubling this at each restart keeps the search complete.
    restart_at: u64,
}

impl Wary {
    pub fn new() -> Self {
        Self { blame: Blame::new(), unfillable: 0, restart_at: 1 }
    }

    /// Breaks when the tally is full, or when it would do better to start again from the clues with
    /// what it has learnt. `guessed` is the cell whose guess led here.
    pub fn explore(
        &mut self,
        board: &mut Board,
        mut guessed: Option<Spot>,
        tally: &mut Tally,
    ) -> ControlFlow<()> {
        let blame = |wary: &mut Self, guessed: Option<Spot>, amount| {
            guessed.into_iter().for_each(|spot| wary.blame.add(spot, amount))
        };
        loop {
            match board.propagate() {
                Standing::Solved => return tally.count_solution(|slot| board.write_solution(slot)),
                Standing::DeadEnd => {
                    blame(self, guessed, 1);
                    return ControlFlow::Continue(());
                }
                Standing::Open => {}
            }
            // A grid that is merely hard has no unfillable house, and is not worth the narrowing.
            match examine(board, self.unfillable > 0) {
                Houses::Unfillable => {
                    blame(self, guessed, BLAME_FOR_A_HOUSE);
                    self.unfillable += 1;
                    if self.unfillable < self.restart_at || !tally.allows_restart() {
                        return ControlFlow::Continue(());
                    }
                    self.restart_at *= 2;
                    return ControlFlow::Break(());
                }
                Houses::Narrowed => {}
                Houses::Unchanged => {
                    tally.count_guess();
                    let spot =
                        self.blame.worst_cell(board).unwrap_or_else(|| promising_cell(board));
                    let guess = Guess::at(spot, board);
                    guessed = Some(spot);
                    guess.assume(board, |child| self.explore(child, guessed, tally))?;
                    guess.rule_out(board);
                }
            }
        }
    }
}
