//! The page without the browser: its state, and how each action changes it.

mod editor;
mod examples;
mod finding;
mod history;
mod keys;
mod link;
mod playback;
mod save;
mod state;
#[cfg(test)]
mod tests;

pub use editor::Edit;
pub use examples::EXAMPLES;
pub use finding::{Finding, JobEvent};
pub use keys::{KeyPress, Shortcut};
pub use link::{Link, Mode};
pub use playback::{Control, Playback, Speed};
pub use save::{Keeper, Saving, Storage};
pub use state::{Action, State};
