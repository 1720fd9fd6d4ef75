//! f-puzzles data that is laid out over many lines.

use super::json_documents;
use crate::format::found::ReadResult;
use crate::format::fpuzzles;

/// Data on one line is a code, which need not wait for the end of the text.
pub fn recognises(head: &str) -> bool {
    let first_line = head.trim_start().lines().next().unwrap_or_default();
    first_line.starts_with('{')
        && !fpuzzles::read::recognises(first_line)
        && fpuzzles::read::recognises(head)
}

pub fn read(text: &str, first_line: usize) -> Vec<ReadResult> {
    json_documents::read(text, first_line, fpuzzles::NAME, fpuzzles::read::read)
}
