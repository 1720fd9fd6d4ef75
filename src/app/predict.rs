//! Asking the viewer what the search will do next, and marking the answer.

use crate::board::{Cell, Digit};
use crate::trace::{Event, Search, StepKind, replay::Source};
use crate::words::page::{Sentence, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Digit(Digit),
    DeadEnd,
}

#[derive(Default)]
pub struct Quiz {
    pub asked: u32,
    pub right: u32,
    /// On the latest answer, until the viewer moves on.
    pub feedback: Option<Sentence>,
}

/// The search after its next step that is not a reject.
fn outcome(search: &Search) -> Search {
    let mut after = search.clone();
    while after.next().is_some_and(|step| step.kind() == StepKind::Reject) {}
    after
}

/// The cell to ask about, if the search is about to guess or to meet a dead end.
pub fn question(search: &Search) -> Option<Cell> {
    let cell = match search.step().event {
        Event::Start { .. } | Event::Guess { .. } | Event::Forced { .. } => {
            search.frame().next_cell
        }
        Event::Undo { cell, .. } => Some(cell),
        Event::Reject { .. } | Event::DeadEnd { .. } | Event::Solved { .. } => None,
    };
    cell.filter(|_| {
        matches!(outcome(search).step().event, Event::Guess { .. } | Event::DeadEnd { .. })
    })
}

/// The first step from number `earliest` on that has a question, or else the last step.
pub fn next_question(search: &Search, earliest: u64) -> u64 {
    let mut ahead = search.clone();
    ahead.skip_to(earliest);
    while question(&ahead).is_none() && ahead.next().is_some() {}
    ahead.number()
}

impl Quiz {
    /// Returns the number of the step that shows the answer.
    pub fn mark(&mut self, search: &Search, cell: Cell, prediction: Prediction) -> u64 {
        let after = outcome(search);
        let guessed =
            after.step().digit().filter(|_| matches!(after.step().event, Event::Guess { .. }));
        let marked = match (prediction, guessed) {
            (Prediction::DeadEnd, None) => Ok("It is a dead end.".into()),
            (Prediction::DeadEnd, Some(digit)) => {
                Err(format!("It is no dead end yet: {digit} fits {cell}."))
            }
            (Prediction::Digit(said), _) if guessed == Some(said) => {
                Ok(format!("The search guesses {said} in {cell}."))
            }
            (Prediction::Digit(said), _) => Err(why_not(search, cell, said, guessed)),
        };
        self.asked += 1;
        self.right += u32::from(marked.is_ok());
        self.feedback = Some(match marked {
            Ok(detail) => Sentence::new(Tone::Success, "Right", detail),
            Err(detail) => Sentence::new(Tone::Caution, "Not quite", detail),
        });
        after.number()
    }
}

fn why_not(search: &Search, cell: Cell, said: Digit, guessed: Option<Digit>) -> String {
    let was_tried = matches!(search.step().event, Event::Undo { digit, .. } if said <= digit);
    match (search.grid().clash_at(cell, said), guessed) {
        _ if !search.grid().shape().digits().contains(said) => format!("This board has no {said}."),
        (Some(clash), _) => {
            format!("{said} cannot go there: {} already has one, at {}.", clash.house, clash.peer)
        }
        _ if was_tried => format!("{said} has been tried there already."),
        (None, Some(digit)) => format!(
            "{said} fits too, but digits are tried from the lowest, so {digit} comes first."
        ),
        (None, None) => {
            format!("{said} fits there, but the search has seen that it is stuck elsewhere.")
        }
    }
}
