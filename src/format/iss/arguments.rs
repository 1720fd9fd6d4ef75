//! The cells and numbers in an item.

use std::fmt;
use std::str::FromStr;

use crate::board::{Cell, Digit, Shape};
use crate::format::error::{Cause, excerpt};
use crate::rules::Slant;

/// A row or a column is one figure in this base, counted from 1.
const BASE: u32 = 17;

pub fn malformed(why: String) -> Cause {
    Cause::Malformed("ISS text", why)
}

pub fn number<T: FromStr>(text: &str) -> Result<T, Cause> {
    text.parse().map_err(|_| malformed(format!("{} is not a number that fits there", quoted(text))))
}

pub fn digit(text: &str, shape: Shape) -> Result<Digit, Cause> {
    let digit = Digit::new(number(text)?).filter(|&digit| shape.digits().contains(digit));
    digit.ok_or_else(|| malformed(format!("{} is outside 1 to {}", quoted(text), shape.side())))
}

pub fn cell(text: &str, shape: Shape) -> Result<Cell, Cause> {
    let found = match *text.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => {
            coordinate(row, shape).zip(coordinate(column, shape))
        }
        _ => None,
    };
    let (row, column) =
        found.ok_or_else(|| malformed(format!("{} is not a cell of a {shape}", quoted(text))))?;
    Ok(Cell::new(row, column))
}

pub fn cells(texts: &[&str], shape: Shape) -> Result<Vec<Cell>, Cause> {
    texts.iter().map(|text| cell(text, shape)).collect()
}

/// Counted from 0.
pub fn coordinate(figure: u8, shape: Shape) -> Option<usize> {
    let index = char::from(figure).to_digit(BASE)?.checked_sub(1)? as usize;
    (index < shape.side()).then_some(index)
}

/// For a row or a column counted from 0.
pub fn figure(index: usize) -> char {
    char::from_digit(index as u32 + 1, BASE).unwrap_or('?')
}

/// Displays as `R1C1`.
pub struct Named(pub Cell);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R{}C{}", figure(self.0.row()), figure(self.0.column()))
    }
}

/// ISS names a little killer by its first cell alone, so each side of the board has one slant.
pub fn slant_at(first: Cell, shape: Shape) -> Slant {
    let last = shape.side() - 1;
    if first.column() == 0 && first.row() != last {
        Slant::DownRight
    } else if first.row() == 0 {
        Slant::DownLeft
    } else if first.column() == last {
        Slant::UpLeft
    } else {
        Slant::UpRight
    }
}

/// The start of a text, for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
