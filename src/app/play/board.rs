//! A player's board, and what entries and notes do to it.
//!
//! An entry never destroys a note. It *covers* its own cell's notes, and its digit among its peers'
//! notes. A covered note comes back as soon as no entry stands against it.

use std::rc::Rc;

use super::marks::{Marks, is_colour};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Pencilled};
use crate::rules::{Layout, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameBoard {
    clues: Grid,
    /// `None` for a classic puzzle.
    layout: Option<Rc<Layout>>,
    /// The clues, the entries and the notes that are not covered.
    pub shown: Pencilled,
    /// Indexed by [`Cell::slot`].
    covered: [DigitSet; Cell::SLOTS],
    /// Digits that hints have shown a cell cannot be.
    ruled_out: [DigitSet; Cell::SLOTS],
    marks: [Marks; Cell::SLOTS],
}

/// All that a cell holds after a move. It does not depend on what was there, so logs can be joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub entry: Option<Digit>,
    pub notes: DigitSet,
    pub covered: DigitSet,
    pub marks: Marks,
}

impl GameBoard {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::start(*puzzle.clues(), (!puzzle.is_classic()).then(|| Rc::new(Layout::of(puzzle))))
    }

    /// The same puzzle's board before any move.
    pub(super) fn cleared(&self) -> Self {
        Self::start(self.clues, self.layout.clone())
    }

    fn start(clues: Grid, layout: Option<Rc<Layout>>) -> Self {
        let none = [DigitSet::EMPTY; Cell::SLOTS];
        let marks = [Marks::default(); Cell::SLOTS];
        Self { clues, layout, shown: Pencilled::bare(clues), covered: none, ruled_out: none, marks }
    }

    /// The cells that cannot hold the same digit as this one.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.layout.as_ref().map_or_else(|| self.clues.shape().peers(cell), |own| own.peers(cell))
    }

    /// For each empty cell of the grid, the digits that no peer holds.
    pub fn candidates(&self, grid: &Grid) -> Pencilled {
        let bare = Pencilled::bare(*grid);
        match &self.layout {
            Some(layout) => layout.completed(bare),
            None => bare.completed(),
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.shown.grid
    }

    /// As with notes, an entry hides its own cell's corner notes, and its digit among its peers'.
    pub fn marks(&self, cell: Cell) -> Marks {
        let mut marks = self.marks[cell.slot()];
        if self.grid().digit(cell).is_some() {
            marks.corner = DigitSet::EMPTY;
        } else if !marks.corner.is_empty() {
            let entries = self.peers(cell) & self.clues.empty_cells();
            marks.corner =
                marks.corner - entries.iter().filter_map(|peer| self.grid().digit(peer)).collect();
        }
        marks
    }

    /// The changes that turn this board into `after`.
    pub(super) fn changes_to(&self, after: &Self) -> Vec<Change> {
        self.clues
            .shape()
            .cells()
            .map(|cell| after.contents(cell))
            .filter(|new| *new != self.contents(new.cell))
            .collect()
    }

    /// A save can hold anything, so what does not fit the puzzle is skipped.
    pub(super) fn apply(&mut self, Change { cell, entry, notes, covered, marks }: Change) {
        let shape = self.clues.shape();
        let colour = marks.colour.filter(|&key| is_colour(key));
        self.marks[cell.slot()] = Marks { corner: marks.corner & shape.digits(), colour };
        if shape.has(cell) && self.clues.digit(cell).is_none() {
            self.shown.grid.set(cell, entry.filter(|&digit| shape.digits().contains(digit)));
            self.shown.set_notes(cell, notes & shape.digits());
            self.covered[cell.slot()] = covered & shape.digits();
        }
    }

    /// Gives the cells the digit or, if they all have it, takes it away.
    pub(super) fn toggle_entry(&mut self, cells: CellSet, digit: Digit) {
        if cells.iter().all(|cell| self.grid().digit(cell) == Some(digit)) {
            self.erase(cells);
        } else {
            for cell in cells.iter() {
                self.enter(Candidate { cell, digit });
            }
        }
    }

    pub(super) fn enter(&mut self, Candidate { cell, digit }: Candidate) {
        self.shown.grid.set(cell, Some(digit));
        self.cover(cell, self.clues.shape().digits());
        for peer in self.peers(cell).iter() {
            self.cover(peer, DigitSet::only(digit));
        }
        // The digit may have taken another's place.
        self.uncover();
    }

    /// Takes out each cell's entry or, if it has none, its notes of both kinds or, failing those, its colour.
    pub(super) fn erase(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            let has_notes = !(self.shown.notes(cell) | self.marks(cell).corner).is_empty();
            if self.grid().digit(cell) != self.clues.digit(cell) {
                self.shown.grid.set(cell, None);
                continue;
            }
            self.shown.set_notes(cell, DigitSet::EMPTY);
            self.covered[cell.slot()] = DigitSet::EMPTY;
            let colour = self.marks[cell.slot()].colour.filter(|_| has_notes);
            self.marks[cell.slot()] = Marks { corner: DigitSet::EMPTY, colour };
        }
        self.uncover();
    }

    /// Gives the cells the corner note or, if they all have it, takes it away.
    pub(super) fn toggle_corner(&mut self, cells: CellSet, digit: Digit) {
        let note = DigitSet::only(digit);
        let is_there = cells.iter().all(|cell| self.marks[cell.slot()].corner.contains(digit));
        for cell in cells.iter() {
            let corner = &mut self.marks[cell.slot()].corner;
            *corner = if is_there { *corner - note } else { *corner | note };
        }
    }

    /// Gives the cells the colour or, if they all have it, takes it away.
    pub(super) fn toggle_colour(&mut self, cells: CellSet, colour: Option<Digit>) {
        let is_there = cells.iter().all(|cell| self.marks[cell.slot()].colour == colour);
        for cell in cells.iter() {
            self.marks[cell.slot()].colour = colour.filter(|_| !is_there);
        }
    }

    /// Gives the empty ones among the cells the note or, if they all have it, takes it away.
    pub(super) fn toggle_note(&mut self, cells: CellSet, digit: Digit) {
        let cells = cells & self.grid().empty_cells();
        let note = DigitSet::only(digit);
        let is_there = cells.iter().all(|cell| self.shown.notes(cell).contains(digit));
        for cell in cells.iter() {
            let notes = self.shown.notes(cell);
            self.shown.set_notes(cell, if is_there { notes - note } else { notes | note });
            self.covered[cell.slot()] = self.covered[cell.slot()] - note;
        }
    }

    /// Notes every candidate of the cells, except those that hints have ruled out.
    pub(super) fn fill_notes(&mut self, cells: CellSet) {
        let by_clues = self.candidates(&self.clues);
        for cell in cells.iter() {
            self.shown.set_notes(cell, DigitSet::EMPTY);
            self.covered[cell.slot()] = by_clues.notes(cell) - self.ruled_out[cell.slot()];
        }
        self.uncover();
    }

    /// Makes these cells' notes what a hint shows: every candidate in a cell that has none, and none that clashes.
    pub(super) fn complete_notes(&mut self, cells: CellSet) {
        let by_clues = self.candidates(&self.clues);
        for cell in (cells & self.grid().empty_cells()).iter() {
            if self.shown.notes(cell).is_empty() {
                self.covered[cell.slot()] = by_clues.notes(cell);
            }
            self.cover(cell, self.clues.shape().digits());
        }
        self.uncover();
    }

    /// Records that a hint has left these cells no other digit than their notes.
    pub(super) fn rule_out_all_but_notes(&mut self, cells: impl Iterator<Item = Cell>) {
        let possible = self.candidates(self.grid());
        for cell in cells {
            let gone = possible.notes(cell) - self.shown.notes(cell);
            self.ruled_out[cell.slot()] = self.ruled_out[cell.slot()] | gone;
        }
    }

    fn contents(&self, cell: Cell) -> Change {
        let entry = self.grid().digit(cell);
        let (covered, marks) = (self.covered[cell.slot()], self.marks[cell.slot()]);
        Change { cell, entry, notes: self.shown.notes(cell), covered, marks }
    }

    fn cover(&mut self, cell: Cell, digits: DigitSet) {
        let notes = self.shown.notes(cell);
        self.shown.set_notes(cell, notes - digits);
        self.covered[cell.slot()] = self.covered[cell.slot()] | (notes & digits);
    }

    fn uncover(&mut self) {
        let possible = self.candidates(self.grid());
        for cell in self.grid().empty_cells().iter() {
            let freed = self.covered[cell.slot()] & possible.notes(cell);
            self.shown.set_notes(cell, self.shown.notes(cell) | freed);
            self.covered[cell.slot()] = self.covered[cell.slot()] - freed;
        }
    }
}
