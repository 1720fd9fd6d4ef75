//! The search that takes over when the quick one has used up its patience. It is slower for each
//! guess, and makes far fewer on the grids that trap the quick one.

use std::ops::ControlFlow;

use super::blame::Blame;
use super::board::{Board, Spot};
use super::choice::promising_cell;
use super::guess::Guess;
use super::matching::every_house_can_be_filled;
use super::sweep::Standing;
use crate::solver::Tally;

/// An unfillable house says more about where the trouble is than an ordinary dead end does.
const BLAME_FOR_A_HOUSE: u64 = 4;
/// Unfillable houses allowed before the first restart. Doubling it each time keeps the search complete.
const FIRST_ALLOWANCE: u64 = 4;

pub struct Wary {
    blame: Blame,
    /// Unfillable houses met so far.
    unfillable: u64,
    restart_at: u64,
}

impl Wary {
    pub fn new() -> Self {
        Self { blame: Blame::new(), unfillable: 0, restart_at: FIRST_ALLOWANCE }
    }

    /// Searches below `board`, starting again with what it has learnt whenever it may and ought to.
    pub fn search(&mut self, board: &Board, tally: &mut Tally) -> ControlFlow<()> {
        loop {
            let before = tally.solutions;
            if self.explore(&mut board.clone(), None, before, tally).is_continue() {
                return ControlFlow::Continue(());
            } else if tally.is_full() {
                return ControlFlow::Break(());
            }
            self.restart_at *= 2;
        }
    }

    /// Breaks when the tally is full, or to restart. It only restarts while the tally still has
    /// `before` solutions, so that none is counted twice.
    fn explore(
        &mut self,
        board: &mut Board,
        mut guessed: Option<Spot>,
        before: u64,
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
                Standing::Open if !every_house_can_be_filled(board) => {
                    blame(self, guessed, BLAME_FOR_A_HOUSE);
                    self.unfillable += 1;
                    let restarts = self.unfillable >= self.restart_at && tally.solutions == before;
                    return if restarts {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    };
                }
                Standing::Open => {
                    tally.count_guess();
                    let spot =
                        self.blame.worst_cell(board).unwrap_or_else(|| promising_cell(board));
                    let guess = Guess::at(spot, board);
                    guessed = Some(spot);
                    guess.assume(board, |child| self.explore(child, guessed, before, tally))?;
                    guess.rule_out(board);
                }
            }
        }
    }
}
