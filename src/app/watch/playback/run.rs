//! Running at a speed, until the end, a breakpoint or a question.

use super::{Control, Motion, Playback, Stepping, approach};
use crate::app::watch::speed::SpeedingUp;
use crate::app::watch::{Breakpoint, Breakpoints, predict};
use crate::trace::replay::{Goal, Source, Timeline};

/// A tab that was hidden goes on from where it was, without a leap.
pub const LONGEST_TICK_SECONDS: f64 = 0.1;
/// Running backwards may always cover this many steps in a frame.
const SHORTEST_REWIND: u64 = 1024;
/// A run by line that owes more lines than this in one frame goes by steps, as no one could tell.
const MOST_LINES_A_FRAME: u64 = 32;
/// About so many lines run for each step.
const LINES_A_STEP: u64 = 3;
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 64;
/// However fast the search has gone, its last returns can be seen.
const MOST_RETURNS_A_SECOND: f64 = 12.0;
/// Up to this rate, a step lasts long enough for a motion to finish.
const LEISURELY_RATE: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forwards,
    Backwards,
    ToBreakpoint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Run {
    direction: Direction,
    /// The part of a step that earlier frames have earned.
    owed: f64,
    speeding_up: SpeedingUp,
    /// In steps or lines a second.
    rate: f64,
}

impl Playback {
    pub fn is_leisurely(&self) -> bool {
        !matches!(self.motion, Motion::Running(run) if run.rate > LEISURELY_RATE)
    }

    pub fn is_running(&self) -> bool {
        matches!(self.motion, Motion::Running(_))
    }

    /// Whether it is running to a breakpoint, with no care for how that looks.
    pub(in crate::app::watch) fn is_hurrying(&self) -> bool {
        matches!(self.motion, Motion::Running(run) if run.direction == Direction::ToBreakpoint)
    }

    pub(super) fn is_rewinding(&self) -> bool {
        matches!(self.motion, Motion::Running(run) if run.direction == Direction::Backwards)
    }

    pub(super) fn run_or_pause(&mut self, stepping: Stepping) {
        if self.quiz.as_ref().is_some_and(|quiz| quiz.feedback.is_some())
            && self.has_question_ahead()
        {
            self.control(Control::NextQuestion, stepping);
        } else if self.is_moving() {
            self.stop();
        } else {
            if self.has_run_out(stepping.is_by_line || self.line > 0) {
                self.jump_to(0);
            }
            self.run(Direction::Forwards);
        }
    }

    pub(super) fn run(&mut self, direction: Direction) {
        // The first step comes at once, so that the button is seen to work.
        let speeding_up = SpeedingUp::default();
        self.start(Motion::Running(Run { direction, owed: 1.0, speeding_up, rate: 0.0 }));
    }

    pub(super) fn go_on_running(
        &mut self,
        mut run: Run,
        seconds: f64,
        stepping: Stepping,
        has_time: impl Fn() -> bool,
    ) -> Motion {
        let seconds = seconds.min(LONGEST_TICK_SECONDS);
        let is_unwinding = self.line > 0 && self.cursor.now().is_finished();
        let is_by_line =
            (stepping.is_by_line || is_unwinding) && run.direction != Direction::ToBreakpoint;
        let per_step = if is_by_line { LINES_A_STEP } else { 1 };
        run.rate = match (run.direction, stepping.speed) {
            (Direction::ToBreakpoint, _) => f64::INFINITY,
            (_, Some(speed)) => speed.steps_a_second().map_or(f64::INFINITY, f64::from),
            (direction, None) => {
                run.speeding_up.pass(seconds, self.steps_left(direction) as f64 * per_step as f64);
                run.speeding_up.rate
            }
        };
        if is_by_line && self.cursor.now().is_finished() {
            run.rate = run.rate.min(MOST_RETURNS_A_SECOND);
        }
        let mut due = u64::MAX;
        if run.rate.is_finite() {
            let earned = run.owed + seconds * run.rate;
            run.owed = earned.fract();
            due = earned as u64;
        }

        let goes_by_line = is_by_line && due <= MOST_LINES_A_FRAME;
        let count = if goes_by_line { due } else { due / per_step };
        let is_over = if run.direction == Direction::Backwards {
            self.go_back(count, goes_by_line)
        } else {
            let is_paused =
                self.go_forward(count, Stepping { is_by_line: goes_by_line, ..stepping }, has_time);
            is_paused || self.has_run_out(is_by_line)
        };
        if is_over { Motion::Still } else { Motion::Running(run) }
    }

