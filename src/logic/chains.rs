//! Chains of alternating links. A *strong* link joins the only two options of a need, so that if one is
//! false the other is true. A *weak* link joins two candidates that cannot both be true.
//!
//! A chain that starts and ends on a strong link makes one of its ends true. An X-chain keeps to one
//! digit, and an XY-chain has its strong links within cells and its weak ones between them.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::{Evidence, Position, Sink, Technique};
use crate::board::{Candidate, CellSet, DigitSet};

/// Candidates in a chain. A longer one is harder to follow than a contradiction.
const LONGEST: usize = 20;

pub fn find(technique: Technique, position: &Position, sink: Sink) -> ControlFlow<()> {
    let links = Links::new(technique, position);
    let mut chains = Vec::new();
    for start in position.among(position.open(), position.shape().digits()) {
        let reached = links.explore(start);
        for (index, pair) in reached.iter().enumerate() {
            // A chain is the same from either end.
            if start < pair.on && !seeing_both(position, start, pair.on).is_empty() {
                chains.push(chain_to(index, &reached));
            }
        }
    }
    for length in (4..=LONGEST).step_by(2) {
        for chain in chains.iter().filter(|chain| chain.len() == length) {
            let remove = seeing_both(position, chain[0], chain[length - 1]);
            offer(sink, technique, remove, || Evidence::Chain { chain: chain.clone() })?;
        }
    }
    ControlFlow::Continue(())
}

/// A strong link, reached by a weak one from the pair at index `from`.
#[derive(Clone, Copy)]
struct Pair {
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
    linked: [CellSet; 16],
}

impl<'a> Links<'a> {
    fn new(technique: Technique, position: &'a Position) -> Self {
        let shape = position.shape();
        let (mut strong, mut linked) = (vec![Vec::new(); Candidate::SLOTS], [CellSet::EMPTY; 16]);
        let mut join = |cells, digits| {
            if let [a, b] = position.among(cells, digits)[..] {
                for (from, to) in [(a, b), (b, a)] {
                    strong[from.slot()].push(to);
                    linked[from.digit.index()].insert(from.cell);
                }
            }
        };
        if technique != Technique::XChain {
            position
                .cells_with(2)
                .iter()
                .for_each(|cell| join(CellSet::only(cell), shape.digits()));
        }
        for house in shape.houses().filter(|_| technique != Technique::XyChain) {
            for digit in shape.digits().iter() {
                join(position.places_in(house, digit), DigitSet::only(digit));
            }
        }
        Self { position, may_change_digit_weakly: technique == Technique::Aic, strong, linked }
    }

    /// All that is true if `start` is false, breadth first, so that each chain is a shortest one.
    fn explore(&self, start: Candidate) -> Vec<Pair> {
        let (mut may_be_off, mut is_on) = (self.linked, [CellSet::EMPTY; 16]);
        let (mut reached, mut next) = (Vec::<Pair>::new(), 0);
        let (mut falsified, mut from, mut length) = (vec![start], None, 2);
        loop {
            for off in falsified.drain(..) {
                may_be_off[off.digit.index()].remove(off.cell);
                for &on in &self.strong[off.slot()] {
                    if on != start && !is_on[on.digit.index()].contains(on.cell) {
                        is_on[on.digit.index()].insert(on.cell);
                        reached.push(Pair { off, on, from, length });
                    }
                }
            }
            let Some(&pair) = reached.get(next).filter(|pair| pair.length < LONGEST) else {
                return reached;
            };
            (from, length, next) = (Some(next), pair.length + 2, next + 1);
            let Candidate { cell, digit } = pair.on;
            let peers = may_be_off[digit.index()] & self.position.shape().peers(cell);
            falsified.extend(peers.iter().map(|cell| Candidate { cell, digit }));
            if self.may_change_digit_weakly {
                let others = (self.position.digits(cell) - DigitSet::only(digit)).iter();
                let fresh = others.filter(|other| may_be_off[other.index()].contains(cell));
                falsified.extend(fresh.map(|digit| Candidate { cell, digit }));
            }
        }
    }
}

fn chain_to(last: usize, reached: &[Pair]) -> Vec<Candidate> {
    let pairs = std::iter::successors(Some(reached[last]), |pair| Some(reached[pair.from?]));
    let mut chain: Vec<_> = pairs.flat_map(|pair| [pair.on, pair.off]).collect();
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
    } else if position.shape().share_a_house(a.cell, b.cell) {
        let crossed = |here: Candidate, there: Candidate| {
            position.among(CellSet::only(here.cell), only(there.digit))
        };
        [crossed(a, b), crossed(b, a)].concat()
    } else {
        Vec::new()
    }
}
