//! The search to be watched: plain recursive backtracking, and three refinements, one step at a time.

mod player;
mod position;
mod step;
mod stepper;
mod strategy;
#[cfg(test)]
mod tests;

pub use player::Player;
pub use step::{Counts, DeadEnd, Step};
pub use stepper::Stepper;
pub use strategy::Strategy;
