//! The reason for a search's last step. It is worked out only on request, as most steps are skipped.

use super::search::Move;
use super::{Event, ExtraRules, Need, Search, Step};
use crate::board::{Candidate, Cell, Digit, DigitSet, House};

impl Search {
    /// The last step, with its reason.
    pub fn last_step(&self) -> Step {
        let strategy = self.strategy;
        let last_guess = self.path.last();
        let found = self.seeks_every_solution.then_some(self.solutions);
        let event = match self.last_move {
            Move::Start => Event::Start { strategy },
            Move::Reject { cell, digit } => match self.board.refusal(cell, digit) {
                Some(refusal) => Event::RejectByRule(refusal),
                None => Event::Reject {
                    clash: self
                        .clash_found(cell, digit)
                        .expect("a clash or a rule rejects a digit"),
                },
            },
            Move::Guess { cell, digit } => {
                let candidates = last_guess.map_or(DigitSet::EMPTY, |level| level.candidates);
                let house = last_guess.and_then(|level| level.house);
                let places = house.map(|house| (house, self.places_before(cell, digit, house)));
                Event::Guess { cell, digit, candidates, places, strategy }
            }
            Move::Forced { cell, digit, hidden_in } => Event::Forced { cell, digit, hidden_in },
            Move::Prune { arc, digit } => {
                Event::Prune { arc, digit, left: self.candidates(arc.from) }
            }
            Move::DeadEnd(why) => {
                let last_guess = last_guess.map(|level| Candidate::new(level.cell, level.digit));
                Event::DeadEnd { why, last_guess, found, blame: self.board.blame(why) }
            }
            Move::Undo { cell, digit, house, forced, pruned } => {
                let need = Need::behind(cell, digit, house);
                let next = self.next_option(need, Some(Candidate::new(cell, digit)));
                Event::Undo { cell, digit, house, forced, pruned, next }
            }
            Move::Solved => Event::Solved { counts: self.counts(), found },
        };
        let rules = ExtraRules::rule_set(self.board.rules());
        Step { number: self.steps, depth: self.path.len(), event, bug: self.bug(), rules }
    }

    /// How many places the house had for a digit that has just been guessed.
    fn places_before(&self, cell: Cell, digit: Digit, house: House) -> usize {
        let mut before = self.board.clone();
        before.lift(cell, digit);
        before.places(digit, house).count()
    }
}
