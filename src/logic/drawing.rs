//! A hint's evidence as marks on a board.

use serde::{Deserialize, Serialize};

use super::{Escape, Evidence, Hint, Need, Position, Technique};
use crate::board::{Candidate, CellSet, DigitSet, House};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    pub where_to_look: Vec<House>,
    /// The houses that the reasoning speaks of.
    pub houses: Vec<House>,
    /// The pattern's cells, and its candidates.
    pub cells: CellSet,
    pub pattern: Vec<Candidate>,
    pub links: Vec<ChainLink>,
    /// A supposition and what it forces, in order; and the cells where that ends in a dead end.
    pub trial: Vec<Candidate>,
    pub stuck: CellSet,
    pub needs_candidates: bool,
}

/// Strong: if `from` is false, `to` is true. Otherwise: if `from` is true, `to` is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChainLink {
    pub from: Candidate,
    pub to: Candidate,
    pub is_strong: bool,
}

impl Drawing {
    pub fn of(hint: &Hint) -> Self {
        let position = &hint.position;
        let pattern = pattern(hint.evidence(), position);
        let mut drawing = Self {
            where_to_look: hint.where_to_look(),
            houses: houses(hint),
            cells: pattern.iter().map(|candidate| candidate.cell).collect(),
            pattern,
            links: links(hint.evidence()),
            needs_candidates: true,
            ..Self::default()
        };
        match hint.evidence() {
            &Evidence::Single { need } => {
                drawing.needs_candidates = !position.is_plain(need);
                if hint.technique() != Technique::FullHouse {
                    drawing.cells = blockers(need, position);
                }
            }
            Evidence::Contradiction { forced, stuck } => {
                drawing.trial = hint.removals().to_vec();
                drawing.trial.extend(forced.iter().map(|(candidate, _)| candidate));
                drawing.stuck = position.options(*stuck).iter().map(|option| option.cell).collect();
            }
            Evidence::Revealed { .. } => drawing.needs_candidates = false,
            _ => {}
        }
        drawing
    }
}

fn pattern(evidence: &Evidence, position: &Position) -> Vec<Candidate> {
    match evidence {
        Evidence::Locked { digit, bases, .. } => {
            bases.iter().flat_map(|&base| position.options(Need::Place(base, *digit))).collect()
        }
        &Evidence::Subset { cells, digits, .. } => position.among(cells, digits),
        &Evidence::Wing { pivot, pincers: [a, b], .. } => {
            let cells = [pivot, a.cell, b.cell].into_iter().collect();
            position.among(cells, position.shape().digits())
        }
        Evidence::Rectangle { corners, digits, escape } => {
            let mut pattern = position.among(*corners, *digits);
            if let &Escape::Subset { cells, digits, .. } = escape {
                pattern.extend(position.among(cells, digits));
            }
            pattern
        }
        Evidence::BugPlusOne { spare } => vec![*spare],
        Evidence::Chain { chain } => chain.clone(),
        Evidence::Single { .. } | Evidence::Contradiction { .. } | Evidence::Revealed { .. } => {
            Vec::new()
        }
    }
}

fn links(evidence: &Evidence) -> Vec<ChainLink> {
    match evidence {
        &Evidence::Wing { pivot, pincers, .. } => {
            let link =
                |to| ChainLink { from: Candidate { cell: pivot, ..to }, to, is_strong: false };
            pincers.map(link).into()
        }
        Evidence::Chain { chain } => {
            let link = |index: usize| ChainLink {
                from: chain[index - 1],
                to: chain[index],
                is_strong: index % 2 == 1,
            };
            (1..chain.len()).map(link).collect()
        }
        _ => Vec::new(),
    }
}

fn houses(hint: &Hint) -> Vec<House> {
    match *hint.evidence() {
        Evidence::Single { need: Need::Digit(cell) } => hint.grid().shape().houses_of(cell).into(),
        Evidence::Single { .. } | Evidence::Locked { .. } | Evidence::Subset { .. } => {
            hint.where_to_look()
        }
        Evidence::Rectangle {
            escape: Escape::Confined(house, _) | Escape::Subset { house, .. },
            ..
        }
        | Evidence::Contradiction { stuck: Need::Place(house, _), .. } => vec![house],
        _ => Vec::new(),
    }
}

/// Digits on the board that rule out the other ways to meet the need, one for each way.
fn blockers(need: Need, position: &Position) -> CellSet {
    let shape = position.shape();
    let grid = &position.board().grid;
    let (cells, digits) = match need {
        Need::Digit(cell) => (CellSet::only(cell), shape.digits()),
        Need::Place(house, digit) => (position.open_in(house), DigitSet::only(digit)),
    };
    let clashes = cells
        .iter()
        .flat_map(|cell| digits.iter().filter_map(move |digit| grid.clash_at(cell, digit)));
    clashes.map(|clash| clash.peer).collect()
}
