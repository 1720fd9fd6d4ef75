//! One sentence for each step of someone else's program.

use super::review::{why_cut, written};
use super::{Sentence, Tone};
use crate::board::{Candidate, Clash};
use crate::trace::StepKind;
use crate::trace::recorded::{Change, Ending, Log, Operation, RecordedStep, Returned};

/// With its log, a step can name functions and values.
pub fn narration(step: &RecordedStep, number: u64, log: Option<&Log>) -> Sentence {
    let number = number as usize;
    let name = |call| {
        let function = log.and_then(|log| log.function_called_at(call));
        function.map_or("a function", |function| &function.name)
    };
    let line = step.line;
    let plain = |lead, detail: &str| Sentence::new(Tone::Plain, lead, detail);
    match (step.change, step.operation) {
        (Some(change), _) => write(change, step.kind),
        (_, Some(Operation::Call { .. })) => {
            let caller = if line == 0 { "Clew".into() } else { format!("Line {line}") };
            Sentence::new(Tone::Progress, "Call", format!("{caller} calls {}.", name(number)))
        }
        (_, Some(Operation::Return { value, .. })) => {
            let call = log.and_then(|log| log.record(number)).map_or(0, |record| record.within);
            let (tone, lead) = match step.kind {
                StepKind::DeadEnd => (Tone::Failure, "Turn back"),
                _ if value.is_success() => (Tone::Success, "Return"),
                _ => (Tone::Plain, "Return"),
            };
            let returns = returns(step, log).unwrap_or_default();
            Sentence::new(tone, lead, format!("At line {line}, {} {returns}.", name(call as usize)))
        }
        (_, Some(Operation::Print { .. })) => {
            plain("Print", "The program prints a line, which is under Output.")
        }
        (_, Some(Operation::Tally)) => {
            plain("Take note", "The program counts the full board, or hands it on.")
        }
        (_, Some(Operation::End)) => match log.map(|log| &log.ending) {
            Some(Ending::Exception { name, .. }) => {
                Sentence::new(Tone::Failure, "Exception", format!("Line {line} raises {name}."))
            }
            Some(&Ending::CutShort(limit)) => {
                Sentence::new(Tone::Caution, why_cut(limit), "The record ends here.")
            }
            _ => plain("The end", "The program does no more."),
        },
        _ => plain(
            "The start",
            "Press Step or Run to see what your program did, one step at a time.",
        ),
    }
}

/// `returns False`, if the step is a return.
pub fn returns(step: &RecordedStep, log: Option<&Log>) -> Option<String> {
    let Operation::Return { value, text } = step.operation? else { return None };
    Some(match (value, log) {
        (Returned::Raised, _) => "ends with an exception".into(),
        (Returned::True, _) => "returns True".into(),
        (Returned::False, _) => "returns False".into(),
        (Returned::Nothing, _) => "returns None".into(),
        (_, Some(log)) => format!("returns {}", log.text(text)),
        (_, None) => "returns".into(),
    })
}

fn write(change: Change, kind: StepKind) -> Sentence {
    let clashing = |Clash { digit, cell, peer, house }| {
        format!("Put {digit} in {cell}, though {house} already has one, at {peer}.")
    };
    match change {
        Change::Guess { clash: Some(clash), .. } => {
            Sentence::new(Tone::Failure, "Clash", clashing(clash))
        }
        Change::Guess { guess: Candidate { cell, digit }, .. } if kind == StepKind::Solved => {
            Sentence::new(
                Tone::Success,
                "Solved",
                format!("Put {digit} in {cell}. The board is full, and right."),
            )
        }
        Change::Guess { guess: Candidate { cell, digit }, .. } => {
            Sentence::new(Tone::Progress, "Guess", format!("Put {digit} in {cell}."))
        }
        Change::Reject(clash) => Sentence::new(
            Tone::Failure,
            "Reject",
            clashing(clash) + " The search does not go on from it.",
        ),
        Change::NotADigit { cell, value, .. } => Sentence::new(
            Tone::Caution,
            "Not a digit",
            format!("Put {} in {cell}.", written(value)),
        ),
        Change::Blank { cell, digit: Some(digit) } => {
            Sentence::new(Tone::Caution, "Undo", format!("Take {digit} back out of {cell}."))
        }
        Change::Blank { cell, digit: None } => Sentence::new(
            Tone::Plain,
            "Blank",
            format!("Put a blank in {cell}, which has no digit."),
        ),
        Change::Clue { cell, clue, value } if value == clue.value() => {
            Sentence::new(Tone::Plain, "Clue", format!("Put the clue {clue} in {cell}."))
        }
        Change::Clue { cell, clue, value } => {
            let detail = format!("Put {} in {cell}, over the clue {clue}.", written(value));
            Sentence::new(Tone::Failure, "Clue changed", detail)
        }
    }
}
