//! Steps that place a digit at sight.

use std::ops::ControlFlow;

use super::{Deduction, Evidence, Need, Position, Technique, Visitor};
use crate::board::{Candidate, Cell, Grid, HouseKind};

/// Boxes first, as that is where people look first.
const KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];

pub fn full_house(position: &Position, visitor: Visitor) -> ControlFlow<()> {
    for house in position.shape().houses() {
        if let Some([cell]) = position.open_in(house).exactly()
            && let Some(digit) = position.digits(cell).single()
        {
            let evidence = Evidence::Single { need: Need::Place(house, digit) };
            visitor(Deduction::placing(Technique::FullHouse, evidence, Candidate { cell, digit }))?;
        }
    }
    ControlFlow::Continue(())
}

pub fn hidden(position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let shape = position.shape();
    for house in KINDS.into_iter().flat_map(|kind| shape.houses_of_kind(kind)) {
        for digit in shape.digits().iter() {
            if let Some([cell]) = position.places_in(house, digit).exactly() {
                let evidence = Evidence::Single { need: Need::Place(house, digit) };
                visitor(Deduction::placing(
                    Technique::HiddenSingle,
                    evidence,
                    Candidate { cell, digit },
                ))?;
            }
        }
    }
    ControlFlow::Continue(())
}

pub fn naked(position: &Position, visitor: Visitor) -> ControlFlow<()> {
    for cell in position.open().iter() {
        if let Some(digit) = position.digits(cell).single() {
            let evidence = Evidence::Single { need: Need::Digit(cell) };
            visitor(Deduction::placing(
                Technique::NakedSingle,
                evidence,
                Candidate { cell, digit },
            ))?;
        }
    }
    ControlFlow::Continue(())
}

/// The last resort: the solution's digit for a cell with fewest candidates.
pub fn reveal(position: &Position, solution: &Grid, visitor: Visitor) -> ControlFlow<()> {
    let choices = |&cell: &Cell| position.digits(cell).len();
    if let Some(cell) = position.open().iter().min_by_key(choices)
        && let Some(digit) = solution.digit(cell)
    {
        visitor(Deduction::placing(
            Technique::Reveal,
            Evidence::Revealed { cell },
            Candidate { cell, digit },
        ))?;
    }
    ControlFlow::Continue(())
}
