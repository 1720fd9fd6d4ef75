//! Asking the viewer what the search will do next, and marking the answer.

use crate::board::{Cell, Digit};
use crate::trace::replay::{Frame, Source};
use crate::trace::{Event, Step, StepKind};
use crate::words::page::Sentence;
use crate::words::page::predict::{self as words, Mistake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Digit(Digit),
    DeadEnd,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    pub asked: u32,
    pub right: u32,
    /// On the latest answer, until the viewer moves on.
    pub feedback: Option<Sentence>,
}

/// The next step that is not a reject.
fn outcome(source: &impl Source) -> Step {
    let mut ahead = source.clone();
    while ahead.advance() && ahead.step().kind() == StepKind::Reject {}
    ahead.step()
}

/// The cell to ask about, if the search is about to guess or to meet a dead end.
pub fn question(source: &impl Source) -> Option<Cell> {
    let cell = match source.step().event {
        Event::Start { .. } | Event::Guess { .. } | Event::Forced { .. } => {
            source.frame().next_cell?
        }
        Event::Undo { cell, .. } => cell,
        Event::Reject { .. } | Event::DeadEnd { .. } | Event::Solved { .. } => return None,
    };
    matches!(outcome(source).kind(), StepKind::Guess | StepKind::DeadEnd).then_some(cell)
}

/// The first step from number `earliest` on that has a question, or else the last step.
pub fn next_question(source: &impl Source, earliest: u64) -> u64 {
    let mut ahead = source.clone();
    ahead.advance_to(earliest);
    while question(&ahead).is_none() && ahead.advance() {}
    ahead.number()
}

impl Quiz {
    /// Returns the number of the step that shows the answer.
    pub(super) fn mark(&mut self, source: &impl Source, cell: Cell, prediction: Prediction) -> u64 {
        let outcome = outcome(source);
        let guessed = match outcome.event {
            Event::Guess { digit, .. } => Some(digit),
            _ => None,
        };
        let marked = match (prediction, guessed) {
            (Prediction::DeadEnd, None) => Ok(words::right_dead_end()),
            (Prediction::DeadEnd, Some(fits)) => Err(Mistake::NoDeadEnd { cell, fits }),
            (Prediction::Digit(said), Some(digit)) if said == digit => {
                Ok(words::right_guess(cell, digit))
            }
            (Prediction::Digit(said), _) => Err(why_not(&source.frame(), cell, said, guessed)),
        };
        self.asked += 1;
        self.right += u32::from(marked.is_ok());
        self.feedback = Some(marked.unwrap_or_else(words::wrong));
        outcome.number()
    }
}

fn why_not(frame: &Frame, cell: Cell, said: Digit, guessed: Option<Digit>) -> Mistake {
    if !frame.grid().shape().digits().contains(said) {
        Mistake::NotOnBoard(said)
    } else if let Some(clash) = frame.grid().clash_at(cell, said) {
        Mistake::Clashes(clash)
    } else if matches!(frame.step.event, Event::Undo { digit, .. } if said <= digit) {
        Mistake::AlreadyTried(said)
    } else if let Some(lowest) = guessed {
        Mistake::NotLowest { said, lowest }
    } else {
        Mistake::StuckElsewhere(said)
    }
}
