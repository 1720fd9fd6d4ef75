//! A hint's evidence as marks on a board.

use serde::{Deserialize, Serialize};

use super::{Escape, Evidence, Finding, Hint, Need, Position, Technique};
use crate::board::{Candidate, Cell, CellSet, DigitSet, House};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    pub where_to_look: CellSet,
    /// The cells of the houses that the reasoning speaks of.
    pub houses: CellSet,
    /// The pattern's cells, and its candidates.
    pub cells: CellSet,
    pub pattern: Vec<Candidate>,
    pub links: Vec<ChainLink>,
    /// A supposition and what it forces, in order; and the cells where that ends in a dead end.
    pub trial: Vec<Candidate>,
    pub stuck: CellSet,
    pub needs_candidates: bool,
    /// The cells whose candidates are shown, if any are needed.
    pub noted: CellSet,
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
        let cells_of = |houses: Vec<House>| {
            houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | position.cells_in(house))
        };
        let mut drawing = Self {
            where_to_look: cells_of(hint.where_to_look()),
            houses: cells_of(houses(hint)),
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
            Evidence::Rule(evidence) => {
                drawing.cells = evidence.cells();
                drawing.needs_candidates = hint.placement().is_none();
                if drawing.houses.is_empty() {
                    drawing.where_to_look = evidence.cells();
                }
            }
            Evidence::Revealed { .. } => drawing.needs_candidates = false,
            _ => {}
        }
        drawing.noted = noted(hint, &drawing);
        drawing
    }
}

/// A killer starts with every candidate in every cell, so a variant's simpler hints show only those that matter.
fn noted(hint: &Hint, drawing: &Drawing) -> CellSet {
    let losing: CellSet = hint.removals().iter().map(|removal| removal.cell).collect();
    match *hint.evidence() {
        _ if hint.position.is_classic() => hint.position.open(),
        Evidence::Single { need: Need::Digit(cell) } => CellSet::only(cell),
        Evidence::Rule(ref evidence) if !matches!(evidence.finding, Finding::Confined { .. }) => {
            evidence.cells() | losing
        }
        Evidence::Rule(_)
        | Evidence::Single { .. }
        | Evidence::Locked { .. }
        | Evidence::Subset { .. } => drawing.houses | drawing.cells | losing,
        _ => hint.position.open(),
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
        Evidence::Rule(evidence) => match evidence.finding {
            Finding::MustHold { digit, .. } | Finding::Confined { digit, .. } => {
                position.among(evidence.cells(), DigitSet::only(digit))
            }
            _ => Vec::new(),
        },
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
        Evidence::Single { need: Need::Digit(cell) } => hint.position.houses_of(cell).collect(),
        Evidence::Rule(ref evidence) => evidence.houses(),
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
    let blocker = |cell: Cell, digit| {
        let houses = position.houses_of(cell).map(|house| position.cells_in(house));
        let mut peers = houses.chain([position.peers(cell)]).flat_map(|cells| cells.iter());
        peers.find(|&peer| grid.digit(peer) == Some(digit))
    };
    cells
        .iter()
        .flat_map(|cell| digits.iter().filter_map(move |digit| blocker(cell, digit)))
        .collect()
}
