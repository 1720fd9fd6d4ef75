//! The puzzles of the input, in order, with messages where something could not be read.

use std::ffi::OsString;
use std::fmt::Display;
use std::io;

use clew::Grid;
use clew::format::{self, Alphabet};
use indicatif::ProgressBar;

use crate::output::Status;
use crate::source::Source;
use crate::words;

#[derive(clap::Args)]
pub struct Input {
    /// Files, a puzzle as text, or one argument for each row. With `-` or nothing, standard input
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
    pub grid: Grid,
    pub alphabet: Alphabet,
    /// Whether the input has more than this puzzle.
    pub one_of_several: bool,
    source: &'a Source,
    line: usize,
}

impl InputPuzzle<'_> {
    /// A message about this puzzle, with its place when there are others.
    pub fn about(&self, message: impl Display) -> String {
        if self.one_of_several {
            self.source.about(words::at_line(self.line, message))
        } else {
            message.to_string()
        }
    }
}

pub enum Item<'a> {
    Puzzle(InputPuzzle<'a>),
    Message(Status, String),
}

/// Gives `take` every item, and goes on past what cannot be read.
pub fn read<'a>(
    sources: &'a [Source],
    progress: &ProgressBar,
    mut take: impl FnMut(Item<'a>) -> io::Result<()>,
) -> io::Result<()> {
    let mut one_of_several = sources.len() > 1;
    for source in sources {
        let stream = match source.open() {
            Ok(stream) => stream,
            Err(error) => {
                take(Item::Message(Status::Trouble, source.about(error)))?;
                continue;
            }
        };
        let mut reads = format::read_from(progress.wrap_read(stream)).peekable();
        // Each remark is made once for a source, or a collection would make it for every puzzle.
        let mut remarks_made = Vec::new();
        while let Some(read) = reads.next() {
            one_of_several = one_of_several || reads.peek().is_some();
            let found = match read {
                Ok(found) => found,
                Err(refusal) => {
                    take(Item::Message(Status::Trouble, source.about(refusal)))?;
                    continue;
                }
            };
            let puzzle = InputPuzzle {
                grid: *found.grid(),
                alphabet: found.alphabet(),
                one_of_several,
                source,
                line: found.line(),
            };
            for remark in found.remarks() {
                if !remarks_made.contains(&remark) {
                    remarks_made.push(remark);
                    take(Item::Message(Status::Success, puzzle.about(remark)))?;
                }
            }
            take(Item::Puzzle(puzzle))?;
        }
    }
    Ok(())
}
