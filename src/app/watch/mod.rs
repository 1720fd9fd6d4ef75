//! The Watch tab. Its [`Playback`] is the one owner of the position, which the link and the save read.

mod breakpoints;
mod options;
mod own;
mod panes;
mod playback;
mod predict;
mod race;
mod speed;
mod subject;
#[cfg(test)]
mod tests;
mod tour;
mod zoom;

use std::rc::Rc;

use super::save::Save;
use super::{Clock, Link, Tab};
use crate::job::{IndexJob, Reply};
use crate::rules::Puzzle;
use crate::trace::listing::{Language, RuleLines};
use crate::trace::{Bug, CannotSearch, Strategy};
pub use breakpoints::{BreakHere, Breakpoint, Breakpoints};
pub use options::{Moment, Options, View, WatchPreferences};
pub use own::{OwnAction, OwnProgram, PythonNews, PythonRun, Reviewed};
pub use panes::{Pane, ShownPanes};
use playback::Stepping;
pub use playback::{Control, Indexing, Playback, Skip};
pub use predict::{Prediction, Question, Quiz};
pub use race::{Lane, Race};
pub use speed::Speed;
use subject::{playback, search};
pub use tour::{Stop, TOUR};
pub use zoom::Zoom;

/// Of a frame's 16 ms, the rest is for drawing.
const FRAME_BUDGET_MS: f64 = 2.5;
/// During a seek, or while the map is made, there is little to draw.
const QUIET_FRAME_BUDGET_MS: f64 = 12.0;
/// A press may take longer, since one late frame is better than showing a moment nobody asked for.
const PRESS_BUDGET_MS: f64 = 25.0;

#[derive(Clone, Debug, PartialEq)]
pub struct WatchState {
    puzzle: Puzzle,
    /// The puzzle's, kept because every frame asks for them.
    rule_lines: RuleLines,
    strategy: Strategy,
    pub playback: Result<Rc<Playback>, CannotSearch>,
    /// While there is one, it takes the playback's place on the screen.
    pub race: Option<Rc<Race>>,
    /// Until one is chosen, a run speeds up.
    pub speed: Option<Speed>,
    pub breakpoints: Breakpoints,
    pub options: Options,
    pub preferences: WatchPreferences,
    pub panes: ShownPanes,
    pub own: Rc<OwnProgram>,
    /// The id of the stop of the guided tour whose paragraph is shown.
    pub tour_stop: Option<usize>,
    /// The step to save until the playback has got anywhere.
    saved_step: u64,
    is_in_front: bool,
    clock: Clock,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WatchAction {
    Control(Control),
    SetStrategy(Strategy),
    SetSpeed(Option<Speed>),
    SetLanguage(Language),
    SetView(View),
    Toggle(Setting),
    ShowPane(Pane),
    /// Makes a pane fill the screen, or gives the screen back.
    Enlarge(Option<Pane>),
    /// Ends the innermost of a far seek, an enlarged pane and a presentation.
    Escape,

    ToggleBreakpoint(Breakpoint),
    ToggleBreakpointHere(BreakHere),
    ClearBreakpoints,

    SetBug(Option<Bug>),
    OpenOwnProgram,
    LeaveOwnProgram,
    Own(OwnAction),

    DismissWelcome,
    EndTour,
    StartRace,
    StopRace,
    CloseRace,

    /// The browser is about to draw, this many seconds after it last did.
    Tick(f64),
    Indexed(Reply<IndexJob>),
}

/// What is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    EverySolution,
    Predict,
    Heat,
    ByLine,
    AllControls,
    Enlarged,
}

impl WatchState {
    pub fn new(save: &Save, clock: Clock) -> Self {
        let saved = save.link();
        let puzzle = saved.puzzle.puzzle();
        let mut watch = Self {
            puzzle: puzzle.clone(),
            rule_lines: RuleLines::of(puzzle),
            strategy: saved.strategy,
            playback: playback(puzzle, saved.strategy, saved.options),
            race: None,
            speed: None,
            breakpoints: Breakpoints::default(),
            options: saved.options,
            preferences: save.watch,
            panes: ShownPanes::new(Pane::extra_for(saved.strategy, false)),
            own: Rc::new(OwnProgram::new(save.program.clone())),
            tour_stop: None,
            saved_step: saved.moment.step,
            is_in_front: false,
            clock,
        };
        watch.go_to(saved.moment);
        watch
    }

    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// The moment that the viewer is at, or is on the way to.
    pub fn position(&self) -> Moment {
        self.playback.as_ref().map_or(Moment::default(), |playback| playback.position())
    }

