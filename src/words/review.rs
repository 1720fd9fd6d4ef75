//! What Clew says of someone else's solver: what went wrong, and what usually causes that.

use std::fmt;

use super::{Sentence, Tone, counted, grouped};
use crate::board::{Candidate, Cell, Clash, HouseKind};
use crate::review::{
    Evidence, Fault, MOST_TRACE_LINES, Outcome, Review, TraceError, TraceErrorKind,
};
use crate::trace::recorded::Limit;

/// The tracer's value for whatever is not a small number.
const NOT_A_NUMBER: u8 = u8::MAX;

pub fn finding(review: &Review) -> Sentence {
    let guesses = counted(review.guesses, "guess", "guesses");
    match &review.outcome {
        &Outcome::Solves { solutions } => {
            let detail = match (review.guesses, solutions) {
                (0, _) => "Clew saw its answer, but none of its guesses.".into(),
                (_, 1) => format!("It takes {guesses}."),
                _ => {
                    format!("It finds {} solutions, the first after {guesses}.", grouped(solutions))
                }
            };
            Sentence::new(Tone::Success, "Your program solves the puzzle", detail)
        }
        Outcome::Unsolvable => Sentence::new(
            Tone::Caution,
            "The puzzle has no solution",
            format!(
                "Your program is right not to find one, after {guesses}. A clue may be mistyped."
            ),
        ),
        Outcome::Wrong(finding) => {
            Sentence::new(Tone::Failure, title(&finding.evidence), symptom(&finding.evidence))
        }
        &Outcome::CutShort(limit) => {
            let detail = format!("Nothing was wrong in its first {guesses}.");
            Sentence::new(Tone::Caution, why_cut(limit), detail)
        }
    }
}

fn title(evidence: &Evidence) -> &'static str {
    let is_claimed = matches!(evidence, Evidence::Unfinished { is_claimed: true, .. });
    match evidence.fault() {
        Fault::Clash => "Built on a clash",
        Fault::ClueOverwritten => "Overwrote a clue",
        Fault::NotUndone => "Not undone",
        Fault::DigitSkipped => "Skipped a digit that fits",
        Fault::GaveUp => "Gave up early",
        Fault::Unfinished if is_claimed => "Claimed success unfinished",
        Fault::Unfinished => "Stopped unfinished",
        Fault::SolutionLost => "Lost the solution",
        Fault::Exception => "Raised an exception",
        Fault::NeverEnds => "Never ends",
    }
}

pub fn why_cut(limit: Limit) -> &'static str {
    match limit {
        Limit::Steps => "Too many steps to record",
        Limit::TraceLength => "The trace is too long",
        Limit::Time | Limit::Idle => "Out of time",
        Limit::Memory => "Out of memory",
        Limit::Stopped => "Stopped",
        Limit::Crashed => "Python has crashed",
    }
}

/// Python's messages may end in a stop, a question mark or neither.
pub fn with_full_stop(message: &str) -> String {
    format!("{message}{}", if message.ends_with(['.', '?', '!']) { "" } else { "." })
}

/// A newcomer has not met `r4c7` yet.
fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}

pub fn written(value: u8) -> String {
    match value {
        0 => "a blank".into(),
        NOT_A_NUMBER => "something that is no digit".into(),
        _ => value.to_string(),
    }
}

