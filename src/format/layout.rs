//! Regions and cages, from the ways in which formats lay them out cell by cell.

use super::error::Cause;
use crate::board::{Cell, CellSet, Shape};
use crate::rules::geometry::{edges, windows};
use crate::rules::{Constraint, Diagonal, Regions, RuleError};

pub const BOTH_DIAGONALS: [Constraint; 2] =
    [Constraint::Diagonal(Diagonal::Rising), Constraint::Diagonal(Diagonal::Falling)];

/// The cell at this place in reading order.
pub fn cell_at(index: usize, shape: Shape) -> Option<Cell> {
    Cell::at(index / shape.side(), index % shape.side()).filter(|&cell| shape.has(cell))
}

pub fn index_of(cell: Cell, shape: Shape) -> usize {
    cell.row() * shape.side() + cell.column()
}

/// The cells with each label, from a label for each cell in reading order.
pub fn groups<Label: PartialEq>(
    shape: Shape,
    labels: impl IntoIterator<Item = Label>,
) -> Vec<(Label, CellSet)> {
    let mut groups: Vec<(Label, CellSet)> = Vec::new();
    for (label, cell) in labels.into_iter().zip(shape.cells()) {
        match groups.iter_mut().find(|(own, _)| *own == label) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((label, CellSet::only(cell))),
        }
    }
    groups
}

/// The areas in which one can walk from cell to cell, crossing only the edges that are open.
pub fn patches(shape: Shape, is_open: impl Fn([Cell; 2]) -> bool) -> Vec<CellSet> {
    let mut labels: Vec<usize> = (0..shape.cell_count()).collect();
    for edge in edges(shape).filter(|&edge| is_open(edge)) {
        let [kept, dropped] = edge.map(|cell| labels[index_of(cell, shape)]);
        for label in labels.iter_mut().filter(|label| **label == dropped) {
            *label = kept;
        }
    }
    groups(shape, labels).into_iter().map(|(_, cells)| cells).collect()
}

/// Each area must have as many cells as a row.
pub fn regions(shape: Shape, areas: Vec<CellSet>) -> Result<Regions, Cause> {
    if areas.iter().any(|area| area.len() != shape.side()) {
        return Err(Cause::Rules(RuleError::Regions));
    }
    Ok(Regions::of(shape, areas))
}

/// From a label for each cell in reading order. A cell with none is in no region.
pub fn labelled_regions<Label: PartialEq>(
    shape: Shape,
    labels: impl IntoIterator<Item = Option<Label>>,
) -> Result<Regions, Cause> {
    let groups = groups(shape, labels).into_iter();
    regions(shape, groups.filter_map(|(label, cells)| label.map(|_| cells)).collect())
}

/// Formats with no word for a windoku list its windows as extra regions.
pub fn fold_windows(constraints: &mut Vec<Constraint>, shape: Shape) {
    let windows: Vec<_> = windows(shape).into_iter().map(Constraint::ExtraRegion).collect();
    if windows.len() > 1 && windows.iter().all(|window| constraints.contains(window)) {
        constraints.retain(|constraint| !windows.contains(constraint));
        constraints.push(Constraint::Windoku);
    }
}
