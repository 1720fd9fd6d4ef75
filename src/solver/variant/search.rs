//! Guessing, and going back from dead ends.
//!
//! The search goes in rounds, each from the top with what the earlier ones found out. A plain round just
//! takes back the last guess at a dead end, which is the quickest for most puzzles. When many of those
//! have found no solution, the rounds [learn](super::learning) from each dead end.

use std::convert::Infallible;

use super::OutOfGuesses;
use super::learning::Learner;
use super::lessons::{Alternative, Lessons};
use super::model::Model;
use super::path::Path;
use super::state::{Cause, State};
use super::weights::Weights;
use crate::board::{DigitSet, Grid};
use crate::solver::Tally;

/// `report` hears the number of guesses at each multiple of this.
const REPORT_EVERY: u64 = 1 << 13;

/// Past its allowance, learning gets one guess in this many.
const LEARNING_SHARE: u64 = 16;
/// Learning is in vain if its lessons blame more than this percentage of the guesses in force.
const VAIN_PERCENT: u64 = 96;

/// How long the rounds are, and which kind comes when.
#[derive(Clone, Copy)]
pub struct Schedule {
    /// The dead ends in the first plain round. Each later one has half as many again, so the search ends.
    pub plain_round: u64,
    /// The dead ends in a learning round.
    pub learning_round: u64,
    /// Learning starts when a solution takes this many guesses.
    pub guesses_before_learning: u64,
    /// It makes a guess twice as dear, and if it helps it mostly does so soon. So after this many
    /// guesses it gets only a small share.
    pub guesses_of_learning: u64,
    /// The same, where the lessons turn out to blame nearly every guess in force, and so skip nothing.
    pub guesses_of_vain_learning: u64,
    /// How many lessons are added before some are forgotten.
    pub new_lessons: usize,
}

impl Schedule {
    pub const USUAL: Self = Self {
        plain_round: 50,
        learning_round: 200,
        guesses_before_learning: 1000,
        guesses_of_learning: 15_000,
        guesses_of_vain_learning: 1500,
        new_lessons: 1000,
    };
}

enum Stop {
    /// There are no more solutions, or no more are wanted.
    Finished,
    OutOfGuesses,
}

pub struct Search<'a, 'v> {
    model: &'a Model,
    state: Box<State>,
    tally: &'a mut Tally<'v>,
    most_guesses: u64,
    report: &'a mut dyn FnMut(u64),
    path: Path,
    weights: Weights,
    lessons: Lessons,
    /// Over all the dead ends that were learned from.
    guesses_blamed: u64,
    guesses_in_force: u64,
}

impl<'a, 'v> Search<'a, 'v> {
    pub fn new(
        model: &'a Model,
        mut state: Box<State>,
        tally: &'a mut Tally<'v>,
        most_guesses: u64,
        report: &'a mut dyn FnMut(u64),
    ) -> Self {
        state.trail.clear();
        let weights = Weights::new(model, &state);
        let (path, lessons) = Default::default();
        Self {
            model,
            state,
            tally,
            most_guesses,
            report,
            path,
            weights,
            lessons,
            guesses_blamed: 0,
            guesses_in_force: 0,
        }
    }

    pub fn run(mut self, schedule: Schedule) -> Result<(), OutOfGuesses> {
        match self.rounds(schedule) {
            Err(Stop::Finished) => Ok(()),
            Err(Stop::OutOfGuesses) => Err(OutOfGuesses),
        }
    }

    fn rounds(&mut self, schedule: Schedule) -> Result<Infallible, Stop> {
        let mut plain_round = schedule.plain_round;
        let mut learning_guesses = 0;
        loop {
            let guesses = self.tally.guesses();
            let is_vain = 100 * self.guesses_blamed > VAIN_PERCENT * self.guesses_in_force;
            let allowance = if is_vain {
                schedule.guesses_of_vain_learning
            } else {
                schedule.guesses_of_learning
            };
            if guesses / (self.tally.solutions + 1) >= schedule.guesses_before_learning
                && learning_guesses < allowance.max(guesses / LEARNING_SHARE)
            {
                self.learning_round(schedule.learning_round, schedule.new_lessons)?;
                learning_guesses += self.tally.guesses() - guesses;
            } else {
                self.lessons.forget_learned();
                self.weights.forget_digits();
                self.plain_round(plain_round)?;
                plain_round += plain_round.div_ceil(2);
            }
        }
    }

