//! Going to any step of a search, backwards as well as forwards, by replaying from a copy.

use super::Stepper;

/// Copies are taken at multiples of this many steps.
const STRIDE: u64 = 4096;

#[derive(Debug)]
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

    /// Does a bounded amount of work toward step `target`, so that the caller can keep to a time
    /// budget. Returns whether it is there, or at the end of a shorter search.
    pub fn approach(&mut self, target: u64) -> bool {
        if target < number(&self.now) {
            self.waypoints.retain(|waypoint| number(waypoint) <= target);
            self.now = self.waypoints.last().unwrap_or(&self.start).clone();
        }
        let next_waypoint = (number(&self.now) / STRIDE + 1) * STRIDE;
        self.now.advance_to(target.min(next_waypoint));
        if number(&self.now) == next_waypoint {
            let roundness = |step: u64| 1 << step.trailing_zeros();
            self.waypoints.retain(|old| next_waypoint - number(old) <= 2 * roundness(number(old)));
            self.waypoints.push(self.now.clone());
        }
        number(&self.now) == target || self.now.is_finished()
    }
}

fn number(stepper: &Stepper) -> u64 {
    stepper.counts().steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{AGAINST_PLAIN, puzzle};
    use crate::trace::Strategy;

    #[test]
    fn a_long_run_keeps_few_copies_and_steps_back_at_once() {
        let mut player = Player::new(Stepper::new(&puzzle(AGAINST_PLAIN), Strategy::Plain));
        while !player.approach(STRIDE * 4096) {}
        assert!(player.waypoints.len() <= 26, "{} copies", player.waypoints.len());
        assert!(player.approach(STRIDE * 4096 - 1));
    }
}
