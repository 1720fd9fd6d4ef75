//! Entering digits as on a typewriter: each digit or blank moves the selection on.

use crate::app::{DigitKind, Paper};
use crate::board::{Cell, Digit};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typing {
    pub selection: Option<Cell>,
    /// The keys since the selection was last placed by hand, so that Undo can retrace them.
    keys: Vec<Key>,
    /// Where the last key has typed a figure 1, which the next figure may make 10 or more.
    lone_one: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key {
    cell: Cell,
    /// A blank over a blank changes nothing, and so is not in the document's history.
    has_changed_paper: bool,
}

impl Typing {
    pub fn at(selection: Option<Cell>) -> Self {
        Self { selection, ..Self::default() }
    }

    /// Whether typing has gone through the last cell, which leaves none selected.
    pub fn is_past_the_end(&self) -> bool {
        self.selection.is_none() && !self.keys.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Writes in the cell, and selects the next.
    pub fn type_in(
        &mut self,
        paper: &Paper,
        cell: Cell,
        digit: Option<Digit>,
        kind: DigitKind,
    ) -> Paper {
        let edited = paper.with(cell, digit, kind);
        self.keys.push(Key { cell, has_changed_paper: edited != *paper });
        self.selection = cells_for(kind, paper).find(|&next| next > cell);
        self.lone_one = None;
        edited
    }

    /// The last key was the figure 1.
    pub fn expect_second_figure(&mut self) {
        self.lone_one = self.keys.last().map(|key| key.cell);
    }

    /// Joins the figure to a 1 before it, if the board has the number that they make.
    pub fn type_second_figure(
        &mut self,
        paper: &Paper,
        figure: u8,
        kind: DigitKind,
    ) -> Option<Paper> {
        let cell = self.lone_one.take()?;
        let number = Digit::new(10 + figure)
            .filter(|&number| paper.clues().shape().digits().contains(number))?;
        Some(self.type_in(paper, cell, Some(number), kind))
    }

    pub fn end_number(&mut self) {
        self.lone_one = None;
    }

    /// Empties the cell just typed in. With none, it empties the selected cell or, if that is empty, the one before.
    pub fn backspace(&mut self, paper: &Paper, kind: DigitKind) -> Option<Paper> {
        let cell = match self.selection {
            None => self.keys.last()?.cell,
            Some(cell) if self.keys.is_empty() && paper.kind(cell).is_some() => cell,
            Some(cell) => cells_for(kind, paper).rfind(|&previous| previous < cell).unwrap_or(cell),
        };
        *self = Self::at(Some(cell));
        Some(paper.without(cell))
    }

    /// Steps back over the last key. Returns whether the document has a change to undo as well.
    pub fn undo(&mut self) -> bool {
        self.lone_one = None;
        let Some(key) = self.keys.pop() else { return true };
        self.selection = Some(key.cell);
        key.has_changed_paper
    }
}

/// The cells that typing goes through. Entries step over the clues.
fn cells_for(kind: DigitKind, paper: &Paper) -> impl DoubleEndedIterator<Item = Cell> {
    let clues = paper.clues();
    clues
        .shape()
        .cells()
        .filter(move |&cell| kind == DigitKind::Clue || clues.digit(cell).is_none())
}
