//! Reading the messages of the Python tracer, in `site/python/tracer`. They come out of a sandbox that a
//! student's program runs in, so nothing in them is trusted.

use serde::Deserialize;

use crate::board::{Cell, Grid};
use crate::trace::recorded::{Ending, Function, Limit, Log, Operation, Returned};

/// The tracer's own caps, for the sentences that name them.
pub const MOST_STEPS: usize = 500_000;
pub const MOST_SECONDS: u32 = 20;

pub struct Run {
    pub log: Log,
    pub origin: Origin,
    pub is_output_cut: bool,
}

/// Where the program got its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Own,
    /// Clew's puzzle, as input or in place of its own.
    Input,
    /// Clew made this call with its puzzle.
    Call(String),
}

/// Why there is no run to judge. None of these is a bug in the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Syntax { line: u32, message: String },
    Python2 { line: u32 },
    Package { line: u32, name: String },
    Input { line: u32 },
    File { line: u32, name: String },
    NoBoard,
}

impl Refusal {
    pub fn line(&self) -> Option<u32> {
        match *self {
            Self::Syntax { line, .. }
            | Self::Python2 { line }
            | Self::Package { line, .. }
            | Self::Input { line }
            | Self::File { line, .. } => Some(line),
            Self::NoBoard => None,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Message {
    Begin { functions: Vec<Function> },
    Puzzle { cells: Vec<u8>, origin: String, call: String },
    Steps { numbers: Vec<u32>, texts: Vec<String> },
    End(End),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct End {
    reason: String,
    line: u32,
    name: String,
    message: String,
    answers: Vec<Vec<u8>>,
    is_output_cut: bool,
    /// With `time`: whether the board was not written to in the second half of that time.
    is_idle: bool,
}

#[cfg(feature = "page")]
pub fn is_last_message(message: &str) -> bool {
    message.starts_with("{\"end\"")
}

/// `if_cut` is why the messages stop, should they have no `end`.
pub fn read<'a>(
    puzzle: &Grid,
    messages: impl Iterator<Item = &'a str>,
    if_cut: Limit,
) -> Result<Run, Refusal> {
    let start = || Run { log: Log::new(*puzzle), origin: Origin::Input, is_output_cut: false };
    let mut run = start();
    let mut end = None;
    for message in messages.filter_map(|message| serde_json::from_str(message).ok()) {
        match message {
            Message::Begin { functions } => {
                run = start();
                run.log.functions = functions;
                end = None;
            }
            // A write is checked against the board's size, so that cannot change afterwards.
            Message::Puzzle { .. } if run.log.writes_after(0).next().is_some() => {}
            Message::Puzzle { cells, origin, call } => {
                run.log.clues = Grid::from_numbers(&cells).or(Err(Refusal::NoBoard))?;
                run.origin = match origin.as_str() {
                    "own" => Origin::Own,
                    "call" => Origin::Call(call),
                    _ => Origin::Input,
                };
            }
            Message::Steps { numbers, texts } if end.is_none() => {
                run.log.texts.extend(texts);
                add_steps(&mut run.log, &numbers);
            }
            Message::Steps { .. } => {}
            Message::End(last) => end = end.or(Some(last)),
        }
    }
    let log = &mut run.log;
    log.ending = end.as_ref().map_or(Ok(Ending::CutShort(if_cut)), ending)?;
    let end = end.unwrap_or_default();
    run.is_output_cut = end.is_output_cut;
    let answers = end.answers.iter().filter_map(|cells| Grid::from_numbers(cells).ok());
    log.answers = Some(answers.collect());
    // The calls that an exception unwinds are what there is to see of it.
    let is_unwinding =
        |operation| matches!(operation, Operation::Return { value: Returned::Raised, .. });
    while log.ending != Ending::Finished
        && log.records.pop_if(|last| is_unwinding(last.operation)).is_some()
    {}
    log.push(Operation::End, end.line, 0);
    Ok(run)
}

fn add_steps(log: &mut Log, numbers: &[u32]) {
    let room = (2 * MOST_STEPS).saturating_sub(log.records.len());
    for &[kind, a, b, line, variables] in numbers.as_chunks().0.iter().take(room) {
        if let Some(operation) = operation(kind, a as usize, b, log.clues.size()) {
            log.push(operation, line, variables);
        }
    }
}

fn operation(kind: u32, a: usize, b: u32, side: usize) -> Option<Operation> {
    Some(match kind {
        0 if a < side * side => {
            Operation::Write { cell: Cell::new(a / side, a % side), value: b.try_into().ok()? }
        }
        1 => Operation::Call { function: a.try_into().ok()? },
        2 => Operation::Return { value: Returned::from_repr(a)?, text: b },
        3 => Operation::Print { text: b },
        4 => Operation::Tally,
        _ => return None,
    })
}

fn ending(end: &End) -> Result<Ending, Refusal> {
    let (line, name, message) = (end.line, end.name.clone(), end.message.clone());
    match end.reason.as_str() {
        "finished" => Ok(Ending::Finished),
        "exception" => Ok(Ending::Exception { name, message }),
        "steps" => Ok(Ending::CutShort(Limit::Steps)),
        "time" if end.is_idle => Ok(Ending::CutShort(Limit::Idle)),
        "time" => Ok(Ending::CutShort(Limit::Time)),
        "memory" => Ok(Ending::CutShort(Limit::Memory)),
        "syntax" => Err(Refusal::Syntax { line, message }),
        "python2" => Err(Refusal::Python2 { line }),
        "package" => Err(Refusal::Package { line, name }),
        "input" => Err(Refusal::Input { line }),
        "file" => Err(Refusal::File { line, name }),
        "no-board" => Err(Refusal::NoBoard),
        _ => Ok(Ending::CutShort(Limit::Crashed)),
    }
}
