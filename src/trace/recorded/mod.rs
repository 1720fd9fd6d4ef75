//! A search that someone else's program has made: the [`Log`] of what it did, and the [`Follower`] that
//! works out what it meant. Unlike a [`Search`](super::Search), it may break the rules.

#[cfg(feature = "page")]
mod calls;
mod follower;
mod log;
mod step;

pub use follower::{Change, Follower};
#[cfg(feature = "worker")]
pub use log::Function;
pub use log::{Ending, Limit, Log, Operation, Returned};
pub use step::RecordedStep;
#[cfg(feature = "page")]
pub use {calls::OpenCall, follower::Level, log::Record};
