//! What a search has found so far, and when it has found enough.

use std::ops::ControlFlow;

use super::Answer;
use crate::board::Grid;

pub struct Tally {
    pub answer: Answer,
    pub solutions: u64,
    limit: u64,
}

impl Tally {
    pub fn new(limit: u64) -> Self {
        Self { answer: Answer { first: None, second: None, guesses: 0 }, solutions: 0, limit }
    }

    pub fn count_guess(&mut self) {
        self.answer.guesses += 1;
    }

    /// Breaks at the limit. Only the first two solutions are written out; the rest are just counted.
    #[inline]
    pub fn count_solution(&mut self, write: impl FnOnce() -> Grid) -> ControlFlow<()> {
        self.solutions += 1;
        if self.solutions <= 2 {
            let Answer { first, second, .. } = &mut self.answer;
            *(if self.solutions == 1 { first } else { second }) = Some(write());
        }
        if self.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn is_full(&self) -> bool {
        self.solutions >= self.limit
    }

    /// For a search that starts again, and so will meet its solutions again.
    pub fn forget_solutions(&mut self) {
        (self.answer.first, self.answer.second, self.solutions) = (None, None, 0);
    }
}
