//! Cages, extra regions and clones.

use super::edit::Edit;
use super::progress::Cages;
use crate::board::{Cell, CellSet};
use crate::rules::{Constraint, RuleKind, cage_fault};
use crate::words::page::rule_editor as words;

fn cells_of(constraint: &mut Constraint) -> Option<&mut CellSet> {
    match constraint {
        Constraint::Cage { cells, .. } | Constraint::ExtraRegion(cells) => Some(cells),
        _ => None,
    }
}

impl Edit<'_> {
    /// Whether each cell is in one area at most, as in a killer.
    fn keeps_apart(&self) -> bool {
        self.kind == RuleKind::Cage && !self.editor.may_overlap
    }

    /// Taps add to the chosen area, and take from it, until it has its sum.
    fn open_area(&self) -> Option<CellSet> {
        self.chosen().filter(|area| area.sum().is_none()).map(|area| area.cells(self.shape))
    }

    pub(super) fn may_grow_into(&self, cell: Cell) -> bool {
        let is_taken = self.keeps_apart() && self.rule_at(cell).is_some();
        self.open_area().is_some_and(|cells| cells.contains(cell) || !is_taken)
    }

    pub(super) fn tap_area(&mut self, cell: Cell) {
        let only = CellSet::only(cell);
        match (self.open_area().zip(self.editor.work.chosen), self.rule_at(cell)) {
            (Some((cells, index)), _) if cells == only => self.remove(index),
            (Some((cells, index)), _) if cells.contains(cell) => {
                self.reshape(index, cells - only);
                return;
            }
            (Some((cells, index)), _) if self.may_grow_into(cell) => {
                self.reshape(index, cells | only);
            }
            (_, Some(index)) => {
                self.choose(index);
                return;
            }
            (_, None) => self.add_area(only),
        }
        self.fill_in_last_sum();
    }

    /// A stroke from inside an area makes that larger. A new cage leaves other cages' cells alone.
    pub(super) fn stroke_area(&mut self, first: Cell, cells: CellSet) {
        let is_in_open = self.open_area().is_some_and(|open| open.contains(first));
        let open = self.editor.work.chosen.filter(|_| is_in_open);
        match open.or(self.rule_at(first).filter(|_| self.keeps_apart())) {
            Some(index) => self.reshape(index, self.constraints[index].cells(self.shape) | cells),
            None if self.keeps_apart() => self.add_area(cells & self.uncovered()),
            None => self.add_area(cells),
        }
        self.fill_in_last_sum();
    }

    fn add_area(&mut self, cells: CellSet) {
        self.add(match self.kind {
            RuleKind::Cage => Constraint::Cage { cells, sum: None },
            _ => Constraint::ExtraRegion(cells),
        });
    }

    /// Where cages keep apart, others lose the cells that it gains.
    fn reshape(&mut self, index: usize, cells: CellSet) {
        let mut area = self.constraints.remove(index);
        let Some(own) = cells_of(&mut area) else { return };
        let gained = if self.keeps_apart() { cells - *own } else { CellSet::EMPTY };
        *own = cells;
        self.constraints.retain_mut(|other| match other {
            Constraint::Cage { cells, .. } => {
                *cells = *cells - gained;
                !cells.is_empty()
            }
            _ => true,
        });
        let index = index.min(self.constraints.len());
        self.constraints.insert(index, area);
        self.choose(index);
    }

    /// When cages cover the board once and only one has no sum, the board's total gives it.
    pub(super) fn fill_in_last_sum(&mut self) {
        let cages = Cages::of(&self.constraints, self.shape);
        if self.kind == RuleKind::Cage
            && cages.cover_once()
            && cages.without_sum == 1
            && let Some(index) = self.find(|cage| cage.sum().is_none())
            && let Ok(sum) = u16::try_from(cages.goal.saturating_sub(cages.total))
            && let cells = self.constraints[index].cells(self.shape)
            && cage_fault(cells.len(), Some(sum), self.shape).is_none()
        {
            self.constraints[index] = Constraint::Cage { cells, sum: Some(sum) };
            self.say(words::last_sum(sum, cells, cages.goal));
        }
    }

    pub(super) fn stroke_clone(&mut self, first: Cell, cells: CellSet) {
        let begun = self.editor.work.begun;
        let area = if begun.contains(first) { begun | cells } else { cells };
        self.begin(area, words::clone_begun(area));
    }

    pub(super) fn tap_clone(&mut self, cell: Cell) {
        let area = self.editor.work.begun;
        let Some(first) = area.first() else {
            match self.rule_at(cell) {
                Some(index) => self.choose(index),
                None => self.stroke_clone(cell, CellSet::only(cell)),
            }
            return;
        };
        let copy_of = |own: Cell| {
            let row = (own.row() + cell.row()).checked_sub(first.row())?;
            let column = (own.column() + cell.column()).checked_sub(first.column())?;
            let fits = |&copy: &Cell| self.shape.has(copy) && !area.contains(copy);
            Some([own, Cell::at(row, column).filter(fits)?])
        };
        match area.iter().map(copy_of).collect() {
            Some(pairs) => self.add(Constraint::Clone(pairs)),
            None => self.say(words::clone_does_not_fit()),
        }
    }
}
