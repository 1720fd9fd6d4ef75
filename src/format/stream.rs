//! A stream of bytes as lines of text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::error::Cause;
use super::limits::MOST_BYTES;

const BUFFER_BYTES: usize = 1 << 16;
/// Room for a 9×9 and its line ending.
const USUAL_LINE_BYTES: usize = 96;

/// The stream is UTF-8, or UTF-16 with a byte-order mark.
pub fn lines(stream: impl io::Read) -> impl Iterator<Item = Result<String, Cause>> {
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, DecodeReaderBytes::new(stream));
    std::iter::from_fn(move || next_line(&mut reader).transpose())
}

fn next_line(reader: &mut impl BufRead) -> Result<Option<String>, Cause> {
    let mut line = Vec::with_capacity(USUAL_LINE_BYTES);
    let read = reader.take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line);
    let length = read.map_err(|error| Cause::Io(error.to_string()))?;
    if length == 0 {
        return Ok(None);
    }
    if length > MOST_BYTES {
        return Err(Cause::TooLarge);
    }
    while matches!(line.last(), Some(b'\r' | b'\n')) {
        line.pop();
    }
    let lossy = |bad: std::string::FromUtf8Error| String::from_utf8_lossy(bad.as_bytes()).into();
    Ok(Some(String::from_utf8(line).unwrap_or_else(lossy)))
}
