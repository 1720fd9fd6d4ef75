//! The transport of Watch: stepping, running at a speed, and seeking, a frame at a time.

use crate::board::Puzzle;
use crate::trace::{Player, Stepper, Strategy};
use crate::words::counted;

/// A position on the speed slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

const STEPS_A_SECOND: [u32; 12] = [1, 2, 4, 8, 15, 30, 60, 250, 1_000, 10_000, 100_000, 1_000_000];

impl Speed {
    pub const FLAT_OUT: Self = Self(STEPS_A_SECOND.len());

    pub fn at(notch: usize) -> Self {
        Self(notch.min(Self::FLAT_OUT.0))
    }

    pub fn notch(self) -> usize {
        self.0
    }

    fn steps_a_second(self) -> Option<u32> {
        STEPS_A_SECOND.get(self.0).copied()
    }

    pub fn label(self) -> String {
        match self.steps_a_second() {
            Some(steps) => counted(steps.into(), "step a second", "steps a second"),
            None => "flat out".into(),
        }
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Step,
    Back,
    RunOrPause,
    GoTo(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    /// `owed` is the part of a step that earlier frames have earned.
    Running {
        owed: f64,
    },
    Seeking(u64),
}

pub struct Playback {
    player: Player,
    motion: Motion,
}

impl Playback {
    pub fn new(puzzle: &Puzzle, strategy: Strategy, step: u64) -> Self {
        let motion = if step == 0 { Motion::Still } else { Motion::Seeking(step) };
        Self { player: Player::new(Stepper::new(puzzle, strategy)), motion }
    }

    pub fn search(&self) -> &Stepper {
        self.player.now()
    }

    /// Whether [`Self::tick`] has anything to do.
    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Still
    }

    pub fn control(&mut self, control: Control) {
        let here = self.search().counts().steps;
        self.motion = match control {
            Control::Step => Motion::Seeking(here + 1),
            Control::Back => Motion::Seeking(here.saturating_sub(1)),
            Control::GoTo(step) => Motion::Seeking(step),
            Control::RunOrPause if self.is_moving() => Motion::Still,
            Control::RunOrPause => {
                if self.search().is_finished() {
                    self.player.approach(0);
                }
                // The first step comes at once, so that the button is seen to work.
                Motion::Running { owed: 1.0 }
            }
        };
    }

    /// Moves on by `seconds` of the viewer's time, for as long as `has_time` allows.
    pub fn tick(&mut self, seconds: f64, speed: Speed, mut has_time: impl FnMut() -> bool) {
        let here = self.search().counts().steps;
        let target = match &mut self.motion {
            Motion::Still => return,
            Motion::Seeking(target) => *target,
            Motion::Running { owed } => speed.steps_a_second().map_or(u64::MAX, |rate| {
                // A tab that was hidden goes on from where it was, without a leap.
                let due = *owed + seconds.min(0.1) * f64::from(rate);
                *owed = due.fract();
                here + due as u64
            }),
        };
        let mut arrived = self.player.approach(target);
        while !arrived && has_time() {
            arrived = self.player.approach(target);
        }
        if arrived && (self.search().is_finished() || matches!(self.motion, Motion::Seeking(_))) {
            self.motion = Motion::Still;
        }
    }
}
