//! Predict: its questions, and what it says of an answer.

use super::{Sentence, Tone};
use crate::board::{Cell, Clash, Digit, House};
use crate::trace::{Arc, Event, Refusal, Step};
use crate::words::refusals;

pub const PREDICT: &str = "Predict";
pub const DEAD_END: &str = "Dead end";
pub const NEXT_QUESTION: &str = "Next question";

pub fn which_guess(cell: Cell) -> Sentence {
    your_turn(format!("Which digit is guessed in {cell}, or is this a dead end?"))
}

pub fn which_forced(cell: Cell) -> Sentence {
    your_turn(format!("Which digit is forced in {cell}?"))
}

pub fn which_pruned(Arc { from, to }: Arc) -> Sentence {
    your_turn(format!("Which digit does the arc {from} → {to} prune from {from}?"))
}

fn your_turn(question: String) -> Sentence {
    Sentence::new(Tone::Plain, "Your turn", question)
}

pub fn no_question() -> Sentence {
    Sentence::new(Tone::Plain, "Nothing to predict here", "Go on to the next question.")
}

pub fn no_more_questions() -> Sentence {
    Sentence::new(Tone::Plain, "That is all", "The search has nothing more to decide.")
}

pub fn score(right: usize, asked: usize) -> String {
    format!("{right} of {asked} right")
}

pub fn right(outcome: &Step) -> Sentence {
    let detail = match outcome.event {
        Event::Guess { cell, digit, .. } => format!("The search guesses {digit} in {cell}."),
        Event::Forced { cell, digit, .. } => format!("{digit} is forced in {cell}."),
        Event::Prune { arc, digit, .. } => format!("{digit} leaves the domain of {}.", arc.from),
        _ => "It is a dead end.".into(),
    };
    Sentence::new(Tone::Success, "Right", detail)
}

pub fn repeated(feedback: Sentence) -> Sentence {
    Sentence { detail: format!("{} Only your first answer counts.", feedback.detail), ..feedback }
}

/// Why a prediction was wrong.
pub enum Mistake {
    NoDeadEnd { cell: Cell, fits: Digit },
    NotOnBoard(Digit),
    Clashes(Clash),
    BreaksRule(Refusal),
    AlreadyTried(Digit),
    NotLowest { said: Digit, lowest: Digit },
    StuckElsewhere(Digit),
    OnlyPlace { said: Digit, digit: Digit, house: House },
    OtherNeed { said: Digit, digit: Digit, house: House },
    OtherPruned(Arc, Digit),
}

pub fn wrong(mistake: Mistake) -> Sentence {
    let detail = match mistake {
        Mistake::NoDeadEnd { cell, fits } => format!("It is no dead end yet: {fits} fits {cell}."),
        Mistake::NotOnBoard(said) => format!("This board has no {said}."),
        Mistake::Clashes(Clash { digit, house, peer, .. }) => {
            format!("{digit} cannot go there: {house} already has one, at {peer}.")
        }
        Mistake::BreaksRule(refusal) => refusals::rejected(&refusal) + ".",
        Mistake::AlreadyTried(said) => format!("{said} has been tried there already."),
        Mistake::NotLowest { said, lowest } => {
            format!(
                "{said} fits too, but digits are tried from the lowest, so {lowest} comes first."
            )
        }
        Mistake::StuckElsewhere(said) => {
            format!("{said} fits there, but the search has seen that it is stuck elsewhere.")
        }
        Mistake::OnlyPlace { said, digit, house } => {
            format!("{said} fits there, but it is the only place left for {digit} in {house}.")
        }
        Mistake::OtherNeed { said, digit, house } => {
            format!("{said} fits there, but this call is trying the places for {digit} in {house}.")
        }
        Mistake::OtherPruned(arc, digit) => {
            format!("{} must be {digit}, so that is what goes.", arc.to)
        }
    };
    Sentence::new(Tone::Caution, "Not quite", detail)
}
