//! The search that takes over when the quick one has guessed for too long. It traces each dead end
//! back to its causes and never meets that one again: the clause learning of SAT solvers.

use std::ops::ControlFlow;

use super::count_guess;
use super::fact::{Conflict, Fact};
use super::needs::{Needs, Options, Placement};
use super::trail::Trail;
use crate::solver::Tally;

const DEAD_ENDS_BETWEEN_RESTARTS: u32 = 100;
/// Each dead end weighs this much more than the one before it.
const WEIGHT_GROWTH: f32 = 1.05;
/// Weights are scaled down at this, far short of what an `f32` holds.
const MOST_WEIGHT: f32 = 1e20;

/// Counts the solutions that `start` allows, and breaks when the tally is full.
#[cold]
pub fn search(
    needs: &Needs,
    start: &Options,
    tally: &mut Tally,
    report: &mut dyn FnMut(u64),
) -> ControlFlow<()> {
    let mut search = Search {
        needs,
        trail: Trail::new(needs, start),
        branch: Vec::new(),
        weights: vec![1.0; Placement::SLOTS],
        next_weight: 1.0,
    };
    let mut dead_ends = 0;
    loop {
        if let Err(conflict) = search.trail.propagate() {
            if search.trail.depth() == 0 {
                return ControlFlow::Continue(());
            }
            let lesson = search.trace_back(conflict);
            search.trail.learn(lesson);
            dead_ends += 1;
        } else if dead_ends >= DEAD_ENDS_BETWEEN_RESTARTS {
            search.trail.restart();
            dead_ends = 0;
        } else if let Some(&fact) = search.branch.get(search.trail.depth()) {
            if !search.trail.holds(fact.opposite()) {
                search.trail.guess(fact);
            } else if !search.go_to_next_branch(Some(fact)) {
                return ControlFlow::Continue(());
            }
        } else if let Some(guess) = search.choose() {
            count_guess(tally, report);
            search.trail.guess(Fact::placed(guess));
        } else {
            tally.count_solution(|slot| *slot = Some(needs.solution(search.trail.options())))?;
            if !search.go_to_next_branch(None) {
                return ControlFlow::Continue(());
            }
        }
    }
}

struct Search<'a> {
    needs: &'a Needs,
    trail: Trail<'a>,
    /// The guesses to make first, after any undoing. They keep the search from the solutions that it
    /// has counted: a guess is a placement until all that have it are, and then its opposite.
    branch: Vec<Fact>,
    /// For each placement, how much it has had to do with dead ends lately.
    weights: Vec<f32>,
    next_weight: f32,
}

impl Search<'_> {
    /// Leaves the guesses in force, with `last` after them, which have no solution left to count.
    /// False if there is nowhere else to look.
    fn go_to_next_branch(&mut self, last: Option<Fact>) -> bool {
        self.branch.clear();
        self.branch.extend(self.trail.guesses().chain(last));
        let Some(depth) = self.branch.iter().rposition(|guess| guess.is_placed()) else {
            return false;
        };
        self.branch[depth] = self.branch[depth].opposite();
        self.branch.truncate(depth + 1);
        self.trail.undo_to(depth);
        true
    }

    /// The open placement with most weight for its cell's options. `None` when all needs are met.
    fn choose(&self) -> Option<Placement> {
        let mut best = None;
        let mut best_score = -1.0;
        for cell in self.needs.shape.cells() {
            let bits = self.trail.options()[cell.slot()];
            if !bits.is_power_of_two() {
                let share = 1.0 / bits.count_ones() as f32;
                for placement in self.needs.placements(cell.slot(), bits) {
                    let score = self.weights[placement.slot()] * share;
                    if score > best_score {
                        best = Some(placement);
                        best_score = score;
                    }
                }
            }
        }
        best
    }

    /// Replaces the conflict's latest facts by their causes, until only one came after the last guess.
    fn trace_back(&mut self, conflict: Conflict) -> Conflict {
        let trail = &self.trail;
        let mut is_involved = [false; Fact::SLOTS];
        let mut lesson = Vec::new();
        let mut causes = conflict;
        let mut since_last_guess = 0;
        let mut latest_first = trail.facts().iter().rev();
        let latest = loop {
            for cause in causes.drain(..) {
                if !is_involved[cause.slot()] && trail.depth_of(cause) > 0 {
                    is_involved[cause.slot()] = true;
                    self.weights[cause.placement().slot()] += self.next_weight;
                    if trail.depth_of(cause) == trail.depth() {
                        since_last_guess += 1;
                    } else {
                        lesson.push(cause);
                    }
                }
            }
            let &latest = latest_first
                .find(|fact| is_involved[fact.slot()])
                .expect("there was no conflict before the last guess");
            if since_last_guess == 1 {
                break latest;
            }
            since_last_guess -= 1;
            trail.causes_of(latest, &mut causes);
        };
        // A fact that follows from the others adds nothing.
        lesson.retain(|&fact| {
            causes.clear();
            trail.causes_of(fact, &mut causes);
            let is_new = |&cause: &Fact| !is_involved[cause.slot()] && trail.depth_of(cause) > 0;
            causes.is_empty() || causes.iter().any(is_new)
        });
        lesson.push(latest);
        self.age_weights();
        lesson
    }

    fn age_weights(&mut self) {
        self.next_weight *= WEIGHT_GROWTH;
        if self.next_weight > MOST_WEIGHT {
            self.next_weight /= MOST_WEIGHT;
            for weight in &mut self.weights {
                *weight /= MOST_WEIGHT;
            }
        }
    }
}
