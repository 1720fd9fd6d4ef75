//! The arithmetic of cages.

use crate::board::{DigitSet, Shape};

/// Why no digits can fill a cage, whatever the rest of the board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CageFault {
    /// It has more cells than there are digits.
    TooManyCells,
    SumTooLow {
        least: u16,
    },
    SumTooHigh {
        most: u16,
    },
}

/// What the digits of a row add up to: 45 on a 9×9.
pub fn house_total(shape: Shape) -> u16 {
    total_up_to(shape.side())
}

pub fn cage_fault(cells: usize, sum: Option<u16>, shape: Shape) -> Option<CageFault> {
    let Some(spare_digits) = shape.side().checked_sub(cells) else {
        return Some(CageFault::TooManyCells);
    };
    let least = total_up_to(cells);
    let most = house_total(shape) - total_up_to(spare_digits);
    match sum? {
        sum if sum < least => Some(CageFault::SumTooLow { least }),
        sum if sum > most => Some(CageFault::SumTooHigh { most }),
        _ => None,
    }
}

/// Each set of `count` of the digits that adds up to `sum`, lowest first.
pub fn combinations(digits: DigitSet, count: usize, sum: i32) -> Vec<DigitSet> {
    let mut sets = Vec::new();
    digits.for_each_subset(count as i32, sum, &mut |set| sets.push(set));
    sets
}

fn total_up_to(highest: usize) -> u16 {
    (highest * (highest + 1) / 2) as u16
}
