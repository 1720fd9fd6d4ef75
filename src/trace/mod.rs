//! The search to be watched: plain recursive backtracking, and three refinements, one step at a time.

mod listing;
mod player;
mod position;
mod step;
mod stepper;
mod strategy;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

pub use listing::{Language, Listing, Role};
pub use player::{Goal, Player};
pub use step::{Counts, DeadEnd, Step};
pub use stepper::Stepper;
pub use strategy::Strategy;
pub use timeline::{Scout, Timeline};
pub use tree::{Fate, Tree};