fn symptom(evidence: &Evidence) -> String {
    match *evidence {
        Evidence::Clash(Clash { digit, cell, peer, house }) => format!(
            "{digit} goes in {}, though {house} already has one, at {}. The search goes on from there.",
            place(cell),
            place(peer)
        ),
        Evidence::NotADigit { cell, value } => format!(
            "The program puts {} in {}, which this board does not allow, and goes on from there.",
            written(value),
            place(cell)
        ),
        Evidence::ClueOverwritten { cell, clue, value } => format!(
            "The puzzle gives {clue} in {}, and the program writes {} over it.",
            place(cell),
            written(value)
        ),
        Evidence::LeftoverBlocks { skipped: Candidate { cell, digit }, leftover } => format!(
            "The {digit} in {} is left over from a guess that failed. It blocks {digit} in {}, which should have been tried.",
            place(leftover),
            place(cell)
        ),
        Evidence::LeftoverKept(Candidate { cell, digit }) => format!(
            "The {digit} in {} is left over from a guess that failed, but the search goes on as if it belonged there.",
            place(cell)
        ),
        Evidence::DigitSkipped(Candidate { cell, digit }) => {
            format!("{digit} fits {}, but the search moves on without placing it.", place(cell))
        }
        Evidence::DigitLeftOut(Candidate { cell, digit }) => format!(
            "{digit} fits {}, but the search moves on without trying it. It never writes {digit} anywhere.",
            place(cell)
        ),
        Evidence::NeverDeeper(Candidate { cell, digit }) => format!(
            "{digit} fits {}, but the search takes it back at once. It never gets to a second cell.",
            place(cell)
        ),
        Evidence::GaveUp { untried: Some(Candidate { cell, digit }) } => format!(
            "{digit} fits {}, and is still to be tried, but the search turns back. It never tries a second digit in any cell.",
            place(cell)
        ),
        Evidence::GaveUp { untried: None } => {
            "The puzzle has a solution, but the program ends without it.".into()
        }
        Evidence::Unfinished { empty_cells, is_claimed } => format!(
            "The search {} with {} still empty.",
            if is_claimed { "returns True" } else { "stops" },
            counted(empty_cells as u64, "cell", "cells")
        ),
        Evidence::SolutionLost { is_taken_apart: true } => {
            "The board was solved, but the search takes it apart again, and the program ends without it.".into()
        }
        Evidence::SolutionLost { is_taken_apart: false } => {
            "The board is solved here, but the program neither returns it, keeps it nor prints it.".into()
        }
        Evidence::Exception { ref name, ref message } if message.is_empty() => format!("{name}."),
        Evidence::Exception { ref name, ref message } => {
            format!("{name}: {}", with_full_stop(message))
        }
        Evidence::Cycle { length } => format!(
            "From here on, the program does the same {} again and again.",
            counted(length as u64, "step", "steps")
        ),
        Evidence::PassesDeadEnd(cell) => format!(
            "No digit works in {}, but the search leaves it empty and goes on to another cell. It should turn back.",
            place(cell)
        ),
        Evidence::Idle => "The program kept running, but had stopped writing to the board.".into(),
    }
}

