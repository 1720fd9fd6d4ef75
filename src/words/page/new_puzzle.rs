//! New game, and the form that it shares with Print puzzles.

use super::worker::WorkerFault;
use super::{Sentence, Tone, as_sentence, clock, common, rules};
use crate::generate::Variant;
use crate::logic::Grade;
use crate::rules::Puzzle;
use crate::words::{self, counted};

pub const KIND: &str = rules::KIND;
pub const SIZE: &str = "Size";
pub const GRADE: &str = "Difficulty";
pub const SYMMETRIC: &str = "Symmetric";
pub const SEED: &str = "Puzzle number";
pub const ABOUT_SEED: &str = "The same number and choices give the same puzzle";

pub const NEW_GAME: &str = "New game";
pub const START: &str = "Start";
pub const MAKING_ONE: &str = "Making it…";
pub const RECENT_GAMES: &str = "Or go back to a recent game";
pub const UNTOUCHED_GAME: &str = "Not begun";

/// `None` is a classic.
pub fn kind(variant: Option<Variant>) -> &'static str {
    match variant {
        None => rules::CLASSIC.title,
        Some(Variant::Killer) => rules::KILLER.title,
        Some(Variant::Jigsaw) => rules::JIGSAW.title,
        Some(Variant::Diagonal) => rules::DIAGONAL.title,
        Some(Variant::Windoku) => rules::WINDOKU.title,
    }
}

pub fn needs(grade: Grade, variant: Option<Variant>) -> &'static str {
    match (grade, variant) {
        (Grade::Easy, Some(Variant::Killer)) => "Simple adding up is enough.",
        (Grade::Medium, Some(Variant::Killer)) => {
            "You will need notes, and the totals of rows and boxes."
        }
        (Grade::Hard, Some(Variant::Killer)) => {
            "You will need to split cages, or take two together."
        }
        (Grade::Easy, _) => "There is always a digit that you can find without notes.",
        (Grade::Medium, _) => "You will need a few notes, to rule digits out.",
        (Grade::Hard, _) => "You will need full notes, and a pattern that spans the board.",
        (Grade::Expert, _) => "You will need a long line of “if this, then that”.",
    }
}

pub fn gave_up() -> Sentence {
    Sentence::new(
        Tone::Failure,
        "No puzzle",
        "This number gave none of that difficulty. Try another.",
    )
}

pub fn failed(fault: WorkerFault) -> Sentence {
    Sentence::new(Tone::Failure, "No puzzle", as_sentence(fault))
}

pub fn bad_seed() -> Sentence {
    Sentence::new(
        Tone::Failure,
        "Not a puzzle number",
        "It must be a whole number: 0 or more, with at most 19 figures.",
    )
}

pub fn recent_game(grade: Option<Grade>, puzzle: &Puzzle) -> String {
    let kind = Variant::of(puzzle).map(|variant| variant.to_string()).or(rules::summary(puzzle));
    let size_and_clues = match kind {
        Some(kind) => format!("{} {kind}", puzzle.shape()),
        None => common::size_and_clues(puzzle.clues()),
    };
    match grade {
        Some(grade) => format!("{} {size_and_clues}", words::grade(grade)),
        None => size_and_clues,
    }
}

pub fn dated(progress: String, day: Option<String>) -> String {
    match day {
        Some(day) => format!("{progress} · {day}"),
        None => progress,
    }
}

pub fn solved_game(seconds: u32) -> String {
    format!("Solved in {}", clock(seconds))
}

pub fn unfinished_game(empty_cells: usize, seconds: u32) -> String {
    format!("{} to go, after {}", counted(empty_cells as u64, "cell", "cells"), clock(seconds))
}
