//! Puzzles written without a break, among the other fields of a line.

use super::fields::{fields, has_word};
use super::pencil_marks;
use crate::board::Shape;
use crate::format::assemble::from_cells;
use crate::format::error::{Cause, Variant};
use crate::format::found::Found;
use crate::format::line::read_clean_nine;
use crate::format::row::WIDEST;
use crate::format::symbol::{Symbol, chars};

const SIDE: usize = Shape::Nine.side();
const CELLS: usize = Shape::Nine.cell_count();

/// The puzzles among the fields. A full grid beside a puzzle is its solution, whichever comes first.
pub fn read(line: &str) -> Vec<Result<Found, Cause>> {
    let mut rest = fields(line).peekable();
    let mut results = Vec::new();
    while let Some(field) = rest.next() {
        if rest.peek().is_some_and(|regions| is_jigsaw(field, regions)) {
            return vec![Err(Cause::Variant(Variant::Jigsaw))];
        }
        results.extend(read_field(field));
    }

    let is_full =
        |read: &Result<Found, Cause>| read.as_ref().is_ok_and(|found| found.sheet.grid.is_full());
    let is_meant_as_grid = |field: &&str| field.len() > CELLS / 2 && !has_word(field);
    let count = results.len();
    if !results.iter().all(is_full) {
        results.retain(|read| !is_full(read));
    } else if count > 0 && fields(line).filter(is_meant_as_grid).count() > count {
        return vec![Err(Cause::OnlySolution)];
    }
    let has_solution = results.len() < count;
    for found in results.iter_mut().flatten() {
        found.remarks.solution = has_solution;
    }
    results
}

/// A line too long to be anything but a list of puzzles.
pub fn read_long(line: &str) -> impl Iterator<Item = Result<Found, Cause>> {
    let mut results =
        fields(line).filter(|field| field.len() >= CELLS).flat_map(read_field).peekable();
    let none = results.peek().is_none().then_some(Err(Cause::LongLine(line.len())));
    results.chain(none)
}

fn read_field(field: &str) -> Vec<Result<Found, Cause>> {
    if let Some(grid) = read_clean_nine(field) {
        return vec![Ok(Found::new(grid.into()))];
    }
    let is_drawn = field.chars().all(|sign| "-_*".contains(sign));
    if is_drawn || has_word(field) {
        return Vec::new();
    }
    let length = field.chars().count();
    if length == 2 * CELLS
        && let Some((cells, regions)) = field.split_at_checked(CELLS)
        && is_jigsaw(cells, regions)
    {
        vec![Err(Cause::Variant(Variant::Jigsaw))]
    } else if length == SIDE * CELLS && field.is_ascii() {
        pencil_marks_or_nine_puzzles(field)
    } else if length > WIDEST && Shape::with_cell_count(length).is_some() {
        vec![from_cells(&chars(field))]
    } else {
        Vec::new()
    }
}

/// Both have 729 characters.
fn pencil_marks_or_nine_puzzles(field: &str) -> Vec<Result<Found, Cause>> {
    match pencil_marks::positional(field) {
        Some(symbols) => vec![from_cells(&symbols)],
        None => chars(field).chunks(CELLS).map(from_cells).collect(),
    }
}

/// A jigsaw has a map after its cells: nine of each of nine signs, which unlike a solution repeat in a row.
fn is_jigsaw(cells: &str, regions: &str) -> bool {
    let regions = regions.as_bytes();
    cells.len() == CELLS
        && regions.len() == CELLS
        && regions[..SIDE].windows(2).any(|pair| pair[0] == pair[1])
        && !regions.iter().any(|&sign| Symbol::Char(sign.into()).is_blank() && sign != b'0')
        && regions.iter().all(|sign| regions.iter().filter(|&other| other == sign).count() == SIDE)
}
