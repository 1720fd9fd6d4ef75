//! Reading a trace: a line `ROW COLUMN DIGIT` for each write, among the program's own output.

use std::collections::BTreeMap;

use crate::board::{Cell, Digit, Grid};
use crate::trace::recorded::{Ending, Limit, Log, Operation};

/// The most lines of a trace that are read. A later release may raise it.
pub const MOST_TRACE_LINES: usize = 2_000_000;
const LINES_SAMPLED: usize = 2000;
/// Of a line of the program's own output, only so much is kept.
const MOST_CHARACTERS_KEPT: usize = 300;
const PUNCTUATION: &str = ",;:=()[]";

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
    let is_separator =
        |sign: char| sign.is_whitespace() || sign == '\u{feff}' || PUNCTUATION.contains(sign);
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
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(LINES_SAMPLED);
    let opens_block = |line: &str| {
        let keywords = ["def ", "class ", "for ", "while "];
        keywords.iter().any(|keyword| line.trim_start().starts_with(keyword)) && line.contains(':')
    };
    let writes = lines().filter(|line| write_in(line, 0).is_some()).count();
    !lines().any(opens_block) && (writes >= 3 || writes * 4 > lines().count())
}

/// What a line has round its numbers, other than spaces.
fn punctuation(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&sign| PUNCTUATION.contains(sign))
}

/// One statement prints all the writes, so a line that is punctuated otherwise is something else,
/// such as a time or a list of candidates.
fn usual_punctuation(text: &str) -> String {
    let lines = text.lines().take(MOST_TRACE_LINES).filter(|line| write_in(line, 0).is_some());
    let mut counts = BTreeMap::<String, usize>::new();
    for line in lines.take(LINES_SAMPLED) {
        *counts.entry(punctuation(line).collect()).or_default() += 1;
    }
    // The form that Clew asks for wins, unless it is a rarity.
    let weight = |(signs, count): &(String, usize)| count * if signs.is_empty() { 10 } else { 1 };
    counts.into_iter().max_by_key(weight).unwrap_or_default().0
}

pub fn read(puzzle: &Grid, text: &str) -> Result<Log, TraceError> {
    let lines = || text.lines().take(MOST_TRACE_LINES).zip(1..);
    let usual = usual_punctuation(text);
    let write_in =
        |text, line| write_in(text, line).filter(|_| punctuation(text).eq(usual.chars()));
    let writes = || lines().filter_map(|(text, line)| write_in(text, line));
    let base = first_index(puzzle, writes)?;

    let mut log = Log::new(*puzzle);
    let mut last_line = 0;
    for (text, line) in lines().filter(|(text, _)| !text.trim().is_empty()) {
        let operation = match write_in(text, line) {
            Some(write) => operation(&write, base, puzzle.size())?,
            None => {
                log.texts.push(format!("{text:.MOST_CHARACTERS_KEPT$}\n"));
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
