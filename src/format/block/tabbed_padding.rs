//! Rows copied from a spreadsheet may have lost the empty cells at their ends.

use crate::board::Shape;
use crate::format::row::{Row, Style, WIDEST_WITH_LABEL};
use crate::format::symbol::Symbol;

/// Pads short tabbed rows with empty cells.
pub fn restore_empty_ends(rows: &mut Vec<Row>) {
    let tabbed = rows.iter().filter(|row| row.style == Style::Tabbed);
    let Some(widest) = tabbed.map(Row::width).max() else { return };
    if widest > WIDEST_WITH_LABEL {
        return;
    }
    // With rows enough that have their tabs, an empty line is not one more.
    if rows.iter().filter(|row| row.width() == widest).count() == widest {
        rows.retain(|row| row.width() > 0);
    }
    // Where blanks have a sign of their own, a short row has lost a cell.
    if has_sign_for_blanks(rows) {
        return;
    }

    // If the last columns are empty all the way down, only the number of rows gives the size.
    let is_cut = Shape::with_side(widest).is_none() && Shape::with_side(rows.len()).is_some();
    let width = if is_cut { widest.max(rows.len()) } else { widest };
    let keeps_ends = keeps_ends(rows);
    // A browser leaves out the empty cells at the start of a row. Then no row starts with one, and
    // what seems to be the first column is no column.
    let keeps_starts = rows.iter().any(|row| row.symbols.first() == Some(&Symbol::NOTHING));
    let first_cells = rows.iter().filter_map(|row| row.symbols.first().copied()).collect();
    let is_no_column = Row::new(0, first_cells, Style::Tabbed).has_a_digit_twice();
    let may_have_lost_starts = !keeps_starts && (keeps_ends || is_no_column);
    // Where rows keep their empty ends, a short first row has had its start trimmed off.
    let first_to_pad = usize::from(keeps_starts && keeps_ends && rows[0].width() > 0);
    for row in &mut rows[first_to_pad..] {
        if row.style == Style::Tabbed || row.width() <= 1 {
            row.may_have_lost_its_start = may_have_lost_starts && (1..width).contains(&row.width());
            row.symbols.resize(width, Symbol::NOTHING);
        }
    }
}

/// Whether the rows have been trimmed, so that one with nothing in it would be an empty line.
pub fn may_have_empty_lines(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.style == Style::Tabbed)
        && !keeps_ends(rows)
        && !has_sign_for_blanks(rows)
}

/// How many empty lines may be rows. Many are more likely spacing.
pub fn empty_lines(rows: &[Row]) -> usize {
    const MOST: usize = 3;
    let count = rows.iter().filter(|row| row.width() == 0).count();
    if count <= MOST { count } else { 0 }
}

fn keeps_ends(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.symbols.last() == Some(&Symbol::NOTHING))
}

fn has_sign_for_blanks(rows: &[Row]) -> bool {
    let mut symbols = rows.iter().flat_map(|row| &row.symbols);
    symbols.any(|&symbol| symbol.is_blank() && symbol != Symbol::NOTHING)
}
