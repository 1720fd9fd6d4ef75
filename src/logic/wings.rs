//! Wings: two cells with two candidates each, one of which must be the digit that they share.

use std::ops::ControlFlow;

use super::deduction::offer;
use super::{Evidence, Position, Technique, Visitor};
use crate::board::{Candidate, DigitSet};

/// The XY-wing, whose pivot has two candidates, and the XYZ-wing, whose pivot has the shared digit too.
pub fn pivoted(
    technique: Technique,
    in_pivot: usize,
    position: &Position,
    visitor: Visitor,
) -> ControlFlow<()> {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(in_pivot).iter() {
        let near = pairs & position.peers(pivot);
        let own = position.digits(pivot);
        for (a, b) in
            near.iter().flat_map(|a| near.iter().filter(move |&b| a < b).map(move |b| (a, b)))
        {
            let in_a = position.digits(a);
            let in_b = position.digits(b);
            if let Some(digit) = (in_a & in_b).single()
                && own | DigitSet::only(digit) == in_a | in_b
                && own.contains(digit) == (in_pivot == 3)
                && let (Some(x), Some(y)) = ((in_a - in_b).single(), (in_b - in_a).single())
            {
                let holders = [a, b, pivot].into_iter().take(in_pivot);
                let pincers = [Candidate::new(a, x), Candidate::new(b, y)];
                offer(visitor, technique, position.seeing(holders, digit), || Evidence::Wing {
                    pivot,
                    pincers,
                    digit,
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The W-wing: two like cells cannot both be one digit, as a house would have no place left for it.
pub fn linked(position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let pairs = position.cells_with(2);
    for a in pairs.iter() {
        let digits = position.digits(a);
        for b in
            (pairs - position.peers(a)).iter().filter(|&b| a < b && position.digits(b) == digits)
        {
            for (link, digit) in digits
                .iter()
                .filter_map(|link| Some((link, (digits - DigitSet::only(link)).single()?)))
            {
                let remove = position.seeing([a, b], digit);
                if remove.is_empty() {
                    continue;
                }
                let ends =
                    position.houses().filter_map(|house| position.places_in(house, link).exactly());
                let bridges = ends.flat_map(|[p, q]| [[p, q], [q, p]]).filter(|&[p, q]| {
                    position.peers(a).contains(p) && position.peers(b).contains(q)
                });
                for [p, q] in bridges {
                    let chain =
                        [(a, digit), (a, link), (p, link), (q, link), (b, link), (b, digit)];
                    offer(visitor, Technique::WWing, remove.clone(), || Evidence::Chain {
                        chain: chain.map(|(cell, digit)| Candidate { cell, digit }).into(),
                    })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
