//! Steps that place a digit at sight.

use std::ops::ControlFlow;

use super::{Deduction, Evidence, Need, Position, Technique, Visitor};
use crate::board::{Candidate, Cell, CellSet, Grid, House, HouseKind};

pub fn full_house(position: &Position, visitor: Visitor) -> ControlFlow<()> {
    for house in position.houses() {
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
    let is_line =
        |(house, _): &(House, CellSet)| matches!(house.kind(), HouseKind::Row | HouseKind::Column);
    // Boxes first, as that is where people look first.
    let others = position.houses_with_cells().filter(|house| !is_line(house));
    for (house, cells) in others.chain(position.houses_with_cells().filter(is_line)) {
        for digit in shape.digits().iter() {
            if let Some([cell]) = (cells & position.places(digit)).exactly() {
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
