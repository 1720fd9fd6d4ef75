//! Plain jigsaws: the clues, and then a label for each cell's region.

use super::assemble::from_cells;
use super::error::Cause;
use super::found::Found;
use super::layout::{groups, labelled_regions, patches};
use super::symbol::chars;
use crate::board::{Cell, Grid, Shape};
use crate::rules::{Regions, Rules};

/// `None` unless `labels` is a map: so many of each of so many signs, which unlike a solution's repeat in a row.
pub fn read(cells: &str, labels: &str) -> Option<Result<Found, Cause>> {
    let shape = Shape::with_cell_count(labels.len()).filter(|_| cells.len() == labels.len())?;
    let signs = labels.as_bytes();
    let is_map = signs[..shape.side()].windows(2).any(|pair| pair[0] == pair[1])
        && !signs.iter().any(|&sign| matches!(sign, b'.' | b'-' | b'_' | b'*' | b'?'))
        && labels.is_ascii();
    let regions = is_map.then(|| labelled_regions(shape, signs.iter().map(Some)).ok())??;
    Some(
        from_cells(&chars(cells))
            .and_then(|found| found.with_rules(Rules::new(regions, Vec::new()))),
    )
}

/// A map on a line or in rows of its own has been read as a grid. Returns the jigsaw that it makes of
/// the puzzle above it, if each of its digits fills one region.
#[inline]
pub fn below(above: &Found, map: &Found) -> Option<Found> {
    let last = map.grid().size() - 1;
    // Every line of a list comes here, so there is no branch on a cell. Slots past the last column are 0.
    let has_twins = |row| {
        let row = map.grid().row(row);
        row.iter().zip(&row[1..]).fold(false, |any, (&own, &next)| any | (own != 0) & (own == next))
    };
    if !(has_twins(0) || has_twins(last))
        || above.grid().shape() != map.grid().shape()
        || above.with_rules.is_some()
    {
        return None;
    }
    above.clone().with_rules(Rules::new(regions_in(map.grid())?, Vec::new())).ok()
}

/// A label of 0 has been read as a blank.
fn regions_in(map: &Grid) -> Option<Regions> {
    let shape = map.shape();
    let labels = || shape.cells().map(|cell| map.digit(cell));
    let areas = patches(shape, |[a, b]: [Cell; 2]| map.digit(a) == map.digit(b));
    if areas.len() != groups(shape, labels()).len() {
        return None;
    }
    labelled_regions(shape, labels().map(Some)).ok()
}
