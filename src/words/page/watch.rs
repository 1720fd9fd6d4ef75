//! The Watch tab: its controls and its views.

use super::common::spaced;
use super::numbers::rounded;
use super::{Sentence, Tone, grouped};
use crate::board::{Candidate, Cell, Clash};
use crate::format::Alphabet;
use crate::trace::listing::Language;
use crate::trace::replay::{Node, NodeState};
use crate::trace::{Event, Step};
pub use crate::words::steps::narration;
pub use crate::words::strategies::idea;
use crate::words::{self, counted};

pub const STRATEGY: &str = "Strategy";
pub const HEAT_MAP: &str = "Heat map";
pub const EDIT_THE_CLUES: &str = "Edit the clues";
pub const STANDARD_DIGITS: &str = "Watch writes the digits as 1 to 9, then A to G.";

pub fn clues_clash(clash: Clash, alphabet: Alphabet) -> Sentence {
    let clash = words::clash(clash, alphabet);
    let detail = format!("{clash}. No search can succeed until that is put right.");
    Sentence::new(Tone::Failure, "The clues clash", detail)
}

// The transport.

pub const GO_TO_START: &str = "Go to the start";
pub const REWIND: &str = "Rewind";
pub const BACK: &str = "Back";
pub const RUN: &str = "Run";
pub const PAUSE: &str = "Pause";
pub const STEP: &str = "Step";
pub const GO_TO_END: &str = "Go to the end";
pub const SPEED: &str = "Speed";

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

pub fn speed(steps_a_second: Option<u32>) -> String {
    match steps_a_second {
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

// The panes.

pub const VIEW: &str = "View";
pub const CODE: &str = "Code";
pub const LANGUAGE: &str = "Language";
pub const COPY_PROGRAM: &str = "Copy program";

pub fn language(language: Language) -> &'static str {
    match language {
        Language::Pseudocode => "Pseudocode",
        Language::Python => "Python",
        Language::Rust => "Rust",
    }
}

pub const CALL_STACK: &str = "Call stack";
pub const ABOUT_A_CALL: &str =
    "A call that waits, with its guess and the digits it has still to try. Click to go there.";

pub fn depth(depth: usize) -> String {
    format!("depth {depth}")
}

/// What the innermost call is doing. It follows the function's name.
pub fn running_call(step: &Step) -> String {
    match step.event {
        Event::Start { .. } | Event::Guess { .. } => "is called".into(),
        Event::Reject { clash: Clash { cell, .. } } | Event::Undo { cell, .. } => {
            format!("tries {cell}")
        }
        Event::Forced { cell, .. } => format!("fills {cell}"),
        Event::DeadEnd { .. } => "returns false".into(),
        Event::Solved { .. } => "returns true".into(),
    }
}

pub fn untried(options: &[Candidate]) -> String {
    let digits = options.iter().map(|option| option.digit).collect();
    format!("then {}", spaced(digits, Alphabet::Standard))
}

pub const SEARCH_TREE: &str = "Search tree";
pub const ABOUT_THE_TREE: &str = "The guesses in force, and the branches that failed";
pub const NO_TREE: &str = "This search needs no guess, so it has no tree.";
pub const NO_NODE_YET: &str = "Each guess will add a node.";

pub fn tree_note(hidden_levels: usize) -> String {
    match hidden_levels {
        0 => "click a node to go there".into(),
        _ => format!("from depth {} · click a node to go there", hidden_levels + 1),
    }
}

pub fn node(node: &Node, is_dead_end: bool) -> String {
    let state = match node.state {
        NodeState::InForce if is_dead_end => "a dead end".into(),
        NodeState::InForce => "in force".into(),
        NodeState::Failed => "failed".into(),
        NodeState::Folded(size) => format!("failed after {}", counted(size, "guess", "guesses")),
    };
    format!("{} = {} at step {}: {state}", node.cell, node.digit, grouped(node.step))
}

pub fn folded_away(guesses: u64) -> String {
    format!("+{}", rounded(guesses))
}

// Download.

pub const DOWNLOAD_TITLE: &str = "Download a stretch of steps";
pub const FROM_STEP: &str = "From step";
pub const TO_STEP: &str = "to step";
pub const AS_TEXT: &str = "As text";
pub const AS_CSV: &str = "As CSV";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStretch {
    NotNumbers,
    Backwards,
    LongerThan(u64),
    PastTimeline(u64),
}

pub fn not_downloaded(why: BadStretch) -> Sentence {
    let detail = match why {
        BadStretch::NotNumbers => "Give two whole numbers.".into(),
        BadStretch::Backwards => "The last step comes before the first.".into(),
        BadStretch::LongerThan(most) => {
            format!(
                "A download has at most {} steps. The clew command has no limit.",
                grouped(most)
            )
        }
        BadStretch::PastTimeline(end) => {
            format!("The timeline only reaches step {}.", grouped(end))
        }
    };
    Sentence::new(Tone::Failure, "Not downloaded", detail)
}
