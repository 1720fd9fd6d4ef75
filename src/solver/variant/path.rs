//! The guesses in force.

use std::ops::Deref;

use super::lessons::Alternative;
use super::state::{Cause, Position, State};

pub struct Level {
    pub guess: Alternative,
    pub before: Position,
    /// How long the trail was before the guess.
    pub trail: usize,
}

#[derive(Default)]
pub struct Path(Vec<Level>);

impl Deref for Path {
    type Target = [Level];

    fn deref(&self) -> &[Level] {
        &self.0
    }
}

impl Path {
    /// The guess leaves its cell some of its digits, and not all.
    pub fn go_on(&mut self, guess: Alternative, state: &mut State) {
        self.0.push(Level { guess, before: state.position, trail: state.trail.len() });
        state.cause = Cause::Guess;
        let _ = state.keep(guess.cell, guess.digits);
    }

    /// Takes back all but so many guesses.
    pub fn go_back_to(&mut self, depth: usize, state: &mut State) {
        if let Some(level) = self.0.get(depth) {
            state.go_back_to(&level.before, level.trail);
            self.0.truncate(depth);
        }
    }

    /// The ways in which one of the first guesses could be wrong.
    pub fn other_ways(&self, depth: usize) -> impl Iterator<Item = Alternative> {
        self.0[..depth]
            .iter()
            .map(|level| Alternative { digits: !level.guess.digits, ..level.guess })
    }

    /// For each guess that was refuted under some of these, a lesson that says so.
    pub fn refutations(&self, state: &State) -> Vec<Vec<Alternative>> {
        let mut lessons = Vec::new();
        for (index, step) in state.trail.iter().enumerate() {
            let depth = self.0.partition_point(|level| level.trail <= index);
            if matches!(step.cause, Cause::Refuted) && depth > 0 {
                let refuted = Alternative { digits: !step.loss.digits, ..step.loss };
                lessons.push(self.other_ways(depth).chain([refuted]).collect());
            }
        }
        lessons
    }
}
