//! The page without the browser: its state, and how each action changes it.
//!
//! [`State`] is a [`Document`], what is known about it, and a state for each feature. A feature reads
//! the document and changes only itself; for anything else it returns an `Effect`.

mod analysis;
mod clock;
mod document;
mod earlier_boards;
mod effect;
mod examples;
mod history;
pub mod import;
mod keymap;
mod keys;
pub mod learn;
mod link;
mod paper;
pub mod play;
pub mod rule_editor;
pub mod save;
pub mod scan;
mod shell;
pub mod solve;
mod state;
#[cfg(test)]
mod tests;
mod unread_key;
mod variant_examples;
#[cfg(test)]
mod variant_tests;
pub mod watch;

pub use analysis::{Analysis, AnalysisAction, AnalysisJobs, Progress};
pub use clock::{Clock, Day};
pub use document::{Document, DocumentAction};
pub use examples::EXAMPLES;
pub use keymap::Keymap;
pub use keys::KeyPress;
pub use link::Link;
pub use paper::{DigitKind, Paper};
pub use shell::{Dialog, ShellAction, Tab};
pub use state::{Action, State};
pub use variant_examples::{VARIANT_EXAMPLES, sample_of};
