//! A 9×9 as a list of its clues, each a row, a column and a digit.

use super::assemble::to_puzzle;
use super::error::{Cause, ReadError};
use super::found::{Found, ReadResult, at_line};
use super::row::Row;
use super::symbol::Symbol;
use crate::board::Shape;

pub const WIDTH: usize = 3;
const SIDE: u32 = Shape::Nine.side() as u32;
/// No 9×9 with fewer clues has one solution, and a shorter list is more likely something else.
const FEWEST_CLUES: usize = 17;

/// `None` if the rows are not a list of triples.
pub fn read(rows: &[Row]) -> Option<ReadResult> {
    let is_figure = |symbol: &Symbol| symbol.is_char(char::is_ascii_digit);
    let count = rows.iter().filter(|row| row.width() == WIDTH && row.symbols.iter().all(is_figure));
    (count.count() >= FEWEST_CLUES).then(|| puzzle(rows))
}

fn puzzle(rows: &[Row]) -> ReadResult {
    let triples = rows.iter().map(triple).collect::<Result<Vec<_>, _>>()?;
    let has = |number| triples.iter().any(|&[row, column, _]| row == number || column == number);
    let first = match (has(0), has(SIDE)) {
        (true, false) => 0,
        (false, true) => 1,
        _ => return Err(Cause::TriplesFromZeroOrOne.at_line(rows[0].line)),
    };
    let mut symbols = [None; Shape::Nine.cell_count()];
    for (source, [row, column, digit]) in rows.iter().zip(triples) {
        let index = (row - first) * SIDE + column - first;
        if symbols[index as usize].replace(Symbol::from_number(digit)).is_some() {
            return Err(Cause::BadTriple.at_line(source.line));
        }
    }
    let found = to_puzzle(Shape::Nine, &symbols.map(|symbol| symbol.unwrap_or(Symbol::ZERO)));
    at_line(rows[0].line, found.map(|found| Found { is_laid_out: true, ..found }))
}

fn triple(row: &Row) -> Result<[u32; WIDTH], ReadError> {
    let number = |symbol: &Symbol| symbol.value().filter(|&value| value <= SIDE);
    let numbers: Option<Vec<u32>> = row.symbols.iter().map(number).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(Cause::BadTriple.at_line(row.line))
}
