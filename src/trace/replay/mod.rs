//! Going back and forth through a search, for Watch.
//!
//! Views read a [`Frame`], and a [`Source`] makes frames. The cursor, the timeline and the tree work
//! for any source. `built_in.rs` makes a source of a [`Search`](super::Search).

mod built_in;
mod cursor;
mod frame;
mod source;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

pub use cursor::{Cursor, Goal};
pub use frame::{Call, Frame};
pub use source::Source;
pub use timeline::Timeline;
pub use tree::{Node, NodeState, Tree};
