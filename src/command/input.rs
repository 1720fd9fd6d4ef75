//! What a subcommand is given: the input's puzzles, and messages where something could not be read.

use std::ffi::OsString;
use std::fmt::Display;

use clew::Puzzle;
use clew::format::{Alphabet, Remark};

use crate::output::{Output, Status};
use crate::several::Several;
use crate::source::Source;
use crate::unread::Warning;
use crate::words;

#[derive(clap::Args)]
pub struct Input {
    /// Files of text or pictures, a puzzle as text, or one argument for each row. With `-` or nothing, standard input
    #[arg(value_name = "INPUT")]
    arguments: Vec<OsString>,
}

impl Input {
    pub fn sources(&self) -> Vec<Source> {
        Source::all(&self.arguments)
    }
}

/// A puzzle, and where it came from.
pub struct InputPuzzle<'a> {
    pub puzzle: Puzzle,
    pub alphabet: Alphabet,
    pub source: &'a Source,
    pub line: usize,
    /// Those that no earlier puzzle of its source had, or a collection would repeat them all through.
    pub new_remarks: Vec<Remark>,
    /// For a source's first puzzle, the one that may turn out to be alone.
    pub if_first: Option<&'a Several>,
}

impl InputPuzzle<'_> {
    /// The puzzle, for a subcommand that has no place in its results for a warning of unread rules.
    pub fn after_warning(&self, output: &mut Output) -> &Puzzle {
        Warning::by_solving(&self.puzzle).tell(self, output);
        &self.puzzle
    }

    /// Whether the input has more than this puzzle. On a pipe, the first may have to wait to know.
    pub fn is_one_of_several(&self) -> bool {
        self.if_first.is_none_or(Several::wait)
    }

    /// A message about this puzzle, with its place when there are others.
    pub fn about(&self, message: impl Display) -> String {
        if self.is_one_of_several() {
            self.source.about(words::at_line(self.line, message))
        } else {
            message.to_string()
        }
    }
}

pub enum Item<'a> {
    Puzzle(InputPuzzle<'a>),
    Unreadable(String),
}

impl Item<'_> {
    pub fn puzzle(&self) -> Option<&InputPuzzle<'_>> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle),
            Self::Unreadable(_) => None,
        }
    }

    /// Writes what reading had to say, and gives the puzzle if there is one.
    pub fn report(&self, output: &mut Output) -> Option<&InputPuzzle<'_>> {
        match self {
            Self::Puzzle(puzzle) => {
                for remark in &puzzle.new_remarks {
                    output.message(Status::Success, puzzle.about(remark));
                }
                Some(puzzle)
            }
            Self::Unreadable(message) => {
                output.message(Status::Trouble, message);
                None
            }
        }
    }
}
