//! Each cell's domain, kept arc consistent by AC-3 one pruning at a time.

use std::collections::VecDeque;

use super::board::SearchBoard;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Domains {
    shape: Shape,
    /// Indexed by [`Cell::slot`].
    digits: Vec<DigitSet>,
    queue: VecDeque<ArcsInto>,
    /// What has been pruned since the first guess in force, oldest first.
    pruned: Vec<Candidate>,
    /// For each guess in force, how much had been pruned before it.
    pruned_before: Vec<u16>,
}

/// The rule that two peers differ, in one direction: `from` may lose a digit because of `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Arc {
    pub from: Cell,
    pub to: Cell,
}

/// The arcs from a cell's peers, in reading order. They always join the queue together, and kept
/// together they make a checkpoint a twentieth of the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
struct ArcsInto {
    cell: Cell,
    except: Option<Cell>,
    /// How many have left the queue.
    taken: u8,
}

impl ArcsInto {
    fn new(cell: Cell, except: Option<Cell>) -> Self {
        Self { cell, except, taken: 0 }
    }

    fn arcs(self, board: &SearchBoard) -> impl Iterator<Item = Arc> + use<> {
        let peers = board.peers(self.cell) - CellSet::from_iter(self.except);
        peers.iter().skip(self.taken.into()).map(move |from| Arc { from, to: self.cell })
    }
}

impl Domains {
    /// Only an arc into a cell with one digit can prune, so the queue starts with those into the clues.
    pub fn new(clues: &Grid) -> Self {
        let shape = clues.shape();
        let mut digits = vec![shape.digits(); clues.size() * 16];
        let mut queue = VecDeque::new();
        for (cell, clue) in clues.filled() {
            digits[cell.slot()] = DigitSet::only(clue);
            queue.push_back(ArcsInto::new(cell, None));
        }
        Self { shape, digits, queue, pruned: Vec::new(), pruned_before: Vec::new() }
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.digits[cell.slot()]
    }

    /// The cell with the smallest domain of more than one digit.
    pub fn smallest(&self) -> Option<Cell> {
        let undecided = self.shape.cells().filter(|&cell| self.of(cell).len() > 1);
        undecided.min_by_key(|&cell| self.of(cell).len())
    }

    /// The digit that revising this arc would prune.
    pub fn unsupported(&self, arc: Arc) -> Option<Digit> {
        self.of(arc.to).single().filter(|&digit| self.of(arc.from).contains(digit))
    }

    /// The queue, from its front.
    #[cfg(feature = "page")]
    pub fn queue(&self, board: &SearchBoard) -> impl Iterator<Item = Arc> {
        self.queue.iter().flat_map(|group| group.arcs(board))
    }

    /// Revises arcs until one prunes a digit. `None` once the queue is empty.
    pub fn prune_next(&mut self, board: &SearchBoard) -> Option<(Arc, Digit)> {
        while let Some(mut group) = self.queue.pop_front() {
            if self.of(group.cell).single().is_none() {
                continue;
            }
            for arc in group.arcs(board) {
                group.taken += 1;
                if let Some(digit) = self.unsupported(arc) {
                    self.queue.push_front(group);
                    self.prune(arc, digit);
                    return Some((arc, digit));
                }
            }
        }
        None
    }

    fn prune(&mut self, arc: Arc, digit: Digit) {
        self.digits[arc.from.slot()].toggle(digit);
        if !self.pruned_before.is_empty() {
            self.pruned.push(Candidate::new(arc.from, digit));
        }
        if self.of(arc.from).is_empty() {
            self.queue.clear();
        } else {
            self.queue.push_back(ArcsInto::new(arc.from, Some(arc.to)));
        }
    }

    pub fn guess(&mut self, cell: Cell, digit: Digit) {
        self.pruned_before.push(self.pruned.len() as u16);
        self.digits[cell.slot()] = DigitSet::only(digit);
        self.queue.push_back(ArcsInto::new(cell, None));
    }

    /// Gives the guessed cell this domain again. Returns how many pruned digits come back with it.
    pub fn undo(&mut self, cell: Cell, domain: DigitSet) -> u16 {
        let before = self.pruned_before.pop().unwrap_or(0);
        let restored = self.pruned.len() as u16 - before;
        for Candidate { cell, digit } in self.pruned.drain(usize::from(before)..) {
            self.digits[cell.slot()].toggle(digit);
        }
        self.digits[cell.slot()] = domain;
        self.queue.clear();
        restored
    }
}
