//! Reading a trace: a line `ROW COLUMN DIGIT` for each write, among the program's own output.

use crate::board::{Cell, Digit, Grid};
use crate::trace::recorded::{Ending, Limit, Log, Operation};

/// The most lines of a trace that are read.
pub const MOST_TRACE_LINES: usize = 2_000_000;

/// Why a text is no trace of the puzzle. It displays as a message that names the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraceError {
    pub(crate) line: Option<usize>,
    pub(crate) kind: TraceErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TraceErrorKind {
    NoWrites,
    OffBoard {
        side: usize,
    },
    /// An earlier line has a row or column 0, and this one has the board's side.
    CountedBothWays {
        other_line: usize,
    },
    NotADigit(i32),
}

impl TraceError {
    /// The line that is wrong, from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl std::error::Error for TraceError {}

struct Write {
    line: usize,
    row: i32,
    column: i32,
    value: i32,
}

/// Three numbers with nothing but separators round them. `.` and `-1` are blanks too.
fn write_in(text: &str, line: usize) -> Option<Write> {
    let is_separator = |sign: char| sign.is_whitespace() || ",;:=()[]\u{feff}".contains(sign);
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    let row = words.next()?.parse().ok()?;
    let column = words.next()?.parse().ok()?;
    let value = match words.next()?.as_bytes() {
        b"." | b"-1" => 0,
        &[letter @ (b'A'..=b'G' | b'a'..=b'g')] => {
            i32::from(letter.to_ascii_uppercase() - b'A') + 10
        }
        number => str::from_utf8(number).ok()?.parse().ok()?,
    };
    // A board may be printed with its digits three by three.
    let is_band = text.split(is_separator).any(|word| word.len() == 3);
    (words.next().is_none() && !is_band).then_some(Write { line, row, column, value })
}

/// Whether a text is meant as a trace, and not as a program or a puzzle.
#[cfg(feature = "page")]
pub fn is_trace(text: &str) -> bool {
    const LINES_LOOKED_AT: usize = 200;
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(LINES_LOOKED_AT);
    let is_python = lines().any(|line| line.trim_start().starts_with("def "));
    !is_python && lines().filter(|line| write_in(line, 0).is_some()).count() * 4 > lines().count()
}

pub fn read(puzzle: &Grid, text: &str) -> Result<Log, TraceError> {
    let lines = || text.lines().take(MOST_TRACE_LINES).zip(1..);
    let writes = || lines().filter_map(|(text, line)| write_in(text, line));
    let base = first_index(puzzle, writes)?;

    let mut log = Log::new(*puzzle);
    let mut last_line = 0;
    for (text, line) in lines().filter(|(text, _)| !text.trim().is_empty()) {
        let operation = match write_in(text, line) {
            Some(write) => operation(&write, base, puzzle.size())?,
            None => {
                log.texts.push(format!("{text}\n"));
                Operation::Print { text: log.texts.len() as u32 - 1 }
            }
        };
        if let Operation::Write { .. } = operation {
            last_line = line as u32;
        }
        log.push(operation, line as u32, 0);
    }
    log.push(Operation::End, last_line, 0);
    if text.lines().nth(MOST_TRACE_LINES).is_some() {
        log.ending = Ending::CutShort(Limit::TraceLength);
    }
    Ok(log)
}

fn operation(write: &Write, base: i32, side: usize) -> Result<Operation, TraceError> {
    let error = |kind| TraceError { line: Some(write.line), kind };
    let cell = cell_of(write, base, side).ok_or(error(TraceErrorKind::OffBoard { side }))?;
    // A loop that adds 1 to a cell goes one past the last digit before it blanks it.
    let value = u8::try_from(write.value).ok().filter(|&value| usize::from(value) <= side + 1);
    Ok(Operation::Write {
        cell,
        value: value.ok_or(error(TraceErrorKind::NotADigit(write.value)))?,
    })
}

fn cell_of(write: &Write, base: i32, side: usize) -> Option<Cell> {
    let index =
        |number: i32| usize::try_from(number.checked_sub(base)?).ok().filter(|&index| index < side);
    Cell::at(index(write.row)?, index(write.column)?)
}

/// What rows and columns are counted from. If no line shows that, it is whichever suits the puzzle.
fn first_index<I>(puzzle: &Grid, writes: impl Fn() -> I) -> Result<i32, TraceError>
where
    I: Iterator<Item = Write>,
{
    let side = puzzle.size();
    let first = writes().next().ok_or(TraceError { line: None, kind: TraceErrorKind::NoWrites })?;
    let line_with = |number: i32| {
        writes().find(|write| write.row == number || write.column == number).map(|write| write.line)
    };
    match (line_with(0), line_with(side as i32)) {
        (Some(one), Some(other)) => Err(TraceError {
            line: Some(one.max(other)),
            kind: TraceErrorKind::CountedBothWays { other_line: one.min(other) },
        }),
        (Some(_), None) => Ok(0),
        (None, Some(_)) => Ok(1),
        (None, None) => {
            let misfit = |&base: &i32| {
                let changes_clue = |write: &Write| {
                    let clue = cell_of(write, base, side).and_then(|cell| puzzle.digit(cell));
                    clue.map(Digit::value).is_some_and(|clue| i32::from(clue) != write.value)
                };
                let starts_elsewhere = cell_of(&first, base, side) != puzzle.empty_cells().first();
                (starts_elsewhere, writes().filter(changes_clue).count())
            };
            Ok([1, 0].into_iter().min_by_key(misfit).unwrap_or(1))
        }
    }
}
