//! Asking the viewer what the search will do next, and marking the answer.

use crate::board::{Cell, Digit};
use crate::trace::replay::{Frame, Source};
use crate::trace::{Arc, DeadEnd, Event, Need, Step, StepKind};
use crate::words::page::Sentence;
use crate::words::page::predict::{self as words, Mistake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which digit is guessed in the cell, or is this a dead end?
    Guess(Cell),
    Forced(Cell),
    Pruned(Arc),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Digit(Digit),
    DeadEnd,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    /// The steps whose questions have been answered. Only the first answer to each counts.
    pub answered: Vec<u64>,
    pub right: usize,
    /// On the latest answer, until the viewer moves on.
    pub feedback: Option<Sentence>,
}

impl Question {
    pub fn cell(self) -> Cell {
        match self {
            Self::Guess(cell) | Self::Forced(cell) | Self::Pruned(Arc { from: cell, .. }) => cell,
        }
    }

    pub fn sentence(self) -> Sentence {
        match self {
            Self::Guess(cell) => words::which_guess(cell),
            Self::Forced(cell) => words::which_forced(cell),
            Self::Pruned(arc) => words::which_pruned(arc),
        }
    }
}

/// The next step that is not a reject.
fn outcome(source: &impl Source) -> Step {
    let mut ahead = source.clone();
    while ahead.advance() && ahead.step().kind() == StepKind::Reject {}
    ahead.step()
}

pub fn question(source: &impl Source) -> Option<Question> {
    let step = source.step();
    if matches!(step.kind(), StepKind::Reject | StepKind::DeadEnd | StepKind::Solved) {
        return None;
    }
    // The cell asked about would give away which place is next, and the sentence has the digit.
    if matches!(step.event, Event::Undo { house: Some(_), .. }) {
        return None;
    }
    match outcome(source).event {
        Event::Guess { cell, .. } => Some(Question::Guess(cell)),
        Event::Forced { cell, .. } => Some(Question::Forced(cell)),
        // There are dozens of prunings to a guess, so only those that settle a cell are asked about.
        Event::Prune { arc, left, .. } if left.len() <= 1 => Some(Question::Pruned(arc)),
        Event::DeadEnd { why: DeadEnd::EmptyDomain(_), .. } => None,
        Event::DeadEnd { .. } => match (step.event, source.frame().next_need?) {
            (Event::Undo { cell, .. }, _) | (_, Need::Cell(cell)) => Some(Question::Guess(cell)),
            (_, Need::Place(..)) => None,
        },
        _ => None,
    }
}

/// The first step from number `earliest` on that has a question.
pub fn next_question(source: &impl Source, earliest: u64) -> Option<u64> {
    let mut ahead = source.clone();
    ahead.advance_to(earliest);
    while question(&ahead).is_none() {
        if !ahead.advance() {
            return None;
        }
    }
    Some(ahead.number())
}

impl Quiz {
    /// Returns the number of the step that shows the answer.
    pub(super) fn mark(
        &mut self,
        source: &impl Source,
        question: Question,
        prediction: Prediction,
    ) -> u64 {
        let outcome = outcome(source);
        let right_digit = outcome.digit().filter(|_| outcome.kind() != StepKind::DeadEnd);
        let cell = question.cell();
        let mistake = match (prediction, right_digit, question) {
            (Prediction::DeadEnd, None, _) => None,
            (Prediction::Digit(said), Some(digit), _) if said == digit => None,
            (_, Some(digit), Question::Pruned(arc)) => Some(Mistake::OtherPruned(arc, digit)),
            (Prediction::DeadEnd, Some(fits), _) => Some(Mistake::NoDeadEnd { cell, fits }),
            (Prediction::Digit(said), ..) => Some(why_not(&source.frame(), cell, said, &outcome)),
        };
        let is_repeat = self.answered.contains(&source.number());
        if !is_repeat {
            self.answered.push(source.number());
            self.right += usize::from(mistake.is_none());
        }
        let feedback = mistake.map_or_else(|| words::right(&outcome), words::wrong);
        self.feedback = Some(if is_repeat { words::repeated(feedback) } else { feedback });
        outcome.number()
    }
}

fn why_not(frame: &Frame, cell: Cell, said: Digit, outcome: &Step) -> Mistake {
    if !frame.grid().shape().digits().contains(said) {
        return Mistake::NotOnBoard(said);
    }
    if let Some(clash) = frame.clash_at(cell, said) {
        return Mistake::Clashes(clash);
    }
    if let Some(refusal) = frame.refusal(cell, said) {
        return Mistake::BreaksRule(refusal);
    }
    match (frame.step.event, outcome.event) {
        (_, Event::Forced { digit, hidden_in: Some(house), .. }) => {
            Mistake::OnlyPlace { said, digit, house }
        }
        (_, Event::Guess { digit, places: Some((house, _)), .. }) => {
            Mistake::OtherNeed { said, digit, house }
        }
        (Event::Undo { digit, .. }, _) if said <= digit => Mistake::AlreadyTried(said),
        (_, Event::Guess { digit: lowest, .. }) => Mistake::NotLowest { said, lowest },
        _ => Mistake::StuckElsewhere(said),
    }
}
