//! The plain search with a classic bug put in on purpose, for a lecture.

// Only the page switches a bug on.
#![cfg_attr(not(feature = "worker"), expect(dead_code))]

use super::search::{Level, Move};
use super::{DeadEnd, Need, Search, Strategy};
use crate::board::{Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, HouseKind, Shape};

/// It displays as its name in links.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumIter, strum::EnumString,
)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Bug {
    NoUndo,
    /// The box's number is taken for its corner.
    WrongBoxCorner,
    /// A call fails as soon as its first guess has.
    EarlyReturn,
    /// The last digit is never tried.
    #[strum(serialize = "stops-at-8")]
    StopsAtEight,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Broken {
    pub bug: Bug,
    pub clues: Grid,
}

/// The top left cell of what the search takes for this cell's box.
pub fn box_corner(cell: Cell, shape: Shape, bug: Option<Bug>) -> Cell {
    let (band, stack) = (cell.row() / shape.box_height(), cell.column() / shape.box_width());
    match bug {
        Some(Bug::WrongBoxCorner) => Cell::new(band, stack),
        _ => Cell::new(band * shape.box_height(), stack * shape.box_width()),
    }
}

pub fn box_tested(cell: Cell, shape: Shape, bug: Option<Bug>) -> CellSet {
    let corner = box_corner(cell, shape, bug);
    let rows = corner.row()..corner.row() + shape.box_height();
    let columns = corner.column()..corner.column() + shape.box_width();
    rows.flat_map(|row| columns.clone().map(move |column| Cell::new(row, column))).collect()
}

impl Search {
    pub(crate) fn broken(clues: &Grid, bug: Bug) -> Result<Self, Clash> {
        let mut search = Self::new(clues, Strategy::Plain)?;
        search.broken = Some(Box::new(Broken { bug, clues: *clues }));
        Ok(search)
    }

    pub(super) fn bug(&self) -> Option<Bug> {
        self.broken.as_ref().map(|broken| broken.bug)
    }

    /// Those that the plain search's loop goes through.
    pub(super) fn digits_to_test(&self) -> DigitSet {
        DigitSet::up_to(self.grid().size() - usize::from(self.bug() == Some(Bug::StopsAtEight)))
    }

    /// What the search's own test finds. The board's candidates are of no use here, as they suppose that
    /// the rules are kept.
    pub(super) fn clash_found(&self, cell: Cell, digit: Digit) -> Option<Clash> {
        let (grid, shape) = (self.grid(), self.grid().shape());
        let in_line =
            grid.clash_at(cell, digit).filter(|clash| clash.house.kind() != HouseKind::Box);
        in_line.or_else(|| {
            let mut tested = box_tested(cell, shape, self.bug()).iter();
            let peer = tested.find(|&peer| grid.digit(peer) == Some(digit))?;
            Some(Clash { digit, cell, peer, house: shape.box_of(cell) })
        })
    }

    /// As [`Self::advance_to`].
    pub(super) fn advance_with_bug(&mut self, bug: Bug, target: u64) -> usize {
        let mut deepest = self.path.len();
        while self.steps < target && !self.is_finished() {
            self.last_move = match self.last_move {
                Move::Undo { cell, .. } if bug == Bug::EarlyReturn => {
                    Move::DeadEnd(DeadEnd::ReturnsEarly(cell))
                }
                Move::Reject { cell, digit } | Move::Undo { cell, digit, .. } => {
                    self.test_next_digit(cell, Some(Candidate::new(cell, digit)))
                }
                Move::DeadEnd(_) => match self.path.pop() {
                    Some(level) if bug == Bug::NoUndo => self.leave_on_board(level),
                    Some(level) => self.undo(level),
                    None => break,
                },
                _ => match self.board.first_empty() {
                    Some(cell) => self.test_next_digit(cell, None),
                    None => self.record_solution(),
                },
            };
            self.steps += 1;
            deepest = deepest.max(self.path.len());
        }
        deepest
    }

    fn test_next_digit(&mut self, cell: Cell, last: Option<Candidate>) -> Move {
        let Some(Candidate { digit, .. }) = self.next_option(Need::Cell(cell), last) else {
            let depth = self.path.len();
            let had_candidates =
                self.branches.last().is_some_and(|branch| usize::from(branch.depth) == depth);
            return Move::DeadEnd(DeadEnd::Exhausted { cell, had_candidates });
        };
        if self.clash_found(cell, digit).is_some() {
            self.rejects += 1;
            return Move::Reject { cell, digit };
        }
        self.guess(cell, digit, None)
    }

    fn leave_on_board(&mut self, Level { cell, digit, branch, .. }: Level) -> Move {
        self.branches.truncate(usize::from(branch) + 1);
        Move::Undo { cell, digit, house: None, forced: 0, pruned: 0 }
    }
}
