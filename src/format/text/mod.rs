//! Puzzles in free text: one on a line, or as a grid of rows among titles, borders and comments.
//!
//! `split` decides what each line is, and `block` makes grids from neighbouring rows. Only the rows of
//! the grid being read are held, so a text of any length is read in constant memory.

mod block;
mod split;

use std::collections::VecDeque;
use std::iter::Fuse;

use super::error::Cause;
use super::{Found, ReadError};
use crate::board::Grid;
use block::Block;
use split::Line;

/// Turns lines into puzzles and refusals. It yields at least one item.
pub struct TextReader<Lines> {
    lines: Fuse<Lines>,
    line_number: usize,
    block: Block,
    ready: VecDeque<Result<Found, ReadError>>,
    solutions: SolutionFilter,
    /// The refusal to give if the text ends now. Gone once there is anything else to yield.
    if_nothing: Option<Cause>,
}

impl<Lines: Iterator<Item: AsRef<str>>> TextReader<Lines> {
    pub fn new(lines: Lines) -> Self {
        Self {
            lines: lines.fuse(),
            line_number: 0,
            block: Block::default(),
            ready: VecDeque::new(),
            solutions: SolutionFilter::default(),
            if_nothing: Some(Cause::Empty),
        }
    }

    fn take_line(&mut self, text: &str) {
        self.line_number += 1;
        let line = self.line_number;
        if self.if_nothing.is_some() && !text.trim().is_empty() {
            self.if_nothing = Some(Cause::NoPuzzle);
        }
        match split::classify(line, text) {
            Line::Puzzle(read) => {
                self.end_block();
                let found = read.map(|grid| Found { grid, line });
                self.ready.push_back(found.map_err(|cause| cause.at_line(line)));
            }
            Line::Prose => self.end_block(),
            Line::Gap if self.block.is_whole() => self.end_block(),
            Line::Gap | Line::Decoration => {}
            Line::Row(row) => self.ready.extend(self.block.push(row)),
        }
    }

    fn end_block(&mut self) {
        self.ready.extend(self.block.finish());
    }
}

impl<Lines: Iterator<Item: AsRef<str>>> Iterator for TextReader<Lines> {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.ready.pop_front() {
                Some(Ok(found)) if self.solutions.is_solution_of_previous(&found.grid) => {}
                Some(item) => {
                    self.if_nothing = None;
                    return Some(item);
                }
                None => match self.lines.next() {
                    Some(line) => line.as_ref().split('\r').for_each(|line| self.take_line(line)),
                    None if self.block.is_empty() => {
                        return Some(Err(self.if_nothing.take()?.into()));
                    }
                    None => self.end_block(),
                },
            }
        }
    }
}

/// Spots the solutions in a text that prints one under each puzzle. As soon as one puzzle comes
/// without, the text is not of that kind, and its full grids are input like any other.
#[derive(Default)]
enum SolutionFilter {
    #[default]
    ExpectPuzzle,
    ExpectSolutionOf(Box<Grid>),
    Off,
}

impl SolutionFilter {
    fn is_solution_of_previous(&mut self, grid: &Grid) -> bool {
        *self = match self {
            Self::ExpectPuzzle => Self::ExpectSolutionOf(Box::new(*grid)),
            Self::ExpectSolutionOf(puzzle) if **puzzle != *grid && grid.solves(puzzle) => {
                Self::ExpectPuzzle
            }
            _ => Self::Off,
        };
        matches!(self, Self::ExpectPuzzle)
    }
}