    /// One that has been reached, so that an endless seek does not come back at the next visit.
    pub fn step_to_save(&self) -> u64 {
        match &self.playback {
            _ if !self.options.is_correct_search() => 0,
            Ok(playback) if playback.position().step == self.saved_step => self.saved_step,
            Ok(playback) => playback.in_view().step,
            Err(_) => 0,
        }
    }

    /// Whether it needs a [`WatchAction::Tick`] before each frame.
    pub fn has_work(&self) -> bool {
        let has_work = match &self.race {
            Some(race) => !race.is_over(),
            None => self.playback.as_ref().is_ok_and(|playback| playback.has_work()),
        };
        self.is_in_front && !self.is_editing() && has_work
    }

    fn is_on(&self, setting: Setting) -> bool {
        match setting {
            Setting::EverySolution => self.options.seeks_every_solution,
            Setting::Predict => self.options.is_predicting,
            Setting::Heat => self.options.shows_heat,
            Setting::ByLine => self.options.is_by_line,
            Setting::AllControls => self.preferences.shows_all_controls,
            Setting::Enlarged => self.panes.is_enlarged,
        }
    }

    pub(super) fn apply(&mut self, action: WatchAction) {
        match action {
            WatchAction::Control(control) => self.control(control),
            WatchAction::SetStrategy(strategy) => {
                self.set_search(strategy, Options { bug: None, is_own: false, ..self.options });
            }
            WatchAction::SetSpeed(speed) => self.speed = speed,
            WatchAction::SetLanguage(language) => self.preferences.language = Some(language),
            WatchAction::SetView(view) => self.set_view(view),
            WatchAction::Toggle(setting) => self.toggle(setting),
            WatchAction::ShowPane(pane) => self.panes.show(pane),
            WatchAction::Enlarge(pane) => {
                self.panes.is_enlarged = pane.is_some();
                self.panes.show(pane.unwrap_or(self.panes.front()));
            }
            WatchAction::Escape => self.escape(),

            WatchAction::ToggleBreakpoint(breakpoint) => self.breakpoints.toggle(breakpoint),
            WatchAction::ToggleBreakpointHere(here) => {
                if let Some(breakpoint) = self.breakpoint_here(here) {
                    self.breakpoints.toggle(breakpoint);
                }
            }
            WatchAction::ClearBreakpoints => self.breakpoints = Breakpoints::default(),

            WatchAction::SetBug(bug) => self.set_subject(bug, false),
            WatchAction::OpenOwnProgram => self.set_subject(None, true),
            WatchAction::LeaveOwnProgram => self.set_subject(None, false),
            WatchAction::Own(action) => self.change_own_program(action),

            WatchAction::DismissWelcome => self.preferences.is_introduced = true,
            WatchAction::EndTour => self.tour_stop = None,
            WatchAction::StartRace => {
                self.control(Control::Pause);
                self.race =
                    Race::new(|strategy| search(&self.shown_puzzle(), strategy, self.options).ok())
                        .map(Rc::new);
            }
            WatchAction::StopRace => {
                if let Some(race) = &mut self.race {
                    Rc::make_mut(race).stop();
                }
            }
            WatchAction::CloseRace => self.race = None,
            WatchAction::Tick(seconds) => {
                let is_drawing = self.race.is_some()
                    || self
                        .playback
                        .as_ref()
                        .is_ok_and(|playback| playback.is_running() && !playback.is_hurrying());
                self.tick(
                    seconds,
                    if is_drawing { FRAME_BUDGET_MS } else { QUIET_FRAME_BUDGET_MS },
                );
            }
            WatchAction::Indexed(reply) => {
                if let Ok(playback) = &mut self.playback {
                    Rc::make_mut(playback).take_reply(reply);
                }
            }
        }
    }

    /// The breakpoint of this sort that fits what is in view.
    fn breakpoint_here(&self, here: BreakHere) -> Option<Breakpoint> {
        let playback = self.playback.as_ref().ok()?;
        let step = playback.frame.step;
        Some(match here {
            BreakHere::Line => Breakpoint::Line(
                Some(playback.line().role()).filter(|role| self.stops().contains(role))?,
            ),
            BreakHere::Cell => {
                let cell = playback.chosen.or(step.cell());
                Breakpoint::Cell(cell.filter(|&cell| self.shown_clues().digit(cell).is_none())?)
            }
            BreakHere::Depth => Breakpoint::Depth(step.depth()),
            BreakHere::Kind => Breakpoint::Kind((step.number() > 0).then(|| step.kind())?),
        })
    }

