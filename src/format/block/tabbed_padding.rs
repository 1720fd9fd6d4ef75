//! Rows copied from a spreadsheet may have lost the empty cells at their ends.

use crate::board::Shape;
use crate::format::row::{Row, Style, WIDEST_WITH_LABEL};
use crate::format::symbol::Symbol;

/// Pads short tabbed rows with empty cells. `rows` is not empty.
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
    // Where rows keep their empty ends, a short first row has had its start trimmed off.
    let keeps_ends = rows.iter().any(|row| row.symbols.last() == Some(&Symbol::NOTHING));
    let first_to_pad = if keeps_ends && rows[0].width() > 0 { 1 } else { 0 };
    for row in &mut rows[first_to_pad..] {
        if row.style == Style::Tabbed || row.width() <= 1 {
            row.symbols.resize(width, Symbol::NOTHING);
        }
    }
}

fn has_sign_for_blanks(rows: &[Row]) -> bool {
    let mut symbols = rows.iter().flat_map(|row| &row.symbols);
    symbols.any(|&symbol| symbol.is_blank() && symbol != Symbol::NOTHING)
}
