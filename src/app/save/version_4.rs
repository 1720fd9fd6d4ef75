//! Version 4 of the save. It adds the rules of variants, more marks and the player's record to version 3.
//!
//! The boards of a history mostly share their rules, so each set is stored once, and named by its place.
//! A game has its rules with it, as the list of games is stored apart.

use serde::{Deserialize, Serialize};

use super::version_3;
pub use super::version_3::Game as GameDetails;
pub use super::version_3::{Board, MoveKind, Preferences, Watch};

pub const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub puzzle: History,
    pub earlier: Vec<Paper>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rules>,
    pub preferences: Preferences,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_more_marks: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub record: Record,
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
    /// The day whose puzzle it is, as in [`Record::dailies`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hints: Option<u32>,
}

pub type Move = (MoveKind, Vec<Change>);

/// As in version 3. A cell with more marks also has its corner notes, and its colour or 0.
#[derive(Serialize, Deserialize)]
pub struct Change(
    pub u8,
    pub u8,
    pub u16,
    pub u16,
    #[serde(default, skip_serializing_if = "is_default")] pub (u16, u8),
);

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Days since 1 January 1970, the grade, seconds and hints.
    pub dailies: Vec<(u32, String, u32, u32)>,
    /// `classic` or a variant's name, the cells in a row, the grade and seconds.
    pub best_times: Vec<(String, usize, String, u32)>,
    /// A technique's name, and how often it has been found.
    pub finds: Vec<(String, u32)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Game {
    pub fn name(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.details.puzzle.grid)
    }
}

impl From<version_3::WholeGame> for WholeGame {
    fn from(version_3::WholeGame { game, moves }: version_3::WholeGame) -> Self {
        let change = |(cell, entry, notes, covered)| Change(cell, entry, notes, covered, (0, 0));
        let with_marks =
            |(kind, changes): version_3::Move| (kind, changes.into_iter().map(change).collect());
        Self {
            game: Game { details: game, rules: None, name: None, daily: None, hints: None },
            moves: moves.into_iter().map(with_marks).collect(),
        }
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
            has_more_marks: false,
            record: Record::default(),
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
