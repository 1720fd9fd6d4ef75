//! What a search has found so far, and when it has found enough.

use std::ops::ControlFlow;

use super::Answer;
use crate::board::Grid;

/// Hears of each solution. It is given a function that writes the solution out, which has a cost.
pub type Visitor<'a> = &'a mut dyn FnMut(&dyn Fn() -> Grid);

pub struct Tally<'a> {
    pub answer: Answer,
    pub solutions: u64,
    limit: u64,
    visitor: Option<Visitor<'a>>,
}

impl<'a> Tally<'a> {
    pub fn new(limit: u64, visitor: Option<Visitor<'a>>) -> Self {
        Self {
            answer: Answer { first: None, second: None, guesses: 0 },
            solutions: 0,
            limit,
            visitor,
        }
    }

    pub fn count_guess(&mut self) {
        self.answer.guesses += 1;
    }

    /// Breaks at the limit. Only the first two solutions are written out; the rest are just counted.
    #[inline]
    pub fn count_solution(&mut self, write: impl Fn() -> Grid) -> ControlFlow<()> {
        self.solutions += 1;
        if self.solutions <= 2 {
            let Answer { first, second, .. } = &mut self.answer;
            *(if self.solutions == 1 { first } else { second }) = Some(write());
        }
        if let Some(visitor) = &mut self.visitor {
            visitor(&write);
        }
        if self.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn is_full(&self) -> bool {
        self.solutions >= self.limit
    }

    /// Starting again is cheap while few solutions have been found, and must not repeat any to a visitor.
    pub fn allows_restart(&self) -> bool {
        self.solutions <= u64::from(self.visitor.is_none())
    }

    /// For a search that starts again, and so will meet its solutions again.
    pub fn forget_solutions(&mut self) {
        (self.answer.first, self.answer.second, self.solutions) = (None, None, 0);
    }
}
