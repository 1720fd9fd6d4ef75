//! The Learn dialog: its buttons, what it asks, and why an answer is not right.

use super::common::spaced;
use super::lessons::lesson;
use super::worker::WorkerFault;
use super::{Sentence, Tone, as_sentence};
use crate::board::Candidate;
use crate::format::Alphabet;
use crate::logic::Technique;
use crate::logic::exercise::{Miss, Task};
use crate::words::{self, counted};

pub const LESSONS: &str = "Lessons";
pub const LEARN_A_TECHNIQUE: &str = "Lessons in technique";
pub const ABOUT: &str =
    "Each has an example, then positions to try. Find a technique three times to master it.";
pub const GLOSSARY: &str = "r4c7 is row 4, column 7. A cell sees those in its row, column and box. \
    Its candidates are the digits that it might still hold.";
pub const FOR_VARIANTS: &str = "For killers and other variants";
pub const ALL_LESSONS: &str = "All lessons";
pub const PRACTISE: &str = "Find it yourself";
pub const CHECK: &str = "Check cells";
pub const SHOW_ANSWER: &str = "Show me";
pub const ANOTHER: &str = "Try another";
pub const NEXT_LESSON: &str = "Next lesson";
pub const DIGITS: &str = "Digits";

pub fn mastery(finds: u32, needed: u32) -> String {
    if finds >= needed { "Mastered".into() } else { format!("Found {finds} of {needed}") }
}

pub fn making() -> Sentence {
    Sentence::new(Tone::Plain, "Finding a position", "")
}

pub fn no_position() -> Sentence {
    Sentence::new(Tone::Failure, "No position", "Clew found none this time. Try another.")
}

pub fn failed(fault: WorkerFault) -> Sentence {
    Sentence::new(Tone::Failure, "Something went wrong", as_sentence(fault))
}

pub fn example(reason: &str) -> Sentence {
    Sentence::new(Tone::Progress, "In this example", reason)
}

pub fn mark_cells(technique: Technique) -> Sentence {
    Sentence::new(
        Tone::Progress,
        "Mark the pattern",
        format!("Select {}.", lesson(technique).to_find),
    )
}

pub fn name_candidate(technique: Technique) -> Sentence {
    let to_find = lesson(technique).to_find;
    match Task::of(technique) {
        Task::PatternAndRemoval => {
            let detail = "Now select a cell that loses a candidate, then that digit.";
            Sentence::new(Tone::Success, "That is the pattern", detail)
        }
        _ => {
            Sentence::new(Tone::Progress, "Your turn", format!("Select {to_find}, then the digit."))
        }
    }
}

pub fn found(reason: &str) -> Sentence {
    Sentence::new(Tone::Success, "Right", reason)
}

pub fn shown(reason: &str) -> Sentence {
    Sentence::new(Tone::Progress, "Here is one", reason)
}

pub fn no_cell_selected() -> Sentence {
    Sentence::new(Tone::Plain, "Select an empty cell", "Then press a digit.")
}

pub fn miss(miss: Miss, technique: Technique) -> Sentence {
    let (to_find, rule) = (lesson(technique).to_find, lesson(technique).rule);
    let digits = |digits| spaced(digits, Alphabet::Standard).replace(' ', ", ");
    let detail = match miss {
        Miss::CellCount { fewest, most } if fewest == most => {
            format!("This pattern has {most} cells.")
        }
        Miss::CellCount { fewest, most } => format!("This pattern has {fewest} or {most} cells."),
        Miss::NoCommonHouse => "The cells must share a row, a column or a box.".into(),
        Miss::NoCommonDigit => {
            "This pattern is about one digit, and no candidate is in all of these cells.".into()
        }
        Miss::TooManyDigits(all) => format!(
            "Between them these cells have {} candidates ({}). There must be only as many as cells.",
            all.len(),
            digits(all),
        ),
        Miss::TooFewConfined(house, confined) if confined.is_empty() => {
            format!("Each of their candidates has another place in {house}.")
        }
        Miss::TooFewConfined(house, confined) => format!(
            "In {house}, only {} can go nowhere else. There must be as many such digits as cells.",
            digits(confined),
        ),
        Miss::NotTwoCandidates(cell) => {
            format!("Each cell must have just two candidates, and {cell} does not.")
        }
        Miss::RemovesNothing => {
            "That is the pattern, but here it has nothing to remove. Look for another.".into()
        }
        Miss::Incomplete(more) => {
            format!(
                "You are on the right track: it has {}.",
                counted(more as u64, "more cell", "more cells")
            )
        }
        Miss::Strays(cells) => format!("You are close, but leave out {}.", words::cells(&cells)),
        Miss::NoPattern => {
            format!("These make no pattern that removes a candidate. Look for {to_find}.")
        }
        Miss::NotACandidate(Candidate { cell, digit }) => {
            format!("{digit} is already ruled out of {cell}.")
        }
        Miss::RemovesTheAnswer(Candidate { cell, digit }) => {
            format!("{digit} is the true digit of {cell}, so nothing can remove it. {rule}")
        }
        Miss::PartOfThePattern(Candidate { cell, digit }) => {
            format!("The {digit} in {cell} is part of the pattern, and stays. {rule}")
        }
        Miss::RemovalNotProved(Candidate { cell, digit }) => {
            format!("{cell} is not {digit} in the end, but this does not show it. {rule}")
        }
        Miss::WrongDigit(Candidate { cell, digit }) => {
            format!("Nothing forces {cell} to be {digit}, and it is not. {rule}")
        }
        Miss::PlacementNotProved(Candidate { cell, digit }) => {
            format!("{cell} is {digit} in the end, but not by this technique. {rule}")
        }
    };
    Sentence::new(Tone::Caution, "Not yet", detail)
}
