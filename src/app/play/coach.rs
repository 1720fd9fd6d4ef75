//! What Clew tells a player who asks: mistakes, a hint in stages, or the whole path.

use std::rc::Rc;

use super::game::MoveKind;
use crate::app::{JobEvent, Mode, Progress, State};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid, Pencilled};
use crate::job::{Lesson, Reply, Request};
use crate::solver::Verdict;
use crate::words::page::{Sentence, Tone, as_sentence, counted};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    /// What has just been done.
    Said(Sentence),
    /// Entries that are wrong. Each stays marked until it is changed.
    Wrong {
        cells: CellSet,
        next_hint_mends: bool,
    },
    /// Cells whose notes lack the true digit.
    Lost(CellSet),
    HintWanted,
    Hint(Rc<Lesson>, Stage),
    PathWanted,
    Path(Rc<[Lesson]>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    WhereToLook,
    Why,
}

impl Advice {
    pub fn lesson(&self) -> Option<(&Lesson, Stage)> {
        match self {
            Self::Hint(lesson, stage) => Some((lesson, *stage)),
            Self::Path(lessons, index) => Some((lessons.get(*index)?, Stage::Why)),
            _ => None,
        }
    }

    /// What still holds once these cells have changed.
    pub(super) fn after_change(&self, before: &Grid, after: &Grid) -> Self {
        let Self::Wrong { cells, .. } = self else { return Self::None };
        let left = *cells - before.differences(after).collect();
        if left.is_empty() {
            Self::None
        } else {
            Self::Wrong { cells: left, next_hint_mends: false }
        }
    }

    pub(super) fn said(tone: Tone, lead: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::Said(Sentence::new(tone, lead, detail))
    }
}

impl State {
    /// What the coaching worker should be doing.
    pub fn coach_request(&self) -> Option<Request> {
        match self.advice {
            _ if self.mode == Mode::Watch => None,
            Advice::HintWanted => Some(Request::Hint(*self.sheet(), self.game().board().into())),
            Advice::PathWanted => Some(Request::Path(*self.sheet())),
            _ => (self.finding.verdict() == Some(Verdict::Unique)
                && self.finding.rating.is_none()
                && !self.finding.is_halted())
            .then_some(Request::Rate(*self.grid())),
        }
    }

    pub(in crate::app) fn coach_job(&mut self, event: JobEvent) {
        self.advice = match (event, &self.advice) {
            (JobEvent::Reply(Reply::Rated(rating)), _) => return self.finding.rating = rating,
            (JobEvent::Reply(Reply::Lessons(lessons)), Advice::PathWanted) => {
                Advice::Path(lessons, 0)
            }
            (JobEvent::Reply(Reply::Lessons(lessons)), _) => {
                lessons.first().map_or(Advice::None, |lesson| {
                    Advice::Hint(lesson.clone().into(), Stage::WhereToLook)
                })
            }
            (JobEvent::Failed(why), Advice::HintWanted | Advice::PathWanted) => {
                Advice::said(Tone::Failure, "No hint", as_sentence(why) + " Ask again to retry.")
            }
            (JobEvent::Failed(why), _) => return self.finding.progress = Progress::Failed(why),
            _ => return,
        };
    }

    /// Takes the hint one stage on. A mistake comes before any step.
    pub(super) fn hint(&mut self, solution: &Grid) {
        let board = self.game().board();
        let (wrong, lost) = (wrong_entries(&board, solution), lost_digits(&board, solution));
        match self.advice.clone() {
            Advice::Hint(lesson, Stage::WhereToLook) => {
                self.advice = Advice::Hint(lesson, Stage::Why)
            }
            Advice::Hint(lesson, Stage::Why) => self.apply_lesson(&lesson, board),
            Advice::Wrong { next_hint_mends: true, .. } | Advice::Lost(_) => self.mend(),
            _ if !wrong.is_empty() => {
                self.advice = Advice::Wrong { cells: wrong, next_hint_mends: true }
            }
            _ if !lost.is_empty() => self.advice = Advice::Lost(lost),
            _ => self.advice = Advice::HintWanted,
        }
    }

    pub(super) fn mend(&mut self) {
        let (mut board, all) = (self.game().board(), self.game().with_all_notes());
        let done = match self.advice {
            Advice::Wrong { cells, .. } => {
                cells.iter().for_each(|cell| board.grid.set(cell, None));
                "Erased"
            }
            Advice::Lost(cells) => {
                cells.iter().for_each(|cell| board.set_notes(cell, all.notes(cell)));
                "Notes refilled"
            }
            _ => return,
        };
        self.record(MoveKind::Own, &board);
        self.advice = Advice::said(Tone::Plain, done, "Ask for a hint to go on.");
    }

    /// After an elimination the candidates stay as notes, so that it is not offered again.
    fn apply_lesson(&mut self, lesson: &Lesson, board: Pencilled) {
        if let Some(candidate) = lesson.place {
            return self.give(candidate, board, "Applied");
        }
        let mut board = lesson.board.clone();
        lesson.remove.iter().for_each(|&gone| board.strike(gone));
        self.record(MoveKind::Hint, &board);
        let removed = counted(lesson.remove.len() as u64, "candidate", "candidates");
        self.advice = Advice::said(
            Tone::Progress,
            "Applied",
            format!("{removed} removed. The notes show what is left."),
        );
    }

    pub(super) fn reveal(&mut self, solution: &Grid) {
        let board = self.game().board();
        let unknown = |&cell: &Cell| board.grid.digit(cell) != solution.digit(cell);
        let cell = self.pen.cursor.filter(unknown);
        match cell.zip(cell.and_then(|cell| solution.digit(cell))) {
            Some((cell, digit)) => self.give(Candidate { cell, digit }, board, "Revealed"),
            None => {
                self.advice = Advice::said(
                    Tone::Plain,
                    "Nothing to reveal",
                    "Select an empty or wrong cell first.",
                )
            }
        }
    }

    fn give(&mut self, candidate: Candidate, mut board: Pencilled, lead: &str) {
        board.place(candidate);
        self.record(MoveKind::Own, &board);
        self.pen.select(candidate.cell, false);
        let digit = self.sheet().alphabet.symbol(candidate.digit);
        self.advice = Advice::said(Tone::Progress, lead, format!("{} is {digit}.", candidate.cell));
    }

    pub(super) fn check(&mut self, solution: &Grid) {
        let board = self.game().board();
        let (wrong, left) = (wrong_entries(&board, solution), board.grid.empty_cells().len());
        self.advice = match wrong.is_empty() {
            true => Advice::said(
                Tone::Success,
                "No wrong entries",
                format!("{} to go.", counted(left as u64, "cell", "cells")),
            ),
            false => Advice::Wrong { cells: wrong, next_hint_mends: false },
        };
    }
}

fn wrong_entries(board: &Pencilled, solution: &Grid) -> CellSet {
    board.grid.differences(solution).collect::<CellSet>() - board.grid.empty_cells()
}

fn lost_digits(board: &Pencilled, solution: &Grid) -> CellSet {
    let is_lost = |&(cell, digit): &(Cell, Digit)| {
        !board.notes(cell).is_empty() && !board.notes(cell).contains(digit)
    };
    solution.filled().filter(is_lost).map(|(cell, _)| cell).collect()
}
