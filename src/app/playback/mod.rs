//! The transport of Watch: stepping, running at a speed, and seeking, a frame at a time.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::predict::{self, Prediction, Quiz};
use super::{JobEvent, Speed};
use crate::board::Cell;
use crate::job::{Reply, Request};
use crate::trace::{
    Search, Step,
    replay::{Cursor, Goal, Source, Timeline},
};
use crate::words::page::grouped;

const LONGEST_DOWNLOAD: u64 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Step,
    Back,
    RunOrPause,
    Pause,
    /// Runs backwards.
    Rewind,
    GoTo(Goal),

    /// Picks the cell whose next change can be skipped to.
    Choose(Cell),
    MoveChoice(isize, isize),

    SetPredicting(bool),
    Predict(Prediction),
    NextQuestion,

    StopLookingAhead,
    LookFurther,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    /// `owed` is the part of a step that earlier frames have earned.
    Running {
        backwards: bool,
        owed: f64,
    },
    Seeking(Goal),
}

/// The worker's part in filling the timeline.
#[derive(Clone, Debug, PartialEq)]
pub enum Lookahead {
    Running(Request),
    Idle,
    Failed(String),
}

pub struct Playback {
    player: Cursor<Search>,
    motion: Motion,
    pub timeline: Timeline<Search>,
    pub lookahead: Lookahead,
    pub chosen: Option<Cell>,
    /// Present while the viewer is predicting.
    pub quiz: Option<Quiz>,
}

impl Playback {
    pub fn new(start: Search) -> Self {
        let mut playback = Self {
            player: Cursor::new(start),
            motion: Motion::Still,
            timeline: Timeline::default(),
            lookahead: Lookahead::Idle,
            chosen: None,
            quiz: None,
        };
        playback.control(Control::LookFurther);
        playback
    }

    pub fn search(&self) -> &Search {
        self.player.now()
    }

