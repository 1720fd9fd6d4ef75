//! The key of ISS's `Pair`: a table of the digits that two cells may hold.
//!
//! Digits `a` and `b` have bit `(a - 1) * side + b - 1`. Each character holds six bits, lowest first.

use crate::board::Shape;
use crate::rules::Relation;

const CHARACTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The tables that Clew has a rule for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PairTable {
    Dot(Relation),
    NoDot(Relation),
}

impl PairTable {
    pub fn key(self, shape: Shape) -> String {
        let side = shape.side() as u8;
        let pairs = (1..=side).flat_map(|a| (1..=side).map(move |b| (a, b)));
        let bits: Vec<bool> = pairs.map(|(a, b)| self.allows(a, b)).collect();
        let character = |six: &[bool]| {
            let index = six.iter().rev().fold(0, |index, &bit| index * 2 + usize::from(bit));
            char::from(CHARACTERS[index])
        };
        bits.chunks(6).map(character).collect()
    }

    pub fn with_key(key: &str, shape: Shape) -> Option<Self> {
        let side = shape.side() as u8;
        let dots = (1..=side).flat_map(|k| [Relation::Difference(k), Relation::Ratio(k + 1)]);
        let mut tables = dots.flat_map(|dot| [Self::Dot(dot), Self::NoDot(dot)]);
        // Bits that are all off may be left out at the end.
        tables.find(|table| table.key(shape).trim_end_matches('A') == key.trim_end_matches('A'))
    }

    fn allows(self, a: u8, b: u8) -> bool {
        match self {
            Self::Dot(relation) => relation.holds(a, b),
            Self::NoDot(relation) => !relation.holds(a, b),
        }
    }
}
