//! Saving all of a person's work to a file, and restoring it.

use super::{Sentence, Tone};
use crate::words::counted;

pub const HEADING: &str = "All your work";
pub const EXPLANATION: &str = "Your boards and games are kept only in this browser. Clew asks it to keep \
    them, but Safari deletes them after a week without a visit. A backup file holds them all.";
pub const SAVE: &str = "Save a backup";
pub const RESTORE: &str = "Restore a backup";

pub fn found(games: usize) -> Sentence {
    let lead = format!("A backup with {}", counted(games as u64, "game", "games"));
    Sentence::new(Tone::Plain, lead, "Opening it adds its work to yours.")
}

pub fn restored(games: usize) -> Sentence {
    let detail = match games {
        0 => "Its earlier boards are under Blank board.".into(),
        _ => format!(
            "It had {}: see New game in Play. Earlier boards are under Blank board.",
            counted(games as u64, "game", "games")
        ),
    };
    Sentence::new(Tone::Success, "Backup restored", detail)
}

pub fn damaged() -> Sentence {
    Sentence::new(Tone::Failure, "Not restored", "The backup is damaged. Nothing has changed.")
}

pub fn from_newer_release() -> Sentence {
    let detail = "The backup is from a newer Clew. Reload this page, and try again.";
    Sentence::new(Tone::Failure, "Not restored", detail)
}
