//! Version 1 of the save: the puzzle, the earlier boards, and where the person was.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Save {
    pub puzzle: History,
    /// Latest first.
    pub earlier: Vec<Board>,
    /// `solve`, `watch` or `play`.
    pub mode: String,
    pub strategy: String,
    pub step: u64,
}

#[derive(Deserialize)]
pub struct History {
    pub past: Vec<Board>,
    pub present: Board,
    /// Nearest last.
    pub future: Vec<Board>,
}

#[derive(Serialize, Deserialize)]
pub struct Board {
    /// In the line form.
    pub grid: String,
    /// As in a link's `digits`.
    pub alphabet: String,
}