    /// The document has another puzzle now.
    pub(super) fn start_puzzle(&mut self, puzzle: &Puzzle) {
        if !puzzle.is_classic() && !self.options.is_correct_search() {
            self.set_subject(None, false);
        }
        self.puzzle = puzzle.clone();
        self.rule_lines = RuleLines::of(puzzle);
        // Someone who comes from Solve with a new puzzle expects the plain lesson.
        if !self.is_in_front {
            self.options.seeks_every_solution = false;
            self.options.is_predicting = false;
            self.options.bug = None;
        }
        Rc::make_mut(&mut self.own).forget_run();
        self.start_again();
        self.race = None;
        self.tour_stop = None;
        self.breakpoints.0.retain(|breakpoint| !matches!(breakpoint, Breakpoint::Cell(_)));
    }

    /// The document already has the link's puzzle.
    pub(super) fn follow_link(&mut self, link: &Link) {
        if link.tab != Tab::Watch {
            self.tour_stop = None;
            return;
        }
        self.race = None;
        self.panes.is_enlarged = false;
        // On a phone, the tour is started from controls that lie over the pane that it speaks of.
        if self.tour_stop.is_none() && link.tour.is_some() {
            self.preferences.shows_all_controls = false;
        }
        self.tour_stop = link.tour;
        self.preferences.language = link.language.or(self.preferences.language);
        self.set_search(link.strategy, Options { view: self.options.view, ..link.options });
        self.set_view(link.options.view);
        self.panes.show(link.pane);
        self.preferences.is_introduced |= self.tour_stop.is_some();
        // No program travels in a link, so its step means nothing here.
        if !self.options.is_own {
            self.go_to(link.moment);
        }
    }

    /// Out of sight, Watch stands still and keeps no worker busy.
    pub(super) fn set_in_front(&mut self, is_in_front: bool) {
        let has_just_come = is_in_front && !self.is_in_front;
        self.is_in_front = is_in_front;
        if !is_in_front {
            self.race = None;
            self.set_view(View::Page);
        }
        let is_shown = is_in_front && !self.is_editing();
        if let Ok(playback) = &mut self.playback
            && playback.is_shown() != is_shown
        {
            Rc::make_mut(playback).set_shown(is_shown);
        }
        if has_just_come {
            self.tick(0.0, PRESS_BUDGET_MS);
        }
    }

    /// An embedded page stays one, as it has not read the save.
    fn set_view(&mut self, view: View) {
        if self.options.view != View::Embed {
            self.options.view = view;
        }
    }

    fn toggle(&mut self, setting: Setting) {
        let is_on = !self.is_on(setting);
        match setting {
            Setting::EverySolution => {
                // The two searches are the same as far as the first solution.
                let step = self.position().step;
                self.set_search(
                    self.strategy,
                    Options { seeks_every_solution: is_on, ..self.options },
                );
                self.go_to(Moment::at(step));
            }
            Setting::Predict => {
                self.set_search(self.strategy, Options { is_predicting: is_on, ..self.options });
                if is_on {
                    self.control(Control::NextQuestion);
                }
            }
            Setting::Heat => self.options.shows_heat = is_on,
            Setting::ByLine => self.options.is_by_line = is_on && !self.options.is_own,
            Setting::AllControls => self.preferences.shows_all_controls = is_on,
            Setting::Enlarged => self.panes.is_enlarged = is_on,
        }
    }

    fn escape(&mut self) {
        if self.playback.as_ref().is_ok_and(|playback| playback.journey().is_some()) {
            self.control(Control::Pause);
        } else if self.panes.is_enlarged {
            self.panes.is_enlarged = false;
        } else {
            self.set_view(View::Page);
        }
    }

    fn go_to(&mut self, moment: Moment) {
        if let Ok(playback) = &mut self.playback {
            Rc::make_mut(playback).go_to(moment);
        }
        self.tick(0.0, PRESS_BUDGET_MS);
    }

    /// Most controls finish here and now, without waiting for a frame.
    fn control(&mut self, control: Control) {
        if matches!(control, Control::Zoom(_)) {
            self.panes.show(Pane::Map);
        }
        self.drive(|playback, stepping| playback.control(control, stepping));
        self.tick(0.0, PRESS_BUDGET_MS);
    }

    fn tick(&mut self, seconds: f64, budget_ms: f64) {
        if !self.has_work() {
            return;
        }
        let has_time = self.clock.budget(budget_ms);
        match &mut self.race {
            Some(race) => Rc::make_mut(race).tick(seconds, has_time),
            None => self.drive(|playback, stepping| playback.tick(seconds, stepping, has_time)),
        }
    }

    fn drive(&mut self, change: impl FnOnce(&mut Playback, Stepping)) {
        if let Ok(playback) = &mut self.playback {
            let is_by_line = self.options.is_by_line;
            change(
                Rc::make_mut(playback),
                Stepping { speed: self.speed, is_by_line, breakpoints: &self.breakpoints },
            );
        }
    }
}
