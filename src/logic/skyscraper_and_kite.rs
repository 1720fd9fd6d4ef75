//! Skyscraper and two-string kite: two lines with two places each for a digit, joined at one end.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::{Evidence, Position, Technique, Visitor};
use crate::board::{Candidate, Cell, House, HouseKind};

pub fn find(technique: Technique, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let shape = position.shape();
    for digit in shape.digits().iter() {
        // Each line twice, so that either of its cells can be the joint.
        let mut strings: Vec<(House, Cell, Cell)> = Vec::new();
        for line in shape.houses().filter(|house| house.kind() != HouseKind::Box) {
            if let Some([a, b]) = position.places_in(line, digit).exactly() {
                strings.extend([(line, a, b), (line, b, a)]);
            }
        }
        for (index, &(line, tip, joint)) in strings.iter().enumerate() {
            for &(other, other_tip, other_joint) in &strings[index + 1..] {
                let share = |kind: HouseKind| {
                    shape.houses_of(joint)[kind as usize]
                        == shape.houses_of(other_joint)[kind as usize]
                };
                let are_parallel = line.kind() == other.kind();
                let is_joined = if technique == Technique::Skyscraper {
                    are_parallel
                        && line != other
                        && (share(HouseKind::Row) || share(HouseKind::Column))
                } else {
                    !are_parallel && position.region_of(joint) == position.region_of(other_joint)
                };
                let cells = [tip, joint, other_joint, other_tip];
                if is_joined && cells[..2].iter().all(|cell| !cells[2..].contains(cell)) {
                    offer(visitor, technique, position.seeing([tip, other_tip], digit), || {
                        Evidence::Chain {
                            chain: cells.map(|cell| Candidate { cell, digit }).into(),
                        }
                    })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
