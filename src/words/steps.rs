//! One sentence for each step of a search, with its reason.

use std::fmt;

use serde::{Serialize, Serializer};

use super::strategies::idea;
use super::{Sentence, Tone, counted, listed};
use crate::board::{Candidate, Cell, Clash, Digit, DigitSet};
use crate::trace::{Counts, DeadEnd, Event, Step, StepKind, Strategy};

pub fn narration(step: &Step) -> Sentence {
    match step.event {
        Event::Start { strategy } => {
            Sentence::new(Tone::Plain, super::strategy(strategy), idea(strategy))
        }
        Event::Reject { clash: Clash { digit, cell, peer, house } } => Sentence::new(
            Tone::Failure,
            "Reject",
            format!("{digit} cannot go in {cell}: {house} already has one, at {peer}."),
        ),
        Event::Guess { cell, digit, candidates, strategy } => {
            Sentence::new(Tone::Progress, "Guess", guess(cell, digit, candidates, strategy))
        }
        Event::Forced { cell, digit, hidden_in } => {
            let reason = match hidden_in {
                Some(house) => format!("{cell} is the only place left for {digit} in {house}."),
                None => format!("{digit} is the only candidate left in {cell}."),
            };
            Sentence::new(Tone::Progress, "Forced", reason)
        }
        Event::DeadEnd { why, last_guess } => {
            Sentence::new(Tone::Failure, "Dead end", dead_end(why, last_guess))
        }
        Event::Undo { cell, digit, forced, next } => {
            Sentence::new(Tone::Caution, "Undo", undo(cell, digit, forced, next))
        }
        Event::Solved { counts } => {
            let guesses = counted(counts.guesses, "guess", "guesses");
            let undos = counted(counts.undos, "undo", "undos");
            let totals = format!("The board is full, after {guesses} and {undos}.");
            Sentence::new(Tone::Success, "Solved", totals)
        }
    }
}

fn guess(cell: Cell, digit: Digit, candidates: DigitSet, strategy: Strategy) -> String {
    let all = listed(candidates.iter());
    if strategy != Strategy::Plain {
        if candidates.len() == 1 {
            return format!("Put {digit} in {cell}: it is that cell's only candidate.");
        }
        if candidates.first() != Some(digit) {
            return format!("Put {digit} in {cell}: it is the next of the candidates {all}.");
        }
    }
    match strategy {
        Strategy::Plain => format!(
            "{digit} is not yet in the row, column or box of {cell}, so put it there and go on."
        ),
        Strategy::Forward => {
            format!("Put {digit} in {cell}, the first empty cell. Its candidates are {all}.")
        }
        Strategy::Fewest => {
            format!("Put {digit} in {cell}: no cell has fewer candidates than its {all}.")
        }
        Strategy::Singles => format!(
            "No single is left, so put {digit} in {cell}: no cell has fewer candidates than its {all}."
        ),
    }
}

fn dead_end(why: DeadEnd, last_guess: Option<Candidate>) -> String {
    let reason = match why {
        DeadEnd::NoCandidate(cell) => {
            format!("no digit fits {cell}: its row, column and box already hold them all")
        }
        DeadEnd::NoPlace(digit, house) => format!("{house} has no place left for {digit}"),
        DeadEnd::Exhausted { cell, had_candidates: false } => format!("no digit fits {cell}"),
        DeadEnd::Exhausted { cell, had_candidates: true } => {
            format!("every digit that fits {cell} has failed")
        }
    };
    match last_guess {
        Some(Candidate { cell, digit }) => {
            format!("After guessing {digit} in {cell}, {reason}. That guess will be undone.")
        }
        None => format!(
            "With no guess left to undo, {reason}. There is no solution: every possibility has been tried."
        ),
    }
}

fn undo(cell: Cell, digit: Digit, forced: u8, next: Option<Digit>) -> String {
    let with = match forced {
        0 => String::new(),
        _ => format!(", with the {} that it forced", counted(forced.into(), "digit", "digits")),
    };
    let next = match next {
        Some(next) => format!("The next digit to try there is {next}"),
        None => "No digit is left to try there".into(),
    };
    format!("Take {digit} back out of {cell}{with}. {next}.")
}

/// A step's sentence after its number, as a line of a transcript.
pub fn numbered_step(step: &Step) -> String {
    format!("{:>5}  {step}", step.number())
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        narration(self).fmt(f)
    }
}

/// These are the fields of `clew steps --json`, and the columns of Watch's download.
#[derive(Serialize)]
struct StepRecord {
    step: u64,
    kind: StepKind,
    row: Option<usize>,
    column: Option<usize>,
    digit: Option<Digit>,
    depth: usize,
    text: String,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = StepRecord {
            step: self.number(),
            kind: self.kind(),
            row: self.cell().map(|cell| cell.row() + 1),
            column: self.cell().map(|cell| cell.column() + 1),
            digit: self.digit(),
            depth: self.depth(),
            text: self.to_string(),
        };
        record.serialize(serializer)
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, {}, {}, {}",
            counted(self.steps, "step", "steps"),
            counted(self.guesses, "guess", "guesses"),
            counted(self.undos, "undo", "undos"),
            counted(self.rejects, "reject", "rejects"),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{MISTYPED, TEXTBOOK, search};

    fn said(line: &str, strategy: Strategy, step: u64) -> String {
        let mut search = search(line, strategy);
        search.skip_to(step);
        search.last_step().to_string()
    }

    #[test]
    fn a_reject_names_the_house_and_the_peer() {
        assert_eq!(
            said(TEXTBOOK, Strategy::Plain, 2),
            "Reject. 1 cannot go in r1c4: row 1 already has one, at r1c3."
        );
    }

    #[test]
    fn a_dead_end_names_the_stuck_cell_and_the_guess_to_undo() {
        assert_eq!(
            said(TEXTBOOK, Strategy::Forward, 74),
            "Dead end. After guessing 2 in r2c8, no digit fits r2c9: its row, column and box already hold them all. \
             That guess will be undone."
        );
    }

    #[test]
    fn an_unsolvable_puzzle_ends_by_saying_so() {
        for strategy in Strategy::all() {
            assert!(
                said(MISTYPED, strategy, u64::MAX).ends_with("every possibility has been tried.")
            );
        }
    }
}
