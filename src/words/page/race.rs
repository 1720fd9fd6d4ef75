//! The race between the strategies.

use super::grouped;
use crate::words::counted;

pub const RACE_ALL: &str = "Race all";
pub const TITLE: &str = "Race";
pub const RACE_AGAIN: &str = "Race again";
pub const NOT_FINISHED: &str = "not finished";
pub const NO_CHART_YET: &str = "The chart comes when the race ends, or when you stop it.";
pub const ABOUT_THE_MAPS: &str =
    "Each map shows a whole search, on the same scale: steps across, and depth down.";
pub const GUESSES: &str = "Guesses";
pub const UNDOS: &str = "Undos";
pub const STEPS: &str = "Steps";
pub const STEPS_ARE_NOT_WORK: &str = "Fewer steps is not the same as less work. A step of Plain \
    tests one digit, while a step of Singles first looks through every empty cell, row, column and box. \
    The smarter steps pay for themselves on hard puzzles, and may not on easy ones.";

pub fn clock(step: u64) -> String {
    format!("One clock, speeding up: step {}", grouped(step))
}

pub fn under_way(guesses: u64) -> String {
    counted(guesses, "guess", "guesses")
}

pub fn finished(place: usize, solutions: u64, steps: u64) -> String {
    let ending = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    let outcome = match solutions {
        0 => "no solution".into(),
        1 => "solved".into(),
        _ => counted(solutions, "solution", "solutions"),
    };
    format!("{place}{ending}: {outcome} in {}", counted(steps, "step", "steps"))
}

pub fn scale(top: u64) -> String {
    format!("log scale, to {}", grouped(top))
}

pub fn about_a_map(steps: u64, of_steps: u64) -> String {
    format!("Map of {}, on a scale of {}", counted(steps, "step", "steps"), grouped(of_steps))
}
