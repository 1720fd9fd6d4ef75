//! The limits that keep any input from using up the memory or the stack.

/// The most that is held at once: a file in the page, and a line or a structured file in a stream.
pub const MOST_BYTES: usize = 40_000_000;

/// The deepest nesting that is read.
pub const DEEPEST: usize = 64;
