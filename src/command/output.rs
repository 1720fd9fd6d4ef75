//! Results to standard output, messages to standard error, and the exit status that they add up to.

use std::fmt::Display;
use std::io::{self, Write};
use std::mem;
use std::process::ExitCode;
use std::sync::LazyLock;

use same_file::Handle;
use serde::{Serialize, Serializer};

use clew::{Cell, CellSet, Digit, Grid, Puzzle};

/// A 9×9 and its line ending.
const USUAL_LINE_BYTES: usize = 82;
const USUAL_MESSAGE_BYTES: usize = 64;
const FEW_MESSAGES: usize = 50;
const MOST_BYTES_HELD: usize = 1 << 16;

/// From best to worst. The worst that is met is the exit status.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// A puzzle has no solution or several, or a trace has a fault.
    Unsound = 1,
    Trouble = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// What is to be printed. Each thread fills its own, and they are printed in the input's order.
#[derive(Default)]
pub struct Output {
    results: Vec<u8>,
    /// Each with the length of the results that come before it.
    messages: Vec<(usize, String)>,
    pub status: Status,
}

impl Output {
    pub fn with_room_for(lines: usize) -> Self {
        Self { results: Vec::with_capacity(lines * USUAL_LINE_BYTES), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.results.is_empty() && self.messages.is_empty()
    }

    pub fn line(&mut self, result: impl Display) {
        writeln!(self.results, "{result}").expect("writing to memory does not fail");
    }

    pub fn json(&mut self, result: &impl Serialize) {
        serde_json::to_writer(&mut self.results, result).expect("every record is valid JSON");
        self.results.push(b'\n');
    }

    pub fn message(&mut self, status: Status, message: impl Display) {
        self.raise(status);
        self.messages.push((self.results.len(), message.to_string()));
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Moves what `later` has to the end of this.
    pub fn append(&mut self, later: &mut Self) {
        for (place, message) in later.messages.drain(..) {
            self.messages.push((self.results.len() + place, message));
        }
        if self.results.is_empty() {
            mem::swap(&mut self.results, &mut later.results);
        }
        self.results.append(&mut later.results);
        self.raise(later.status);
    }

    pub fn print_if_large(&mut self) -> io::Result<()> {
        let bytes = self.results.len() + self.messages.len() * USUAL_MESSAGE_BYTES;
        if bytes > MOST_BYTES_HELD { self.print() } else { Ok(()) }
    }

    /// Prints and forgets what has gathered. A message in its place among the results takes two writes, which
    /// cost more than solving. So a flood of them comes after the results, unless both go to the same place.
    pub fn print(&mut self) -> io::Result<()> {
        static GO_TO_ONE_PLACE: LazyLock<bool> =
            LazyLock::new(|| Handle::stdout().ok() == Handle::stderr().ok());

        let mut stdout = io::stdout().lock();
        let mut printed = 0;
        if self.messages.len() <= FEW_MESSAGES || *GO_TO_ONE_PLACE {
            for (place, message) in self.messages.drain(..) {
                stdout.write_all(&self.results[printed..place])?;
                tell(message);
                printed = place;
            }
        }
        stdout.write_all(&self.results[printed..])?;
        self.results.clear();
        tell_all(self.messages.drain(..).map(|(_, message)| message));
        stdout.flush()
    }
}

pub fn tell(message: impl Display) {
    tell_all([message.to_string()]);
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell_all(messages: impl IntoIterator<Item = String>) {
    let mut text = String::new();
    for message in messages {
        text.extend(["clew: ", &message, "\n"]);
    }
    io::stderr().write_all(text.as_bytes()).ok();
}

/// A puzzle as JSON has it: the line form if it is classic, or else ISS text.
pub struct TextForm<'a>(pub &'a Puzzle);

impl Serialize for TextForm<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_classic() {
            self.0.clues().serialize(serializer)
        } else {
            serializer.collect_str(self.0)
        }
    }
}

/// A digit in a cell, as JSON has it: counted from 1.
#[derive(Serialize)]
pub struct DigitRecord {
    row: usize,
    column: usize,
    digit: Option<Digit>,
}

impl DigitRecord {
    pub fn new(cell: Cell, digit: Option<Digit>) -> Self {
        Self { row: cell.row() + 1, column: cell.column() + 1, digit }
    }

    pub fn at(cell: Cell, grid: &Grid) -> Self {
        Self::new(cell, grid.digit(cell))
    }
}

/// A cell, as JSON has it: counted from 1.
#[derive(Serialize)]
pub struct CellRecord {
    row: usize,
    column: usize,
}

impl CellRecord {
    pub fn all(cells: CellSet) -> Vec<Self> {
        cells.iter().map(|cell| Self { row: cell.row() + 1, column: cell.column() + 1 }).collect()
    }
}
