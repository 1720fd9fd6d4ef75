//! A stretch of steps, for download.

use std::iter;
use std::ops::RangeInclusive;

use super::Playback;
use crate::trace::Step;
use crate::trace::replay::{Goal, Source};
use crate::words::page::download::BadStretch;

const LONGEST: u64 = 50_000;
const USUAL: u64 = 1000;

impl Playback {
    /// The one to offer, which is round the present step.
    pub fn usual_stretch(&self) -> RangeInclusive<u64> {
        let first = self.here().saturating_sub(USUAL / 2).max(1);
        let end = if self.timeline.is_complete() { self.timeline.length() } else { u64::MAX };
        first..=end.min(first + USUAL - 1)
    }

    /// As many of these steps as the search has, which is at least one.
    pub fn steps(&self, stretch: RangeInclusive<u64>) -> Result<Vec<Step>, BadStretch> {
        let first = *stretch.start().max(&1);
        let last = *stretch.end();
        let indexed = self.timeline.length();
        if last < first {
            return Err(BadStretch::Backwards);
        }
        if last - first >= LONGEST {
            return Err(BadStretch::LongerThan(LONGEST));
        }
        if first > indexed && first.abs_diff(self.here()) > USUAL && !self.timeline.is_complete() {
            return Err(BadStretch::PastTimeline(indexed));
        }
        let mut cursor = self.cursor.clone();
        cursor.go_to(Goal::Step(first - 1), &self.timeline);
        if cursor.now().is_finished() {
            return Err(BadStretch::PastEnd(cursor.now().counts().steps));
        }
        let mut source = cursor.now().clone();
        Ok(iter::from_fn(|| (source.number() < last && source.advance()).then(|| source.step()))
            .collect())
    }
}
