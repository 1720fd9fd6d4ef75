//! The part of the address after `#`: `p=LINE`, and optionally `digits`, `mode`, `strategy`, `step` and `tour`.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::format::{Alphabet, ReadError, Sheet, read_line_form};
use crate::trace::Strategy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Solve,
    Watch,
    Play,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Solve, Self::Watch, Self::Play];

    pub fn title(self) -> &'static str {
        ["Solve", "Watch", "Play"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub puzzle: Sheet,
    pub mode: Mode,
    pub strategy: Strategy,
    pub step: u64,
    /// The stop of the guided tour whose paragraph is shown, from 1.
    pub tour: Option<usize>,
}

impl Link {
    /// `None` when the fragment names no puzzle. Keys and values that are not known are ignored.
    pub fn read(fragment: &str) -> Option<Result<Self, ReadError>> {
        let pairs =
            || fragment.trim_start_matches('#').split('&').filter_map(|pair| pair.split_once('='));
        let value = |key: &str| pairs().find(|pair| pair.0 == key).map(|pair| pair.1);
        Some(read_line_form(value("p")?).map(|grid| Self {
            puzzle: Sheet {
                grid,
                alphabet: value("digits").and_then(Alphabet::named).unwrap_or_default(),
            },
            mode: match value("mode") {
                Some("watch") => Mode::Watch,
                Some("play") => Mode::Play,
                _ => Mode::Solve,
            },
            strategy: value("strategy").and_then(Strategy::named).unwrap_or_default(),
            step: value("step").and_then(|step| step.parse().ok()).unwrap_or(0),
            tour: value("tour").and_then(|stop| stop.parse().ok()),
        }))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.puzzle.grid.to_string();
        write!(f, "#p={line}")?;
        if self.puzzle.alphabet != Alphabet::Standard {
            write!(f, "&digits={}", self.puzzle.alphabet.name())?;
        }
        match self.mode {
            // Chat and mail programs take a final dot for the end of the sentence.
            Mode::Solve if line.ends_with('.') => write!(f, "&mode=solve"),
            Mode::Solve => Ok(()),
            Mode::Play => write!(f, "&mode=play"),
            Mode::Watch => {
                write!(f, "&mode=watch&strategy={}&step={}", self.strategy.name(), self.step)?;
                self.tour.map_or(Ok(()), |stop| write!(f, "&tour={stop}"))
            }
        }
    }
}
