//! Pointing and claiming: a digit that one house can only have where it crosses another.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::{Evidence, Position, Technique, Visitor};
use crate::board::{DigitSet, HouseKind};

pub fn find(technique: Technique, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let shape = position.shape();
    let from_box = technique == Technique::Pointing;
    for base in position
        .houses()
        .filter(|house| matches!(house.kind(), HouseKind::Row | HouseKind::Column) != from_box)
    {
        for digit in shape.digits().iter() {
            let places = position.places_in(base, digit);
            if places.len() < 2 {
                continue;
            }
            let Some(first) = places.first() else { continue };
            for cover in position.houses_of(first) {
                if cover != base && (places - position.cells_in(cover)).is_empty() {
                    let rest = position.places_in(cover, digit) - places;
                    offer(visitor, technique, position.among(rest, DigitSet::only(digit)), || {
                        Evidence::Locked { digit, bases: vec![base], covers: vec![cover] }
                    })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
