//! The line form: cells row by row, `.` for a blank, `1`-`9` and then `A`-`G`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::symbol::{chars, shape_of, to_grid};
use super::{Alphabet, ReadError};
use crate::board::{Cell, Digit, Grid, Shape};

/// Reads the line form and nothing else, as links and saves hold it.
pub fn read_line_form(line: &str) -> Result<Grid, ReadError> {
    if let Some(grid) = read_clean_nine(line) {
        return Ok(grid);
    }
    let symbols = chars(line);
    Ok(to_grid(shape_of(&symbols)?, &symbols, Alphabet::Standard)?)
}

/// The common case, without a branch on each cell: 81 figures and dots.
#[inline]
pub(super) fn read_clean_nine(line: &str) -> Option<Grid> {
    let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
    let clean =
        bytes.iter().fold(true, |clean, &byte| clean & (byte.is_ascii_digit() | (byte == b'.')));
    if !clean {
        return None;
    }
    let mut grid = Grid::empty(Shape::Nine);
    for row in 0..9 {
        for column in 0..9 {
            let value = bytes[row * 9 + column].saturating_sub(b'0');
            grid.set(Cell::new(row, column), Digit::new(value));
        }
    }
    Some(grid)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Whole slots at a time, so that the compiler can use vectors.
        let mut line = [0; Cell::SLOTS];
        for row in 0..self.size() {
            let symbols: [u8; 16] = std::array::from_fn(|column| {
                match self.digit(Cell::new(row, column)).map_or(0, Digit::value) {
                    0 => b'.',
                    figure @ 1..=9 => b'0' + figure,
                    letter => b'A' + letter - 10,
                }
            });
            line[row * self.size()..][..16].copy_from_slice(&symbols);
        }
        f.write_str(str::from_utf8(&line[..self.shape().cell_count()]).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_line_form(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
