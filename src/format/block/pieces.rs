//! Whether an empty line or a comment ends a grid, or only parts its bands.

use super::{labels, tabbed_padding};
use crate::board::Shape;
use crate::format::row::{Row, usual_width, without_filler};

/// Where each piece but the first starts.
pub fn starts(rows: &[Row]) -> Vec<usize> {
    let first = rows.iter().position(|row| row.width() > 0).unwrap_or(rows.len());
    (first + 1..rows.len()).filter(|&index| rows[index].follows_break).collect()
}

/// Whether there are as many rows as a grid of their width has.
pub fn are_enough(rows: &[Row]) -> bool {
    if tabbed_padding::may_have_empty_lines(rows) {
        let widest = rows.iter().map(Row::width).max().unwrap_or_default();
        let side = Shape::ALL.into_iter().map(Shape::side).find(|&side| side >= widest);
        let filled = rows.iter().filter(|row| row.width() > 0).count();
        return filled + tabbed_padding::empty_lines(rows) >= side.unwrap_or(widest - 1);
    }
    let width = usual_width(rows);
    let Some(shape) = shape_for(width) else { return width > 0 && count(rows, width) >= width };
    let has_labels = starts(rows).first().is_some_and(|&second| {
        count(&rows[..second], width) != shape.box_height()
            && without_filler(rows).next().is_some_and(|row| labels::are_labels(&row.symbols))
    });
    count(rows, width) >= shape.side() + usize::from(has_labels)
}

/// How many rows at the start belong to no whole grid, when the pieces together make none: the bands of
/// one grid if they are just a row short or over, and else the first piece.
pub fn left_over(rows: &[Row]) -> usize {
    let mut ends = starts(rows);
    ends.push(rows.len());
    let width = usual_width(rows);
    let end_of_bands = shape_for(width).and_then(|shape| {
        let end = *ends.get(shape.side() / shape.box_height() - 1)?;
        (count(&rows[..end], width).abs_diff(shape.side()) == 1).then_some(end)
    });
    end_of_bands.unwrap_or(ends[0])
}

/// A row may have a label, or its solution beside it.
fn shape_for(width: usize) -> Option<Shape> {
    let with_solution = (width == 2 * Shape::Nine.side()).then_some(Shape::Nine);
    Shape::with_side(width).or(Shape::with_side(width.saturating_sub(1))).or(with_solution)
}

/// Damaged rows count, and two that were joined count twice. Titles and borders do not.
fn count(rows: &[Row], width: usize) -> usize {
    let rows_in = |row: &Row| {
        if row.width() == width {
            1
        } else if row.is_filler() || row.is_number() || labels::are_labels(&row.symbols) {
            0
        } else if row.width() == 2 * width {
            2
        } else {
            1
        }
    };
    rows.iter().map(rows_in).sum()
}
