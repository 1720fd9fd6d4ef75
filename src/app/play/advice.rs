//! What Clew is telling the player: mistakes, a hint in stages, or the whole path.

use std::rc::Rc;

use super::PlayAction;
use crate::board::{CellSet, Grid, Pencilled};
use crate::job::{ExplainedHint, HintJob, JobEvent, PathJob, Reply, Request};
use crate::words::page::{Sentence, play as words};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    /// What has just been done.
    Said(Sentence),
    /// Each stays marked until it is changed.
    WrongEntries {
        cells: CellSet,
        next_hint_mends: bool,
    },
    /// Cells whose notes lack the true digit.
    MissingNotes(CellSet),
    HintWanted(Request<HintJob>),
    Hint(Rc<ExplainedHint>, Stage),
    PathWanted(Request<PathJob>),
    Path {
        hints: Rc<Vec<ExplainedHint>>,
        index: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    WhereToLook,
    Why,
}

impl Advice {
    /// The hint to draw on the board.
    pub fn hint(&self) -> Option<(&ExplainedHint, Stage)> {
        match self {
            Self::Hint(hint, stage) => Some((hint, *stage)),
            Self::Path { hints, index } => Some((hints.get(*index)?, Stage::Why)),
            _ => None,
        }
    }

    pub fn is_path(&self) -> bool {
        matches!(self, Self::Path { .. })
    }

    /// Whether a worker is looking for it.
    pub fn is_awaited(&self) -> bool {
        self.hint_request().is_some() || self.path_request().is_some()
    }

    pub fn hint_request(&self) -> Option<&Request<HintJob>> {
        if let Self::HintWanted(request) = self { Some(request) } else { None }
    }

    pub fn path_request(&self) -> Option<&Request<PathJob>> {
        if let Self::PathWanted(request) = self { Some(request) } else { None }
    }

    pub(super) fn take_hint(&mut self, reply: Reply<HintJob>) {
        match self.hint_request().and_then(|request| request.accept(reply)) {
            Some(JobEvent::Done(Some(hint))) => *self = Self::Hint(hint, Stage::WhereToLook),
            Some(JobEvent::Done(None)) => *self = Self::None,
            Some(JobEvent::Failed(fault)) => *self = Self::Said(words::no_hint(fault)),
            _ => {}
        }
    }

    pub(super) fn take_path(&mut self, reply: Reply<PathJob>) {
        match self.path_request().and_then(|request| request.accept(reply)) {
            Some(JobEvent::Done(hints)) => *self = Self::Path { hints, index: 0 },
            Some(JobEvent::Failed(fault)) => *self = Self::Said(words::no_hint(fault)),
            _ => {}
        }
    }

    pub(super) fn move_along_path(&mut self, action: &PlayAction) {
        let Self::Path { hints, index } = self else { return };
        let last = hints.len().saturating_sub(1);
        match *action {
            PlayAction::ShowStep(step) => *index = step.min(last),
            PlayAction::Move { down, right, .. } => {
                *index = index.saturating_add_signed(down + right).min(last);
            }
            PlayAction::Dismiss => *self = Self::None,
            _ => {}
        }
    }

    /// What is left of a hint once the player has made some of its removals by hand.
    pub(super) fn after_removal(hint: &ExplainedHint, stage: Stage, board: &Pencilled) -> Self {
        if hint.remove.iter().any(|removal| board.notes(removal.cell).contains(removal.digit)) {
            Self::Hint(Rc::new(ExplainedHint { board: board.clone(), ..hint.clone() }), stage)
        } else {
            Self::Said(words::applied_removal(hint.remove.len()))
        }
    }

    /// What still holds once the board has changed.
    pub(super) fn after_change(&self, before: &Grid, after: &Grid) -> Self {
        let Self::WrongEntries { cells, .. } = self else { return Self::None };
        let left = *cells - before.differences(after).collect();
        if left.is_empty() {
            Self::None
        } else {
            Self::WrongEntries { cells: left, next_hint_mends: false }
        }
    }
}

pub fn wrong_entries(board: &Pencilled, solution: &Grid) -> CellSet {
    board.grid.differences(solution).collect::<CellSet>() - board.grid.empty_cells()
}

pub fn missing_notes(board: &Pencilled, solution: &Grid) -> CellSet {
    let missing = solution.filled().filter(|&(cell, digit)| {
        let notes = board.notes(cell);
        !notes.is_empty() && !notes.contains(digit)
    });
    missing.map(|(cell, _)| cell).collect()
}
