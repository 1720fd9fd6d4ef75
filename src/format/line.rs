//! The line form: cells row by row, `.` for a blank, `1`-`9` and then `A`-`G`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use wide::u8x16;

use super::alphabet::Alphabet;
use super::assemble::{shape_of, to_grid};
use super::error::ReadError;
use super::symbol::chars;
use crate::board::{Cell, Grid, Shape};

/// Reads the line form and nothing else, as links and saves hold it.
pub fn read_line_form(line: &str) -> Result<Grid, ReadError> {
    if let Some(grid) = read_clean_nine(line) {
        return Ok(grid);
    }
    let symbols = chars(line);
    Ok(to_grid(shape_of(&symbols)?, &symbols, Alphabet::Standard)?)
}

/// The common case, sixteen characters at a time: 81 figures and dots.
#[inline]
pub(super) fn read_clean_nine(line: &str) -> Option<Grid> {
    const FIRST_NINE: u8x16 =
        u8x16::from_array([255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0]);
    let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
    let mut grid = Grid::empty(Shape::Nine);
    let mut excess = u8x16::ZERO;
    for row in 0..9 {
        let rest = &bytes[row * 9..];
        let signs = u8x16::from_array(rest.first_chunk().copied().unwrap_or_else(|| {
            let mut last = [0; 16];
            last[..9].copy_from_slice(rest);
            last
        }));
        let values = (signs - u8x16::splat(b'0')) & !signs.simd_eq(u8x16::splat(b'.')) & FIRST_NINE;
        excess |= values.saturating_sub(u8x16::splat(9));
        *grid.row_mut(row) = values.to_array();
    }
    (excess == u8x16::ZERO).then_some(grid)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Aligned, because checking that it is text is several times faster then.
        #[repr(align(16))]
        struct Line([u8; Cell::SLOTS]);

        let mut line = Line([0; Cell::SLOTS]);
        let side = self.size();
        for row in 0..side {
            let values = u8x16::from_array(*self.row(row));
            let is_blank = values.simd_eq(u8x16::ZERO);
            let is_figure = values.min(u8x16::splat(9)).simd_eq(values);
            let offsets = u8x16::splat(b'A' - 10)
                - (is_figure & u8x16::splat(b'A' - 10 - b'0'))
                - (is_blank & u8x16::splat(b'0' - b'.'));
            // Each row is written sixteen wide, and the next writes over the excess.
            line.0[row * side..][..16].copy_from_slice(&(values + offsets).to_array());
        }
        f.write_str(str::from_utf8(&line.0[..side * side]).map_err(|_| fmt::Error)?)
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
