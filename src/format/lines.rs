//! A stream of bytes as lines of text.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytes;
use memchr::{memchr, memrchr};

use super::error::Cause;
use super::limits::MOST_BYTES;

const BUFFER_BYTES: usize = 1 << 16;
const _: () = assert!(BUFFER_BYTES <= MOST_BYTES, "a line that fits the buffer is not measured");

pub struct Lines<Stream> {
    stream: BufReader<Stream>,
    /// Whether a read may have to wait for someone to write.
    may_wait: bool,
    /// The whole lines that the stream had ready.
    text: String,
    /// How much of that has been split at line feeds.
    taken: usize,
    /// What is left of the last piece. Carriage returns may make it several lines.
    piece: Option<Range<usize>>,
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
        Self {
            stream,
            may_wait,
            text: String::new(),
            taken: 0,
            piece: None,
            is_in_long_line: false,
        }
    }

    /// Whether the next line can be had without waiting.
    pub fn is_ready(&self) -> bool {
        !self.may_wait
            || self.taken < self.text.len()
            || self.piece.is_some()
            || !self.is_in_long_line && self.stream.buffer().contains(&b'\n')
    }

    /// `None` at the end. After [`Cause::LineTooLarge`] the lines go on.
    pub fn next_line(&mut self) -> Result<Option<&str>, Cause> {
        let piece = match self.piece.take() {
            Some(rest) => rest,
            None => match self.next_piece()? {
                Some(piece) => piece,
                None => return Ok(None),
            },
        };
        let text = &self.text[piece.clone()];
        let end = memchr(b'\r', text.as_bytes());
        self.piece = end.map(|end| piece.start + end + 1..piece.end);
        Ok(Some(&text[..end.unwrap_or(text.len())]))
    }

    /// The text up to the next line feed, without any carriage returns at its end.
    fn next_piece(&mut self) -> Result<Option<Range<usize>>, Cause> {
        if self.taken == self.text.len() {
            self.read_whole_lines()?;
        }
        let start = self.taken;
        let rest = &self.text[start..];
        let end = memchr(b'\n', rest.as_bytes());
        self.taken += end.map_or(rest.len(), |end| end + 1);
        let length = rest[..end.unwrap_or(rest.len())].trim_end_matches('\r').len();
        Ok((!rest.is_empty()).then_some(start..start + length))
    }

    /// Waits for one line, and takes the others that came with it.
    fn read_whole_lines(&mut self) -> Result<(), Cause> {
        let failure = |error: io::Error| Cause::Io(error.to_string());
        let mut bytes = mem::take(&mut self.text).into_bytes();
        bytes.clear();
        self.taken = 0;
        if mem::take(&mut self.is_in_long_line) {
            self.stream.skip_until(b'\n').map_err(failure)?;
        }
        let mut limited = (&mut self.stream).take(MOST_BYTES as u64 + 1);
        let length = limited.read_until(b'\n', &mut bytes).map_err(failure)?;
        if length > MOST_BYTES && bytes.last() != Some(&b'\n') {
            self.is_in_long_line = true;
            return Err(Cause::LineTooLarge);
        }
        let ready = memrchr(b'\n', self.stream.buffer()).map_or(0, |last| last + 1);
        bytes.extend_from_slice(&self.stream.buffer()[..ready]);
        self.stream.consume(ready);
        self.text = String::from_utf8(bytes)
            .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::testing::random::seeded;

    /// Gives so many bytes at a time, and counts how often it is asked.
    struct Pipe<'a>(&'a [u8], usize, &'a Cell<usize>);

    impl Read for Pipe<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let Self(bytes, at_once, reads) = self;
            reads.set(reads.get() + 1);
            bytes.read(&mut buffer[..*at_once])
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_lines_are_the_same_however_much_arrives_at_once(
            bytes in vec(select(&b"a\xc3\xa9\xff\r\n\n"[..]), 0..24),
            at_once in 1..30_usize,
        ) {
            let text = String::from_utf8_lossy(&bytes);
            let pieces = text.split_terminator('\n').map(|piece| piece.trim_end_matches('\r'));

            let reads = Cell::new(0);
            let mut lines = Lines::new(BufReader::new(Pipe(&bytes, at_once, &reads)), true);
            for expected in pieces.flat_map(|piece| piece.split('\r')) {
                let (was_ready, reads_before) = (lines.is_ready(), reads.get());
                prop_assert_eq!(lines.next_line().unwrap(), Some(expected));
                prop_assert_eq!(was_ready, reads.get() == reads_before);
            }
            prop_assert_eq!(lines.next_line().unwrap(), None);
        }
    }
}
