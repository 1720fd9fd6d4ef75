//! Pairs, triples and quads: some cells of a house, and as many digits that belong to them.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::groups::groups_with_few_options;
use super::{Evidence, Position, Technique, Visitor};
use crate::board::{Cell, CellSet, DigitSet};

/// Cells that can hold only these digits, which then leave the house's other cells.
pub fn naked(
    technique: Technique,
    size: usize,
    position: &Position,
    visitor: Visitor,
) -> ControlFlow<()> {
    for house in position.houses() {
        let open = position.open_in(house);
        naked_groups(position, open, size, DigitSet::EMPTY, &mut |cells, digits| {
            offer(visitor, technique, position.among(open - cells, digits), || Evidence::Subset {
                house,
                cells,
                digits,
                is_naked: true,
            })
        })?;
    }
    ControlFlow::Continue(())
}

/// Groups of `size` cells that leave no digit to spare. Any `extra` digits are those of one more cell.
pub fn naked_groups(
    position: &Position,
    among: CellSet,
    size: usize,
    extra: DigitSet,
    visit: &mut dyn FnMut(CellSet, DigitSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let digits = |cell: Cell| (cell, (position.digits(cell) | extra).bits());
    let cells: Vec<_> = among.iter().map(digits).collect();
    groups_with_few_options(
        &cells,
        size,
        size + usize::from(!extra.is_empty()),
        &mut |cells, digits| visit(cells.iter().copied().collect(), DigitSet::from_bits(digits)),
    )
}

/// Digits that can go only in these cells, which then lose their other candidates.
pub fn hidden(
    technique: Technique,
    size: usize,
    position: &Position,
    visitor: Visitor,
) -> ControlFlow<()> {
    let all = position.shape().digits();
    for house in position.houses() {
        let mut places: Vec<_> = all.iter().map(|digit| (digit, 0)).collect();
        for (index, cell) in position.open_in(house).iter().enumerate() {
            for digit in position.digits(cell).iter() {
                places[digit.index()].1 |= 1 << index;
            }
        }
        places.retain(|&(_, places)| places != 0);
        groups_with_few_options(&places, size, size, &mut |group, _| {
            let digits: DigitSet = group.iter().copied().collect();
            let cells: CellSet =
                group.iter().flat_map(|&digit| position.places_in(house, digit).iter()).collect();
            offer(visitor, technique, position.among(cells, all - digits), || Evidence::Subset {
                house,
                cells,
                digits,
                is_naked: false,
            })
        })?;
    }
    ControlFlow::Continue(())
}
