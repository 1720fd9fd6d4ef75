//! The patterns that justify a hint.

use super::RuleEvidence;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// A requirement of the rules. Its options are candidates, and exactly one of them is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// A cell needs a digit.
    Digit(Cell),
    /// A house needs a place for a digit.
    Place(House, Digit),
}

/// Why a [`Hint`](super::Hint) holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Evidence {
    /// A need has one option left.
    #[non_exhaustive]
    Single {
        /// The cell or the house that has no other choice.
        need: Need,
    },
    /// A digit's places in some houses all lie in as many other houses: pointing, claiming or a fish.
    #[non_exhaustive]
    Locked {
        /// The digit.
        digit: Digit,
        /// The houses that must each have it.
        bases: Vec<House>,
        /// The houses that have no room for it elsewhere.
        covers: Vec<House>,
    },
    /// Some cells of a house must hold a set of as many digits: a pair, a triple or a quad.
    #[non_exhaustive]
    Subset {
        /// The house.
        house: House,
        /// The cells.
        cells: CellSet,
        /// The digits.
        digits: DigitSet,
        /// Naked: the cells have no other candidates. Hidden: the digits have no other places.
        is_naked: bool,
    },
    /// Whatever one cell holds, it or one of two of its peers holds a certain digit.
    #[non_exhaustive]
    Wing {
        /// The cell.
        pivot: Cell,
        /// The two peers, each with the digit that it shares with the pivot.
        pincers: [Candidate; 2],
        /// The other candidate of both pincers.
        digit: Digit,
    },
    /// Four cells in two boxes must not all hold one of two digits, which could then be swapped.
    #[non_exhaustive]
    Rectangle {
        /// The four cells.
        corners: CellSet,
        /// The two digits.
        digits: DigitSet,
        /// What must happen instead.
        escape: Escape,
    },
    /// But for one candidate, every need has two options, which no puzzle with one solution allows.
    #[non_exhaustive]
    BugPlusOne {
        /// That candidate, which must be true.
        spare: Candidate,
    },
    /// If the first candidate is false the second is true, so the third is false, and so on.
    #[non_exhaustive]
    Chain {
        /// The candidates in order. The first or the last is true.
        chain: Vec<Candidate>,
    },
    /// Supposing the removed candidate leads to a dead end.
    #[non_exhaustive]
    Contradiction {
        /// The digits that it forces, in order, each with the need that had no other option.
        forced: Vec<(Candidate, Need)>,
        /// The need that is left with no option.
        stuck: Need,
    },
    /// A variant's own rules, alone or set against houses.
    Rule(RuleEvidence),
    /// No reasoning was found, and the digit is taken from the solution.
    #[non_exhaustive]
    Revealed {
        /// Its cell.
        cell: Cell,
    },
}

/// What keeps a [rectangle](Evidence::Rectangle) from holding just its two digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Escape {
    /// Only this corner can be anything else.
    OneCorner(Cell),
    /// This is the only other digit in any corner.
    OneDigit(Digit),
    /// A corner takes one of some digits, and other cells of its house take the rest.
    #[non_exhaustive]
    Subset {
        /// The house.
        house: House,
        /// The other cells.
        cells: CellSet,
        /// The digits.
        digits: DigitSet,
    },
    /// In this house the digit has no place but the two corners that have other candidates.
    Confined(House, Digit),
}
