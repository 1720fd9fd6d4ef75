//! One sentence for each step of a search, with its reason.

use super::{Sentence, Tone, counted, idea, listed, title};
use crate::board::{Cell, Digit, DigitSet};
use crate::format::Alphabet;
use crate::trace::{DeadEnd, Step, Stepper, Strategy};

/// Says the search's latest step.
pub fn narrate(search: &Stepper) -> Sentence {
    let (tone, lead, detail) = match search.step() {
        Step::Start => (Tone::Plain, title(search.strategy()), idea(search.strategy()).into()),
        Step::Reject { cell, digit } => (Tone::Failure, "Reject", reject(search, cell, digit)),
        Step::Guess { cell, digit } => (Tone::Progress, "Guess", guess(search, cell, digit)),
        Step::Forced { cell, digit, hidden_in: None } => {
            (Tone::Progress, "Forced", format!("{digit} is the only candidate left in {cell}."))
        }
        Step::Forced { cell, digit, hidden_in: Some(house) } => (
            Tone::Progress,
            "Forced",
            format!("{cell} is the only place left for {digit} in {house}."),
        ),
        Step::DeadEnd(why) => (Tone::Failure, "Dead end", dead_end(search, why)),
        Step::Undo { cell, digit, forced } => {
            (Tone::Caution, "Undo", undo(search, cell, digit, forced))
        }
        Step::Solved => {
            let guesses = counted(search.counts().guesses, "guess", "guesses");
            let undos = counted(search.counts().undos, "undo", "undos");
            (Tone::Success, "Solved", format!("The board is full, after {guesses} and {undos}."))
        }
    };
    Sentence::new(tone, lead, detail)
}

fn reject(search: &Stepper, cell: Cell, digit: Digit) -> String {
    let clash = search.grid().clash_at(cell, digit);
    let reason = clash.map(|clash| format!(": {} already has one, at {}", clash.house, clash.peer));
    format!("{digit} cannot go in {cell}{}.", reason.unwrap_or_default())
}

fn guess(search: &Stepper, cell: Cell, digit: Digit) -> String {
    let candidates = search.path().last().map_or(DigitSet::EMPTY, |level| level.candidates);
    let all = listed(candidates.iter());
    match search.strategy() {
        Strategy::Plain => format!(
            "{digit} is not yet in the row, column or box of {cell}, so put it there and go on."
        ),
        _ if candidates.len() == 1 => {
            format!("Put {digit} in {cell}: it is that cell's only candidate.")
        }
        _ if candidates.first() != Some(digit) => {
            format!("Put {digit} in {cell}: it is the next of the candidates {all}.")
        }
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

fn dead_end(search: &Stepper, why: DeadEnd) -> String {
    let reason = match why {
        DeadEnd::NoCandidate(cell) => {
            format!("no digit fits {cell}: its row, column and box already hold them all")
        }
        DeadEnd::NoPlace(digit, house) => format!("{house} has no place left for {digit}"),
        DeadEnd::Exhausted(cell) if search.candidates(cell).is_empty() => {
            format!("no digit fits {cell}")
        }
        DeadEnd::Exhausted(cell) => format!("every digit that fits {cell} has failed"),
    };
    match search.path().last() {
        Some(level) => format!(
            "After guessing {} in {}, {reason}. That guess will be undone.",
            level.digit, level.cell
        ),
        None => format!(
            "With no guess left to undo, {reason}. There is no solution: every possibility has been tried."
        ),
    }
}

fn undo(search: &Stepper, cell: Cell, digit: Digit, forced: u8) -> String {
    let with = match forced {
        0 => String::new(),
        _ => format!(", with the {} that it forced", counted(forced.into(), "digit", "digits")),
    };
    let next = match search.digits_after(digit, search.candidates(cell)).first() {
        Some(next) => format!("The next digit to try there is {next}"),
        None => "No digit is left to try there".into(),
    };
    format!("Take {digit} back out of {cell}{with}. {next}.")
}

/// `2 5 7`.
pub fn spaced(digits: DigitSet, alphabet: Alphabet) -> String {
    digits.iter().map(|digit| alphabet.symbol(digit)).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{MISTYPED, TEXTBOOK, puzzle};

    fn said(line: &str, strategy: Strategy, step: u64) -> String {
        let mut search = Stepper::new(&puzzle(line), strategy);
        search.advance_to(step);
        narrate(&search).to_string()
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
        for strategy in Strategy::ALL {
            assert!(
                said(MISTYPED, strategy, u64::MAX).ends_with("every possibility has been tried.")
            );
        }
    }
}
