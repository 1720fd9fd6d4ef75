//! Print puzzles: its form, and what is on its pages.

use super::new_puzzle::kind;
use super::{Sentence, Tone};
use crate::board::Shape;
use crate::generate::Variant;
use crate::logic::Grade;
use crate::words;

pub const TITLE: &str = "Print new puzzles";
pub const HOW_MANY: &str = "How many";
pub const RISING: &str = "Start easy";
pub const ON_A_PAGE: &str = "Puzzles on a page";
pub const PAPER: &str = "Which way up";
pub const PORTRAIT: &str = "Portrait";
pub const LANDSCAPE: &str = "Landscape";

pub fn on_a_page(count: usize) -> String {
    format!("{count} a page")
}

pub fn bad_count(most: usize) -> Sentence {
    Sentence::new(Tone::Failure, "How many", format!("A booklet has from 1 to {most} puzzles."))
}

pub fn making(made: usize, count: usize) -> String {
    format!("Making {} of {count}…", made + 1)
}

pub fn print(pages: usize) -> String {
    format!("Print {pages} pages, with answers")
}

pub fn page_of_puzzles(shape: Shape, variant: Option<Variant>) -> String {
    match variant {
        None => format!("{shape} Sudoku"),
        Some(Variant::Windoku) => format!("{shape} {}", kind(variant)),
        Some(_) => format!("{shape} {} Sudoku", kind(variant)),
    }
}

pub fn page_of_answers(shape: Shape, variant: Option<Variant>) -> String {
    format!("{}: answers", page_of_puzzles(shape, variant))
}

pub fn caption(number: usize, grade: Grade) -> String {
    format!("{number} · {}", words::grade(grade))
}

pub fn credit(seed: u64, page: usize) -> String {
    format!("Clew, puzzle number {seed} · page {page}")
}