    fn plain_round(&mut self, mut dead_ends: u64) -> Result<(), Stop> {
        loop {
            if self.model.propagate(&mut self.state, &mut self.lessons).is_err() {
                let level = self.path.last().ok_or(Stop::Finished)?;
                self.weights.blame(level, self.model.culprits(&self.state));
                dead_ends = dead_ends.saturating_sub(1);
            } else if dead_ends == 0 {
                self.end_plain_round();
                return Ok(());
            } else if self.guess()? {
                continue;
            }
            let guess = self.path.last().ok_or(Stop::Finished)?.guess;
            self.go_back_to(self.path.len() - 1);
            self.state.cause = Cause::Refuted;
            // The cell had other digits, or it would not have been guessed.
            let _ = self.state.keep(guess.cell, !guess.digits);
        }
    }

    /// Keeps what the round has ruled out as lessons, so that no later round meets a solution again.
    fn end_plain_round(&mut self) {
        let lessons = self.path.refutations(&self.state);
        self.go_back_to(0);
        for alternatives in lessons {
            self.lessons.add_for_good(&alternatives, &self.state);
        }
    }

    fn learning_round(&mut self, mut dead_ends: u64, new_lessons: usize) -> Result<(), Stop> {
        self.model.propagate(&mut self.state, &mut self.lessons).map_err(|_| Stop::Finished)?;
        self.lessons.forget_some_after(new_lessons);
        let mut learner = Learner::new(self.model, &self.state);
        loop {
            if self.model.propagate(&mut self.state, &mut self.lessons).is_err() {
                let lesson = learner
                    .learn(&mut self.state, &mut self.path, &self.lessons, &mut self.weights)
                    .ok_or(Stop::Finished)?;
                self.guesses_blamed += u64::from(lesson.guesses);
                self.guesses_in_force += self.path.len() as u64;
                self.go_back_to(lesson.depth);
                self.lessons.add_and_apply(&lesson, &mut self.state);
                dead_ends = dead_ends.saturating_sub(1);
            } else if dead_ends == 0 {
                self.go_back_to(0);
                return Ok(());
            } else if !self.guess()? {
                return self.rule_out_solution();
            }
        }
    }

    /// Goes back to the top with a lesson that forbids the guesses in force.
    fn rule_out_solution(&mut self) -> Result<(), Stop> {
        let other_ways: Vec<Alternative> = self.path.other_ways(self.path.len()).collect();
        self.go_back_to(0);
        match other_ways[..] {
            [] => return Err(Stop::Finished),
            [only] => self.state.keep(only.cell, only.digits).map_err(|_| Stop::Finished)?,
            _ => self.lessons.add_for_good(&other_ways, &self.state),
        }
        Ok(())
    }

    /// Returns whether there was a guess to make. If not, the position is counted as a solution.
    fn guess(&mut self) -> Result<bool, Stop> {
        let Some(guess) = self.weights.choose(&self.state) else {
            self.count_solution()?;
            return Ok(false);
        };
        let guesses = self.tally.count_guess();
        if guesses > self.most_guesses {
            return Err(Stop::OutOfGuesses);
        }
        if guesses.is_multiple_of(REPORT_EVERY) {
            (self.report)(guesses);
        }
        self.path.go_on(guess, &mut self.state);
        Ok(true)
    }

    fn go_back_to(&mut self, depth: usize) {
        self.path.go_back_to(depth, &mut self.state);
    }

    fn count_solution(&mut self) -> Result<(), Stop> {
        let (shape, state) = (self.model.shape, &self.state);
        let flow = self.tally.count_solution(|slot| {
            let solution = slot.insert(Grid::empty(shape));
            for cell in shape.cells() {
                solution.set(cell, DigitSet::from_bits(state.digits(cell)).first());
            }
        });
        if flow.is_break() { Err(Stop::Finished) } else { Ok(()) }
    }
}
