//! Skyscraper and two-string kite: two lines with two places each for a digit, joined at one end.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::{Evidence, Position, Sink, Technique};
use crate::board::{Candidate, Cell, House, HouseKind};

pub fn find(technique: Technique, position: &Position, sink: Sink) -> ControlFlow<()> {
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
                let is_joined = match (technique, line.kind() == other.kind()) {
                    (Technique::Skyscraper, true) => {
                        line != other && (share(HouseKind::Row) || share(HouseKind::Column))
                    }
                    (Technique::TwoStringKite, false) => share(HouseKind::Box),
                    _ => false,
                };
                let cells = [tip, joint, other_joint, other_tip];
                if is_joined && cells[..2].iter().all(|cell| !cells[2..].contains(cell)) {
                    offer(sink, technique, position.seeing([tip, other_tip], digit), || {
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
