//! The digits that each cell may still hold, and the work that narrowing them has caused.

use wide::u16x8;

use super::bits::is_single;
use super::reasons::Loss;
use crate::board::{Cell, CellSet};

/// No solution lies this way.
pub struct DeadEnd;

/// A propagator's bit in an [`Agenda`]. Past 256 propagators, several share one.
pub type Bit = u8;

/// A set of propagators.
#[derive(Clone, Copy, Default)]
pub struct Agenda([u64; 4]);

impl Agenda {
    #[inline(always)]
    pub fn insert(&mut self, bit: Bit) {
        self.0[usize::from(bit / 64)] |= 1 << (bit % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, bit: Bit) {
        self.0[usize::from(bit / 64)] &= !(1 << (bit % 64));
    }

    /// The first from `start` on, and then round from the beginning.
    #[inline(always)]
    pub fn pop_from(&mut self, start: Bit) -> Option<Bit> {
        let mut later = u64::MAX << (start % 64);
        for step in 0..=4 {
            let index = (usize::from(start / 64) + step) % 4;
            let word = self.0[index] & later;
            if word != 0 {
                let bit = (index as u32 * 64 + word.trailing_zeros()) as Bit;
                self.remove(bit);
                return Some(bit);
            }
            later = u64::MAX;
        }
        None
    }

    #[inline(always)]
    fn include(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own |= other;
        }
    }
}

/// Enough for a 9×9 killer. Any further overlaps do their work again each time.
pub const MOST_MEMOS: usize = 56;

/// What a guess changes, and so what is copied before one.
#[derive(Clone, Copy)]
pub struct Position {
    /// By [`Cell::slot`]. No set is empty.
    pub digits: [u16; Cell::SLOTS],
    /// The digits that a group of cells is known to hold, by its propagator's bit.
    pub needed: [u16; 256],
    /// For overlaps of houses, eight to a vector, the digits that they have dealt with already.
    pub memos: [u16x8; MOST_MEMOS],
}

/// Why a cell lost digits.
#[derive(Clone, Copy)]
pub enum Cause {
    Guess,
    /// A guess at these digits has led to nothing further.
    Refuted,
    /// This peer is solved.
    Peer(Cell),
    Propagator(u32),
    Lesson(u32),
}

#[derive(Clone, Copy)]
pub struct Step {
    pub loss: Loss,
    pub cause: Cause,
}

pub struct State {
    pub position: Position,
    /// Every loss on the way to this position.
    pub trail: Vec<Step>,
    /// How much of the trail the lessons have been shown.
    pub shown: usize,
    /// What is at work now.
    pub cause: Cause,
    /// At a dead end, the cell that would have lost its last digits, if there is one.
    pub emptied: Option<Cell>,
    /// The propagators that have something new to look at.
    pub agenda: Agenda,
    /// The cells that are down to one digit, which their peers have yet to lose.
    pub solved: CellSet,
    /// For each cell, the propagators that look at it.
    pub watchers: [Agenda; Cell::SLOTS],
}

impl State {
    pub fn new(digits: [u16; Cell::SLOTS], solved: CellSet) -> Box<Self> {
        Box::new(Self {
            position: Position { digits, needed: [0; 256], memos: [u16x8::ZERO; MOST_MEMOS] },
            trail: Vec::with_capacity(1024),
            shown: 0,
            cause: Cause::Guess,
            emptied: None,
            agenda: Agenda::default(),
            solved,
            watchers: [Agenda::default(); Cell::SLOTS],
        })
    }

    #[inline(always)]
    pub fn digits(&self, cell: Cell) -> u16 {
        self.position.digits[cell.slot()]
    }

    /// The digits that any of the cells may hold.
    #[inline(always)]
    pub fn union(&self, cells: &[Cell]) -> u16 {
        cells.iter().fold(0, |union, &cell| union | self.digits(cell))
    }

    /// Takes all other digits from the cell.
    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, digits: u16) -> Result<(), DeadEnd> {
        let before = self.digits(cell);
        let after = before & digits;
        if after != before {
            if is_single(after) {
                if after == 0 {
                    self.emptied = Some(cell);
                    return Err(DeadEnd);
                }
                self.solved.insert(cell);
            }
            self.position.digits[cell.slot()] = after;
            self.trail
                .push(Step { loss: Loss { cell, digits: before ^ after }, cause: self.cause });
            self.agenda.include(&self.watchers[cell.slot()]);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn keep_in_all(&mut self, cells: &[Cell], digits: u16) -> Result<(), DeadEnd> {
        cells.iter().try_for_each(|&cell| self.keep(cell, digits))
    }

    #[inline(always)]
    pub fn needed(&self, group: Bit) -> u16 {
        self.position.needed[usize::from(group)]
    }

    /// Notes that a group holds these digits.
    #[inline(always)]
    pub fn need(&mut self, group: Bit, digits: u16) {
        if digits & !self.needed(group) != 0 {
            self.position.needed[usize::from(group)] |= digits;
            self.agenda.insert(group);
        }
    }

    /// Gives back the digits that were lost last.
    #[inline(always)]
    pub fn undo(&mut self) -> Option<Step> {
        let step = self.trail.pop()?;
        self.position.digits[step.loss.cell.slot()] |= step.loss.digits;
        Some(step)
    }

    pub fn go_back_to(&mut self, position: &Position, trail: usize) {
        self.trail.truncate(trail);
        self.shown = trail;
        self.emptied = None;
        self.position = *position;
        self.agenda = Agenda::default();
        self.solved = CellSet::EMPTY;
    }
}
