//! A stream of bytes as lines of text.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;

use super::error::Cause;
use super::limits::MOST_BYTES;

const BUFFER_BYTES: usize = 1 << 16;

pub struct Lines<Stream> {
    stream: BufReader<Stream>,
    /// Whether a read may have to wait for someone to write.
    may_wait: bool,
    /// The text up to the last line feed. Carriage returns may make it several lines.
    text: String,
    /// Where its next line starts, if it has one more.
    next_start: Option<usize>,
    /// Whether the stream is in the middle of a line that was refused for its length.
    is_in_long_line: bool,
}

pub fn of_text(text: &str) -> Lines<&[u8]> {
    let stream = BufReader::with_capacity(text.len().min(BUFFER_BYTES), text.as_bytes());
    Lines::new(stream, false)
}

/// The stream is UTF-8, or UTF-16 with a byte-order mark.
pub fn of_stream(stream: impl Read) -> Lines<impl Read> {
    Lines::new(BufReader::with_capacity(BUFFER_BYTES, DecodeReaderBytes::new(stream)), true)
}

impl<Stream: Read> Lines<Stream> {
    fn new(stream: BufReader<Stream>, may_wait: bool) -> Self {
        Self { stream, may_wait, text: String::new(), next_start: None, is_in_long_line: false }
    }

    /// Whether the next line can be had without waiting.
    pub fn is_ready(&self) -> bool {
        !self.may_wait
            || self.next_start.is_some()
            || !self.is_in_long_line && self.stream.buffer().contains(&b'\n')
    }

    /// `None` at the end. After [`Cause::LineTooLarge`] the lines go on.
    pub fn next_line(&mut self) -> Result<Option<&str>, Cause> {
        if self.next_start.is_none() {
            self.read_to_line_feed()?;
        }
        let Some(start) = self.next_start else { return Ok(None) };
        let rest = &self.text[start..];
        let end = rest.find('\r');
        self.next_start = end.map(|end| start + end + 1);
        Ok(Some(&rest[..end.unwrap_or(rest.len())]))
    }

    fn read_to_line_feed(&mut self) -> Result<(), Cause> {
        let failure = |error: io::Error| Cause::Io(error.to_string());
        if mem::take(&mut self.is_in_long_line) {
            self.stream.skip_until(b'\n').map_err(failure)?;
        }
        let mut bytes = mem::take(&mut self.text).into_bytes();
        bytes.clear();
        let mut limited = (&mut self.stream).take(MOST_BYTES as u64 + 1);
        let length = limited.read_until(b'\n', &mut bytes).map_err(failure)?;
        if length > MOST_BYTES && bytes.last() != Some(&b'\n') {
            self.is_in_long_line = true;
            return Err(Cause::LineTooLarge);
        }
        while matches!(bytes.last(), Some(b'\r' | b'\n')) {
            bytes.pop();
        }
        self.text = String::from_utf8(bytes)
            .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into());
        self.next_start = (length > 0).then_some(0);
        Ok(())
    }
}
