//! Undo and redo, as lists of snapshots.

use std::mem;

/// Enough to take back a whole 16×16, cell by cell.
const DEPTH: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<T> {
    pub past: Vec<T>,
    pub present: T,
    /// Nearest last.
    pub future: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn contains(&self, snapshot: &T) -> bool {
        self.present == *snapshot || self.past.contains(snapshot) || self.future.contains(snapshot)
    }

    pub fn record(&mut self, next: T) {
        if next != self.present {
            self.past.push(mem::replace(&mut self.present, next));
            self.forget_the_oldest();
            self.future.clear();
        }
    }

    /// Takes in a history with the same present. Undo goes through its past, and then through this one's.
    pub fn join(&mut self, other: &Self) {
        if !self.past.ends_with(&other.past) {
            self.past.extend_from_slice(&other.past);
            self.forget_the_oldest();
        }
        self.future = other.future.clone();
    }

    fn forget_the_oldest(&mut self) {
        self.past.drain(..self.past.len().saturating_sub(DEPTH));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(previous) = self.past.pop() {
            self.future.push(mem::replace(&mut self.present, previous));
        }
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.future.pop() {
            self.past.push(mem::replace(&mut self.present, next));
        }
    }
}