/// Where such a bug usually is. The line at which it shows is seldom the line to mend.
pub fn usual_cause(review: &Review) -> Option<&'static str> {
    let Outcome::Wrong(finding) = &review.outcome else { return None };
    Some(match finding.evidence {
        Evidence::Clash(clash) if clash.house.kind() == HouseKind::Box && review.is_of_trace => {
            "Usually the box test has a wrong corner or is missing. A 9×9's box starts at `row - row % 3` and `col - col % 3`."
        }
        Evidence::Clash(clash) if clash.house.kind() == HouseKind::Box => {
            "Usually the box test has a wrong corner or is missing. A 9×9's box starts at `row // 3 * 3` and `col // 3 * 3`."
        }
        Evidence::Clash(_) => {
            "Usually that test is missing, stops short, or has row and column swapped. Or it compares a number with a string, such as `5` with `\"5\"`."
        }
        Evidence::NotADigit { .. } => {
            "Usually the loop over the digits starts too soon or goes too far. A 9×9 has the digits 1 to 9."
        }
        Evidence::ClueOverwritten { .. } if review.is_of_trace => {
            "Was the program given this very puzzle? If so, it usually does not skip filled cells, or swaps row and column."
        }
        Evidence::ClueOverwritten { .. } => {
            "Usually the program does not skip filled cells, or a write has row and column swapped."
        }
        Evidence::LeftoverBlocks { .. } | Evidence::LeftoverKept(_) => {
            "Usually the cell is not blanked after the recursive call fails, as in `board[row][col] = 0`. Look for a missing line, `==` for `=`, or a copy that shares its rows."
        }
        Evidence::DigitLeftOut(_) if review.is_of_trace => {
            "Usually the loop over the digits is too short: `digit < 9` stops at 8, so a 9×9 needs `digit <= 9`."
        }
        Evidence::DigitLeftOut(_) => {
            "Usually the loop over the digits is too short: `range(1, 9)` stops at 8, so a 9×9 needs `range(1, 10)`."
        }
        Evidence::DigitSkipped(_) => {
            "Usually the test looks at the wrong cells, as with a wrong box corner. Or a set of used digits is not put back when a guess is undone."
        }
        Evidence::NeverDeeper(_) => {
            "Usually the digit is written before it is tested, so it clashes with itself. Or the recursive call is missing."
        }
        Evidence::GaveUp { .. } => {
            "Usually a `return` is inside the loop over the digits. Return from there only on success, and return failure after the loop."
        }
        Evidence::Unfinished { is_claimed: true, .. } => {
            "Usually a dead end returns True, or the search for an empty cell misses some: it stops a row short, or looks for the wrong kind of blank."
        }
        Evidence::Unfinished { .. } => {
            "Usually the search returns at its first dead end, or the search for an empty cell misses some. Or its output was cut off."
        }
        Evidence::SolutionLost { is_taken_apart: true } => {
            "Usually the result is not returned. The full board must `return True`, and each caller must pass it on: `if solve(board): return True`. To keep a solution, copy it."
        }
        Evidence::SolutionLost { is_taken_apart: false } => {
            "Usually the search works on a copy of the board, and its result is not returned."
        }
        Evidence::Exception { ref name, .. } => return exception_cause(name),
        Evidence::Cycle { .. } => {
            "Usually a cell starts again from its first digit when the search comes back to it, or a loop's counter does not move on."
        }
        Evidence::PassesDeadEnd(_) => {
            "Usually a `return` is missing after the loop over the digits, or is indented too little."
        }
        Evidence::Idle => {
            "Usually a `while` loop's condition never changes, or its counter does not move on."
        }
    })
}

fn exception_cause(name: &str) -> Option<&'static str> {
    Some(match name {
        "IndexError" => {
            "Usually a row or column goes one past the end, or the box corner is wrong. A 9×9's indexes are 0 to 8."
        }
        "RecursionError" => {
            "Usually the recursive call gets no further: the digit is not placed first, or the call does not move on to the next cell."
        }
        "TypeError" => {
            "Usually a function has returned None because a `return` is missing, or `/` has made a float where `//` was meant."
        }
        "NameError" | "UnboundLocalError" => {
            "Usually a name is misspelt, or a function assigns to a variable that is outside it."
        }
        "KeyError" | "ValueError" => {
            "Usually a digit is removed from a set or list that does not have it, or is a string where a number was meant."
        }
        _ => return None,
    })
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        finding(self).fmt(f)?;
        if self.outcome == Outcome::CutShort(Limit::TraceLength) {
            write!(f, " Only its first {} lines are read.", grouped(MOST_TRACE_LINES as u64))?;
        }
        usual_cause(self).map_or(Ok(()), |cause| write!(f, " {cause}"))
    }
}

impl fmt::Display for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        match self.kind {
            TraceErrorKind::NoWrites => {
                write!(
                    f,
                    "no line is a write: a trace has a line ROW COLUMN DIGIT for each, such as 0 2 4"
                )
            }
            TraceErrorKind::OffBoard { side } => {
                write!(f, "the cell is not on a {side}×{side} board")
            }
            TraceErrorKind::CountedBothWays { other_line } => write!(
                f,
                "rows and columns are counted differently here and in line {other_line}: from 0 in one, and from 1 in the other"
            ),
            TraceErrorKind::NotADigit(value) => write!(
                f,
                "{value} is not a digit of this board; if the board holds characters, print the character and not its code"
            ),
        }
    }
}
