//! Why a hint about a variant's rules holds: something that is known, and what follows from it.

use crate::board::{CellSet, Digit, DigitSet, House};
use crate::rules::Constraint;

/// The evidence of a technique that only variants have. [`words::reason`](crate::words::reason) tells it in full.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleEvidence {
    pub(crate) subject: Subject,
    pub(crate) finding: Finding,
    pub(crate) cells: CellSet,
}

impl RuleEvidence {
    /// The cells that it reasons from, such as those of a cage, or the innies of a row.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The houses that it speaks of.
    pub fn houses(&self) -> Vec<House> {
        let mut houses = match &self.subject {
            Subject::Sum(sum) | Subject::Split { sum, .. } => sum.houses.clone(),
            Subject::Leftovers(leftovers) => leftovers.lines.clone(),
            &Subject::House(house) => vec![house],
            Subject::Rule(_) | Subject::Cages(_) => Vec::new(),
        };
        if let Finding::Confined { house, .. } = self.finding {
            houses.push(house);
        }
        houses
    }
}

/// What is known of some cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Rule(Constraint),
    /// It holds every digit.
    House(House),
    Sum(HouseSum),
    /// The empty cells of a sum all lie in one cage, whose other cells then have a total too.
    Split {
        sum: HouseSum,
        cage: Cage,
    },
    /// Two cages with no digit in common, as all their empty cells see each other.
    Cages([Cage; 2]),
    Leftovers(Leftovers),
}

/// Its cells and its sum.
pub type Cage = (CellSet, u16);

/// Houses with a known total, set against cages that nearly match them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HouseSum {
    /// They do not overlap, and are of one kind.
    pub houses: Vec<House>,
    pub houses_total: i32,
    /// The cells of the cages, which do not overlap.
    pub cages: CellSet,
    pub cages_total: i32,
    /// Whether a cage is left out because it overlaps one of those.
    pub skips_a_cage: bool,
    /// In the houses and not in the cages.
    pub innies: CellSet,
    /// In the cages and not in the houses.
    pub outies: CellSet,
}

impl HouseSum {
    /// The innies' total less the outies'.
    pub fn difference(&self) -> i32 {
        self.houses_total - self.cages_total
    }

    pub fn cells(&self) -> CellSet {
        self.innies | self.outies
    }
}

/// Lines, and as many regions that nearly match them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Leftovers {
    pub lines: Vec<House>,
    /// The cells of the lines alone, and of the regions alone. They hold the same digits.
    pub sides: [CellSet; 2],
}

/// What follows for the subject's cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Finding {
    /// One cell is empty, and must make up the total.
    LastCell,
    /// Some candidates are in no way to fill them.
    NoWay,
    /// Their empty cells hold one of these sets of digits.
    Combinations(Vec<DigitSet>),
    /// What each of two cages can hold beside the other.
    Apart([Vec<DigitSet>; 2]),
    /// They hold this digit, in each of these combinations if any are listed.
    MustHold { digit: Digit, combinations: Vec<DigitSet> },
    /// A house has this digit only among them, which leaves these combinations.
    Confined { house: House, digit: Digit, combinations: Vec<DigitSet> },
}
