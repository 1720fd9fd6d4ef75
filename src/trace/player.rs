//! Going to any moment of a search, backwards as well as forwards, by replaying from a copy.

use super::timeline::Checkpoint;
use super::{Scout, Stepper, Timeline};
use crate::board::Cell;

/// Waypoints are left at multiples of this many steps.
const STRIDE: u64 = 1024;

/// A moment in a search. Once a search has reached a goal it stays past it, which is what lets a
/// timeline be bisected for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Step(u64),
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

    pub fn next_guess(search: &Stepper) -> Self {
        Self::Guess(search.counts().guesses + 1)
    }

    pub fn next_undo(search: &Stepper) -> Self {
        Self::Undo(search.counts().undos + 1)
    }

    pub fn out_of_subtree(search: &Stepper) -> Self {
        let depth = search.path().len().saturating_sub(1);
        search
            .path()
            .last()
            .map_or(Self::END, |level| Self::UndoOf { step: search.made_at(level), depth })
    }

    pub fn next_change(search: &Stepper, cell: Cell) -> Self {
        Self::Change(cell, search.wear(cell).changes + 1)
    }

    fn is_reached(self, search: &Stepper) -> bool {
        match self {
            Self::Step(number) => search.number() >= number,
            Self::Guess(count) => search.counts().guesses >= count,
            Self::Undo(count) => search.counts().undos >= count,
            Self::UndoOf { step, depth } => {
                search.number() > step
                    && search.path().get(depth).is_none_or(|level| search.made_at(level) != step)
            }
            Self::Change(cell, count) => search.wear(cell).changes >= count,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    now: Stepper,
    start: Stepper,
    /// Copies from before `now`, oldest first. Their spacing doubles with their distance, so there are
    /// a few dozen at most, and going back costs about as much as the distance gone.
    waypoints: Vec<Stepper>,
}

impl Player {
    pub fn new(start: Stepper) -> Self {
        Self { now: start.clone(), start, waypoints: Vec::new() }
    }

    pub fn now(&self) -> &Stepper {
        &self.now
    }

    pub fn scout(&self, timeline: &Timeline) -> Scout {
        timeline.scout(&self.start)
    }

    /// Does a bounded amount of work toward `goal`, so that the caller can keep to a time budget.
    /// Returns whether it is there, or at the end of a search that never gets there.
    pub fn approach(&mut self, goal: Goal, timeline: &Timeline) -> bool {
        if let Goal::Step(number) = goal
            && number < self.now.number()
        {
            self.waypoints.retain(|waypoint| waypoint.number() <= number);
            self.now = self.waypoints.last().unwrap_or(&self.start).clone();
        }
        let checkpoints = timeline.checkpoints();
        let before_goal = checkpoints.partition_point(|Checkpoint { search, .. }| {
            !goal.is_reached(search) || goal == Goal::Step(search.number())
        });
        if let Some(nearest) =
            checkpoints[..before_goal].last().filter(|it| it.search.number() > self.now.number())
        {
            self.now = nearest.search.clone();
            self.leave_waypoint();
        }

        let next_waypoint = (self.now.number() / STRIDE + 1) * STRIDE;
        if let Goal::Step(number) = goal {
            self.now.advance_to(number.min(next_waypoint));
        }
        while self.now.number() < next_waypoint
            && !goal.is_reached(&self.now)
            && self.now.next_step().is_some()
        {}
        if self.now.number() == next_waypoint {
            self.leave_waypoint();
        }
        goal.is_reached(&self.now) || self.now.is_finished()
    }

    fn leave_waypoint(&mut self) {
        let here = self.now.number();
        let roundness = |number: u64| 1_u64 << number.trailing_zeros();
        self.waypoints.retain(|old| (here - old.number()) / 2 <= roundness(old.number()));
        self.waypoints.push(self.now.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{AGAINST_PLAIN, puzzle};
    use crate::trace::Strategy;

    #[test]
    fn a_long_run_keeps_few_copies_and_steps_back_at_once() {
        let mut player = Player::new(Stepper::new(&puzzle(AGAINST_PLAIN), Strategy::Plain));
        while !player.approach(Goal::Step(STRIDE * 4096), &Timeline::default()) {}
        assert!(player.waypoints.len() <= 26, "{} copies", player.waypoints.len());
        assert!(player.approach(Goal::Step(STRIDE * 4096 - 1), &Timeline::default()));
    }
}
