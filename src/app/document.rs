//! The puzzle that the three tabs share, with its undo history and the boards that it has replaced.

use super::earlier_boards::EarlierBoards;
use super::examples::TEXTBOOK;
use super::history::History;
use super::{Link, Paper};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub history: History<Paper>,
    pub earlier: EarlierBoards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DocumentAction {
    /// The same puzzle, with a clue, an entry or a rule changed.
    Edit(Paper),
    /// Another puzzle.
    Replace(Paper),
    Undo,
    Redo,
}

impl Default for Document {
    fn default() -> Self {
        Self { history: History::new(TEXTBOOK.grid().into()), earlier: EarlierBoards::default() }
    }
}

impl Document {
    pub fn paper(&self) -> &Paper {
        &self.history.present
    }

    /// A link's puzzle with what it last had that a link does not carry, such as its entries.
    pub fn paper_of(&self, linked: &Paper) -> Paper {
        let mut known = [self.paper()].into_iter().chain(&self.earlier.0);
        known.find(|paper| Link::is_shared_by(paper, linked)).unwrap_or(linked).clone()
    }

    pub fn apply(&mut self, action: DocumentAction) {
        match action {
            DocumentAction::Edit(paper) | DocumentAction::Replace(paper) => {
                self.history.record(paper);
            }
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
