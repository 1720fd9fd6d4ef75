//! Lines whose blank is a sign that otherwise starts a comment, parts cells or makes a word.

use crate::board::Shape;
use crate::format::row::{LONG_RUN, Row, Style};
use crate::format::symbol::Symbol;

const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

/// A row or a puzzle that has nothing but the figures 1 to 9 and one other sign.
pub fn row(number: usize, line: &str) -> Option<Row> {
    let cells = || line.chars().filter(|sign| !SEPARATORS.contains(sign));
    let others = || cells().filter(|sign| !('1'..='9').contains(sign));
    let blank = others().next().filter(|&sign| Symbol::Char(sign).value().is_none())?;
    if others().any(|sign| sign != blank) {
        return None;
    }
    let count = cells().count();
    let blanks = others().count();
    let groups = || line.split(SEPARATORS).filter(|group| !group.is_empty());

    let group_count = groups().count();
    let is_even = groups().all(|group| group.chars().count() * group_count == count);
    // An empty field is a blank of another kind, and a line of one sign is a border.
    let has_empty_field = [",,", ";;", "\t\t", "||"].iter().any(|pair| line.contains(pair));
    let is_border = blanks == count && !matches!(blank, '#' | ':') && !blank.is_alphabetic();
    let is_row = Shape::with_side(count).is_some()
        && (blanks > 1 || group_count == count && !line.contains('|'));
    // Half of `5:3:4` is the sign too, but it never stands twice in a row.
    let is_long = count >= LONG_RUN && blanks * 3 >= count && blanks < count;
    let is_puzzle = is_long && cells().zip(cells().skip(1)).any(|pair| pair == (blank, blank));
    let style = if group_count == 1 { Style::Compact } else { Style::Separated };
    ((is_row || is_puzzle) && !has_empty_field && !is_border && is_even)
        .then(|| Row::new(number, cells().map(Symbol::Char).collect(), style))
}

/// Exactly nine characters, all figures and spaces. A full row of a smaller board may be as long.
pub fn row_with_spaces(number: usize, line: &str) -> Option<Row> {
    let is_cell = |sign: char| sign == ' ' || ('1'..='9').contains(&sign);
    if line.len() != Shape::Nine.side() || !line.contains(' ') || !line.chars().all(is_cell) {
        return None;
    }
    let count = line.bytes().filter(u8::is_ascii_digit).count();
    let is_smaller_row = Shape::with_side(count).is_some()
        && (b'1'..).take(count).all(|figure| line.as_bytes().contains(&figure));
    (!is_smaller_row)
        .then(|| Row::new(number, line.chars().map(Symbol::Char).collect(), Style::Compact))
}
