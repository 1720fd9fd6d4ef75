//! The fast path of the plain search of a classic, which is what lets Watch index hundreds of millions of steps.

use super::Search;
use super::search::{Level, Move};

impl Search {
    /// Goes from one guess straight to the next, counting the steps between instead of taking them.
    /// It stops on a guess that is short of the target, and returns the greatest depth.
    pub(super) fn leap_between_guesses(&mut self, target: u64) -> usize {
        let side = self.grid().size() as u64;
        let mut deepest = 0;
        while let Some(mut cell) = self.board.first_empty() {
            let mut candidates = self.board.classic_candidates(cell);
            let mut next = candidates.first();
            let mut depth = self.path.len();
            let mut rejects = 0;
            // Each dead end's cell has rejected its remaining digits. Its caller goes on after its guess.
            let mut tried = 0;
            while next.is_none() && depth > 0 {
                depth -= 1;
                let level = &self.path[depth];
                rejects += side - tried;
                cell = level.cell;
                candidates = level.candidates;
                tried = level.digit.value().into();
                next = candidates.above(level.digit).first();
            }
            let Some(digit) = next else { break };
            rejects += digit.index() as u64 - tried;
            let before_guess = self.steps + rejects + 2 * (self.path.len() - depth) as u64;
            if before_guess + 1 >= target {
                break;
            }

            while self.path.len() > depth
                && let Some(level) = self.path.pop()
            {
                self.lift_guess(level);
            }
            self.rejects += rejects;
            self.steps = before_guess;
            self.place_guess(cell, digit, candidates, None);
            self.steps += 1;
            deepest = deepest.max(depth + 1);
        }
        if let Some(&Level { cell, digit, .. }) = self.path.last() {
            self.last_move = Move::Guess { cell, digit };
        }
        deepest
    }
}
