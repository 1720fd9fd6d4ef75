//! The limits that keep any input from using up the time, the memory or the stack.

/// The most that is held at once: a file in the page, and a line or a file of ipuz puzzles in a stream.
pub const MOST_BYTES: usize = 40_000_000;

/// XML and HTML take twenty times their size to parse.
pub const MOST_MARKUP_BYTES: usize = 10_000_000;

/// One puzzle in ipuz, in f-puzzles data or in a variant's code, and what a link may unpack to.
pub const MOST_DOCUMENT_BYTES: usize = 1_000_000;

/// The attributes of one XML element, and the namespaces of a file. The parser compares them in pairs.
pub const MOST_ATTRIBUTES: usize = 100;

/// How many times its own length a packed code may unpack to.
pub const MOST_UNPACKED_PER_BYTE: usize = 20;

/// The puzzles and refusals from one line, or from one file that is parsed as a whole.
pub const MOST_AT_ONCE: usize = 500_000;

/// The deepest nesting that is read.
pub const DEEPEST: usize = 64;
