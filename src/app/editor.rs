//! Entering clues: the grid with its history, and the selected cell.

use super::history::History;
use crate::board::{Cell, Digit, Grid};
use crate::diagnose::Fix;
use crate::format::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Select(Cell),
    /// By this many rows and columns, stopping at the edge.
    Move(isize, isize),
    /// Writes a digit or a blank, and moves on as a typewriter does.
    Enter(Option<Digit>),
    /// Empties the selected cell or, if it is empty, the one before.
    Backspace,
    Delete,
    Fix(Fix),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    pub history: History<Sheet>,
    pub selection: Option<Cell>,
}

impl Editor {
    fn grid(&self) -> &Grid {
        &self.history.present().grid
    }

    pub fn apply(&mut self, edit: Edit) {
        let (before, shape) = (*self.grid(), self.grid().shape());
        let cell = self.selection.unwrap_or(Cell::FIRST);
        self.selection = match edit {
            Edit::Select(cell) => Some(cell),
            Edit::Move(..) if self.selection.is_none() => Some(cell),
            Edit::Move(down, right) => Some(shape.moved(cell, down, right)),
            Edit::Enter(Some(digit)) if !shape.digits().contains(digit) => self.selection,
            Edit::Enter(digit) => {
                self.write(cell, digit);
                shape.cells().find(|&next| next > cell).or(Some(cell))
            }
            Edit::Backspace | Edit::Delete if self.selection.is_none() => None,
            Edit::Backspace if before.digit(cell).is_none() => {
                let previous = shape.cells().rfind(|&previous| previous < cell).unwrap_or(cell);
                self.write(previous, None);
                Some(previous)
            }
            Edit::Backspace | Edit::Delete => {
                self.write(cell, None);
                Some(cell)
            }
            Edit::Fix(fix) => {
                self.history.record(self.history.present().with(*fix.corrected()));
                Some(fix.to())
            }
            Edit::Undo => {
                self.history.undo();
                self.selection_after_change(&before)
            }
            Edit::Redo => {
                self.history.redo();
                self.selection_after_change(&before)
            }
        };
    }

    /// Puts another puzzle on the board, as one step of the history. An empty board is ready to type in.
    pub fn replace(&mut self, sheet: Sheet) {
        self.history.record(sheet);
        self.selection = sheet.grid.is_blank().then_some(Cell::FIRST);
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        self.history.record(self.history.present().with(self.grid().with(cell, digit)));
    }

    /// The cell that changed, if it was just one, so that it can be typed again.
    fn selection_after_change(&self, before: &Grid) -> Option<Cell> {
        let changed: Vec<Cell> = self.grid().differences(before).collect();
        match changed[..] {
            _ if before.shape() != self.grid().shape() => None,
            [] => self.selection,
            [only] => Some(only),
            _ => None,
        }
    }
}
