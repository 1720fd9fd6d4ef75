//! One step of a search, with its reason, as data. `words/steps.rs` turns it into a sentence.

use serde::{Deserialize, Serialize};

#[cfg(feature = "page")]
use super::Need;
use super::recorded::RecordedStep;
use super::{Arc, Blame, Bug, Refusal, RuleSet, Strategy};
use crate::board::{Candidate, Cell, Clash, Digit, DigitSet, House};

/// One step of a search. It displays as a sentence that gives its reason, and serialises as a line
/// of `clew steps --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) number: u64,
    pub(super) depth: usize,
    pub(crate) event: Event,
    pub(crate) bug: Option<Bug>,
    pub(crate) rules: RuleSet,
}

/// What a [`Step`] does. It displays as its name, such as `dead-end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum StepKind {
    /// Step 0: the untouched puzzle.
    Start,
    /// A digit is tested, and clashes with a peer or breaks a variant's rule.
    Reject,
    /// A digit is placed on trial.
    Guess,
    /// A digit is placed because it is a single.
    Forced,
    /// A recursive call returns false.
    DeadEnd,
    /// A guess is taken back, with the digits that it forced.
    Undo,
    /// The board is full.
    Solved,
    /// Arc consistency takes a digit out of a cell's domain.
    Prune,
    /// Anything else that a student's program does in the page, such as a call. A search has no such step.
    #[doc(hidden)]
    Other,
}

/// What happened, with all that is needed to say why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Start {
        strategy: Strategy,
    },
    Reject {
        clash: Clash,
    },
    RejectByRule(Refusal),
    /// `candidates` fitted the cell when `strategy` chose it. If it chose instead among the digit's
    /// places in a house, `places` has that house and how many there were.
    Guess {
        cell: Cell,
        digit: Digit,
        candidates: DigitSet,
        places: Option<(House, usize)>,
        strategy: Strategy,
    },
    /// The digit's only place in the house `hidden_in`, or else the cell's only candidate.
    Forced {
        cell: Cell,
        digit: Digit,
        hidden_in: Option<House>,
    },
    /// `left` is the domain that the arc's first cell has afterwards.
    Prune {
        arc: Arc,
        digit: Digit,
        left: DigitSet,
    },
    /// With no `last_guess` to undo, the search is over. A search for every solution has `found` so many.
    DeadEnd {
        why: DeadEnd,
        last_guess: Option<Candidate>,
        found: Option<u64>,
        blame: Option<Blame>,
    },
    /// `forced` digits go with the guess, and `pruned` ones come back. `next` is to be tried after it: in
    /// the same cell, or elsewhere in `house`.
    Undo {
        cell: Cell,
        digit: Digit,
        house: Option<House>,
        forced: u8,
        pruned: u16,
        next: Option<Candidate>,
    },
    Solved {
        counts: Counts,
        found: Option<u64>,
    },
    #[cfg_attr(not(feature = "page"), expect(dead_code))]
    Recorded(RecordedStep),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum DeadEnd {
    /// Looking ahead has found a cell with no candidate.
    NoCandidate(Cell),
    /// Looking ahead has found a digit with no place in a house.
    NoPlace(Digit, House),
    /// Every digit for the chosen cell has been tried.
    Exhausted { cell: Cell, had_candidates: bool },
    /// Every place for the chosen digit in the house has been tried.
    PlacesExhausted(Digit, House),
    /// Arc consistency has pruned a cell's last digit.
    EmptyDomain(Cell),
    /// [`Bug::EarlyReturn`] leaves the cell's loop.
    ReturnsEarly(Cell),
}

impl Step {
    /// Its place in the search. The first step is number 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// How many guesses are in force after it.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// What it does.
    pub fn kind(&self) -> StepKind {
        match self.event {
            Event::Start { .. } => StepKind::Start,
            Event::Reject { .. } | Event::RejectByRule(_) => StepKind::Reject,
            Event::Guess { .. } => StepKind::Guess,
            Event::Forced { .. } => StepKind::Forced,
            Event::Prune { .. } => StepKind::Prune,
            Event::DeadEnd { .. } => StepKind::DeadEnd,
            Event::Undo { .. } => StepKind::Undo,
            Event::Solved { .. } => StepKind::Solved,
            Event::Recorded(step) => step.kind,
        }
    }

    /// The cell that it is about, if there is one.
    pub fn cell(&self) -> Option<Cell> {
        match self.event {
            Event::Reject { clash: Clash { cell, .. } }
            | Event::RejectByRule(Refusal { cell, .. })
            | Event::Guess { cell, .. }
            | Event::Forced { cell, .. }
            | Event::Prune { arc: Arc { from: cell, .. }, .. }
            | Event::Undo { cell, .. }
            | Event::DeadEnd {
                why:
                    DeadEnd::NoCandidate(cell)
                    | DeadEnd::Exhausted { cell, .. }
                    | DeadEnd::EmptyDomain(cell)
                    | DeadEnd::ReturnsEarly(cell),
                ..
            } => Some(cell),
            Event::Recorded(step) => step.cell(),
            Event::Start { .. } | Event::Solved { .. } | Event::DeadEnd { .. } => None,
        }
    }

    /// The digit that it is about, if there is one.
    pub fn digit(&self) -> Option<Digit> {
        match self.event {
            Event::Reject { clash: Clash { digit, .. } }
            | Event::RejectByRule(Refusal { digit, .. })
            | Event::Guess { digit, .. }
            | Event::Forced { digit, .. }
            | Event::Undo { digit, .. }
            | Event::Prune { digit, .. }
            | Event::DeadEnd {
                why: DeadEnd::NoPlace(digit, _) | DeadEnd::PlacesExhausted(digit, _),
                ..
            } => Some(digit),
            Event::Recorded(step) => step.digit(),
            Event::Start { .. } | Event::Solved { .. } | Event::DeadEnd { .. } => None,
        }
    }

    /// A digit that a variant's rule has refused in this step, and the cells of the rules at work.
    #[cfg(feature = "page")]
    pub(crate) fn broken_rule(&self) -> Option<(Refusal, crate::board::CellSet)> {
        match self.event {
            Event::RejectByRule(refusal) => Some((refusal, refusal.cells)),
            Event::DeadEnd { blame: Some(blame), .. } => Some((blame.example, blame.cells)),
            _ => None,
        }
    }

    /// What the search is branching on, or is stuck on.
    #[cfg(feature = "page")]
    pub(crate) fn need(&self) -> Option<Need> {
        match self.event {
            Event::Guess { cell, digit, places, .. } => {
                Some(Need::behind(cell, digit, places.map(|(house, _)| house)))
            }
            Event::Undo { cell, digit, house, .. } => Some(Need::behind(cell, digit, house)),
            Event::DeadEnd {
                why: DeadEnd::NoPlace(digit, house) | DeadEnd::PlacesExhausted(digit, house),
                ..
            } => Some(Need::Place(digit, house)),
            Event::Reject { .. } | Event::RejectByRule(_) | Event::DeadEnd { .. } => {
                self.cell().map(Need::Cell)
            }
            Event::Start { .. }
            | Event::Forced { .. }
            | Event::Prune { .. }
            | Event::Solved { .. }
            | Event::Recorded(_) => None,
        }
    }
}

/// A search's totals so far. They display as `70 steps, 16 guesses, 4 undos, 45 rejects`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Steps of every kind.
    pub steps: u64,
    /// Digits placed on trial.
    pub guesses: u64,
    /// Guesses taken back.
    pub undos: u64,
    /// Digits tested and found to clash.
    pub rejects: u64,
}
