//! Telling a bad line in a list of one-line puzzles from a title or a note, by what stands round it.

use std::ops::Range;

use crate::board::{Grid, Shape};

/// More lines of words than this are a text of their own.
const MOST_BAD_LINES: usize = 100;

#[derive(Default)]
pub struct BadLines {
    /// The line of the last puzzle or fault.
    last_item: Option<usize>,
    /// The last run of lines since then that could be titles.
    words: Range<usize>,
    are_words_a_header: bool,
    /// Whether words are to be expected after the last puzzle: it had a title itself, or was a solution.
    expects_words: bool,
    /// Whether one item has followed another with no title between.
    is_bare_list: bool,
    /// The shape of the last puzzle, and whether the one before had it too.
    shape: Option<(Shape, bool)>,
}

impl BadLines {
    pub fn note_words(&mut self, number: usize, line: &str) {
        let start = if self.words.end == number { self.words.start } else { number };
        self.words = start..number + 1;
        self.are_words_a_header = line.contains([',', ';', '\t']);
    }

    /// Returns the lines above that were bad: words directly between two items of a list without titles.
    /// `grid` is `None` for a fault.
    #[inline]
    pub fn note_item(&mut self, number: usize, grid: Option<&Grid>) -> Range<usize> {
        let words = std::mem::take(&mut self.words);
        let follows_words = words.end == number;
        let is_between = follows_words && self.follows_item(words.start);
        let most = if self.is_bare_list { MOST_BAD_LINES } else { 1 };
        let are_bad = is_between && !self.expects_words && words.len() <= most;

        let has_title = follows_words && !are_bad && !self.are_words_a_header;
        self.expects_words = has_title || grid.is_some_and(Grid::is_full);
        self.is_bare_list = self.last_item.is_some() && (words.is_empty() || are_bad);
        self.last_item = Some(number);
        if let Some(grid) = grid {
            self.shape = Some((grid.shape(), self.last_shape() == Some(grid.shape())));
        }
        if are_bad { words } else { 0..0 }
    }

    /// For an item that ends on a later line than it starts on.
    pub fn note_item_goes_on(&mut self, last_line: usize) {
        self.last_item = Some(last_line);
    }

    pub fn follows_item(&self, number: usize) -> bool {
        self.last_item.is_some_and(|last| last + 1 == number)
    }

    pub fn last_shape(&self) -> Option<Shape> {
        self.shape.map(|(shape, _)| shape)
    }

    /// Whether even a number is more likely the stump of a line than a title.
    pub fn expects_only_puzzles(&self) -> bool {
        self.is_bare_list && !self.expects_words && self.words.is_empty()
    }

    /// A damaged line may have just the length of another size. Then it has a clash, or too few clues
    /// for one solution. Returns the shape that it should have had.
    pub fn shape_before_damage(&self, grid: &Grid) -> Option<Shape> {
        let (shape, is_usual) = self.shape?;
        let is_poor =
            || grid.clashes().next().is_some() || grid.filled().count() < fewest_clues(grid);
        (is_usual && grid.shape() != shape && is_poor()).then_some(shape)
    }
}

/// The known least for one solution, or for the larger boards a bound below it.
fn fewest_clues(grid: &Grid) -> usize {
    match grid.shape() {
        Shape::Four => 4,
        Shape::Six => 8,
        Shape::Nine | Shape::Twelve | Shape::Sixteen => 17,
    }
}
