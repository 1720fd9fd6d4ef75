//! What was read from a picture, as the person corrects it.

use std::rc::Rc;

use crate::app::{DigitKind, Paper};
use crate::board::{Cell, CellSet, Digit};
use crate::job::{JobEvent, Reading, Reply, Request, SolveJob};
use crate::picture::Corners;
use crate::solver::Verdict;
use crate::words::page::Sentence;
use crate::words::page::scan::{self as words, ToCheck};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub paper: Paper,
    /// The cells that the reader was unsure of, until the person has seen to them.
    pub doubtful: CellSet,
    /// Those of them whose digit the rules chose.
    pub mended: CellSet,
    pub selection: Option<Cell>,
    /// RGBA, `STRAIGHTENED_SIDE` pixels square.
    pub straightened: Rc<Vec<u8>>,
    pub(super) corners: Corners,
    /// The cells that were read as clues.
    printed: CellSet,
    /// A misread clue is best found while the picture is still there to compare with.
    pub solving: Request<SolveJob>,
    /// It stays until the next is known, so that a correction does not make the words blink.
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    Select(Cell),
    Move {
        down: isize,
        right: isize,
    },
    /// No digit empties the cell.
    Write(Option<Digit>),
    SetKind(DigitKind),
    SwapKind,
    /// The selected cell is right. Goes on to the next that is doubtful.
    Next,
}

impl Review {
    pub(super) fn new(reading: &Reading, straightened: Rc<Vec<u8>>) -> Self {
        Self {
            paper: Paper::from(reading.clues).with_entries(&reading.board),
            doubtful: reading.doubtful,
            mended: reading.mended,
            selection: reading.doubtful.first(),
            straightened,
            corners: reading.corners,
            printed: reading.clues.filled().map(|(cell, _)| cell).collect(),
            solving: Request::new(SolveJob(reading.clues.into())),
            verdict: None,
        }
    }

    pub(super) fn status(&self) -> Sentence {
        let to_check = match self.doubtful.len() {
            0 => ToCheck::Everything(self.verdict),
            marked => ToCheck::Cells { marked, mended: self.mended.len() },
        };
        words::found(self.paper.clues(), self.paper.entries().len(), to_check)
    }

    pub(super) fn take_verdict(&mut self, reply: Reply<SolveJob>) {
        match self.solving.accept(reply) {
            Some(JobEvent::Done(solved)) => self.verdict = Some(solved.answer.verdict()),
            Some(JobEvent::Failed(_)) => self.verdict = None,
            _ => {}
        }
    }

    pub(super) fn apply(&mut self, correction: Correction) {
        self.correct(correction);
        let job = SolveJob(self.paper.puzzle().clone());
        if *self.solving.job() != job {
            self.solving = Request::new(job);
        }
    }

    fn correct(&mut self, correction: Correction) {
        let paper = self.paper.clone();
        let shape = paper.clues().shape();
        match (correction, self.selection) {
            (Correction::Select(cell), _) => self.selection = Some(cell),
            (Correction::Move { down, right }, selection) => {
                self.selection =
                    Some(selection.map_or(Cell::FIRST, |cell| shape.moved(cell, down, right)));
            }
            (Correction::Next, _) => self.go_on(),
            (_, None) => {}
            (Correction::Write(Some(digit)), _) if !shape.digits().contains(digit) => {}
            (Correction::Write(digit), Some(cell)) => {
                self.paper =
                    paper.with(cell, digit, paper.kind(cell).unwrap_or(self.kind_for_empty(cell)));
                self.settle(cell);
            }
            (Correction::SetKind(kind), Some(cell)) => {
                self.paper = paper.with(cell, paper.board().digit(cell), kind);
            }
            (Correction::SwapKind, Some(cell)) => self.paper = paper.with_kind_swapped(cell),
        }
    }

    /// A clue that was emptied comes back as one. Otherwise, handwriting is missed more often than print.
    fn kind_for_empty(&self, cell: Cell) -> DigitKind {
        if self.paper.has_entries() && !self.printed.contains(cell) {
            DigitKind::Entry
        } else {
            DigitKind::Clue
        }
    }

    fn go_on(&mut self) {
        if let Some(cell) = self.selection {
            self.settle(cell);
        }
        let later = self.doubtful.iter().find(|&cell| Some(cell) > self.selection);
        self.selection = later.or(self.doubtful.first()).or(self.selection);
    }

    fn settle(&mut self, cell: Cell) {
        self.doubtful.remove(cell);
        self.mended.remove(cell);
    }
}
