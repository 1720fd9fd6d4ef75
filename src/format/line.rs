//! The line form: cells row by row, `.` for a blank, `1`-`9` and then `A`-`G`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use wide::u8x16;

use super::alphabet::Alphabet;
use super::assemble::{shape_of, to_grid};
use super::error::ReadError;
use super::symbol::chars;
use crate::board::{Cell, Grid, MAX_SIDE, Shape};

/// Reads the line form and nothing else, as links and saves hold it.
pub fn read_line_form(line: &str) -> Result<Grid, ReadError> {
    if let Some(grid) = read_clean_nine(line) {
        return Ok(grid);
    }
    let symbols = chars(line);
    Ok(to_grid(shape_of(&symbols)?, &symbols, Alphabet::Standard)?)
}

/// The common case, sixteen characters at a time: 81 figures and dots.
///
/// It is inlined and has no loop, so that the rows go from registers straight to wherever the grid is to be.
/// Moving a grid that has just been written costs more than reading it.
#[inline(always)]
pub(super) fn read_clean_nine(line: &str) -> Option<Grid> {
    const FIRST_NINE: u8x16 =
        u8x16::from_array([255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0]);
    let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
    let mut grid = Grid::empty(Shape::Nine);
    let mut excess = u8x16::ZERO;
    let mut read_row = |row: usize, signs: &[u8; 16]| {
        let signs = u8x16::from_array(*signs);
        let values = (signs - u8x16::splat(b'0')) & !signs.simd_eq(u8x16::splat(b'.')) & FIRST_NINE;
        excess |= values.saturating_sub(u8x16::splat(9));
        *grid.row_mut(row) = values.to_array();
    };
    read_row(0, bytes.first_chunk()?);
    read_row(1, bytes[9..].first_chunk()?);
    read_row(2, bytes[18..].first_chunk()?);
    read_row(3, bytes[27..].first_chunk()?);
    read_row(4, bytes[36..].first_chunk()?);
    read_row(5, bytes[45..].first_chunk()?);
    read_row(6, bytes[54..].first_chunk()?);
    read_row(7, bytes[63..].first_chunk()?);
    read_row(8, &(u128::from_le_bytes(*bytes.last_chunk()?) >> 56).to_le_bytes());
    (excess == u8x16::ZERO).then_some(grid)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // With the usual size as a constant, the loop unrolls.
        match self.shape() {
            Shape::Nine => write_line::<{ 9 * 9 + MAX_SIDE }>(self, 9, f),
            shape => write_line::<{ Cell::SLOTS }>(self, shape.side(), f),
        }
    }
}

#[inline(always)]
fn write_line<const ROOM: usize>(
    grid: &Grid,
    side: usize,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    // Aligned, because checking that it is text is several times faster then.
    #[repr(align(16))]
    struct Line<const ROOM: usize>([u8; ROOM]);

    let mut line = Line([0; ROOM]);
    for row in 0..side {
        let values = u8x16::from_array(*grid.row(row));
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
