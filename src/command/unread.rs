//! What must be said with any verdict on a puzzle whose rules may have been only partly read.

use clew::{Answer, Puzzle};
use serde::Serialize;

use crate::input::InputPuzzle;
use crate::output::{Output, Status};
use crate::words;

/// In JSON it adds its fields to a record, and none when there is nothing to say.
#[derive(Default, Serialize)]
pub struct Warning<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_text: Option<&'a str>,
}

impl<'a> Warning<'a> {
    pub fn new(puzzle: &'a Puzzle, warning: Option<String>) -> Self {
        Self { warning, rule_text: puzzle.rule_text() }
    }

    pub fn with_answer(puzzle: &'a Puzzle, answer: &Answer) -> Self {
        Self::new(puzzle, words::unread_rules(puzzle, answer))
    }

    /// For a subcommand that has no answer at hand. It solves only a puzzle that may need a warning.
    pub fn by_solving(puzzle: &'a Puzzle) -> Self {
        if puzzle.has_unread_parts() {
            Self::with_answer(puzzle, &puzzle.solve())
        } else {
            Self::default()
        }
    }

    /// The warning, and then the rule text.
    pub fn text(&self) -> Option<String> {
        Some(words::with_rule_text(self.warning.as_ref()?, self.rule_text))
    }

    pub fn tell(&self, puzzle: &InputPuzzle, output: &mut Output) {
        if let Some(text) = self.text() {
            output.message(Status::Success, puzzle.about(text));
        }
    }
}
