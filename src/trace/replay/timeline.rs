//! An index of a whole search, which grows as its checkpoints arrive.

use super::Source;
use crate::trace::checkpoints::{Checkpoint, Checkpoints, MOST_CHECKPOINTS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline<S>(Checkpoints<S>);

impl<S> Default for Timeline<S> {
    fn default() -> Self {
        Self(Checkpoints::none(1))
    }
}

impl<S: Source> Timeline<S> {
    /// The steps from one checkpoint to the next.
    pub fn interval(&self) -> u64 {
        self.0.interval
    }

    pub fn checkpoints(&self) -> &[Checkpoint<S>] {
        &self.0.list
    }

    /// The number of steps indexed so far.
    pub fn length(&self) -> u64 {
        self.checkpoints().last().map_or(0, |last| last.step)
    }

    pub fn furthest(&self) -> Option<&S> {
        self.checkpoints().last().map(|last| &*last.copy)
    }

    pub fn is_complete(&self) -> bool {
        self.furthest().is_some_and(S::is_finished)
    }

    /// The steps that a drawing should span: the whole search once that is known, and until then the
    /// room that there is to fill before the interval next doubles.
    pub fn span(&self) -> u64 {
        if self.is_complete() { self.length() } else { self.interval() * MOST_CHECKPOINTS }
    }

    /// The greatest depth so far.
    pub fn deepest(&self) -> usize {
        self.checkpoints().iter().map(|checkpoint| checkpoint.deepest).max().unwrap_or(0)
    }

    pub fn extend(&mut self, next_part: Checkpoints<S>) {
        self.0.list.extend(next_part.list);
        self.0.thin_to(next_part.interval);
    }
}
