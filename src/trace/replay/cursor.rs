//! Going to any moment of a search, backwards as well as forwards, by replaying from a copy.

use std::rc::Rc;

use super::{Frame, Source, Timeline};
use crate::board::Cell;

/// The most steps that one call of [`Cursor::approach`] replays. Waypoints are at its multiples.
const STRIDE: u64 = 1024;

/// A moment in a search. Once a search has reached a goal it stays past it, which is what lets a
/// timeline be bisected for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Step(u64),
    /// The guess that brings the total to this.
    Guess(u64),
    Undo(u64),
    /// The undo of the guess that was made at this step, with this many before it in force.
    UndoOf {
        step: u64,
        depth: usize,
    },
    Change(Cell, u64),
}

impl Goal {
    pub const END: Self = Self::Step(u64::MAX);

    pub fn next_guess(frame: &Frame) -> Self {
        Self::Guess(frame.counts.guesses + 1)
    }

    pub fn next_undo(frame: &Frame) -> Self {
        Self::Undo(frame.counts.undos + 1)
    }

    /// Where the search comes back to this depth from the guesses that are deeper.
    pub fn back_at(frame: &Frame, depth: usize) -> Self {
        frame.calls.get(depth).map_or(Self::END, |call| Self::UndoOf { step: call.step, depth })
    }

    pub fn out_of_subtree(frame: &Frame) -> Self {
        Self::back_at(frame, frame.calls.len().saturating_sub(1))
    }

    pub fn next_change(frame: &Frame, cell: Cell) -> Self {
        Self::Change(cell, frame.cell_counts[cell.slot()].changes + 1)
    }

    fn is_reached(self, source: &impl Source) -> bool {
        match self {
            Self::Step(number) => source.number() >= number,
            Self::Guess(count) => source.counts().guesses >= count,
            Self::Undo(count) => source.counts().undos >= count,
            Self::UndoOf { step, depth } => {
                source.number() > step && source.guess_step(depth) != Some(step)
            }
            Self::Change(cell, count) => source.changes_in(cell) >= count,
        }
    }
}

/// A place in a search that can move both ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor<S> {
    now: S,
    start: Rc<S>,
    /// Copies from before `now`, oldest first. Their spacing doubles with their distance, so there are
    /// a few dozen at most, and going back costs about as much as the distance gone.
    waypoints: Vec<Rc<S>>,
}

impl<S: Source> Cursor<S> {
    pub fn new(start: S) -> Self {
        Self { now: start.clone(), start: Rc::new(start), waypoints: Vec::new() }
    }

    pub fn now(&self) -> &S {
        &self.now
    }

    pub fn start(&self) -> &S {
        &self.start
    }

    /// Goes all the way, however long that takes.
    pub fn go_to(&mut self, goal: Goal, timeline: &Timeline<S>) {
        while !self.approach(goal, timeline) {}
    }

    /// Does a bounded amount of work toward `goal`, so that the caller can keep to a time budget.
    /// Returns whether it is there, or at the end of a search that never gets there.
    pub fn approach(&mut self, goal: Goal, timeline: &Timeline<S>) -> bool {
        if let Goal::Step(number) = goal
            && number < self.now.number()
        {
            self.waypoints.retain(|waypoint| waypoint.number() <= number);
            self.now = S::clone(self.waypoints.last().unwrap_or(&self.start));
        }
        self.leap_to_last_checkpoint_before(goal, timeline);

        let next_waypoint = (self.now.number() / STRIDE + 1) * STRIDE;
        if let Goal::Step(number) = goal {
            self.now.advance_to(number.min(next_waypoint));
        }
        while self.now.number() < next_waypoint && !goal.is_reached(&self.now) && self.now.advance()
        {
        }
        if self.now.number() == next_waypoint {
            self.leave_waypoint();
        }
        goal.is_reached(&self.now) || self.now.is_finished()
    }

    fn leap_to_last_checkpoint_before(&mut self, goal: Goal, timeline: &Timeline<S>) {
        let checkpoints = timeline.checkpoints();
        let usable = checkpoints.partition_point(|checkpoint| {
            !goal.is_reached(&*checkpoint.copy) || goal == Goal::Step(checkpoint.step)
        });
        if let Some(nearest) = checkpoints[..usable].last()
            && nearest.step > self.now.number()
        {
            self.now = S::clone(&nearest.copy);
            self.leave_waypoint();
        }
    }

    fn leave_waypoint(&mut self) {
        let here = self.now.number();
        // A waypoint lasts for twice the greatest power of two that divides its number.
        let lifetime = |number: u64| 1_u64 << number.trailing_zeros();
        self.waypoints.retain(|old| (here - old.number()) / 2 <= lifetime(old.number()));
        self.waypoints.push(Rc::new(self.now.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{AGAINST_PLAIN, search};
    use crate::trace::Strategy;

    #[test]
    fn a_long_run_keeps_few_copies_and_steps_back_at_once() {
        let mut cursor = Cursor::new(search(AGAINST_PLAIN, Strategy::Plain));
        cursor.go_to(Goal::Step(STRIDE * 4096), &Timeline::default());
        assert!(cursor.waypoints.len() <= 26, "{} copies", cursor.waypoints.len());
        assert!(cursor.approach(Goal::Step(STRIDE * 4096 - 1), &Timeline::default()));
    }
}
