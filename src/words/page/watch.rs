//! The Watch tab: its controls and its counters.

use super::{Sentence, Tone, as_sentence, grouped};
use crate::board::Cell;
use crate::format::Alphabet;
use crate::rules::Puzzle;
use crate::trace::{CannotSearch, Event, Obstacle, Step, Strategy};
use crate::words::refusals::beyond_strategy;
pub use crate::words::steps::narration;
use crate::words::steps::taken_back;
pub use crate::words::strategies::idea;
use crate::words::{self, counted};

pub const STRATEGY: &str = "Strategy";
pub const HEAT_MAP: &str = "Heat map";
pub const EVERY_SOLUTION: &str = "Every solution";
pub const LINE_BY_LINE: &str = "Line by line";
pub const MORE_CONTROLS: &str = "More controls";
pub const PRESENT: &str = "Present";
pub const STOP_PRESENTING: &str = "Stop presenting";
pub const OPEN_IN_CLEW: &str = "Open in Clew";
pub const EDIT_THE_CLUES: &str = "Edit the clues";
pub const STANDARD_DIGITS: &str = "Watch writes the digits as 1 to 9, then A to G.";

pub fn no_search(why: CannotSearch, puzzle: &Puzzle, alphabet: Alphabet) -> Sentence {
    let put_right = |lead, fault: String| {
        let detail =
            format!("{} No search can succeed until that is put right.", as_sentence(fault));
        Sentence::new(Tone::Failure, lead, detail)
    };
    match why.0 {
        Obstacle::Clash(clash) => put_right("The clues clash", words::clash(clash, alphabet)),
        Obstacle::BrokenRule => {
            let first = words::broken_rules(puzzle, alphabet).into_iter().next();
            put_right("A rule is broken", first.map(|(_, fault)| fault).unwrap_or_default())
        }
        Obstacle::Strategy { strategy, rule, is_sum } => Sentence::new(
            Tone::Plain,
            format!("{} does not apply", words::strategy(strategy)),
            as_sentence(beyond_strategy(strategy, rule, is_sum)) + " Choose another strategy:",
        ),
    }
}

pub fn classic_only(feature: &str) -> Sentence {
    let detail = "It knows only rows, columns and boxes, and this puzzle has other rules.";
    Sentence::new(Tone::Caution, format!("{feature} takes a classic puzzle"), detail)
}

/// What the board cannot show of the rules that the search keeps.
pub fn about_the_rules(puzzle: &Puzzle) -> Option<String> {
    let partly = "The search keeps only the rules that Clew could read: see Solve.";
    let notes = [
        super::rules::undrawn(puzzle).map(|text| text + "."),
        puzzle.has_unread_parts().then(|| partly.into()),
    ];
    notes.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// What a textbook calls the strategy.
pub fn textbook_term(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Plain => "backtracking",
        Strategy::Forward => "look-ahead",
        Strategy::Fewest => "MRV",
        Strategy::Singles => "propagation",
        Strategy::Arc => "AC-3",
        Strategy::Cover => "Algorithm X",
    }
}

pub fn strategy_with_term(strategy: Strategy) -> String {
    format!("{} ({})", words::strategy(strategy), textbook_term(strategy))
}

/// The step's sentence, without what comes next.
pub fn narration_for_quiz(step: &Step) -> Sentence {
    match step.event {
        Event::Undo { cell, digit, forced, pruned, .. } => {
            Sentence { detail: taken_back(cell, digit, forced, pruned), ..narration(step) }
        }
        _ => narration(step),
    }
}

pub fn journey(destination: Option<u64>, reached: u64) -> Sentence {
    let lead =
        destination.map_or("Skipping ahead".into(), |step| format!("Going to {}", at_step(step)));
    let detail = format!("The search has to be run that far, and is at {}.", at_step(reached));
    Sentence::new(Tone::Plain, lead, detail)
}

// The transport.

pub const GO_TO_START: &str = "Go to the start";
pub const REWIND: &str = "Rewind";
pub const BACK: &str = "Back";
pub const RUN: &str = "Run";
pub const PAUSE: &str = "Pause";
pub const STEP: &str = "Step";
pub const STEP_OVER: &str = "Step over";
pub const STEP_OUT: &str = "Step out";
pub const ABOUT_STEP_OVER: &str =
    "As Step, but run a recursive call to its end, past any breakpoint (O)";
pub const ABOUT_STEP_OUT: &str = "Run until this call returns, past any breakpoint (U)";
pub const GO_TO_END: &str = "Go to the end";
pub const SPEED: &str = "Speed";
pub const SPEED_UP: &str = "Speed up";
pub const SPEEDING_UP: &str = "ends in a minute";

pub const SKIP_TO: &str = "Skip to";
pub const NEXT_GUESS: &str = "Next guess";
pub const NEXT_UNDO: &str = "Next undo";
pub const OUT_OF_SUBTREE: &str = "Out of this subtree";
pub const STEP_NUMBER: &str = "Step number";
pub const GO: &str = "Go";

pub fn next_change(cell: Option<Cell>) -> String {
    match cell {
        Some(cell) => format!("Next change of {cell}"),
        None => "Next change: pick a cell that is no clue".into(),
    }
}

pub fn speed(steps_a_second: Option<u32>, is_by_line: bool) -> String {
    match steps_a_second {
        Some(lines) if is_by_line => counted(lines.into(), "line a second", "lines a second"),
        Some(steps) => counted(steps.into(), "step a second", "steps a second"),
        None => "flat out".into(),
    }
}

pub const TIMELINE: &str = "Timeline";
pub const LOOKING_AHEAD: &str = "Looking ahead…";
pub const IT_GOES_ON: &str = "It goes on.";
pub const LOOK_FURTHER: &str = "Look further";

pub fn at_step(number: u64) -> String {
    format!("step {}", grouped(number))
}

// The counters. Each of these follows its number.

pub const COUNTERS: &str = "Counters";
pub const DEEP: &str = "deep";

pub fn of_steps(total: u64, is_complete: bool) -> String {
    format!("of {}{} steps", grouped(total), if is_complete { "" } else { "+" })
}

pub fn guesses(count: u64) -> &'static str {
    if count == 1 { "guess" } else { "guesses" }
}

pub fn undos(count: u64) -> &'static str {
    if count == 1 { "undo" } else { "undos" }
}

pub fn rejects(count: u64) -> &'static str {
    if count == 1 { "reject" } else { "rejects" }
}

pub fn solutions(count: u64) -> &'static str {
    if count == 1 { "solution" } else { "solutions" }
}