    fn steps_left(&self, direction: Direction) -> u64 {
        let here = self.here();
        if direction == Direction::Backwards {
            here
        } else if self.timeline.is_complete() {
            self.timeline.length() - here
        } else {
            // The end is not known, so this supposes that the search is at most half done.
            self.timeline.span().saturating_sub(here).max(here)
        }
    }

    fn has_run_out(&self, is_by_line: bool) -> bool {
        let now = self.cursor.now();
        now.is_finished() && (!is_by_line || self.line + 1 == now.lines().len())
    }

    /// Returns whether it is back at the start.
    fn go_back(&mut self, count: u64, is_by_line: bool) -> bool {
        if is_by_line {
            for _ in 0..count {
                self.go_back_a_line();
            }
        } else if count > 0 {
            // Never past the checkpoint before, so that a frame replays one interval at most.
            let interval = self.timeline.interval().max(SHORTEST_REWIND);
            let checkpoint = self.here().saturating_sub(1) / interval * interval;
            self.jump_to(self.here().saturating_sub(count).max(checkpoint));
        }
        self.here() == 0 && self.line == 0
    }

    fn go_back_a_line(&mut self) {
        if self.line > 0 {
            self.line -= 1;
        } else if self.here() > 0 {
            self.jump_to(self.here() - 1);
            self.line = self.cursor.now().lines().len() - 1;
        }
    }

    /// Returns whether a breakpoint or a question has paused it.
    fn go_forward(&mut self, count: u64, stepping: Stepping, has_time: impl Fn() -> bool) -> bool {
        let next_question = || predict::next_question(self.cursor.now(), self.here() + 1);
        let pause_at = self.quiz.as_ref().and_then(|_| next_question()).unwrap_or(u64::MAX);
        if stepping.is_by_line || !stepping.breakpoints.0.is_empty() {
            let may_leap = !stepping.is_by_line && (stepping.speed.is_none() || self.is_hurrying());
            let last = self.here().saturating_add(count).min(pause_at - 1);
            let leapt = if may_leap {
                self.leap_short_of_breakpoints(last, stepping.breakpoints)
            } else {
                0
            };
            for taken in 1..=count - leapt {
                let has_moved = self.take_one(stepping);
                let is_late = taken % STEPS_BETWEEN_LOOKS_AT_THE_CLOCK == 0 && !has_time();
                if !has_moved || self.hit.is_some() || self.here() == pause_at || is_late {
                    break;
                }
            }
        } else if count > 0 {
            let goal = Goal::Step(self.here().saturating_add(count).min(pause_at));
            // A chosen speed has no timeline to leap along, so that flat out shows the search and not
            // just its end.
            let none = Timeline::default();
            let timeline = if stepping.speed.is_none() { &self.timeline } else { &none };
            approach(&mut self.cursor, goal, timeline, has_time);
            self.line = 0;
        }
        self.hit.is_some() || self.here() == pause_at
    }

    /// Goes along the timeline's checkpoints, as far as step `last`, while no breakpoint can lie between.
    /// Returns the number of steps gone.
    fn leap_short_of_breakpoints(&mut self, last: u64, breakpoints: &Breakpoints) -> u64 {
        let from = self.here();
        let ahead =
            self.timeline.checkpoints().iter().skip_while(|checkpoint| checkpoint.step <= from);
        let mut now = self.cursor.now();
        for checkpoint in ahead.take_while(|checkpoint| checkpoint.step <= last) {
            if !breakpoints.are_all_missed(now, &checkpoint.copy, checkpoint.deepest) {
                break;
            }
            now = &checkpoint.copy;
        }
        let to = now.number();
        if to > from {
            self.jump_to(to);
        }
        to - from
    }

    /// Goes on to the next line or step at which it might pause. Returns whether there was one.
    fn take_one(&mut self, Stepping { is_by_line, breakpoints, .. }: Stepping) -> bool {
        if is_by_line || breakpoints.has_lines() {
            for (index, line) in self.cursor.now().lines().iter().enumerate().skip(self.line + 1) {
                self.hit =
                    Some(Breakpoint::Line(line.role())).filter(|&line| breakpoints.has(line));
                if is_by_line || self.hit.is_some() {
                    self.line = index;
                    return true;
                }
            }
        }
        if self.cursor.now().is_finished() {
            return false;
        }
        let readings = breakpoints.readings(self.cursor.now());
        self.cursor.go_to(Goal::Step(self.here() + 1), &Timeline::default());
        self.line = 0;
        self.hit = breakpoints.hit_by_step(self.cursor.now(), &readings);
        true
    }
}
