//! Patterns that a puzzle with one solution cannot end in, as they could be filled in two ways.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::subsets::naked_groups;
use super::{Deduction, Escape, Evidence, Position, Technique, Visitor};
use crate::board::{Candidate, Cell, CellSet, DigitSet};

pub fn rectangles(position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let shape = position.shape();
    for corner in position.cells_with(2).iter() {
        let digits = position.digits(corner);
        let holders =
            digits.iter().fold(position.open(), |cells, digit| cells & position.places(digit));
        for opposite in holders.iter() {
            let others = [
                Cell::new(corner.row(), opposite.column()),
                Cell::new(opposite.row(), corner.column()),
            ];
            let corners: CellSet = others.into_iter().chain([corner, opposite]).collect();
            let box_of = |cell| shape.box_of(cell);
            let is_in_two_boxes =
                others.iter().filter(|&&cell| box_of(cell) == box_of(corner)).count() == 1;
            if (corners & holders).len() == 4 && is_in_two_boxes {
                escapes(position, corners, digits, visitor)?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn escapes(
    position: &Position,
    corners: CellSet,
    digits: DigitSet,
    visitor: Visitor,
) -> ControlFlow<()> {
    let shape = position.shape();
    let mut escape = |escape, remove| {
        offer(visitor, Technique::UniqueRectangle, remove, || Evidence::Rectangle {
            corners,
            digits,
            escape,
        })
    };
    let corners_with_extras: CellSet =
        corners.iter().filter(|&cell| position.digits(cell) != digits).collect();
    let extra: DigitSet = corners_with_extras
        .iter()
        .flat_map(|cell| (position.digits(cell) - digits).iter())
        .collect();
    if let Some([cell]) = corners_with_extras.exactly() {
        return escape(Escape::OneCorner(cell), position.among(corners_with_extras, digits));
    }
    if let Some(digit) = extra.single() {
        escape(Escape::OneDigit(digit), position.seeing(corners_with_extras.iter(), digit))?;
    }
    let Some([a, b]) = corners_with_extras.exactly() else { return ControlFlow::Continue(()) };
    for house in shape.houses_of(a).into_iter().filter(|&house| shape.cells_in(house).contains(b)) {
        for digit in
            digits.iter().filter(|&digit| position.places_in(house, digit) == corners_with_extras)
        {
            escape(
                Escape::Confined(house, digit),
                position.among(corners_with_extras, digits - DigitSet::only(digit)),
            )?;
        }
        let rest = position.open_in(house) - corners_with_extras;
        for size in 1..=3 {
            naked_groups(position, rest, size, extra, &mut |cells, digits| {
                escape(
                    Escape::Subset { house, cells, digits },
                    position.among(rest - cells, digits),
                )
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// BUG+1 ("bivalue universal grave"): but for one candidate, every need would have two options.
pub fn bug_plus_one(position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let shape = position.shape();
    let Some([cell]) = (position.open() - position.cells_with(2)).exactly() else {
        return ControlFlow::Continue(());
    };
    if position.digits(cell).len() != 3 {
        return ControlFlow::Continue(());
    }
    for digit in position.digits(cell).iter() {
        let mut rest = position.clone();
        let spare = Candidate { cell, digit };
        rest.strike(spare);
        let is_paired = |house| {
            shape.digits().iter().all(|digit| matches!(rest.places_in(house, digit).len(), 0 | 2))
        };
        if shape.houses().all(is_paired) {
            visitor(Deduction::placing(
                Technique::BugPlusOne,
                Evidence::BugPlusOne { spare },
                spare,
            ))?;
        }
    }
    ControlFlow::Continue(())
}
