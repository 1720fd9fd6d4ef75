//! Solving as a person does: hints with their evidence, and a grade from the hardest one needed.
//!
//! Each family of techniques has a file with one finder. `technique.rs` lists them, simplest first.

mod chains;
mod contradiction;
#[cfg(test)]
mod corpora;
mod drawing;
mod fish;
mod grade;
mod groups;
mod hint;
mod intersections;
mod position;
mod singles;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod turbots;
mod uniqueness;
mod wings;

use std::ops::ControlFlow;

use crate::board::Grid;
use crate::solver::{self, Verdict};
pub use drawing::{Drawing, Link};
pub use grade::{Grade, Rating, Score};
pub use hint::{Escape, Evidence, Hint};
pub use position::{Need, Position};
pub use technique::Technique;

/// Hears of each hint that a finder has, and breaks when it wants no more.
type Sink<'a> = &'a mut dyn FnMut(Hint) -> ControlFlow<()>;

/// A puzzle with exactly one solution. Some techniques are only sound for such a one.
#[derive(Clone, Copy)]
pub struct Proper {
    clues: Grid,
    solution: Grid,
}

impl Proper {
    pub fn new(clues: Grid) -> Result<Self, Verdict> {
        let answer = solver::solve(&clues);
        match (answer.verdict(), answer.first) {
            (Verdict::Unique, Some(solution)) => Ok(Self { clues, solution }),
            (verdict, _) => Err(verdict),
        }
    }

    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The simplest step from a position that has no mistake. `None` when it is full.
    pub fn hint(&self, position: &Position) -> Option<Hint> {
        self.hint_up_to(Technique::Reveal, position)
    }

    fn hint_up_to(&self, hardest: Technique, position: &Position) -> Option<Hint> {
        let mut first = None;
        let allowed = Technique::all().take_while(|&technique| technique <= hardest);
        let _ = allowed.take_while(|_| !position.is_full()).try_for_each(|technique| {
            technique.find(position, &self.solution, &mut |hint| {
                first = Some(hint);
                ControlFlow::Break(())
            })
        });
        first
    }

    /// Takes the simplest step again and again, and shows `visit` each with the position before it.
    /// Returns whether techniques up to `hardest` filled the board.
    pub fn walk(&self, hardest: Technique, visit: &mut dyn FnMut(&Hint, &Position)) -> bool {
        let mut position = Position::of_clues(self.clues);
        while let Some(hint) = self.hint_up_to(hardest, &position) {
            visit(&hint, &position);
            position.apply(&hint);
        }
        position.is_full()
    }
}
