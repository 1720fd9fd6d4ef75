//! Evenly spaced copies of a search, made by running ahead, from which any step is soon replayed.

use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{ExtraRules, Search};
use crate::rules::Puzzle;

/// When a search outgrows this many intervals, the interval doubles and every second copy goes.
pub const MOST_CHECKPOINTS: u64 = 2048;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint<S> {
    pub step: u64,
    pub copy: Rc<S>,
    /// The greatest depth since the checkpoint before.
    pub deepest: usize,
}

/// Checkpoints at the multiples of `interval`, and one last wherever the run has got to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoints<S> {
    pub interval: u64,
    pub list: Vec<Checkpoint<S>>,
}

impl<S> Checkpoints<S> {
    pub fn none(interval: u64) -> Self {
        Self { interval, list: Vec::new() }
    }

    #[cfg(feature = "page")]
    pub fn convert<T>(self, convert: impl Fn(S) -> T) -> Checkpoints<T>
    where
        S: Clone,
    {
        let convert = |Checkpoint { step, copy, deepest }| Checkpoint {
            step,
            copy: Rc::new(convert(Rc::unwrap_or_clone(copy))),
            deepest,
        };
        Checkpoints { interval: self.interval, list: self.list.into_iter().map(convert).collect() }
    }

    /// Drops those that a wider interval does not need.
    pub(super) fn thin_to(&mut self, interval: u64) {
        let last = self.list.last().map(|checkpoint| checkpoint.step);
        let mut deepest_dropped = 0;
        self.interval = interval;
        self.list.retain_mut(|checkpoint| {
            let stays = checkpoint.step.is_multiple_of(interval) || Some(checkpoint.step) == last;
            checkpoint.deepest = checkpoint.deepest.max(deepest_dropped);
            deepest_dropped = if stays { 0 } else { checkpoint.deepest };
            stays
        });
    }
}

/// Runs a search and makes its checkpoints, which it hands over in parts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Indexer {
    pub(super) search: Search,
    /// A search is sent without its rules, so they come with this.
    pub(super) variant: Option<Puzzle>,
    pub(super) made: Checkpoints<Search>,
}

impl Indexer {
    pub fn is_finished(&self) -> bool {
        self.search.is_finished()
    }

    pub fn make_next_checkpoint(&mut self) {
        if let Some(puzzle) = self.variant.take() {
            self.search.board.rules = ExtraRules::of(&puzzle).map(Into::into);
        }
        if self.search.steps >= self.made.interval * MOST_CHECKPOINTS {
            self.made.thin_to(self.made.interval * 2);
        }
        let interval = self.made.interval;
        let deepest = self.search.advance_to((self.search.steps / interval + 1) * interval);
        let copy = Rc::new(self.search.clone());
        self.made.list.push(Checkpoint { step: self.search.steps, copy, deepest });
    }

    /// The checkpoints made since the last call.
    pub fn hand_over(&mut self) -> Checkpoints<Search> {
        let none = Checkpoints::none(self.made.interval);
        mem::replace(&mut self.made, none)
    }
}

impl Search {
    /// For a copy of `start` that has come from a worker, and so has no rules.
    #[cfg(feature = "page")]
    pub(crate) fn with_rules_of(mut self, start: &Self) -> Self {
        self.board.rules.clone_from(&start.board.rules);
        self
    }
}
