//! The frame round the tabs: the header, links, saving and releases.

use super::{Sentence, Tone, as_sentence, grouped};
use crate::format::ReadError;

pub const NAME: &str = "Clew";
pub const TABS: &str = "Mode";
pub const SOLVE: &str = "Solve";
pub const WATCH: &str = "Watch";
pub const PLAY: &str = "Play";

pub const MENU: &str = "Menu";
pub const BLANK_BOARD: &str = "Blank board";
pub const EXAMPLES: &str = "Examples";
pub const OPEN: &str = "Open";
pub const SHARE: &str = "Share";
pub const EXPORT: &str = "Export";
pub const HELP: &str = "Help";
pub const DISMISS: &str = "Dismiss";

pub const NEW_TITLE: &str = "Start a blank board";
pub const EARLIER_BOARDS: &str = "Or go back to an earlier one";

pub fn link_copied() -> Sentence {
    Sentence::new(Tone::Success, "Link copied", "It opens this puzzle, without its answer.")
}

pub fn link_to_step_copied(step: u64) -> Sentence {
    let detail = format!("It opens this search at step {}.", grouped(step));
    Sentence::new(Tone::Success, "Link copied", detail)
}

pub const TO_EMBED: &str = "To embed it in a page";
pub const COPY_EMBED: &str = "Copy <iframe>";
pub const EMBED_TITLE: &str = "Backtracking on a Sudoku, step by step";

pub fn link_not_copied() -> Sentence {
    let detail = "The browser did not allow it. The link is in the address bar.";
    Sentence::new(Tone::Failure, "Not copied", detail)
}

pub fn link_damaged(error: &ReadError) -> Sentence {
    Sentence::new(Tone::Failure, "The link is damaged", as_sentence(error))
}

pub fn link_replaced_a_board() -> Sentence {
    Sentence::new(Tone::Plain, "Opened the link", "The board you had is kept under Blank board.")
}

pub const REPLACE_SAVE: &str = "Replace it";
pub const RELOAD: &str = "Reload";

pub fn storage_refused() -> Sentence {
    not_saving("This browser's storage is blocked or full. The address still holds the puzzle.")
}

pub fn save_damaged() -> Sentence {
    not_saving("Your saved work could not be read, and has been left as it is.")
}

pub fn save_from_newer_release() -> Sentence {
    not_saving("Your saved work is from a newer Clew, and has been left as it is.")
}

fn not_saving(why: &str) -> Sentence {
    Sentence::new(Tone::Caution, "Not saving", why)
}

pub fn new_release(is_saving: bool, has_collection: bool) -> Sentence {
    let cost = if !is_saving {
        "A reload keeps only this puzzle's clues."
    } else if has_collection {
        "Your work is saved, but you will need to open the collection again."
    } else {
        "Your work is saved."
    };
    Sentence::new(Tone::Plain, "A new release is ready", cost)
}
