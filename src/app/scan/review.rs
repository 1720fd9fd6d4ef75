//! What was read from a picture, as the person corrects it.

use std::rc::Rc;

use crate::app::{DigitKind, Paper};
use crate::board::{Cell, CellSet, Digit};
use crate::job::Reading;
use crate::picture::Corners;
use crate::words::page::{Sentence, scan as words};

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
            paper: Paper::new(reading.clues.into(), &reading.board),
            doubtful: reading.doubtful,
            mended: reading.mended,
            selection: reading.doubtful.first(),
            straightened,
            corners: reading.corners,
        }
    }

    pub(super) fn status(&self) -> Sentence {
        let clues = self.paper.clues();
        words::found(clues, self.paper.entries().len(), self.doubtful.len(), self.mended.len())
    }

    pub(super) fn apply(&mut self, correction: Correction) {
        let paper = self.paper;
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
                self.paper = paper.with(
                    cell,
                    digit,
                    paper.kind(cell).unwrap_or(self.kind_of_a_missed_digit()),
                );
                self.settle(cell);
            }
            (Correction::SetKind(kind), Some(cell)) => {
                self.paper = paper.with(cell, paper.board().digit(cell), kind);
            }
            (Correction::SwapKind, Some(cell)) => self.paper = paper.with_kind_swapped(cell),
        }
    }

    /// Handwriting is missed more often than print.
    fn kind_of_a_missed_digit(&self) -> DigitKind {
        if self.paper.has_entries() { DigitKind::Entry } else { DigitKind::Clue }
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
