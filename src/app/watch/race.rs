//! The strategies on one puzzle and one clock: each has always taken the same number of steps.

use super::playback::LONGEST_TICK_SECONDS;
use crate::board::{Clash, Grid};
use crate::trace::replay::{Frame, Source};
use crate::trace::{Search, Strategy};

/// The clock starts slowly enough to follow, and keeps doubling so that long searches end too.
const FIRST_STEPS_A_SECOND: f64 = 12.0;
const DOUBLING_SECONDS: f64 = 0.6;
/// Steps between looks at the frame's time budget.
const STRIDE: u64 = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// The step that the clock calls for, with its fraction.
    due: f64,
    is_stopped: bool,
    searches: Vec<Search>,
}

/// How one strategy stands.
#[derive(Clone, PartialEq)]
pub struct Lane {
    pub strategy: Strategy,
    pub frame: Frame,
    /// From 1, once it has finished. Lanes that finish on the same step share a place.
    pub place: Option<usize>,
}

impl Race {
    pub(super) fn new(clues: &Grid) -> Result<Self, Clash> {
        let searches = Strategy::all().map(|strategy| Search::new(clues, strategy));
        Ok(Self { due: 0.0, is_stopped: false, searches: searches.collect::<Result<_, _>>()? })
    }

    pub fn clock(&self) -> u64 {
        self.searches.iter().map(Source::number).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.searches.iter().all(Search::is_finished)
    }

    pub fn lanes(&self) -> Vec<Lane> {
        let lane = |(strategy, search): (Strategy, &Search)| {
            let is_ahead =
                |other: &&Search| other.is_finished() && other.number() < search.number();
            let place = 1 + self.searches.iter().filter(is_ahead).count();
            Lane { strategy, frame: search.frame(), place: search.is_finished().then_some(place) }
        };
        Strategy::all().zip(&self.searches).map(lane).collect()
    }

    pub(super) fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub(super) fn tick(&mut self, seconds: f64, has_time: impl Fn() -> bool) {
        let rate = FIRST_STEPS_A_SECOND + self.due * std::f64::consts::LN_2 / DOUBLING_SECONDS;
        self.due += rate * seconds.min(LONGEST_TICK_SECONDS);
        while !self.is_over() && self.clock() < self.due as u64 {
            let target = (self.clock() + STRIDE).min(self.due as u64);
            for search in &mut self.searches {
                search.skip_to(target);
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
        let mut race = Race::new(&grid(TEXTBOOK)).unwrap();
        for frame in 0..2000 {
            race.tick(0.05, || frame % 2 == 0);
            let is_level =
                |search: &Search| search.is_finished() || search.number() == race.clock();
            assert!(race.searches.iter().all(is_level));
        }
        let places: Vec<_> = race.lanes().iter().map(|lane| lane.place).collect();
        assert_eq!(places, [4, 3, 1, 1].map(Some));
    }
}
