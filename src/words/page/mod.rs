//! The page's words: a file for each screen, and `common.rs` for what they share.

pub mod backup;
pub mod booklet;
pub mod breakpoints;
pub mod cell;
pub mod collection;
pub mod common;
pub mod download;
pub mod examples;
pub mod export;
pub mod help;
pub mod import;
pub mod learn;
pub mod legend;
pub mod lessons;
pub mod lines;
pub mod new_puzzle;
mod numbers;
pub mod own;
pub mod panes;
pub mod paper;
pub mod play;
pub mod predict;
pub mod race;
pub mod record;
pub mod rule_editor;
pub mod rules;
pub mod scan;
pub mod shell;
pub mod solve;
pub mod stack;
pub mod sums;
pub mod tour;
pub mod watch;
pub mod worker;

pub use super::numbers::grouped;
pub use super::sentence::{Sentence, Tone, as_sentence};
pub use numbers::clock;

/// A title, and a sentence or two to go under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption {
    pub title: &'static str,
    pub text: &'static str,
}