    /// Whether [`Self::tick`] has anything to do.
    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Still
    }

    /// The steps that the timeline's slider covers.
    pub fn span(&self) -> u64 {
        self.timeline.span().max(self.search().number())
    }

    /// The step that the viewer is at, or has asked for and is on the way to.
    pub fn heading(&self) -> u64 {
        match self.motion {
            Motion::Seeking(goal @ Goal::Step(number)) if goal != Goal::END => number,
            _ => self.search().number(),
        }
    }

    /// The cell that the viewer is being asked about.
    pub fn question(&self) -> Option<Cell> {
        self.quiz.as_ref().filter(|quiz| quiz.feedback.is_none() && !self.is_moving())?;
        predict::question(self.search())
    }

    pub fn request(&self) -> Option<Request> {
        match &self.lookahead {
            Lookahead::Running(request) => Some(request.clone()),
            Lookahead::Idle | Lookahead::Failed(_) => None,
        }
    }

    pub fn learn(&mut self, event: JobEvent) {
        match event {
            _ if !matches!(self.lookahead, Lookahead::Running(_)) => {}
            JobEvent::Reply(Reply::Scouted(part)) => self.timeline.extend(part),
            JobEvent::Reply(_) => self.lookahead = Lookahead::Idle,
            JobEvent::Failed(why) => self.lookahead = Lookahead::Failed(why),
            JobEvent::Slow => {}
        }
    }

    pub fn control(&mut self, control: Control) {
        let here = self.search().number();
        // The first step comes at once, so that the button is seen to work.
        let running = |backwards| Motion::Running { backwards, owed: 1.0 };
        let has_feedback = self.quiz.as_ref().is_some_and(|quiz| quiz.feedback.is_some());
        match control {
            Control::RunOrPause if has_feedback => self.control(Control::NextQuestion),
            Control::RunOrPause if self.is_moving() => self.start(Motion::Still),
            Control::RunOrPause => {
                if self.search().is_finished() {
                    self.arrive_at(0);
                }
                self.start(running(false));
            }
            Control::Rewind if matches!(self.motion, Motion::Running { backwards: true, .. }) => {
                self.start(Motion::Still)
            }
            Control::Rewind => self.start(running(true)),
            Control::Pause => self.motion = Motion::Still,
            Control::Step => self.start(Motion::Seeking(Goal::Step(here + 1))),
            Control::Back => self.start(Motion::Seeking(Goal::Step(here.saturating_sub(1)))),
            Control::GoTo(goal) => self.start(Motion::Seeking(goal)),

            Control::Choose(cell) => self.chosen = Some(cell).filter(|_| self.chosen != Some(cell)),
            Control::MoveChoice(down, right) => {
                let shape = self.search().grid().shape();
                self.chosen =
                    Some(self.chosen.map_or(Cell::FIRST, |cell| shape.moved(cell, down, right)));
            }

            Control::SetPredicting(false) => self.quiz = None,
            Control::SetPredicting(true) => {
                self.quiz = Some(Quiz::default());
                self.control(Control::NextQuestion);
            }
            Control::NextQuestion => {
                self.control(Control::GoTo(Goal::Step(predict::next_question(self.search(), here))))
            }
            Control::Predict(prediction) => {
                if let (Some(cell), Some(quiz)) = (self.question(), &mut self.quiz) {
                    let outcome = quiz.mark(self.player.now(), cell, prediction);
                    self.arrive_at(outcome);
                }
            }

            Control::StopLookingAhead => {
                self.lookahead = Lookahead::Idle;
                if matches!(self.motion, Motion::Seeking(_)) {
                    self.start(Motion::Still);
                }
            }
            Control::LookFurther => {
                self.lookahead = Lookahead::Running(Request::LookAhead(Box::new(
                    self.timeline.indexer(self.player.start()),
                )));
            }
        }
    }

    /// Moves on by `seconds` of the viewer's time, for as long as `has_time` allows.
    pub fn tick(&mut self, seconds: f64, speed: Speed, mut has_time: impl FnMut() -> bool) {
        let here = self.search().number();
        let mut approach = |player: &mut Cursor<Search>, goal, timeline: &Timeline<Search>| {
            while !player.approach(goal, timeline) {
                if !has_time() {
                    return false;
                }
            }
            true
        };
        let has_stopped = match &mut self.motion {
            Motion::Still => true,
            Motion::Seeking(goal) => approach(&mut self.player, *goal, &self.timeline),
            Motion::Running { backwards, owed } => {
                let due = speed.steps_a_second().map(|rate| {
                    // A tab that was hidden goes on from where it was, without a leap.
                    let due = *owed + seconds.min(0.1) * f64::from(rate);
                    *owed = due.fract();
                    due as u64
                });
                if *backwards {
                    // Never past the checkpoint before, so that a frame replays one interval at most.
                    let stride = self.timeline.interval().max(1024);
                    let checkpoint = here.saturating_sub(1) / stride * stride;
                    self.arrive_at(here.saturating_sub(due.unwrap_or(u64::MAX)).max(checkpoint));
                    self.search().number() == 0
                } else {
                    let pause_at = self
                        .quiz
                        .as_ref()
                        .map_or(u64::MAX, |_| predict::next_question(self.player.now(), here + 1));
                    // With no timeline to leap along, so that flat out shows the search and not just its end.
                    let goal = Goal::Step(due.map_or(u64::MAX, |due| here + due).min(pause_at));
                    approach(&mut self.player, goal, &Timeline::default());
                    self.search().is_finished() || self.search().number() == pause_at
                }
            }
        };
        if has_stopped {
            self.motion = Motion::Still;
        }
    }

    /// The stretch to offer for download: a thousand steps round the present one.
    pub fn stretch(&self) -> RangeInclusive<u64> {
        let first = self.search().number().saturating_sub(500).max(1);
        let end = if self.timeline.is_complete() { self.timeline.length() } else { u64::MAX };
        first..=end.min(first + 999)
    }

    pub fn transcript(&self, steps: RangeInclusive<u64>) -> Result<Vec<Step>, String> {
        let (first, last) = (*steps.start().max(&1), *steps.end());
        let (known, here) = (self.timeline.length(), self.search().number());
        if last < first {
            return Err("The last step comes before the first.".into());
        } else if last - first >= LONGEST_DOWNLOAD {
            return Err(format!(
                "A download has at most {} steps. The clew command has no limit.",
                grouped(LONGEST_DOWNLOAD)
            ));
        } else if first > known && first.abs_diff(here) > 1000 {
            return Err(format!("The timeline only reaches step {}.", grouped(known)));
        }
        let mut player = self.player.clone();
        player.go_to(Goal::Step(first - 1), &self.timeline);
        Ok(player.now().clone().take_while(|step| step.number() <= last).collect())
    }

    fn start(&mut self, motion: Motion) {
        self.motion = motion;
        if let Some(quiz) = &mut self.quiz {
            quiz.feedback = None;
        }
    }

    /// For short moves only: it keeps to no time budget.
    fn arrive_at(&mut self, number: u64) {
        while !self.player.approach(Goal::Step(number), &self.timeline) {}
    }
}
