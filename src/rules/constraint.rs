//! The kinds of extra rule. `docs/variants.md` says what each means.

use crate::board::{Cell, CellSet, Digit, DigitSet, House, Shape};

use super::geometry::{Slant, block_at};

/// One extra rule. Digits may repeat within it unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Constraint {
    /// No repeats, and the digits total the sum if there is one.
    Cage {
        cells: CellSet,
        sum: Option<u16>,
    },
    /// No repeats.
    ExtraRegion(CellSet),
    /// Each cell's digit times its coefficient, added up, is the total.
    Sum {
        terms: Vec<(Cell, i32)>,
        total: i32,
    },
    /// The shaft totals the circle, whose one to three cells are a decimal number, highest digit first.
    Arrow {
        circle: Vec<Cell>,
        shaft: Vec<Cell>,
    },
    /// The whole diagonal that starts at the board's edge in `first` totals the sum.
    LittleKiller {
        first: Cell,
        slant: Slant,
        sum: u16,
    },
    /// In a row or a column, the digits between the lowest and the highest total the sum.
    Sandwich {
        house: House,
        sum: u16,
    },
    /// The regions' borders cut the line into runs with equal totals.
    RegionSumLine(Vec<Cell>),
    /// Strictly rising from the first cell.
    Thermometer(Vec<Cell>),
    /// Successive digits differ by the gap or more.
    Whisper {
        line: Vec<Cell>,
        gap: u8,
    },
    /// Consecutive digits in any order.
    Renban(Vec<Cell>),
    Palindrome(Vec<Cell>),
    /// The inner digits lie strictly between those at the ends.
    Between(Vec<Cell>),
    /// A mark on the edge between two neighbours.
    Pair {
        cells: [Cell; 2],
        relation: Relation,
    },
    /// Greater than each neighbour that is not a maximum too.
    Maximum(Cell),
    /// Less than each neighbour that is not a minimum too.
    Minimum(Cell),
    /// The cell holds one of these. Odd and even cells are of this kind.
    Candidates {
        cell: Cell,
        digits: DigitSet,
    },
    /// The four cells whose top left one is `corner` include these digits, as often as they are listed.
    Quadruple {
        corner: Cell,
        digits: Vec<Digit>,
    },
    /// The cells of each pair are equal.
    Clone(Vec<[Cell; 2]>),
    /// Each set holds the same digits, in any order.
    SameDigits(Vec<Vec<Cell>>),
    /// No repeats.
    Diagonal(Diagonal),
    Windoku,
    DisjointGroups,
    AntiKnight,
    AntiKing,
    /// Neighbours never differ by 1, dot or no dot.
    NonConsecutive,
    /// Neighbours with no dot of either colour do not differ by 1.
    AllWhiteDots,
    /// Neighbours with no dot of either colour are in none of the black dots' ratios, or 2 if there is none.
    AllBlackDots,
    /// Neighbours with no X or V total neither 10 nor 5.
    AllXv,
}

/// What a mark on an edge says of the digits on its two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Relation {
    /// A white dot.
    Difference(u8),
    /// A black dot.
    Ratio(u8),
    X,
    V,
    /// The first cell is the greater.
    Greater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Diagonal {
    /// From the bottom left.
    Rising,
    /// From the top left.
    Falling,
}

impl Relation {
    pub const WHITE_DOT: Self = Self::Difference(1);
    pub const BLACK_DOT: Self = Self::Ratio(2);

    pub fn holds(self, first: u8, second: u8) -> bool {
        match self {
            Self::Difference(difference) => first.abs_diff(second) == difference,
            Self::Ratio(ratio) => first.min(second).checked_mul(ratio) == Some(first.max(second)),
            Self::X => first + second == 10,
            Self::V => first + second == 5,
            Self::Greater => first > second,
        }
    }

    pub fn is_dot(self) -> bool {
        matches!(self, Self::Difference(_) | Self::Ratio(_))
    }
}

impl Diagonal {
    pub fn cells(self, shape: Shape) -> CellSet {
        let last = shape.side() - 1;
        let cell_in = |row| match self {
            Self::Rising => Cell::new(row, last - row),
            Self::Falling => Cell::new(row, row),
        };
        (0..=last).map(cell_in).collect()
    }
}

impl Constraint {
    /// The number printed with a cage, a little killer or a sandwich.
    pub fn sum(&self) -> Option<u16> {
        match *self {
            Self::Cage { sum, .. } => sum,
            Self::LittleKiller { sum, .. } | Self::Sandwich { sum, .. } => Some(sum),
            _ => None,
        }
    }

    /// A copy with another [sum](Self::sum), if it is of a kind that has one.
    pub fn with_sum(&self, sum: u16) -> Self {
        match *self {
            Self::Cage { cells, .. } => Self::Cage { cells, sum: Some(sum) },
            Self::LittleKiller { first, slant, .. } => Self::LittleKiller { first, slant, sum },
            Self::Sandwich { house, .. } => Self::Sandwich { house, sum },
            _ => self.clone(),
        }
    }

    /// The cells that it is drawn on. A rule for the whole board has none.
    pub fn cells(&self, shape: Shape) -> CellSet {
        match self {
            Self::Cage { cells, .. } | Self::ExtraRegion(cells) => *cells,
            Self::Sum { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Arrow { circle, shaft } => circle.iter().chain(shaft).copied().collect(),
            Self::LittleKiller { first, slant, .. } => slant.cells_from(*first, shape).collect(),
            Self::Sandwich { house, .. } => shape.cells_in(*house),
            Self::RegionSumLine(line)
            | Self::Thermometer(line)
            | Self::Whisper { line, .. }
            | Self::Renban(line)
            | Self::Palindrome(line)
            | Self::Between(line) => line.iter().copied().collect(),
            Self::Pair { cells, .. } => cells.iter().copied().collect(),
            Self::Maximum(cell) | Self::Minimum(cell) | Self::Candidates { cell, .. } => {
                CellSet::only(*cell)
            }
            Self::Quadruple { corner, .. } => block_at(*corner, 2, 2),
            Self::Clone(pairs) => pairs.iter().flatten().copied().collect(),
            Self::SameDigits(sets) => sets.iter().flatten().copied().collect(),
            Self::Diagonal(diagonal) => diagonal.cells(shape),
            Self::Windoku
            | Self::DisjointGroups
            | Self::AntiKnight
            | Self::AntiKing
            | Self::NonConsecutive
            | Self::AllWhiteDots
            | Self::AllBlackDots
            | Self::AllXv => CellSet::EMPTY,
        }
    }
}
