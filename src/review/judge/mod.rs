//! Finding the first wrong step of a log.
//!
//! Correct programs differ a great deal: they choose cells in any order, prune digits that fit, place
//! before they test, and overwrite without blanking. So the judge first asks whether the run has gone wrong
//! at all. Only then does it look for skipped digits and leftovers, reading them by the program's [`Habits`].

mod ending;
mod habits;
mod rules;
mod skips;

use super::{Finding, Outcome};
use crate::solver::solve;
use crate::trace::recorded::{Ending, Log};
use habits::Habits;

/// The outcome, and the guesses up to the first solution.
pub fn judge(log: &Log) -> (Outcome, u64) {
    let solution = solve(&log.clues).solution().copied();
    let habits = Habits::of(log, solution.as_ref());
    let has_answer = ending::has_answer(log, &habits);

    let broken_rule = rules::first_broken(log, &habits, has_answer);
    let finding = if has_answer {
        broken_rule.or_else(|| ending::exception(log))
    } else if let Some(solved_at) = habits.solved_at {
        broken_rule.or_else(|| ending::lost(log, solved_at))
    } else {
        let skip = solution.and_then(|solution| skips::first(log, &habits, &solution));
        earliest(broken_rule, skip).or_else(|| ending::unsolved(log, &habits, solution.is_some()))
    };

    let outcome = match (finding, &log.ending) {
        (Some(finding), _) => Outcome::Wrong(finding),
        (None, &Ending::CutShort(limit)) if !has_answer => Outcome::CutShort(limit),
        (None, _) if has_answer => Outcome::Solves { solutions: habits.solutions.max(1) },
        (None, _) => Outcome::Unsolvable,
    };
    (outcome, habits.guesses)
}

fn earliest(one: Option<Finding>, other: Option<Finding>) -> Option<Finding> {
    one.into_iter().chain(other).min_by_key(|finding| finding.step)
}
