//! Version 2 of the save, which adds games and preferences to version 1.

use serde::{Deserialize, Serialize};

use super::version_1;
pub use super::version_1::{Board, History};

#[derive(Deserialize)]
pub struct Save {
    pub puzzle: History,
    pub earlier: Vec<Board>,
    /// Latest first.
    #[serde(default)]
    pub games: Vec<Game>,
    #[serde(default)]
    pub preferences: Preferences,
    pub mode: String,
    pub strategy: String,
    pub step: u64,
}

#[derive(Deserialize)]
pub struct Game {
    pub puzzle: Board,
    pub is_dealt: bool,
    pub seconds: u32,
    pub moves: Vec<(MoveKind, Vec<Change>)>,
    /// The moves after this many have been undone.
    pub played: usize,
    pub revision: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveKind {
    Own,
    Hint,
    /// At this many seconds.
    Restart(u32),
}

/// A cell as `row * 16 + column`; its entry; and its notes, with digit 1 in bit 0.
pub type Change = (u8, Option<u8>, u16);

#[derive(Default, Serialize, Deserialize)]
pub struct Preferences {
    pub hides_timer: bool,
    pub is_digit_first: bool,
}

impl From<version_1::Save> for Save {
    fn from(version_1::Save { puzzle, earlier, mode, strategy, step }: version_1::Save) -> Self {
        Self {
            puzzle,
            earlier,
            games: Vec::new(),
            preferences: Preferences::default(),
            mode,
            strategy,
            step,
        }
    }
}
