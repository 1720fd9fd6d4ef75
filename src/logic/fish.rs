//! X-wing, swordfish and jellyfish: some lines that can only have a digit in as many cross lines.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::groups::groups_with_few_options;
use super::{Evidence, Position, Technique, Visitor};
use crate::board::{CellSet, DigitSet, House, HouseKind};

const DIRECTIONS: [[HouseKind; 2]; 2] =
    [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]];

pub fn find(
    technique: Technique,
    size: usize,
    position: &Position,
    visitor: Visitor,
) -> ControlFlow<()> {
    let shape = position.shape();
    let all_of = |houses: &[House]| {
        houses.iter().fold(CellSet::EMPTY, |cells, &house| cells | shape.cells_in(house))
    };
    for digit in shape.digits().iter() {
        for [along, across] in DIRECTIONS {
            let mut lines: Vec<_> = shape.houses_of_kind(along).map(|line| (line, 0)).collect();
            for cell in position.places(digit).iter() {
                let index = |kind| shape.houses_of(cell)[kind as usize].index();
                lines[index(along)].1 |= 1 << index(across);
            }
            lines.retain(|&(_, crossings)| crossings != 0);
            groups_with_few_options(&lines, size, size, &mut |bases, crossings| {
                let is_crossed = |line: &House| crossings >> line.index() & 1 != 0;
                let covers: Vec<_> = shape.houses_of_kind(across).filter(is_crossed).collect();
                let remove = position.among(all_of(&covers) - all_of(bases), DigitSet::only(digit));
                offer(visitor, technique, remove, || Evidence::Locked {
                    digit,
                    bases: bases.into(),
                    covers,
                })
            })?;
        }
    }
    ControlFlow::Continue(())
}
