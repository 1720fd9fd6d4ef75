//! Puzzles written without a break, among the other fields of a line.

use super::pencil_marks;
use super::row::has_word;
use crate::board::Shape;
use crate::format::Found;
use crate::format::assemble::from_cells;
use crate::format::error::{Cause, Variant};
use crate::format::line::read_clean_nine;
use crate::format::symbol::{Symbol, chars};

const NINE: usize = Shape::Nine.cell_count();

pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([' ', '\t', ',', ';', ':', '|', '#', '=', '(', ')', '[', ']', '"'])
        .filter(|field| field.len() >= 16)
        .map(without_punctuation)
}

/// A stop or a question mark at the end is the sentence's, if the puzzle has another sign for blanks.
fn without_punctuation(field: &str) -> &str {
    let is_foreign =
        |rest: &&str| rest.contains(['0', '.']) && !rest.contains(&field[rest.len()..]);
    field.strip_suffix(['.', '?', '!']).filter(is_foreign).unwrap_or(field)
}

/// The puzzles among the fields. A full grid beside a puzzle is its solution, whichever comes first.
pub fn read(line: &str) -> Vec<Result<Found, Cause>> {
    let mut fields = fields(line).peekable();
    let mut reads = Vec::new();
    while let Some(field) = fields.next() {
        match fields.peek().filter(|regions| is_jigsaw(field, regions)) {
            Some(_) => return vec![Err(Cause::Variant(Variant::Jigsaw))],
            None => reads.extend(read_field(field)),
        }
    }

    let is_full =
        |read: &Result<Found, Cause>| read.as_ref().is_ok_and(|found| found.sheet.grid.is_full());
    let count = reads.len();
    if !reads.iter().all(is_full) {
        reads.retain(|read| !is_full(read));
    } else if count > 0
        && self::fields(line).filter(|field| field.len() > NINE / 2 && !has_word(field)).count()
            > count
    {
        return vec![Err(Cause::OnlySolution)];
    }
    let has_solution = reads.len() < count;
    reads.iter_mut().flatten().for_each(|found| found.remarks.solution = has_solution);
    reads
}

/// A line too long to be anything but a list of puzzles.
pub fn read_long(line: &str) -> impl Iterator<Item = Result<Found, Cause>> {
    let mut reads =
        fields(line).filter(|field| field.len() >= NINE).flat_map(read_field).peekable();
    let none = reads.peek().is_none().then_some(Err(Cause::LongLine(line.len())));
    reads.chain(none)
}

fn read_field(field: &str) -> Vec<Result<Found, Cause>> {
    if let Some(grid) = read_clean_nine(field) {
        return vec![Ok(Found::new(grid.into()))];
    }
    let is_drawn = field.chars().all(|sign| "-_*".contains(sign));
    let length = field.chars().count();
    let pieces =
        || (0..length / NINE).filter_map(|index| field.get(index * NINE..(index + 1) * NINE));
    match length {
        _ if is_drawn || has_word(field) => Vec::new(),
        162 if field
            .split_at_checked(NINE)
            .is_some_and(|(cells, regions)| is_jigsaw(cells, regions)) =>
        {
            vec![Err(Cause::Variant(Variant::Jigsaw))]
        }
        729 if field.is_ascii() => match pencil_marks::positional(field) {
            Some(symbols) => vec![from_cells(&symbols)],
            None => pieces().map(|piece| from_cells(&chars(piece))).collect(),
        },
        _ if length > 16 && Shape::with_cell_count(length).is_some() => {
            vec![from_cells(&chars(field))]
        }
        _ => Vec::new(),
    }
}

/// A jigsaw has a map after its cells: nine of each of nine signs, which unlike a solution repeat in a row.
fn is_jigsaw(cells: &str, regions: &str) -> bool {
    let regions = regions.as_bytes();
    cells.len() == NINE
        && regions.len() == NINE
        && regions[..9].windows(2).any(|pair| pair[0] == pair[1])
        && !regions.iter().any(|&sign| Symbol::Char(sign.into()).is_blank() && sign != b'0')
        && regions.iter().all(|sign| regions.iter().filter(|&other| other == sign).count() == 9)
}
