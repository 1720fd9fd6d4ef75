//! What a screen reader says of a cell: its place, its digit, and then each of its states.

use super::common::spaced;
use super::numbers::rounded;
use crate::board::{Cell, Digit, DigitSet};
use crate::format::Alphabet;
use crate::words::counted;

pub fn name(cell: Cell, digit: Option<Digit>, alphabet: Alphabet, states: &[String]) -> String {
    let content = digit.map_or("empty", |digit| alphabet.symbol(digit));
    let states: String = states.iter().flat_map(|state| [", ", state]).collect();
    format!("row {}, column {}, {content}{states}", cell.row() + 1, cell.column() + 1)
}

pub const CLUE: &str = "clue";
pub const CLASH: &str = "clash";

// In Solve.

pub const ANSWER: &str = "answer";
pub const MAY_BE_MISTYPED: &str = "may be mistyped";
pub const IN_CONFLICT: &str = "in conflict";

pub fn entry_was(digit: Digit, alphabet: Alphabet) -> String {
    format!("you wrote {}", alphabet.symbol(digit))
}

pub fn in_next_solution(digit: Digit, alphabet: Alphabet) -> String {
    format!("{} in the next solution", alphabet.symbol(digit))
}

pub fn can_be(digits: DigitSet, alphabet: Alphabet) -> String {
    let symbols: Vec<&str> = digits.iter().map(|digit| alphabet.symbol(digit)).collect();
    format!("can be {}", symbols.join(" or "))
}

// In Play.

pub const ENTRY: &str = "entry";
pub const WRONG: &str = "wrong";
pub const TRUE_DIGIT_MISSING: &str = "true digit missing";
pub const LOOK_HERE: &str = "look here";
pub const IN_PATTERN: &str = "in the hint's pattern";
pub const DEAD_END: &str = "dead end";
pub const MARKED: &str = "marked";

pub fn notes(digits: DigitSet, alphabet: Alphabet) -> String {
    format!("notes {}", spaced(digits, alphabet))
}

pub fn corner_notes(digits: DigitSet, alphabet: Alphabet) -> String {
    format!("corner notes {}", spaced(digits, alphabet))
}

pub fn may_hold(digit: Digit, alphabet: Alphabet) -> String {
    format!("may hold {}", alphabet.symbol(digit))
}

pub fn loses(digits: DigitSet, alphabet: Alphabet) -> String {
    format!("loses {}", spaced(digits, alphabet))
}

pub fn must_be(digit: Digit, alphabet: Alphabet) -> String {
    format!("must be {}", alphabet.symbol(digit))
}

pub fn would_be(digit: Digit, alphabet: Alphabet) -> String {
    format!("would be {}", alphabet.symbol(digit))
}

// In Watch.

pub const FORCED: &str = "forced";
pub const JUST_PLACED: &str = "just placed";
pub const ABOUT_TO_BE_UNDONE: &str = "about to be undone";
pub const CLASHES_WITH_TESTED: &str = "clashes with the tested digit";
pub const PRUNES: &str = "prunes its digit from a peer";
pub const ASKED: &str = "what goes here?";

pub fn guess(number: usize) -> String {
    format!("guess {number}")
}

pub fn candidates(digits: DigitSet) -> String {
    format!("candidates {}", spaced(digits, Alphabet::Standard))
}

pub fn no_place_for(digit: Digit) -> String {
    format!("no place for {digit}")
}

pub fn rejected(digit: Digit) -> String {
    format!("{digit} rejected")
}

pub fn pruned(digit: Digit) -> String {
    format!("{digit} pruned")
}

pub fn undone(digit: Digit) -> String {
    format!("{digit} undone")
}

pub fn guessed(times: u64) -> String {
    format!("guessed {}", counted(times, "time", "times"))
}

/// The same, short enough to draw in the cell.
pub fn guessed_mark(times: u64) -> String {
    format!("{}×", rounded(times))
}
