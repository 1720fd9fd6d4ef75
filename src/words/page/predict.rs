//! Predict: its questions, and what it says of an answer.

use super::{Sentence, Tone};
use crate::board::{Cell, Clash, Digit};

pub const PREDICT: &str = "Predict";
pub const DEAD_END: &str = "Dead end";
pub const NEXT_QUESTION: &str = "Next question";

pub fn question(cell: Cell) -> Sentence {
    let detail = format!("Which digit is guessed in {cell}, or is this a dead end?");
    Sentence::new(Tone::Plain, "Your turn", detail)
}

pub fn no_question() -> Sentence {
    Sentence::new(Tone::Plain, "Nothing to predict here", "Go on to the next question.")
}

pub fn no_more_questions() -> Sentence {
    Sentence::new(Tone::Plain, "That is all", "The search has ended.")
}

pub fn score(right: u32, asked: u32) -> String {
    format!("{right} of {asked} right")
}

pub fn right_dead_end() -> Sentence {
    Sentence::new(Tone::Success, "Right", "It is a dead end.")
}

pub fn right_guess(cell: Cell, digit: Digit) -> Sentence {
    Sentence::new(Tone::Success, "Right", format!("The search guesses {digit} in {cell}."))
}

/// Why a prediction was wrong.
pub enum Mistake {
    NoDeadEnd { cell: Cell, fits: Digit },
    NotOnBoard(Digit),
    Clashes(Clash),
    AlreadyTried(Digit),
    NotLowest { said: Digit, lowest: Digit },
    StuckElsewhere(Digit),
}

pub fn wrong(mistake: Mistake) -> Sentence {
    let detail = match mistake {
        Mistake::NoDeadEnd { cell, fits } => format!("It is no dead end yet: {fits} fits {cell}."),
        Mistake::NotOnBoard(said) => format!("This board has no {said}."),
        Mistake::Clashes(Clash { digit, house, peer, .. }) => {
            format!("{digit} cannot go there: {house} already has one, at {peer}.")
        }
        Mistake::AlreadyTried(said) => format!("{said} has been tried there already."),
        Mistake::NotLowest { said, lowest } => {
            format!(
                "{said} fits too, but digits are tried from the lowest, so {lowest} comes first."
            )
        }
        Mistake::StuckElsewhere(said) => {
            format!("{said} fits there, but the search has seen that it is stuck elsewhere.")
        }
    };
    Sentence::new(Tone::Caution, "Not quite", detail)
}
