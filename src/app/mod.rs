//! The page without the browser: its state, and how each action changes it.

mod collection;
mod editor;
mod examples;
mod finding;
mod history;
mod inbox;
mod keys;
mod link;
mod play;
mod playback;
mod predict;
mod race;
mod save;
mod shelf;
mod speed;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod tour;

pub use collection::Collection;
pub use editor::Edit;
pub use examples::EXAMPLES;
pub use finding::{Finding, JobEvent, Progress};
pub use inbox::Inbox;
pub use keys::KeyPress;
pub use link::{Link, Mode};
pub use play::{Advice, Game, Play, Stage};
pub use playback::{Control, Lookahead, Playback};
pub use predict::Prediction;
pub use race::Race;
pub use save::{Keeper, Saving, Storage};
pub use speed::Speed;
pub use state::{Action, Dialog, Showing, State};
pub use tour::TOUR;
