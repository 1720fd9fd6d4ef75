//! What a search has found so far, and when it has found enough.

use std::ops::ControlFlow;

use super::Answer;
use crate::board::Grid;

/// Hears of each solution. It is given a function that writes the solution out, which has a cost.
pub type Visitor<'a> = &'a mut dyn FnMut(&dyn Fn() -> Option<Grid>);

pub struct Tally<'a> {
    /// Borrowed, so that an answer is built where its caller wants it: copying one costs as much as a sweep.
    answer: &'a mut Answer,
    pub solutions: u64,
    /// A copy of the answer's count, which may have left the cache and be slow to read.
    guesses: u64,
    limit: u64,
    guesses_at_last_solution: u64,
    visitor: Option<Visitor<'a>>,
}

impl<'a> Tally<'a> {
    pub fn new(answer: &'a mut Answer, limit: u64, visitor: Option<Visitor<'a>>) -> Self {
        Self {
            guesses: answer.guesses,
            answer,
            solutions: 0,
            guesses_at_last_solution: 0,
            limit,
            visitor,
        }
    }

    /// Returns the guesses so far.
    pub fn count_guess(&mut self) -> u64 {
        self.guesses += 1;
        self.answer.guesses = self.guesses;
        self.guesses
    }

    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Guesses since the last solution.
    pub fn guesses_since_solution(&self) -> u64 {
        self.guesses - self.guesses_at_last_solution
    }

    /// Breaks at the limit. Only the first two solutions are written out; the rest are just counted.
    #[inline]
    pub fn count_solution(&mut self, write: impl Fn(&mut Option<Grid>)) -> ControlFlow<()> {
        self.solutions += 1;
        self.guesses_at_last_solution = self.guesses;
        if self.solutions <= 2 {
            let Answer { first, second, .. } = &mut *self.answer;
            write(if self.solutions == 1 { first } else { second });
        }
        if let Some(visitor) = &mut self.visitor {
            visitor(&|| {
                let mut solution = None;
                write(&mut solution);
                solution
            });
        }
        if self.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Whether a search of another puzzle finds a solution. Its guesses are counted here.
    pub fn finds_any<E>(
        &mut self,
        search: impl FnOnce(&mut Tally) -> Result<(), E>,
    ) -> Result<bool, E> {
        let mut answer = Answer { guesses: self.guesses, ..Answer::nothing() };
        search(&mut Tally::new(&mut answer, 1, None))?;
        self.guesses = answer.guesses;
        self.answer.guesses = answer.guesses;
        self.guesses_at_last_solution = answer.guesses;
        Ok(answer.first.is_some())
    }

    pub fn is_full(&self) -> bool {
        self.solutions >= self.limit
    }

    /// Starting again is cheap while few solutions have been found, and must not repeat any to a visitor.
    pub fn allows_restart(&self) -> bool {
        if self.visitor.is_some() { self.solutions == 0 } else { self.solutions <= 1 }
    }

    /// For a search that starts again, and so will meet its solutions again.
    pub fn forget_solutions(&mut self) {
        self.answer.first = None;
        self.answer.second = None;
        self.solutions = 0;
    }
}
