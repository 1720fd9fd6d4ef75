//! A text of JSON documents, one after another, each of which is a puzzle.

use serde::de::IgnoredAny;

use super::line_counter::LineCounter;
use crate::format::error::Cause;
use crate::format::found::{Found, ReadResult, at_line};
use crate::format::limits::{MOST_AT_ONCE, MOST_DOCUMENT_BYTES};

/// `name` is the format's. Broken JSON ends the reading, as nothing shows where the next document starts.
pub fn read(
    json: &str,
    first_line: usize,
    name: &'static str,
    read_one: fn(&str) -> Result<Found, Cause>,
) -> Vec<ReadResult> {
    let mut lines = LineCounter::new(json, first_line);
    let mut results = Vec::new();
    // Each document is measured before it is held in memory.
    let mut documents = serde_json::Deserializer::from_str(json).into_iter::<IgnoredAny>();
    let mut start = 0;
    while let Some(skipped) = documents.next() {
        let end = documents.byte_offset();
        let fault = match skipped {
            Err(error) => Some(Cause::Malformed(name, error.to_string())),
            Ok(_) if end - start > MOST_DOCUMENT_BYTES => {
                Some(Cause::FormatTooLarge { name, most_bytes: MOST_DOCUMENT_BYTES })
            }
            Ok(_) => (results.len() == MOST_AT_ONCE).then_some(Cause::TooManyAtOnce),
        };
        let line = lines.at(json.len() - json[start..].trim_start().len());
        if let Some(cause) = fault {
            results.push(Err(cause.at_line(line)));
            break;
        }
        results.push(at_line(line, read_one(&json[start..end])));
        start = end;
    }
    results
}
