//! New game and Print puzzles.

use super::worker::WorkerFault;
use super::{Sentence, Tone, as_sentence, clock, common, rules};
use crate::generate::{Recipe, Variant};
use crate::logic::Grade;
use crate::rules::Puzzle;
use crate::words::{self, counted};

pub const KIND: &str = rules::KIND;
pub const SIZE: &str = "Size";
pub const GRADE: &str = "Grade";
pub const SYMMETRIC: &str = "Symmetric";
pub const SEED: &str = "Seed";
pub const ABOUT_SEED: &str = "The same seed gives the same puzzle";

pub const NEW_GAME: &str = "New game";
pub const START: &str = "Start";
pub const MAKING_ONE: &str = "Making it…";
pub const RECENT_GAMES: &str = "Or go back to a recent game";
pub const UNTOUCHED_GAME: &str = "Not begun";

pub const PRINT_TITLE: &str = "Print new puzzles";
pub const HOW_MANY: &str = "On the sheet";
pub const MAKING_SEVERAL: &str = "Making them…";
pub const PRINT: &str = "Print, with an answer page";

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
        (Grade::Easy, Some(Variant::Killer)) => "Cage combinations and simple totals are enough.",
        (Grade::Medium, Some(Variant::Killer)) => {
            "Nothing harder than triples, or the total of a few cells."
        }
        (Grade::Hard, Some(Variant::Killer)) => "Needs cages split or merged, or long totals.",
        (Grade::Expert, Some(Variant::Killer)) => "Needs a chain, or a digit tried and ruled out.",
        (Grade::Easy, _) => "Singles are enough, and notes are not needed.",
        (Grade::Medium, Some(_)) => "Needs notes, but nothing harder than triples.",
        (Grade::Medium, _) => "Needs pointing, claiming, pairs or triples.",
        (Grade::Hard, _) => "Needs a fish, a wing or the like.",
        (Grade::Expert, _) => "Needs a chain.",
    }
}

pub fn gave_up() -> Sentence {
    Sentence::new(Tone::Failure, "No puzzle", "This seed gave none of that grade. Try another.")
}

pub fn failed(fault: WorkerFault) -> Sentence {
    Sentence::new(Tone::Failure, "No puzzle", as_sentence(fault))
}

pub fn bad_seed() -> Sentence {
    Sentence::new(
        Tone::Failure,
        "Not a seed",
        "A seed is a whole number: 0 or more, with at most 19 figures.",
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

pub fn page_of_puzzles(recipe: Recipe, variant: Option<Variant>) -> String {
    let name = match variant {
        None => "Sudoku".into(),
        Some(Variant::Windoku) => kind(variant).into(),
        Some(_) => format!("{} Sudoku", kind(variant)),
    };
    format!("{} {} {name}", words::grade(recipe.grade()), recipe.shape())
}

pub fn page_of_answers(recipe: Recipe, variant: Option<Variant>) -> String {
    format!("{}: answers", page_of_puzzles(recipe, variant))
}

pub fn credit(seed: u64) -> String {
    format!("Clew, seed {seed}")
}
