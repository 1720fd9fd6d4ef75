//! Version 3 of the save. It adds covered notes, each game's grade and date, Watch's settings, the
//! student's program and the entries in Solve to version 2.
//!
//! A backup file is one [`Save`] with everything in it. In the browser, `store.rs` keeps the games, and
//! their moves, under keys of their own.

use serde::{Deserialize, Serialize};

use super::version_2;
pub use super::version_2::{Board, MoveKind, Preferences};

#[derive(Deserialize)]
pub struct Save {
    pub puzzle: History,
    pub earlier: Vec<Paper>,
    pub preferences: Preferences,
    pub mode: String,
    pub strategy: String,
    pub step: u64,
    #[serde(default)]
    pub watch: Watch,
    /// Latest first.
    #[serde(default)]
    pub games: Vec<WholeGame>,
}

#[derive(Deserialize)]
pub struct History {
    pub past: Vec<Paper>,
    pub present: Paper,
    /// Nearest last.
    pub future: Vec<Paper>,
}

#[derive(Deserialize)]
pub struct Paper {
    /// The clues, in the line form.
    pub grid: String,
    /// As in a link's `digits`.
    pub alphabet: String,
    /// The clues and the entries together, if there are entries.
    #[serde(default)]
    pub with_entries: Option<String>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    pub language: Option<String>,
    pub seeks_every_solution: bool,
    pub shows_all_controls: bool,
    pub is_introduced: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<String>,
}

impl Watch {
    pub fn is_untouched(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Deserialize)]
pub struct WholeGame {
    pub game: Game,
    pub moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub puzzle: Board,
    pub is_dealt: bool,
    pub grade: Option<String>,
    /// In seconds since 1970 began.
    pub last_played: Option<u64>,
    pub seconds: u32,
    /// How many moves it has. Those after the first `played` have been undone.
    pub length: usize,
    pub played: usize,
    pub revision: u32,
}

pub type Move = (MoveKind, Vec<Change>);

/// A cell as `row * 16 + column`; its entry, or 0; its notes, with digit 1 in bit 0; and likewise the
/// notes that entries cover.
pub type Change = (u8, u8, u16, u16);

impl From<version_2::Save> for Save {
    fn from(old: version_2::Save) -> Self {
        let papers = |boards: Vec<Board>| boards.into_iter().map(Paper::from).collect();
        Self {
            puzzle: History {
                past: papers(old.puzzle.past),
                present: old.puzzle.present.into(),
                future: papers(old.puzzle.future),
            },
            earlier: papers(old.earlier),
            preferences: old.preferences,
            mode: old.mode,
            strategy: old.strategy,
            step: old.step,
            watch: Watch::default(),
            games: old.games.into_iter().map(WholeGame::from).collect(),
        }
    }
}

impl From<Board> for Paper {
    fn from(Board { grid, alphabet }: Board) -> Self {
        Self { grid, alphabet, with_entries: None }
    }
}

impl From<version_2::Game> for WholeGame {
    fn from(old: version_2::Game) -> Self {
        let game = Game {
            puzzle: old.puzzle,
            is_dealt: old.is_dealt,
            grade: None,
            last_played: None,
            seconds: old.seconds,
            length: old.moves.len(),
            played: old.played,
            revision: old.revision,
        };
        let change = |(cell, entry, notes): version_2::Change| (cell, entry.unwrap_or(0), notes, 0);
        let moves = old.moves.into_iter();
        let moves = moves.map(|(kind, changes)| (kind, changes.into_iter().map(change).collect()));
        Self { game, moves: moves.collect() }
    }
}
