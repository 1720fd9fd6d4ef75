//! The page without the browser: its state, and how each action changes it.

mod editor;
mod examples;
mod finding;
mod history;
mod keys;
mod link;
mod playback;
mod predict;
mod race;
mod save;
mod speed;
mod state;
#[cfg(test)]
mod tests;
mod tour;

pub use editor::Edit;
pub use examples::EXAMPLES;
pub use finding::{Finding, JobEvent};
pub use keys::{KeyPress, Shortcut};
pub use link::{Link, Mode};
pub use playback::{Control, Lookahead, Playback};
pub use predict::{Prediction, Quiz};
pub use race::Race;
pub use save::{Keeper, Saving, Storage};
pub use speed::Speed;
pub use state::{Action, State};
pub use tour::TOUR;
