//! Chains of alternating links. A *strong* link joins the only two options of a need, so that if one is
//! false the other is true. A *weak* link joins two candidates that cannot both be true.
//!
//! A chain that starts and ends on a strong link makes one of its ends true. An X-chain keeps to one
//! digit, and an XY-chain has its strong links within cells and its weak ones between them.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::{Evidence, Position, Technique, Visitor};
use crate::board::{Candidate, CellSet, DigitSet, MAX_SIDE};

/// Candidates in a chain. A longer one is harder to follow than a contradiction.
const LONGEST: usize = 20;
/// Two strong links, and the weak one between them.
pub const SHORTEST: usize = 4;

pub fn find(technique: Technique, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    find_within(position.open(), technique, position, visitor)
}

/// The chains that run through no other cells than these.
pub fn find_within(
    cells: CellSet,
    technique: Technique,
    position: &Position,
    visitor: Visitor,
) -> ControlFlow<()> {
    let links = Links::new(cells, technique, position);
    let mut chains = Vec::new();
    for start in position.among(cells, position.shape().digits()) {
        let reached = links.explore(start);
        for (index, link) in reached.iter().enumerate() {
            // A chain is the same from either end.
            if start < link.on && !seeing_both(position, start, link.on).is_empty() {
                chains.push(chain_to(index, &reached));
            }
        }
    }
    for length in (SHORTEST..=LONGEST).step_by(2) {
        for chain in chains.iter().filter(|chain| chain.len() == length) {
            let remove = seeing_both(position, chain[0], chain[length - 1]);
            offer(visitor, technique, remove, || Evidence::Chain { chain: chain.clone() })?;
        }
    }
    ControlFlow::Continue(())
}

/// A strong link, reached by a weak one from the link at index `from`.
#[derive(Clone, Copy)]
struct StrongLink {
    off: Candidate,
    on: Candidate,
    from: Option<usize>,
    length: usize,
}

struct Links<'a> {
    position: &'a Position,
    may_change_digit_weakly: bool,
    /// By [`Candidate::slot`].
    strong: Vec<Vec<Candidate>>,
    /// For each digit, the cells where it has a strong link.
    linked: [CellSet; MAX_SIDE],
}

impl<'a> Links<'a> {
    fn new(within: CellSet, technique: Technique, position: &'a Position) -> Self {
        let shape = position.shape();
        let mut strong = vec![Vec::new(); Candidate::SLOTS];
        let mut linked = [CellSet::EMPTY; MAX_SIDE];
        let mut join = |cells, digits| {
            if let [a, b] = position.among(cells, digits)[..]
                && within.contains(a.cell)
                && within.contains(b.cell)
            {
                for (from, to) in [(a, b), (b, a)] {
                    strong[from.slot()].push(to);
                    linked[from.digit.index()].insert(from.cell);
                }
            }
        };
        if technique != Technique::XChain {
            for cell in position.cells_with(2).iter() {
                join(CellSet::only(cell), shape.digits());
            }
        }
        if technique != Technique::XyChain {
            for house in position.houses() {
                for digit in shape.digits().iter() {
                    join(position.places_in(house, digit), DigitSet::only(digit));
                }
            }
        }
        Self { position, may_change_digit_weakly: technique == Technique::Aic, strong, linked }
    }

    /// All that is true if `start` is false, breadth first, so that each chain is a shortest one.
    fn explore(&self, start: Candidate) -> Vec<StrongLink> {
        let mut may_be_off = self.linked;
        let mut is_on = [CellSet::EMPTY; MAX_SIDE];
        let mut reached = Vec::<StrongLink>::new();
        let mut next = 0;
        let mut falsified = vec![start];
        let mut from = None;
        let mut length = 2;
        loop {
            for off in falsified.drain(..) {
                may_be_off[off.digit.index()].remove(off.cell);
                for &on in &self.strong[off.slot()] {
                    if on != start && !is_on[on.digit.index()].contains(on.cell) {
                        is_on[on.digit.index()].insert(on.cell);
                        reached.push(StrongLink { off, on, from, length });
                    }
                }
            }
            let Some(&link) = reached.get(next).filter(|link| link.length < LONGEST) else {
                return reached;
            };
            from = Some(next);
            length = link.length + 2;
            next += 1;
            let Candidate { cell, digit } = link.on;
            let peers = may_be_off[digit.index()] & self.position.peers(cell);
            falsified.extend(peers.iter().map(|cell| Candidate { cell, digit }));
            if self.may_change_digit_weakly {
                let others = (self.position.digits(cell) - DigitSet::only(digit)).iter();
                let fresh = others.filter(|other| may_be_off[other.index()].contains(cell));
                falsified.extend(fresh.map(|digit| Candidate { cell, digit }));
            }
        }
    }
}

fn chain_to(last: usize, reached: &[StrongLink]) -> Vec<Candidate> {
    let links = std::iter::successors(Some(reached[last]), |link| Some(reached[link.from?]));
    let mut chain: Vec<_> = links.flat_map(|link| [link.on, link.off]).collect();
    chain.reverse();
    chain
}

/// The candidates that either of these would rule out.
fn seeing_both(position: &Position, a: Candidate, b: Candidate) -> Vec<Candidate> {
    let only = DigitSet::only;
    if a.digit == b.digit {
        position.seeing([a.cell, b.cell], a.digit)
    } else if a.cell == b.cell {
        position
            .among(CellSet::only(a.cell), position.digits(a.cell) - only(a.digit) - only(b.digit))
    } else if position.peers(a.cell).contains(b.cell) {
        let crossed = |here: Candidate, there: Candidate| {
            position.among(CellSet::only(here.cell), only(there.digit))
        };
        [crossed(a, b), crossed(b, a)].concat()
    } else {
        Vec::new()
    }
}
