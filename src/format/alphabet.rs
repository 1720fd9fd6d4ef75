//! The ways to write digits, so that a puzzle can be answered as it was asked.

use serde::{Deserialize, Serialize};

use crate::board::{Digit, Grid};

/// The names are those in links and saves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alphabet {
    #[default]
    #[serde(rename = "1-G")]
    Standard,
    #[serde(rename = "1-g")]
    LowerCase,
    #[serde(rename = "0-F")]
    FromZero,
    #[serde(rename = "A-P")]
    Letters,
    #[serde(rename = "1-16")]
    Numbers,
}

impl Alphabet {
    pub const ALL: [Self; 5] =
        [Self::Standard, Self::LowerCase, Self::FromZero, Self::Letters, Self::Numbers];

    pub fn name(self) -> &'static str {
        ["1-G", "1-g", "0-F", "A-P", "1-16"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|alphabet| alphabet.name() == name)
    }

    pub fn symbol(self, digit: Digit) -> &'static str {
        let index = digit.index();
        match self {
            Self::Numbers if index >= 9 => &"10111213141516"[2 * (index - 9)..][..2],
            _ => &self.keys()[index..=index],
        }
    }

    /// The digit that one character stands for, in either case. Numbers above 9 are typed as letters.
    pub fn digit(self, sign: char) -> Option<Digit> {
        self.keys().chars().position(|key| key.eq_ignore_ascii_case(&sign)).map(Digit::from_index)
    }

    fn keys(self) -> &'static str {
        match self {
            Self::Standard | Self::Numbers => "123456789ABCDEFG",
            Self::LowerCase => "123456789abcdefg",
            Self::FromZero => "0123456789ABCDEF",
            Self::Letters => "ABCDEFGHIJKLMNOP",
        }
    }
}

/// A grid, and how its owner writes digits. Saves hold this, so its field names are part of their format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub grid: Grid,
    pub alphabet: Alphabet,
}

impl Sheet {
    /// Another grid, written the same way.
    pub fn with(self, grid: Grid) -> Self {
        Self { grid, ..self }
    }
}

impl From<Grid> for Sheet {
    fn from(grid: Grid) -> Self {
        Self { grid, alphabet: Alphabet::Standard }
    }
}
