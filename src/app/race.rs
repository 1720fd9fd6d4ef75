//! The four strategies on one puzzle and one clock: each has always taken the same number of steps.

use crate::board::Grid;
use crate::trace::replay::Source;
use crate::trace::{Search, Strategy};

/// The clock starts slowly enough to follow, and keeps doubling so that long searches end too.
const FIRST_STEPS_A_SECOND: f64 = 12.0;
const DOUBLING_SECONDS: f64 = 0.6;
/// Steps between looks at the frame's time budget.
const STRIDE: u64 = 512;

pub struct Race {
    pub lanes: Vec<Search>,
    /// The step that the clock calls for, with its fraction.
    due: f64,
    is_stopped: bool,
}

impl Race {
    pub fn new(puzzle: &Grid) -> Self {
        Self {
            lanes: Strategy::all().flat_map(|strategy| Search::new(puzzle, strategy)).collect(),
            due: 0.0,
            is_stopped: false,
        }
    }

    pub fn clock(&self) -> u64 {
        self.lanes.iter().map(Search::number).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.lanes.iter().all(Search::is_finished)
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// From 1, once the lane has finished. Lanes that finish on the same step share a place.
    pub fn place(&self, lane: &Search) -> Option<usize> {
        let ahead =
            self.lanes.iter().filter(|other| other.is_finished() && other.number() < lane.number());
        lane.is_finished().then(|| 1 + ahead.count())
    }

    pub fn tick(&mut self, seconds: f64, mut has_time: impl FnMut() -> bool) {
        let rate = FIRST_STEPS_A_SECOND + self.due * std::f64::consts::LN_2 / DOUBLING_SECONDS;
        self.due += rate * seconds.min(0.1);
        while !self.is_over() && self.clock() < self.due as u64 {
            let target = (self.clock() + STRIDE).min(self.due as u64);
            for lane in &mut self.lanes {
                lane.skip_to(target);
            }
            if !has_time() {
                self.due = self.clock() as f64;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{TEXTBOOK, grid};

    #[test]
    fn lanes_keep_level_even_when_frames_run_out_of_time() {
        let mut race = Race::new(&grid(TEXTBOOK));
        for frame in 0..2000 {
            race.tick(0.05, || frame % 2 == 0);
            assert!(
                race.lanes.iter().all(|lane| lane.is_finished() || lane.number() == race.clock())
            );
        }
        assert_eq!(
            Vec::from_iter(race.lanes.iter().map(|lane| race.place(lane))),
            [4, 3, 1, 1].map(Some)
        );
    }
}
