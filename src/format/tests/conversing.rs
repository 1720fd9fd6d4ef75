//! Streams that arrive a little at a time.

use std::io::{self, Read};

use proptest::prelude::*;

use super::properties::damaged_samples;
use super::*;
use crate::board::Shape;
use crate::testing::random::seeded;

const SMALL: &str = "......12.1....3.";

/// Gives its bytes in reads of these sizes, over and over.
struct Pipe<'a> {
    bytes: &'a [u8],
    sizes: Vec<usize>,
    /// Whether the writer has more to say, so that a read past the bytes would wait for ever.
    is_open: bool,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.is_open || !self.bytes.is_empty(), "the reader waits for more");
        self.sizes.rotate_left(1);
        let size = self.sizes[0].min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// The first `count` items, which must come without a read past the text.
fn answers(text: &str, count: usize) -> Vec<String> {
    let pipe = Pipe { bytes: text.as_bytes(), sizes: vec![usize::MAX], is_open: true };
    read_from(pipe).take(count).map(outcome).collect()
}

#[test]
fn a_line_is_answered_when_it_ends_whatever_came_before() {
    let lines = [
        TEXTBOOK.to_owned(),
        SMALL.to_owned(),
        "5.....461...1.6...2.4.3....1.3..5...".to_owned(),
        Grid::empty(Shape::Twelve).to_string().replacen('.', "C", 1),
        Grid::empty(Shape::Sixteen).to_string().replacen('.', "G", 1),
        format!("{TEXTBOOK} (easy"),
        format!("[today](https://example.org/#p={TEXTBOOK})"),
        format!("<https://example.org/#p={TEXTBOOK}>"),
        format!(r#"{{"puzzle": "{TEXTBOOK}"}}"#),
        TEXTBOOK[1..].to_owned(),
        TEXTBOOK[..40].to_owned(),
        TEXTBOOK.repeat(2),
        TEXTBOOK.replacen("..", "zz", 1),
    ];
    for before in ["", "# A comment\n", "A title\r\n\r\n", &format!("{MISTYPED}\n")] {
        for line in &lines {
            let text = format!("{before}{line}\n");
            let count = 1 + before.matches(MISTYPED).count();
            assert_eq!(answers(&text, count), outcomes(&text), "{text}");
        }
    }
}

#[test]
fn a_grid_is_answered_when_an_empty_line_follows_it() {
    let with_empty_row = format!(".........{}", &TEXTBOOK[9..]);
    for line in [TEXTBOOK, &with_empty_row, SMALL] {
        let formats = [Format::Grid, Format::Rows, Format::Csv, Format::Python, Format::Sdk];
        let mut texts = formats.map(|format| format.write(&grid(line))).to_vec();
        texts.push(rows_of(line, "").replace('.', "-"));
        texts.push(rows_of(line, "\t").replace('.', ""));
        for text in texts {
            let text = format!("{}\n\n", text.trim_end_matches('\n'));
            assert_eq!(answers(&text, 1), [line], "{text}");
        }
    }
}

#[test]
fn a_solution_that_ends_a_stream_is_remarked_on() {
    let text = format!("{}\n\n{}\n", rows_of(TEXTBOOK, " "), rows_of(SOLUTION, " ").trim_end());
    let remarks: Vec<Vec<Remark>> =
        read_from(text.as_bytes()).flatten().map(|found| found.remarks().collect()).collect();
    assert_eq!(remarks, [[Remark::SolutionLeftOut]]);
}

#[test]
fn a_line_over_the_limit_is_refused_by_number_and_the_rest_are_read() {
    let start = format!("{TEXTBOOK}\n");
    let end = format!("\n{MISTYPED}\n");
    let long = io::repeat(b'1').take(MOST_BYTES as u64 + 10);
    let items: Vec<_> = read_from(start.as_bytes().chain(long).chain(end.as_bytes())).collect();
    assert_eq!(items[2].as_ref().map(Found::line), Ok(3));
    assert_eq!(
        items.into_iter().map(outcome).collect::<Vec<_>>(),
        [TEXTBOOK, "line 2: this line is longer than the limit of 40 MB", MISTYPED]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_puzzles_do_not_depend_on_how_the_bytes_arrive(
        text in damaged_samples(),
        sizes in prop::collection::vec(1..100usize, 1..5),
    ) {
        let place = |found: Found| (found.line, found.sheet);
        let pipe = Pipe { bytes: text.as_bytes(), sizes, is_open: false };
        let piped: Vec<_> = read_from(pipe).flatten().map(place).collect();
        prop_assert_eq!(piped, read(&text).flatten().map(place).collect::<Vec<_>>());
    }
}
