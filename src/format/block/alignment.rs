//! Where one grid ends and the next begins, in a run of rows of which some are damaged.
//!
//! A row of the wrong width may stand for one row, for two that were joined, or for none. Every way
//! to account for the rows is weighed, and a boundary is certain only if all the likeliest ways have it.

use crate::format::row::{Row, WIDEST};

/// For each place in a grid that the next row could take, the least damage that leads there.
type Costs = [u32; WIDEST];
const IMPOSSIBLE: u32 = u32::MAX;

/// The certain boundaries, from 0 to `rows.len()`. `None` if no way makes whole grids.
pub fn boundaries(rows: &[&Row], side: usize) -> Option<Vec<usize>> {
    let mut from_start: Vec<Costs> = vec![[IMPOSSIBLE; WIDEST]; rows.len() + 1];
    let mut to_end = from_start.clone();
    from_start[0][0] = 0;
    to_end[rows.len()][0] = 0;
    for index in 0..rows.len() {
        for (place, next, cost) in steps(rows, index, side) {
            let total = from_start[index][place].saturating_add(cost);
            from_start[index + 1][next] = from_start[index + 1][next].min(total);
        }
    }
    let least = from_start[rows.len()][0];
    if least == IMPOSSIBLE {
        return None;
    }
    for index in (0..rows.len()).rev() {
        for (place, next, cost) in steps(rows, index, side) {
            let total = to_end[index + 1][next].saturating_add(cost);
            to_end[index][place] = to_end[index][place].min(total);
        }
    }
    let is_certain = |&index: &usize| {
        (1..side).all(|place| from_start[index][place].saturating_add(to_end[index][place]) > least)
    };
    Some((0..=rows.len()).filter(is_certain).collect())
}

/// Each place that the row may take, the place after it, and how much damage that supposes.
fn steps(rows: &[&Row], index: usize, side: usize) -> impl Iterator<Item = (usize, usize, u32)> {
    let width = rows[index].width();
    let is_damaged = width != side;
    let is_two_rows = width == 2 * side;
    let is_rest_of_row = index > 0 && rows[index - 1].width() + width == side;

    let as_one = Some(u32::from(is_damaged) + u32::from(is_two_rows));
    let as_two = (width + 1 >= 2 * side).then_some(if is_two_rows { 1 } else { 2 });
    let as_title = is_damaged.then(|| u32::from(!rows[index].is_number()));
    let as_rest = is_rest_of_row.then_some(1);
    (0..side).flat_map(move |place| {
        let ways = [(1, as_one), (2, as_two), (0, as_title.filter(|_| place == 0)), (0, as_rest)];
        ways.into_iter().filter_map(move |(rows, cost)| Some((place, (place + rows) % side, cost?)))
    })
}
