//! Check my paper: a person's own digits in Solve, among the clues.

use super::common::size_and_clues;
use super::{Sentence, Tone};
use crate::board::{CellSet, Grid};
use crate::words::counted;
use crate::words::sentence::listed;

pub const CHECK: &str = "Check my paper";
pub const HINT: &str = "Hint from here";
pub const TOOLS: &str = "What keys and taps do";
pub const CLUES: &str = "Clues";
pub const ENTRIES: &str = "My digits";
pub const SWAP: &str = "Tap to swap";
pub const STOP: &str = "Take out my digits";

/// More wrong digits than this are only marked.
const MOST_NAMED: usize = 6;

/// `9×9, 28 clues, 12 of your digits`.
pub fn contents(clues: &Grid, entries: usize) -> String {
    match entries {
        0 => size_and_clues(clues),
        _ => format!("{}, {entries} of your digits", size_and_clues(clues)),
    }
}

pub fn with_offer(mut no_solution: Sentence) -> Sentence {
    no_solution.detail += " Are some digits your own?";
    no_solution
}

const HOW_TO_SWAP: &str =
    "Tap each digit that you wrote yourself, so that only the printed clues stay bold.";

pub fn no_solution_yet() -> Sentence {
    let detail = format!("{HOW_TO_SWAP} If they are all done, choose {CLUES} to look for a typo.");
    Sentence::new(Tone::Caution, "No solution yet", detail)
}

pub fn how_to_swap() -> Sentence {
    Sentence::new(Tone::Success, "One solution", HOW_TO_SWAP)
}

pub fn how_to_enter() -> Sentence {
    let detail = "Enter the digits that you wrote, row by row. Typing steps over the clues.";
    Sentence::new(Tone::Success, "One solution", detail)
}

pub fn too_few_clues() -> Sentence {
    let detail =
        "Your digits cannot be checked yet. A clue is missing, or has been taken for one of yours.";
    Sentence::new(Tone::Caution, "Several solutions", detail)
}

pub fn checked(entries: usize, wrong: &CellSet, empty_cells: usize) -> Sentence {
    let (tone, lead, finding) = match (wrong.len(), empty_cells) {
        (0, 0) => (Tone::Success, "Solved".into(), "you have found it".into()),
        (0, _) => (Tone::Success, "Right so far".into(), all_right(entries, empty_cells)),
        (1, _) => (Tone::Failure, "One mistake".into(), all_wrong(wrong)),
        (count, _) => (Tone::Failure, format!("{count} mistakes"), all_wrong(wrong)),
    };
    Sentence::new(tone, lead, format!("The puzzle has one solution; {finding}."))
}

fn all_right(entries: usize, empty_cells: usize) -> String {
    let to_go = counted(empty_cells as u64, "cell", "cells");
    match entries {
        1 => format!("your digit is right, with {to_go} to go"),
        _ => format!("your {entries} digits are right, with {to_go} to go"),
    }
}

fn all_wrong(wrong: &CellSet) -> String {
    let cells = listed(wrong.iter());
    match wrong.len() {
        1 => format!("your digit in {cells} is wrong"),
        count @ ..=MOST_NAMED => format!("these {count} of your digits are wrong: {cells}"),
        count => format!("these {count} of your digits are wrong, and are struck out"),
    }
}

pub fn clue_in_the_way() -> Sentence {
    Sentence::new(Tone::Plain, "That is a clue", format!("To change it, choose {CLUES} first."))
}

pub fn entries_removed() -> Sentence {
    Sentence::new(Tone::Plain, "Your digits are out", "Undo brings them back.")
}

pub fn game_replaced() -> Sentence {
    let detail = "Your game of this puzzle had other entries. Undo goes back to them.";
    Sentence::new(Tone::Plain, "This is your paper", detail)
}
