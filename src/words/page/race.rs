//! The race between the strategies.

use super::grouped;
use crate::words::counted;

pub const RACE_ALL: &str = "Race all";
pub const TITLE: &str = "Race";
pub const RACE_AGAIN: &str = "Race again";
pub const NOT_FINISHED: &str = "not finished";
pub const NO_CHART_YET: &str = "The chart comes when the race ends, or when you stop it.";
pub const GUESSES: &str = "Guesses";
pub const UNDOS: &str = "Undos";
pub const STEPS: &str = "Steps";
pub const STEPS_ARE_NOT_WORK: &str = "Fewer steps is not the same as less work. A step of Plain \
    tests one digit, while a step of Singles first looks through every empty cell and every house. \
    The smarter steps pay for themselves on hard puzzles, and may not on easy ones.";

pub fn clock(step: u64) -> String {
    format!("One clock, speeding up: step {}", grouped(step))
}

pub fn under_way(guesses: u64) -> String {
    counted(guesses, "guess", "guesses")
}

pub fn finished(place: usize, is_solved: bool, steps: u64) -> String {
    let ending = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    let outcome = if is_solved { "solved" } else { "no solution" };
    format!("{place}{ending}: {outcome} in {}", counted(steps, "step", "steps"))
}

pub fn scale(top: u64) -> String {
    format!("log scale, to {}", grouped(top))
}
