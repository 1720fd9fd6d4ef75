//! Going back and forth through a search, for Watch.
//!
//! Views read a [`Frame`], and a [`Source`] makes frames. The cursor, the timeline, the tree and the map
//! work for any source. `built_in.rs` makes a source of a [`Search`](super::Search), and `recording.rs` of
//! the log of a student's program.

mod any_source;
mod built_in;
mod built_in_lines;
mod cursor;
mod frame;
mod line;
mod map;
mod matrix;
mod queue;
mod recording;
mod source;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

pub use any_source::AnySource;
pub use cursor::{Cursor, Goal};
pub use frame::{Call, Frame, Workings};
pub use line::{Act, Line, Returned};
pub use map::{Block, Map, Mapper};
pub use matrix::{Matrix, Part, Presence};
pub use queue::Queue;
pub use recording::Recording;
pub use source::Source;
pub use timeline::Timeline;
pub use tree::{Node, NodeState, Room, Tree};
