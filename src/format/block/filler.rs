//! A line of hyphens or bare separators is *filler*. It is a row of blanks only where the grid needs one.

use crate::format::row::{Row, usual_width, without_filler};
use crate::format::symbol::Symbol;

/// Drops filler that has another width than the rows, or a sign that they do not use.
pub fn drop_borders(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let in_use: Vec<Symbol> = without_filler(rows).flat_map(|row| row.symbols.clone()).collect();
    rows.retain(|row| {
        !row.is_filler()
            || row.width() == width && row.symbols.first().is_some_and(|sign| in_use.contains(sign))
    });
}

/// Drops filler that the grid is complete without.
pub fn drop_padding(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let certain_rows = without_filler(rows).filter(|row| row.width() == width).count();
    if certain_rows.is_multiple_of(width) {
        rows.retain(|row| !row.is_filler());
        return;
    }
    // Padding above or below can go when it is clear which end it is at.
    let above = rows.iter().take_while(|row| row.is_filler()).count();
    let below = rows.iter().rev().take_while(|row| row.is_filler()).count();
    let spare = rows.len().saturating_sub(width);
    if spare == above + below || spare < above + below && (above == 0 || below == 0) {
        rows.truncate(rows.len() - below.min(spare));
        rows.drain(..above.min(spare));
    }
}
