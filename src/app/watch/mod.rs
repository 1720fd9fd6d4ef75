//! The Watch tab. Its [`Playback`] is the one owner of the position, which the link and the save read.

mod playback;
mod predict;
mod race;
mod speed;
#[cfg(test)]
mod tests;
mod tour;

use std::rc::Rc;

use super::{Clock, Document, Link, Tab};
use crate::board::{Clash, Grid};
use crate::job::{IndexJob, Reply};
use crate::trace::listing::Language;
use crate::trace::replay::Goal;
use crate::trace::{Search, Strategy};
pub use playback::{Control, Indexing, Playback, Skip};
pub use predict::{Prediction, Quiz};
pub use race::{Lane, Race};
pub use speed::Speed;
pub use tour::TOUR;

/// Of a frame's 16 ms, the rest is for drawing.
const FRAME_BUDGET_MS: f64 = 2.5;
/// A press may take longer, since one late frame is better than showing a moment nobody asked for.
const PRESS_BUDGET_MS: f64 = 25.0;

#[derive(Clone, Debug, PartialEq)]
pub struct WatchState {
    strategy: Strategy,
    /// Clues that clash cannot be searched.
    pub playback: Result<Rc<Playback>, Clash>,
    /// While there is one, it takes the playback's place on the screen.
    pub race: Option<Rc<Race>>,
    pub speed: Speed,
    pub language: Language,
    pub shows_heat: bool,
    /// The stop of the guided tour whose paragraph is shown, from 1.
    pub tour_stop: Option<usize>,
    is_in_front: bool,
    clock: Clock,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WatchAction {
    Control(Control),
    SetStrategy(Strategy),
    SetSpeed(Speed),
    SetLanguage(Language),
    ToggleHeat,
    EndTour,
    StartRace,
    StopRace,
    CloseRace,

    /// The browser is about to draw, this many seconds after it last did.
    Tick(f64),
    Indexed(Reply<IndexJob>),
}

impl WatchState {
    pub fn new(grid: &Grid, strategy: Strategy, step: u64, clock: Clock) -> Self {
        let mut watch = Self {
            strategy,
            playback: playback(grid, strategy),
            race: None,
            speed: Speed::default(),
            language: Language::default(),
            shows_heat: false,
            tour_stop: None,
            is_in_front: false,
            clock,
        };
        watch.control(Control::GoTo(Goal::Step(step)));
        watch
    }

    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// The number of the step that the viewer is at, or is on the way to.
    pub fn position(&self) -> u64 {
        self.playback.as_ref().map_or(0, |playback| playback.position())
    }

    /// Whether it needs a [`WatchAction::Tick`] before each frame.
    pub fn is_moving(&self) -> bool {
        let is_racing = self.race.as_ref().is_some_and(|race| !race.is_over());
        let is_playing = self.playback.as_ref().is_ok_and(|playback| playback.is_moving());
        self.is_in_front && (is_racing || is_playing)
    }

    pub(super) fn apply(&mut self, action: WatchAction, document: &Document) {
        match action {
            WatchAction::Control(control) => self.control(control),
            WatchAction::SetStrategy(strategy) => self.set_strategy(strategy, document.grid()),
            WatchAction::SetSpeed(speed) => self.speed = speed,
            WatchAction::SetLanguage(language) => self.language = language,
            WatchAction::ToggleHeat => self.shows_heat = !self.shows_heat,
            WatchAction::EndTour => self.tour_stop = None,
            WatchAction::StartRace => {
                self.control(Control::Pause);
                self.race = Race::new(document.grid()).ok().map(Rc::new);
            }
            WatchAction::StopRace => {
                if let Some(race) = &mut self.race {
                    Rc::make_mut(race).stop();
                }
            }
            WatchAction::CloseRace => self.race = None,
            WatchAction::Tick(seconds) => self.tick(seconds, FRAME_BUDGET_MS),
            WatchAction::Indexed(reply) => {
                if let Some(playback) = self.playback_mut() {
                    playback.take_reply(reply);
                }
            }
        }
    }

    /// The document has another puzzle now.
    pub(super) fn start_puzzle(&mut self, grid: &Grid) {
        self.playback = playback(grid, self.strategy);
        self.race = None;
        self.tour_stop = None;
    }

    /// The document already has the link's puzzle.
    pub(super) fn follow_link(&mut self, link: &Link) {
        self.tour_stop = link.tour;
        if link.tab == Tab::Watch {
            self.race = None;
            self.set_strategy(link.strategy, &link.puzzle.grid);
            self.control(Control::GoTo(Goal::Step(link.step)));
        }
    }

    /// Out of sight, Watch stands still and keeps no worker busy.
    pub(super) fn set_in_front(&mut self, is_in_front: bool) {
        let has_just_come = is_in_front && !self.is_in_front;
        self.is_in_front = is_in_front;
        if !is_in_front {
            self.race = None;
        }
        if let Ok(playback) = &mut self.playback
            && playback.is_shown() != is_in_front
        {
            Rc::make_mut(playback).set_shown(is_in_front);
        }
        if has_just_come {
            self.tick(0.0, PRESS_BUDGET_MS);
        }
    }

    fn set_strategy(&mut self, strategy: Strategy, grid: &Grid) {
        if strategy != self.strategy {
            self.strategy = strategy;
            self.playback = playback(grid, strategy);
        }
    }

    /// Most controls finish here and now, without waiting for a frame.
    fn control(&mut self, control: Control) {
        if let Some(playback) = self.playback_mut() {
            playback.control(control);
        }
        self.tick(0.0, PRESS_BUDGET_MS);
    }

    fn tick(&mut self, seconds: f64, budget_ms: f64) {
        if !self.is_moving() {
            return;
        }
        let has_time = self.clock.budget(budget_ms);
        if let Some(race) = &mut self.race {
            Rc::make_mut(race).tick(seconds, has_time);
        } else if let Ok(playback) = &mut self.playback {
            Rc::make_mut(playback).tick(seconds, self.speed, has_time);
        }
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.playback.as_mut().ok().map(Rc::make_mut)
    }
}

fn playback(grid: &Grid, strategy: Strategy) -> Result<Rc<Playback>, Clash> {
    Ok(Rc::new(Playback::new(Search::new(grid, strategy)?)))
}
