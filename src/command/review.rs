//! `clew review`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use clew::Grid;
use clew::format;
use clew::review::{Fault, MOST_TRACE_LINES, review};
use encoding_rs_io::DecodeReaderBytes;
use serde::Serialize;

use crate::input::Input;
use crate::output::{Output, Status};
use crate::source::Source;
use crate::unread::Warning;
use crate::words;
use clew::Puzzle;

/// What is read of a trace whose lines are very long.
const MOST_BYTES: u64 = 200_000_000;

/// Judge a solver by the trace of its writes, and name its first wrong step
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    #[command(flatten)]
    input: Input,
    /// A line `ROW COLUMN DIGIT` for each write, with 0 for a blank. With `-`, standard input. Give it again for each further trace
    #[arg(long = "trace", value_name = "FILE", required = true)]
    traces: Vec<PathBuf>,
    /// Print an object for each trace, with `trace`, `solved`, `fault`, `line`, `text` and `guesses`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  java Sudoku | clew review puzzle.txt --trace -
  clew review --json puzzle.txt --trace first.trace --trace second.trace

INPUT is the one puzzle that the program was given. Rows and columns may be counted from 0 or from 1,
and other lines are ignored. The exit status is 1 when a trace has a fault.";

#[derive(Serialize)]
struct Record {
    trace: String,
    solved: bool,
    fault: Option<Fault>,
    line: Option<usize>,
    text: String,
    guesses: u64,
}

impl Review {
    pub fn run(&self, status: &mut Status) -> io::Result<()> {
        let mut output = Output::default();
        match self.puzzle() {
            Ok(puzzle) => {
                if let Some(warning) = Warning::by_solving(&puzzle).text() {
                    output.message(Status::Success, warning);
                }
                for path in &self.traces {
                    self.judge(puzzle.clues(), path, &mut output);
                }
            }
            Err(message) => output.message(Status::Trouble, message),
        }
        *status = output.status;
        output.print()
    }

    fn puzzle(&self) -> Result<Puzzle, String> {
        let [source] = &self.input.sources()[..] else {
            return Err(words::ONE_PUZZLE_TO_REVIEW.into());
        };
        if matches!(source, Source::StandardInput) && self.traces.iter().any(|path| path == "-") {
            return Err(words::PUZZLE_AND_TRACE_FROM_ONE_PIPE.into());
        }
        let mut found =
            format::read_puzzles_from(source.open().map_err(|error| source.about(error))?);
        match (found.next(), found.next()) {
            (Some(Ok(only)), None) if only.puzzle().is_classic() => Ok(only.puzzle()),
            (Some(Ok(_)), None) => Err(source.about(words::REVIEW_IS_FOR_CLASSICS)),
            (Some(Err(error)), _) | (_, Some(Err(error))) => Err(source.about(error)),
            _ => Err(source.about(words::ONE_PUZZLE_TO_REVIEW)),
        }
    }

    fn judge(&self, puzzle: &Grid, path: &Path, output: &mut Output) {
        let named = |message: String| format!("{}: {message}", path.display());
        let text = read(path).map_err(|error| error.to_string());
        match text.and_then(|text| review(puzzle, &text).map_err(|error| error.to_string())) {
            Err(message) => output.message(Status::Trouble, named(message)),
            Ok(review) => {
                let (fault, line, text) = (review.fault(), review.line(), review.to_string());
                if fault.is_some() {
                    output.raise(Status::Unsound);
                } else if !review.is_conclusive() {
                    output.raise(Status::Trouble);
                }
                if self.json {
                    let trace = path.display().to_string();
                    let (solved, guesses) = (review.is_solved(), review.guesses());
                    output.json(&Record { trace, solved, fault, line, text, guesses });
                } else {
                    let text = line.map_or(text.clone(), |line| words::at_line(line, text));
                    output.line(if self.traces.len() > 1 { named(text) } else { text });
                }
            }
        }
    }
}

/// It stops just past the limit, so that a program which never ends can be piped in.
fn read(path: &Path) -> io::Result<String> {
    let stream: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin().lock()) } else { Box::new(File::open(path)?) };
    let mut lines = BufReader::new(DecodeReaderBytes::new(stream).take(MOST_BYTES));
    let mut bytes = Vec::new();
    for _ in 0..=MOST_TRACE_LINES {
        if lines.read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
    }
    if bytes.len() as u64 == MOST_BYTES {
        return Err(io::Error::other(words::trace_too_large(MOST_BYTES)));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
