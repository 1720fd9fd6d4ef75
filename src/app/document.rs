//! The puzzle that the three tabs share, with its undo history and the boards that it has replaced.

use super::earlier_boards::EarlierBoards;
use super::examples::TEXTBOOK;
use super::history::History;
use crate::board::Grid;
use crate::format::Sheet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub history: History<Sheet>,
    pub earlier: EarlierBoards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentAction {
    /// The same puzzle, with a clue changed.
    SetClues(Grid),
    /// Another puzzle.
    Replace(Sheet),
    Undo,
    Redo,
}

impl Default for Document {
    fn default() -> Self {
        Self { history: History::new(TEXTBOOK.grid().into()), earlier: EarlierBoards::default() }
    }
}

impl Document {
    pub fn sheet(&self) -> &Sheet {
        &self.history.present
    }

    pub fn grid(&self) -> &Grid {
        &self.sheet().grid
    }

    pub fn apply(&mut self, action: DocumentAction) {
        match action {
            DocumentAction::SetClues(grid) => self.history.record(self.sheet().with(grid)),
            DocumentAction::Replace(sheet) => self.history.record(sheet),
            DocumentAction::Undo => self.history.undo(),
            DocumentAction::Redo => self.history.redo(),
        }
    }

    /// Adds a backup's history and earlier boards. The backup's puzzle is on the board already.
    pub fn restore(&mut self, backup: &Self) {
        self.history.join(&backup.history);
        self.earlier.append(&backup.earlier);
    }

    /// Keeps the boards that another tab has.
    pub fn take_in(&mut self, theirs: &Self) {
        self.earlier.merge(&self.history, &theirs.earlier, &theirs.history);
    }
}
