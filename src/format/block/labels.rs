//! Numbers or letters round a grid, which name its rows and columns.

use crate::board::{Cell, Grid, Shape};
use crate::format::row::{Row, usual_width, without_filler};
use crate::format::symbol::Symbol;

/// Figures, and then every letter.
const RADIX: u32 = 36;
const LETTER_H: u32 = 17;
const LETTER_J: u32 = 19;
/// A line that counts up and has this many clashes is labels, not mistyped clues.
const CLASHES_OF_LABELS: usize = 3;

/// Whether the symbols count up or down, as `1 2 3`, `0 1 2` or `A B C` do. Lettered rows may skip `I`.
pub fn are_labels(symbols: &[Symbol]) -> bool {
    let rank = |symbol: &Symbol| match *symbol {
        Symbol::Number(number) => Some(number),
        Symbol::Char(sign) => sign.to_digit(RADIX),
        _ => None,
    };
    let Some(ranks) = symbols.iter().map(rank).collect::<Option<Vec<u32>>>() else { return false };
    let follows = |a: u32, b: u32| b.checked_sub(a) == Some(1) || a == LETTER_H && b == LETTER_J;
    ranks.len() >= Shape::Four.side()
        && (ranks.is_sorted_by(|&a, &b| follows(a, b))
            || ranks.is_sorted_by(|&a, &b| follows(b, a)))
}

/// Drops the last or the first column, if it makes the grid one too wide and is labels or empty.
pub fn drop_label_column(rows: &mut [Row]) {
    let width = usual_width(rows);
    if width == 0 || Shape::with_side(width - 1).is_none() {
        return;
    }
    let side = width - 1;
    let is_spare = |&index: &usize| {
        let full_rows = without_filler(rows).filter(|row| row.width() == width);
        let column: Vec<Symbol> = full_rows.map(|row| row.symbols[index]).collect();
        are_labels(&column[column.len().saturating_sub(side)..])
            || column.iter().all(|&symbol| symbol == Symbol::NOTHING)
    };
    if let Some(index) = [width - 1, 0].into_iter().find(is_spare) {
        for row in rows.iter_mut().filter(|row| row.width() == width) {
            row.symbols.remove(index);
        }
    }
}

/// Drops the first row, if it makes the grid one too high and is labels.
pub fn drop_label_row(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let Some(first) = rows.iter().position(|row| row.width() == width && !row.is_filler()) else {
        return;
    };
    let is_one_over = |count: usize| count > width && count % width == 1;
    let full_rows = rows[first..].iter().filter(|row| row.width() == width);
    let too_many = is_one_over(full_rows.clone().filter(|row| !row.is_filler()).count())
        || is_one_over(full_rows.count());
    if too_many && are_labels(&rows[first].symbols) {
        rows.drain(..=first);
    }
}

/// Whether the first row or column counts up and clashes all along: labels, round a grid that is one short.
pub fn were_read_as_clues(rows: &[&Row], grid: &Grid) -> bool {
    let first_column: Vec<Symbol> = rows.iter().map(|row| row.symbols[0]).collect();
    let clashes_often = |line_of: fn(Cell) -> usize| {
        grid.clashes().filter(|clash| line_of(clash.cell) == 0).count() >= CLASHES_OF_LABELS
    };
    are_labels(&rows[0].symbols) && clashes_often(Cell::row)
        || are_labels(&first_column) && clashes_often(Cell::column)
}
