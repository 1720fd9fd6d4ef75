//! Following a log with two boards: the one that the program has written, and the one that its search
//! means, which has only the clues and the guesses in force.
//!
//! A write to a cell whose guess is in force ends that guess and every later one. So does a call's
//! failure. A digit whose guess has ended, but which is still written, is a *leftover*.

use super::{Log, Operation};
use crate::board::{Candidate, Cell, Clash, Digit, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Follower {
    /// How many records have been followed.
    pub step: usize,
    pub written: Grid,
    pub meant: Grid,
    /// The guesses in force, oldest first.
    pub path: Vec<Level>,
    /// How many recursive calls are in progress.
    pub recursion: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub guess: Candidate,
    pub step: usize,
    recursion: usize,
}

/// What a write does to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// With a clash, the search goes on to build on it.
    Guess {
        guess: Candidate,
        clash: Option<Clash>,
    },
    /// A digit that clashes, and that the search does not build on: it places first and tests after.
    Reject(Clash),
    NotADigit {
        cell: Cell,
        value: u8,
        is_built_on: bool,
    },
    /// `digit` is what the cell held.
    Blank {
        cell: Cell,
        digit: Option<Digit>,
    },
    Clue {
        cell: Cell,
        clue: Digit,
        value: u8,
    },
}

impl Follower {
    pub fn new(clues: Grid) -> Self {
        Self { step: 0, written: clues, meant: clues, path: Vec::new(), recursion: 0 }
    }

    pub fn is_finished(&self, log: &Log) -> bool {
        self.step == log.records.len()
    }

    /// Follows the next record, of which there must be one. Only a write gives a change.
    pub fn advance(&mut self, log: &Log) -> Option<Change> {
        let record = log.records[self.step];
        self.step += 1;
        match record.operation {
            Operation::Write { cell, value } => return Some(self.write(log, cell, value)),
            Operation::Call { .. } => {
                self.recursion += usize::from(log.is_recursive_call(self.step));
            }
            Operation::Return { value, .. } if log.is_recursive_call(record.within as usize) => {
                // Some programs tell of success with a flag, and return nothing.
                if !value.is_success() && !self.is_solved(log) {
                    let kept = self.path.partition_point(|level| level.recursion < self.recursion);
                    self.end_guesses_from(kept);
                }
                self.recursion = self.recursion.saturating_sub(1);
            }
            _ => {}
        }
        None
    }

    fn write(&mut self, log: &Log, cell: Cell, value: u8) -> Change {
        let before = self.written.digit(cell);
        let digit = Digit::new(value).filter(|&digit| log.clues.shape().digits().contains(digit));
        self.written.set(cell, digit);
        if let Some(clue) = log.clues.digit(cell) {
            return Change::Clue { cell, clue, value };
        }
        if let Some(depth) = self.path.iter().rposition(|level| level.guess.cell == cell) {
            self.end_guesses_from(depth);
        }
        let Some(digit) = digit else {
            return match value {
                0 => Change::Blank { cell, digit: before },
                _ => Change::NotADigit { cell, value, is_built_on: self.builds_on(log, cell) },
            };
        };
        let clash = self.meant.clash_at(cell, digit);
        let has_passed_test =
            || log.tests_before_writing() && log.clues.clash_at(cell, digit).is_some();
        if let Some(clash) = clash
            && !self.builds_on(log, cell)
            && !has_passed_test()
        {
            return Change::Reject(clash);
        }
        let guess = Candidate::new(cell, digit);
        self.meant.set(cell, Some(digit));
        self.path.push(Level { guess, step: self.step, recursion: self.recursion });
        Change::Guess { guess, clash }
    }

    /// Whether the program goes on to a further cell from the one just written, or ends on a full board.
    fn builds_on(&self, log: &Log, cell: Cell) -> bool {
        match log.writes_after(self.step).next() {
            Some((next, value)) => value != 0 && next != cell && self.meant.digit(next).is_none(),
            None => self.meant.empty_cells().len() == 1,
        }
    }

    pub fn is_solved(&self, log: &Log) -> bool {
        self.written.is_full() && self.written.solves(&log.clues)
    }

    /// Makes ready to follow a guess again, which had `depth` guesses before it. The written board keeps
    /// whatever it has now.
    #[cfg(feature = "page")]
    pub fn go_back_before(&mut self, level: Level, depth: usize) {
        self.end_guesses_from(depth.min(self.path.len()));
        self.step = level.step - 1;
        self.recursion = level.recursion;
    }

    fn end_guesses_from(&mut self, depth: usize) {
        for level in self.path.drain(depth..) {
            self.meant.set(level.guess.cell, None);
        }
    }

    pub fn leftovers(&self) -> impl Iterator<Item = Candidate> {
        let is_left = |&(cell, _): &(Cell, Digit)| self.meant.digit(cell).is_none();
        self.written.filled().filter(is_left).map(|(cell, digit)| Candidate::new(cell, digit))
    }
}
