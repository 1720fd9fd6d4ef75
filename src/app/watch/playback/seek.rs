//! Going straight to a moment: the next one, the one after a call, or one far away.

use super::{Motion, Playback, approach};
use crate::app::watch::Moment;
use crate::board::Cell;
use crate::trace::StepKind;
use crate::trace::listing::Role;
use crate::trace::recorded::Log;
use crate::trace::replay::{Act, Goal, Line, Source};

/// A seek that has lasted this long says where it is going.
const NOTICEABLE_SECONDS: f64 = 0.2;

/// A goal, as seen from the present step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skip {
    /// As a step, but all the way through a recursive call.
    Over,
    /// Until the running call has returned.
    Out,
    NextGuess,
    NextUndo,
    OutOfSubtree,
    NextChange(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Seek {
    goal: Goal,
    landing: Landing,
    seconds: f64,
}

/// The line to stop on, once the goal is reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Landing {
    /// This one, or the last if there are fewer.
    Line(usize),
    LastLine,
    /// The one where a call comes back to a caller that has `waiting` under it. When not stepping by line,
    /// the undo that follows stands for it, if there is one.
    Resume {
        waiting: usize,
        is_by_line: bool,
    },
}

/// A seek that is taking a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    /// `None` if only the search can tell.
    pub destination: Option<u64>,
    pub reached: u64,
}

impl Playback {
    pub fn journey(&self) -> Option<Journey> {
        let is_long =
            matches!(self.motion, Motion::Seeking(seek) if seek.seconds >= NOTICEABLE_SECONDS);
        let destination = self.destination().map(|moment| moment.step);
        is_long.then(|| Journey { destination, reached: self.here() })
    }

    pub(super) fn destination(&self) -> Option<Moment> {
        match self.motion {
            Motion::Seeking(Seek {
                goal: Goal::Step(step), landing: Landing::Line(line), ..
            }) if Goal::Step(step) != Goal::END => Some(Moment { step, line }),
            _ => None,
        }
    }

    pub(in crate::app::watch) fn go_to(&mut self, moment: Moment) {
        self.seek(Goal::Step(moment.step), Landing::Line(moment.line));
    }

    pub(super) fn seek(&mut self, goal: Goal, landing: Landing) {
        let seconds = if let Motion::Seeking(seek) = self.motion { seek.seconds } else { 0.0 };
        self.start(Motion::Seeking(Seek { goal, landing, seconds }));
    }

    /// After the last step, the returns are stepped through whatever the setting.
    pub(super) fn step(&mut self, is_by_line: bool) {
        let Moment { step, line } = self.position();
        let stays = self.frame.is_last || is_by_line && line + 1 < self.frame.lines.len();
        if stays && self.destination().is_none() {
            self.go_to(Moment { step, line: line.saturating_add(1) });
        } else {
            self.go_to(Moment::at(step + 1));
        }
    }

    pub(super) fn back(&mut self, is_by_line: bool) {
        let Moment { step, line } = self.position();
        if line > 0 && (is_by_line || self.frame.is_last) {
            self.go_to(Moment { step, line: line - 1 });
        } else if line > 0 || step == 0 {
            self.go_to(Moment::at(step));
        } else {
            self.seek(
                Goal::Step(step - 1),
                if is_by_line { Landing::LastLine } else { Landing::Line(0) },
            );
        }
    }

    pub(super) fn skip(&mut self, skip: Skip, is_by_line: bool) {
        if let Some(number) =
            self.log().and_then(|log| skip_in_log(log, self.here() as usize, skip))
        {
            return self.go_to(Moment::at(number as u64));
        }
        let line = self.line();
        let is_calling = line.act == Act::Call || !is_by_line && line.act == Act::Step(Role::Guess);
        let goal = match skip {
            Skip::Over if line.act == Act::CallAc3 => return self.finish_ac3(),
            Skip::Out if line.role().is_in_ac3() => return self.finish_ac3(),
            Skip::Over if is_calling => return self.go_on_until_back_in(line.waiting, is_by_line),
            Skip::Over => return self.step(is_by_line),
            Skip::Out if self.frame.is_last => return self.step(is_by_line),
            Skip::Out if line.waiting > 0 => {
                return self.go_on_until_back_in(line.waiting - 1, is_by_line);
            }
            Skip::Out => return self.seek(Goal::END, Landing::LastLine),
            Skip::NextGuess => Goal::next_guess(&self.frame),
            Skip::NextUndo => Goal::next_undo(&self.frame),
            Skip::OutOfSubtree => Goal::out_of_subtree(&self.frame),
            Skip::NextChange(cell) => Goal::next_change(&self.frame, cell),
        };
        self.seek(goal, Landing::Line(0));
    }

    fn go_on_until_back_in(&mut self, waiting: usize, is_by_line: bool) {
        self.seek(Goal::back_at(&self.frame, waiting), Landing::Resume { waiting, is_by_line });
    }

    /// Goes to the line of `solve` that gets its answer. That is at most a few thousand prunings away.
    fn finish_ac3(&mut self) {
        let mut ahead = self.cursor.now().clone();
        loop {
            let answered = |line: &Line| matches!(line.act, Act::NotStuck | Act::Step(Role::Stuck));
            let line = ahead.lines().iter().position(answered);
            if line.is_some() || !ahead.advance() {
                return self.go_to(Moment { step: ahead.number(), line: line.unwrap_or(0) });
            }
        }
    }

    pub(super) fn go_on_seeking(
        &mut self,
        seek: Seek,
        seconds: f64,
        has_time: impl Fn() -> bool,
    ) -> Motion {
        if !approach(&mut self.cursor, seek.goal, &self.timeline, has_time) {
            return Motion::Seeking(Seek { seconds: seek.seconds + seconds, ..seek });
        }
        // The return comes just before the undo that shows it to have happened.
        if matches!(seek.landing, Landing::Resume { is_by_line: true, .. })
            && self.cursor.now().step().kind() == StepKind::Undo
        {
            self.jump_to(self.here() - 1);
        }
        let lines = self.cursor.now().lines();
        self.line = match seek.landing {
            Landing::Line(line) => line.min(lines.len() - 1),
            Landing::LastLine => lines.len() - 1,
            Landing::Resume { waiting, .. } => {
                lines.iter().position(|line| line.waiting == waiting).unwrap_or(0)
            }
        };
        Motion::Still
    }
}

/// A student's calls are steps of their own, so these two skips go to the step that returns.
fn skip_in_log(log: &Log, here: usize, skip: Skip) -> Option<usize> {
    let call = match skip {
        Skip::Over => (here..=here + 1).find(|&step| log.function_called_at(step).is_some())?,
        Skip::Out if !log.functions.is_empty() => log.running_after(here) as usize,
        _ => return None,
    };
    Some(log.end_of_call(call))
}
