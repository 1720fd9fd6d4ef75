//! A line of hyphens or bare separators is *filler*. It is a row of blanks only where the grid needs one.

use std::collections::HashSet;

use crate::format::row::{Row, without_filler};
use crate::format::symbol::Symbol;

/// Drops empty lines, and filler with a sign that the rows do not use.
pub fn drop_borders(rows: &mut Vec<Row>) {
    let signs = without_filler(rows).flat_map(|row| &row.symbols).copied();
    let in_use: HashSet<Symbol> = signs.filter(|symbol| symbol.is_filler()).collect();
    rows.retain(|row| {
        !row.is_filler() || row.symbols.first().is_some_and(|sign| in_use.contains(sign))
    });
}

/// The rows that are left by each way to take the filler, with the likeliest way first.
pub fn readings(rows: &[Row], side: usize) -> Vec<Vec<&Row>> {
    let mut readings = vec![without_filler(rows).collect::<Vec<_>>()];
    if readings[0].len() == rows.len() {
        return readings;
    }
    let as_rows: Vec<&Row> =
        rows.iter().filter(|row| !row.is_filler() || row.width() == side).collect();
    // A line that was repeated must not push an empty row out of its grid.
    let is_repeated = |pair: &[Row]| {
        pair[0].width() == side && !pair[0].is_filler() && pair[0].symbols == pair[1].symbols
    };
    if rows.windows(2).any(is_repeated) {
        return vec![as_rows];
    }
    let with_some = if as_rows.len() > 2 * side {
        without_separators(&as_rows, side)
    } else {
        without_padding(&as_rows, side).to_vec()
    };
    readings.extend([as_rows, with_some, rows.iter().collect()]);
    readings
}

/// Without one line of filler between each grid and the next.
fn without_separators<'a>(rows: &[&'a Row], side: usize) -> Vec<&'a Row> {
    let mut kept = Vec::new();
    let mut count = 0;
    let mut follows_separator = false;
    for &row in rows {
        let is_separator = count % side == 0 && row.is_filler() && !follows_separator;
        if !is_separator {
            kept.push(row);
            count += if row.width() == 2 * side { 2 } else { 1 };
        }
        follows_separator = is_separator;
    }
    kept
}

/// Padding above or below one grid can go when it is clear which end it is at.
fn without_padding<'a, 'b>(rows: &'b [&'a Row], side: usize) -> &'b [&'a Row] {
    let above = rows.iter().take_while(|row| row.is_filler()).count();
    let below = rows.iter().rev().take_while(|row| row.is_filler()).count();
    let spare = rows.len().saturating_sub(side);
    if spare == above + below || spare < above + below && (above == 0 || below == 0) {
        &rows[above.min(spare)..rows.len() - below.min(spare)]
    } else {
        rows
    }
}
