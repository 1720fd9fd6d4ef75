//! An index of a whole search: a bounded number of evenly spaced copies, made by running ahead.

use serde::{Deserialize, Serialize};

use super::Stepper;

/// When a search outgrows this many intervals, the interval doubles and every second copy goes.
const MOST_CHECKPOINTS: u64 = 2048;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub search: Stepper,
    /// The greatest depth since the checkpoint before.
    pub deepest: usize,
}

/// Checkpoints at the multiples of `interval`, and one last wherever the index has got to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    interval: u64,
    checkpoints: Vec<Checkpoint>,
}

impl Default for Timeline {
    fn default() -> Self {
        Self { interval: 1, checkpoints: Vec::new() }
    }
}

impl Timeline {
    pub fn interval(&self) -> u64 {
        self.interval
    }

    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    fn furthest(&self) -> Option<&Stepper> {
        self.checkpoints.last().map(|last| &last.search)
    }

    /// The number of steps indexed so far.
    pub fn length(&self) -> u64 {
        self.furthest().map_or(0, Stepper::number)
    }

    pub fn is_complete(&self) -> bool {
        self.furthest().is_some_and(Stepper::is_finished)
    }

    /// The steps that a drawing should span: the whole search once that is known, and until then the
    /// room that there is to fill before the interval next doubles.
    pub fn span(&self) -> u64 {
        if self.is_complete() { self.length() } else { self.interval * MOST_CHECKPOINTS }
    }

    /// Adds the next part, as a [`Scout`] has found it.
    pub fn extend(&mut self, part: Self) {
        self.checkpoints.extend(part.checkpoints);
        self.thin_to(part.interval);
    }

    /// A scout that goes on from where this timeline ends.
    pub fn scout(&self, start: &Stepper) -> Scout {
        let search = self.furthest().unwrap_or(start).clone();
        Scout { search, found: Self { interval: self.interval, checkpoints: Vec::new() } }
    }

    fn thin_to(&mut self, interval: u64) {
        let (last, mut deepest) = (self.length(), 0);
        self.interval = interval;
        self.checkpoints.retain_mut(|checkpoint| {
            let number = checkpoint.search.number();
            let stays = number.is_multiple_of(interval) || number == last;
            checkpoint.deepest = checkpoint.deepest.max(deepest);
            deepest = if stays { 0 } else { checkpoint.deepest };
            stays
        });
    }
}

/// Runs ahead of the viewer to make a timeline, which it hands over in parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scout {
    search: Stepper,
    found: Timeline,
}

impl Scout {
    pub fn is_finished(&self) -> bool {
        self.search.is_finished()
    }

    /// Goes on to the next checkpoint.
    pub fn advance(&mut self) {
        if self.search.number() >= self.found.interval * MOST_CHECKPOINTS {
            self.found.thin_to(self.found.interval * 2);
        }
        let interval = self.found.interval;
        let deepest = self.search.advance_to((self.search.number() / interval + 1) * interval);
        self.found.checkpoints.push(Checkpoint { search: self.search.clone(), deepest });
    }

    pub fn hand_over(&mut self) -> Timeline {
        Timeline {
            interval: self.found.interval,
            checkpoints: std::mem::take(&mut self.found.checkpoints),
        }
    }
}
