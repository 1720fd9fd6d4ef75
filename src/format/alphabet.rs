//! The ways to write digits, so that a puzzle can be answered as it was asked.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::board::{Digit, Grid};

/// How digits are written. It displays as its name.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    VariantArray,
)]
#[non_exhaustive]
pub enum Alphabet {
    /// `1` to `9`, then `A` to `G`.
    #[default]
    #[serde(rename = "1-G")]
    #[strum(serialize = "1-G")]
    Standard,
    /// `1` to `9`, then `a` to `g`.
    #[serde(rename = "1-g")]
    #[strum(serialize = "1-g")]
    LowerCase,
    /// `0` to `9`, then `A` to `F`.
    #[serde(rename = "0-F")]
    #[strum(serialize = "0-F")]
    FromZero,
    /// `A` to `P`.
    #[serde(rename = "A-P")]
    #[strum(serialize = "A-P")]
    Letters,
    /// `1` to `16`.
    #[serde(rename = "1-16")]
    #[strum(serialize = "1-16")]
    Numbers,
}

impl Alphabet {
    /// Its name in links and in JSON, such as `0-F`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The alphabet with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|alphabet| alphabet.name() == name)
    }

    /// How it writes a digit.
    pub fn symbol(self, digit: Digit) -> &'static str {
        const ABOVE_NINE: [&str; 7] = ["10", "11", "12", "13", "14", "15", "16"];
        let index = digit.index();
        match self {
            Self::Numbers if index >= 9 => ABOVE_NINE[index - 9],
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

/// A grid, and how its owner writes digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Sheet {
    pub grid: Grid,
    pub alphabet: Alphabet,
}

impl From<Grid> for Sheet {
    fn from(grid: Grid) -> Self {
        Self { grid, alphabet: Alphabet::Standard }
    }
}
