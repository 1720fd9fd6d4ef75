//! Marks on an edge, in a cell and on a corner.

use super::Work;
use super::edit::Edit;
use crate::board::{Cell, CellSet, Digit};
use crate::rules::{Constraint, Relation, RuleKind, neighbours};
use crate::words::page::rule_editor as words;

/// A tap this near a cell's middle, in hundredths of a cell, is on the cell and on none of its edges.
const MIDDLE: isize = 15;

impl Edit<'_> {
    /// A tap near an edge marks it. So do taps on the middles of the two cells.
    pub(super) fn tap_edge(&mut self, cell: Cell, down: isize, right: isize) {
        let across = if down.abs() > right.abs() {
            self.shape.moved(cell, down.signum(), 0)
        } else {
            self.shape.moved(cell, 0, right.signum())
        };
        if across != cell && down.abs().max(right.abs()) > MIDDLE {
            self.toggle_edge_mark([cell.min(across), cell.max(across)]);
        } else if let Some(first) = (self.editor.work.begun & neighbours(cell, self.shape)).first()
        {
            self.toggle_edge_mark([first, cell]);
        } else {
            self.begin(CellSet::only(cell), words::begun(self.kind, cell));
        }
    }

    /// The same mark again goes, except that a sign first turns round. A dot takes the place of the other
    /// colour, and an X that of a V.
    pub(super) fn toggle_edge_mark(&mut self, [a, b]: [Cell; 2]) {
        if !neighbours(a, self.shape).contains(b) {
            return;
        }
        let relation = match self.kind {
            RuleKind::WhiteDot => Relation::WHITE_DOT,
            RuleKind::BlackDot => Relation::BLACK_DOT,
            RuleKind::X => Relation::X,
            RuleKind::V => Relation::V,
            _ => Relation::Greater,
        };
        let family = |relation: Relation| (relation.is_dot(), relation == Relation::Greater);
        let is_rival = |constraint: &Constraint| match *constraint {
            Constraint::Pair { cells, relation: other } => {
                (cells == [a, b] || cells == [b, a]) && family(other) == family(relation)
            }
            _ => false,
        };
        let mark = Constraint::Pair { cells: [a, b], relation };
        match self.find(is_rival) {
            Some(index) if relation == Relation::Greater && self.constraints[index] == mark => {
                self.choose(index);
                self.rewrite(Constraint::Pair { cells: [b, a], relation });
            }
            Some(index) => self.remove(index),
            None => {
                self.constraints.retain(|other| !is_rival(other));
                self.add(mark);
            }
        }
    }

    pub(super) fn toggle_cell_mark(&mut self, cell: Cell) {
        match self.rule_at(cell) {
            Some(index) => self.remove(index),
            None => self.mark_cells(CellSet::only(cell)),
        }
    }

    /// Odd takes the place of even, and a maximum that of a minimum.
    pub(super) fn mark_cells(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            let odd = Constraint::Candidates { cell, digits: self.shape.odd_digits() };
            let even = Constraint::Candidates { cell, digits: self.shape.even_digits() };
            let (mark, opposite) = match self.kind {
                RuleKind::Odd => (odd, even),
                RuleKind::Even => (even, odd),
                RuleKind::Maximum => (Constraint::Maximum(cell), Constraint::Minimum(cell)),
                _ => (Constraint::Minimum(cell), Constraint::Maximum(cell)),
            };
            self.constraints.retain(|other| *other != opposite);
            self.add(mark);
        }
    }

    /// The nearest corner inside the board. From a cell's very middle that is the one at its bottom right.
    pub(super) fn tap_corner(&mut self, cell: Cell, down: isize, right: isize) {
        let last = self.shape.side() - 2;
        let before = |at: usize, offset| at.saturating_sub(usize::from(offset < 0)).min(last);
        let corner = Cell::new(before(cell.row(), down), before(cell.column(), right));
        match self.find(|own| own.cells(self.shape).first() == Some(corner)) {
            Some(index) => self.choose(index),
            None => self.draft(Constraint::Quadruple { corner, digits: Vec::new() }),
        }
    }

    pub(super) fn draft(&mut self, constraint: Constraint) {
        self.say(words::drafted(&constraint, self.shape));
        self.editor.work = Work { draft: Some(constraint), ..Work::default() };
    }

    pub(super) fn type_digit(&mut self, digit: Digit) {
        if self.kind != RuleKind::Quadruple || !self.shape.digits().contains(digit) {
            return;
        }
        if self.chosen().is_none() {
            self.tap_corner(self.editor.cursor, 0, 0);
        }
        if let Some(Constraint::Quadruple { corner, digits }) = self.chosen()
            && digits.len() < 4
        {
            let digits = [&digits[..], &[digit]].concat();
            self.rewrite(Constraint::Quadruple { corner: *corner, digits });
        }
    }
}
