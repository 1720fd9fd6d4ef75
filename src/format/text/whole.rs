//! Puzzles written without a break, among the other fields of a line.

use super::fields::{fields, has_word, is_meant_as_puzzle};
use super::pencil_marks;
use crate::board::Shape;
use crate::format::assemble::from_cells;
use crate::format::error::Cause;
use crate::format::found::Found;
use crate::format::jigsaw_map;
use crate::format::limits::MOST_AT_ONCE;
use crate::format::line::read_clean_nine;
use crate::format::one_line::link_without_puzzle;
use crate::format::row::WIDEST;
use crate::format::symbol::{Symbol, chars};

const SIDE: usize = Shape::Nine.side();
const CELLS: usize = Shape::Nine.cell_count();

/// The puzzles among the fields. A full grid beside a puzzle is its solution, whichever comes first.
pub fn read(line: &str) -> Vec<Result<Found, Cause>> {
    let mut rest = fields(line).peekable();
    let mut results = Vec::new();
    let mut damaged = Vec::new();
    while let Some(field) = rest.next() {
        if let Some(jigsaw) = rest.peek().and_then(|labels| jigsaw_map::read(field, labels)) {
            return vec![jigsaw];
        }
        let read = read_field(field);
        if read.is_empty() && is_meant_as_puzzle(field) {
            damaged.push(from_cells(&chars(field)));
        }
        results.extend(read);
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
    // A damaged field alone may be part of a wrapped line.
    if !results.is_empty() {
        results.extend(damaged);
    }
    results
}

/// A line too long to be anything but a list of puzzles.
pub fn read_long(line: &str) -> impl Iterator<Item = Result<Found, Cause>> {
    let read = |field: &str| {
        let results = if field.len() >= CELLS { read_field(field) } else { Vec::new() };
        let is_damaged =
            results.is_empty() && field.len() <= 2 * CELLS && is_meant_as_puzzle(field);
        if is_damaged { vec![from_cells(&chars(field))] } else { results }
    };
    let mut all = fields(line).flat_map(read);
    let mut results: Vec<_> = all.by_ref().take(MOST_AT_ONCE).collect();
    if results.is_empty() {
        results.push(Err(link_without_puzzle(line).unwrap_or(Cause::LongLine(line.len()))));
    } else if all.next().is_some() {
        results.push(Err(Cause::TooManyAtOnce));
    }
    results.into_iter()
}

fn read_field(field: &str) -> Vec<Result<Found, Cause>> {
    if let Some(grid) = read_clean_nine(field) {
        return vec![Ok(Found::new(grid.into()))];
    }
    if let Some((cells, labels)) = field.split_at_checked(field.len() / 2)
        && let Some(jigsaw) = jigsaw_map::read(cells, labels)
    {
        return vec![jigsaw];
    }
    let is_drawn = field.chars().all(|sign| "-_*".contains(sign));
    if is_drawn || has_word(field) {
        return Vec::new();
    }
    let length = field.chars().count();
    if length == SIDE * CELLS && field.is_ascii() {
        pencil_marks_or_nine_puzzles(field)
    } else if let Some(symbols) = without_row_separators(field) {
        vec![from_cells(&symbols)]
    } else if length > WIDEST && Shape::with_cell_count(length).is_some() {
        vec![from_cells(&chars(field))]
    } else {
        Vec::new()
    }
}

/// Nine rows, with a sign between them that stands nowhere else.
fn without_row_separators(field: &str) -> Option<Vec<Symbol>> {
    let separator = field.chars().nth(SIDE).filter(|sign| !sign.is_alphanumeric())?;
    let rows = || field.split(separator);
    (rows().count() == SIDE && rows().all(|row| row.len() == SIDE))
        .then(|| rows().flat_map(chars).collect())
}

/// Both have 729 characters.
fn pencil_marks_or_nine_puzzles(field: &str) -> Vec<Result<Found, Cause>> {
    match pencil_marks::positional(field) {
        Some(symbols) => vec![from_cells(&symbols)],
        None => chars(field).chunks(CELLS).map(from_cells).collect(),
    }
}
