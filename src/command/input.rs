//! The puzzles of the input, in order, with messages where something could not be read.

use std::cell::Cell;
use std::ffi::OsString;
use std::fmt::Display;
use std::io;

use indicatif::ProgressBar;

use super::output::{Output, Status};
use super::source::Source;
use crate::format::{Found, Reader, Remarks, Sheet};
use crate::logic::Proper;
use crate::solver::Verdict;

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
pub struct Job<'a> {
    pub sheet: Sheet,
    /// Whether the input has more than this puzzle.
    pub one_of_several: bool,
    source: &'a Source,
    line: usize,
}

impl Job<'_> {
    /// A message about this puzzle, with its place when there are others.
    pub fn about(&self, message: impl Display) -> String {
        match self.one_of_several {
            true => format!("{}line {}: {message}", self.source, self.line),
            false => message.to_string(),
        }
    }

    /// The puzzle, if it has exactly one solution. If not, `output` is told why it has no `result`.
    pub fn proper(&self, result: &str, output: &mut Output) -> Option<Proper> {
        let refuse = |verdict| {
            let has = if verdict == Verdict::None { "no solution" } else { "several solutions" };
            let why = format!("no {result}: the puzzle has {has}; `clew check` says more");
            output.message(Status::NotUnique, self.about(why));
        };
        Proper::new(self.sheet.grid).map_err(refuse).ok()
    }
}

pub enum Item<'a> {
    Job(Job<'a>),
    Message(Status, String),
}

impl Item<'_> {
    /// The job, if it is one. A message goes to `output`.
    pub fn job(&self, output: &mut Output) -> Option<&Job<'_>> {
        match self {
            Self::Job(job) => return Some(job),
            Self::Message(status, message) => output.message(*status, message),
        }
        None
    }
}

/// Gives `take` every item, and goes on past what cannot be read.
pub fn read<'a>(
    sources: &'a [Source],
    progress: &ProgressBar,
    mut take: impl FnMut(Item<'a>) -> io::Result<()>,
) -> io::Result<()> {
    let mut one_of_several = sources.len() > 1;
    for source in sources {
        let trouble = |why: &dyn Display| Item::Message(Status::Trouble, format!("{source}{why}"));
        let failure = Cell::new(None);
        let lines = match source.lines(progress) {
            Ok(lines) => lines,
            Err(error) => {
                take(trouble(&error))?;
                continue;
            }
        };
        let mut reader = Reader::new(
            lines.map_while(|line| line.map_err(|error| failure.set(Some(error))).ok()),
        );
        let mut told = Remarks::default();
        while let Some(read) = reader.next() {
            one_of_several |= reader.has_more();
            match read {
                Ok(Found { sheet, line, remarks, .. }) => {
                    let job = Job { sheet, one_of_several, source, line };
                    // Once for each source, or a collection would say it for every puzzle.
                    if told.or(remarks) != told {
                        let is_new = |remark: &&str| !told.sentences().any(|said| said == *remark);
                        remarks.sentences().filter(is_new).try_for_each(|remark| {
                            take(Item::Message(Status::Success, job.about(remark)))
                        })?;
                        told = told.or(remarks);
                    }
                    take(Item::Job(job))?;
                }
                // A failure to read explains whatever seems to be missing from the text.
                Err(refusal) => {
                    take(failure.take().map_or_else(|| trouble(&refusal), |error| trouble(&error)))?
                }
            }
        }
        failure.take().map_or(Ok(()), |error| take(trouble(&error)))?;
    }
    Ok(())
}
