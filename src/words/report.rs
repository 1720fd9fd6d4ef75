//! What the page says round a review: why a program could not run, and how it was run.

use super::{Sentence, Tone, grouped};
use crate::review::python::{MOST_SECONDS, MOST_STEPS, Origin, Refusal};
use crate::review::{MOST_TRACE_LINES, TraceError};
use crate::trace::recorded::Limit;

pub const YOURS: &str = "Yours";
pub const OUTPUT_IS_CUT: &str = "Only the first 200,000 characters of its output are kept.";

pub fn refusal(why: &Refusal) -> Sentence {
    let (lead, detail) = match why {
        Refusal::Syntax { line, message } => (
            "Syntax error",
            format!(
                "Python cannot read line {line}: {} If this is not Python, see Other languages.",
                super::review::with_full_stop(message)
            ),
        ),
        Refusal::Python2 { line } => (
            "This is Python 2",
            format!("Clew runs Python 3, and line {line} is written the old way. Write print(x) for print x, range for xrange, and input for raw_input."),
        ),
        Refusal::Package { line, name } => (
            "A package is missing",
            format!("Line {line} imports {name}, which Clew does not have. It has Python's standard library and numpy, but no windows. Take out the part that uses it."),
        ),
        Refusal::Input { line } => (
            "Clew cannot give it the puzzle",
            format!("Line {line} asks for input in a form that Clew does not know. Write the puzzle into the program, as a list of rows."),
        ),
        Refusal::File { line, name } => (
            "A file is missing",
            format!("Line {line} opens {name}, but a program here cannot reach your files. Write the puzzle into the program, as a list of rows."),
        ),
        Refusal::NoBoard => (
            "Clew found no board",
            "The program ran, but solved no Sudoku that Clew could see. Give it a function such as solve(board), which takes a list of rows.".into(),
        ),
    };
    Sentence::new(Tone::Caution, lead, detail)
}

pub fn bad_trace(error: TraceError) -> Sentence {
    Sentence::new(Tone::Caution, "The trace cannot be read", super::as_sentence(error))
}

pub fn bug_does_not_show() -> Sentence {
    Sentence::new(Tone::Plain, "The bug does not show here", "Try it on another puzzle.")
}

pub fn about_limit(limit: Limit) -> Option<String> {
    Some(match limit {
        Limit::Steps => format!(
            "Clew records the first {} steps. A hard puzzle takes more, so try an easier one.",
            grouped(MOST_STEPS as u64)
        ),
        Limit::TraceLength => {
            format!("Clew reads the first {} lines.", grouped(MOST_TRACE_LINES as u64))
        }
        Limit::Time | Limit::Idle => format!("A program may run for {MOST_SECONDS} seconds."),
        Limit::Memory => "A program may use about 500 MB.".into(),
        Limit::Crashed => "Usually the recursion is far too deep.".into(),
        Limit::Stopped => return None,
    })
}

pub fn about_origin(origin: &Origin, has_own_puzzle: bool) -> Option<String> {
    match origin {
        Origin::Call(call) => Some(format!("Clew called `{call}` with its puzzle.")),
        _ => has_own_puzzle.then(|| "The board shows the program's own puzzle.".into()),
    }
}

pub fn guesses(count: u64, is_whole: bool) -> String {
    format!("{}{}", grouped(count), if is_whole { "" } else { "+" })
}
