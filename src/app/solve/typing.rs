//! Entering clues as on a typewriter: each digit or blank moves the selection on.

use crate::board::{Cell, Digit, Grid};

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
    has_changed_grid: bool,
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
    pub fn type_in(&mut self, grid: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
        self.keys.push(Key { cell, has_changed_grid: grid.digit(cell) != digit });
        self.selection = grid.shape().cells().find(|&next| next > cell);
        self.lone_one = None;
        grid.with(cell, digit)
    }

    /// The last key was the figure 1.
    pub fn expect_second_figure(&mut self) {
        self.lone_one = self.keys.last().map(|key| key.cell);
    }

    /// Joins the figure to a 1 before it, if the board has the number that they make.
    pub fn type_second_figure(&mut self, grid: &Grid, figure: u8) -> Option<Grid> {
        let cell = self.lone_one.take()?;
        let number =
            Digit::new(10 + figure).filter(|&number| grid.shape().digits().contains(number))?;
        Some(self.type_in(grid, cell, Some(number)))
    }

    pub fn end_number(&mut self) {
        self.lone_one = None;
    }

    /// Empties the cell just typed in. With none, it empties the selected cell or, if that is empty, the one before.
    pub fn backspace(&mut self, grid: &Grid) -> Option<Grid> {
        let cell = match self.selection {
            None => self.keys.last()?.cell,
            Some(cell) if self.keys.is_empty() && grid.digit(cell).is_some() => cell,
            Some(cell) => grid.shape().cells().rfind(|&previous| previous < cell).unwrap_or(cell),
        };
        *self = Self::at(Some(cell));
        Some(grid.with(cell, None))
    }

    /// Steps back over the last key. Returns whether the document has a change to undo as well.
    pub fn undo(&mut self) -> bool {
        self.lone_one = None;
        let Some(key) = self.keys.pop() else { return true };
        self.selection = Some(key.cell);
        key.has_changed_grid
    }
}
