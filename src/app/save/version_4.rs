//! Version 4 of the save. It adds the rules of variants to version 3.
//!
//! The boards of a history mostly share their rules, so each set is stored once, and named by its place.
//! A game has its rules with it, as the list of games is stored apart.

use serde::{Deserialize, Serialize};

use super::version_3;
pub use super::version_3::Game as GameDetails;
pub use super::version_3::{Board, Change, Move, MoveKind, Preferences, Watch};

pub const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub puzzle: History,
    pub earlier: Vec<Paper>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rules>,
    pub preferences: Preferences,
    pub mode: String,
    pub strategy: String,
    pub step: u64,
    #[serde(default, skip_serializing_if = "Watch::is_untouched")]
    pub watch: Watch,
    /// Latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<WholeGame>,
}

#[derive(Serialize, Deserialize)]
pub struct History {
    pub past: Vec<Paper>,
    pub present: Paper,
    /// Nearest last.
    pub future: Vec<Paper>,
}

#[derive(Serialize, Deserialize)]
pub struct Paper {
    /// The clues, in the line form.
    pub grid: String,
    /// As in a link's `digits`.
    pub alphabet: String,
    /// The clues and the entries together, if there are entries.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with_entries: Option<String>,
    /// A place in [`Save::rules`]. A classic puzzle has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct Rules {
    /// The text form of an empty board with these rules.
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unread: Option<Unread>,
}

#[derive(Serialize, Deserialize)]
pub struct Unread {
    pub rule_text: String,
    /// Each kind's name, as in a link's `unread`, with how many there are.
    pub drawings: Vec<(String, u32)>,
    /// In the line form.
    pub solution: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct WholeGame {
    pub game: Game,
    pub moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    #[serde(flatten)]
    pub details: GameDetails,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// What its moves are stored under. For a classic puzzle that is its grid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

impl Game {
    pub fn name(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.details.puzzle.grid)
    }
}

impl From<version_3::WholeGame> for WholeGame {
    fn from(version_3::WholeGame { game, moves }: version_3::WholeGame) -> Self {
        Self { game: Game { details: game, rules: None, name: None }, moves }
    }
}

impl From<version_3::Save> for Save {
    fn from(old: version_3::Save) -> Self {
        let papers = |papers: Vec<version_3::Paper>| papers.into_iter().map(Paper::from).collect();
        Self {
            version: VERSION,
            puzzle: History {
                past: papers(old.puzzle.past),
                present: old.puzzle.present.into(),
                future: papers(old.puzzle.future),
            },
            earlier: papers(old.earlier),
            rules: Vec::new(),
            preferences: old.preferences,
            mode: old.mode,
            strategy: old.strategy,
            step: old.step,
            watch: old.watch,
            games: old.games.into_iter().map(WholeGame::from).collect(),
        }
    }
}

impl From<version_3::Paper> for Paper {
    fn from(version_3::Paper { grid, alphabet, with_entries }: version_3::Paper) -> Self {
        Self { grid, alphabet, with_entries, rules: None }
    }
}
