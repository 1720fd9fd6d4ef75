//! The strategies on one puzzle and one clock: each has always taken the same number of steps.

use super::playback::LONGEST_TICK_SECONDS;
use crate::trace::replay::{Frame, Map, Source};
use crate::trace::{Search, Strategy};

/// The clock starts slowly enough to follow, and keeps doubling so that long searches end too.
const FIRST_STEPS_A_SECOND: f64 = 12.0;
const DOUBLING_SECONDS: f64 = 0.6;
/// Steps between looks at the frame's time budget.
const STRIDE: u64 = 512;
/// The maps show nothing shorter than the clock divided by this.
const MAP_DETAIL: u64 = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// The step that the clock calls for, with its fraction.
    due: f64,
    is_stopped: bool,
    runners: Vec<Runner>,
}

#[derive(Clone, Debug, PartialEq)]
struct Runner {
    strategy: Strategy,
    search: Search,
    map: Map,
    /// Since the map last looked.
    deepest: usize,
}

/// How one strategy stands.
pub struct Lane<'a> {
    pub strategy: Strategy,
    pub frame: Frame,
    pub map: &'a Map,
    pub solutions: u64,
    /// From 1, once it has finished. Lanes that finish on the same step share a place.
    pub place: Option<usize>,
}

impl Race {
    /// A strategy that cannot start is left out. `None` if none can.
    pub(super) fn new(start: impl Fn(Strategy) -> Option<Search>) -> Option<Self> {
        let runner = |strategy| {
            Some(Runner { strategy, search: start(strategy)?, map: Map::default(), deepest: 0 })
        };
        let runners: Vec<Runner> = Strategy::all().filter_map(runner).collect();
        (!runners.is_empty()).then_some(Self { due: 0.0, is_stopped: false, runners })
    }

    pub fn clock(&self) -> u64 {
        self.searches().map(Source::number).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.searches().all(Search::is_finished)
    }

    pub fn lanes(&self) -> Vec<Lane<'_>> {
        self.runners.iter().map(|runner| self.lane(runner)).collect()
    }

    fn lane<'a>(&self, Runner { strategy, search, map, .. }: &'a Runner) -> Lane<'a> {
        let is_ahead = |other: &&Search| other.is_finished() && other.number() < search.number();
        let place = search.is_finished().then(|| 1 + self.searches().filter(is_ahead).count());
        Lane {
            strategy: *strategy,
            frame: search.frame(),
            map,
            solutions: search.solutions_found(),
            place,
        }
    }

    fn searches(&self) -> impl Iterator<Item = &Search> {
        self.runners.iter().map(|runner| &runner.search)
    }

    pub(super) fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub(super) fn tick(&mut self, seconds: f64, has_time: impl Fn() -> bool) {
        let rate = FIRST_STEPS_A_SECOND + self.due * std::f64::consts::LN_2 / DOUBLING_SECONDS;
        self.due += rate * seconds.min(LONGEST_TICK_SECONDS);
        while !self.is_over() && self.clock() < self.due as u64 {
            let detail = (self.clock() / MAP_DETAIL).max(1);
            let target = (self.clock() + STRIDE.min(detail)).min(self.due as u64);
            for runner in &mut self.runners {
                runner.run_to(target, detail);
            }
            if !has_time() {
                self.due = self.clock() as f64;
            }
        }
        let detail = self.clock() / MAP_DETAIL;
        for runner in &mut self.runners {
            runner.map.forget_blocks_shorter_than(detail);
        }
    }
}

impl Runner {
    fn run_to(&mut self, target: u64, detail: u64) {
        if self.search.is_finished() {
            return;
        }
        self.deepest = self.deepest.max(Source::advance_to(&mut self.search, target));
        let last_look = self.map.slices.last().map_or(0, |slice| slice.last_step);
        if self.search.number() >= last_look + detail || self.search.is_finished() {
            self.map.look(&self.search, self.deepest);
            self.deepest = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{TEXTBOOK, search};

    #[test]
    fn lanes_keep_level_even_when_frames_run_out_of_time() {
        let mut race = Race::new(|strategy| Some(search(TEXTBOOK, strategy))).unwrap();
        for frame in 0..4000 {
            race.tick(0.05, || frame % 2 == 0);
            let is_level =
                |search: &Search| search.is_finished() || search.number() == race.clock();
            assert!(race.searches().all(is_level));
        }
        let lanes = race.lanes();
        assert_eq!(
            Vec::from_iter(lanes.iter().map(|lane| lane.place)),
            [6, 5, 1, 1, 4, 1].map(Some)
        );
        for lane in lanes {
            assert_eq!(lane.map.slices.last().unwrap().last_step, lane.frame.counts.steps);
        }
    }
}
