//! New game and Print puzzles.

use super::worker::WorkerFault;
use super::{Sentence, Tone, as_sentence, clock, common};
use crate::board::Grid;
use crate::generate::Recipe;
use crate::logic::Grade;
use crate::words::{self, counted};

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

pub fn needs(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Singles are enough, and notes are not needed.",
        Grade::Medium => "Needs pointing, claiming, pairs or triples.",
        Grade::Hard => "Needs a fish, a wing or the like.",
        Grade::Expert => "Needs a chain.",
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

pub fn recent_game(grade: Option<Grade>, clues: &Grid) -> String {
    let size_and_clues = common::size_and_clues(clues);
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

pub fn page_of_puzzles(recipe: Recipe) -> String {
    format!("{} {} Sudoku", words::grade(recipe.grade()), recipe.shape())
}

pub fn page_of_answers(recipe: Recipe) -> String {
    format!("{}: answers", page_of_puzzles(recipe))
}

pub fn credit(seed: u64) -> String {
    format!("Clew, seed {seed}")
}
