//! Why a text was refused, and where.

use std::fmt;

use super::MOST_BYTES;
use super::literal::DEEPEST;
use super::symbol::Symbol;
use crate::board::{Cell, Shape};

/// Why a text could not be read as a puzzle. It displays as a sentence that names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("there is nothing to read: the input is empty")]
    Empty,
    #[error("no puzzle was found in the text")]
    NoPuzzle,
    #[error("a second puzzle starts here, and only one was expected")]
    SecondPuzzle,
    #[error("found {found} cells; a {shape} puzzle needs {}", shape.cell_count())]
    CellCount { found: usize, shape: Shape },
    #[error("found {found} row{}; a {shape} puzzle needs {}", if *found == 1 { "" } else { "s" }, shape.side())]
    RowCount { found: usize, shape: Shape },
    #[error(
        "there are empty rows both above and below, and only some can be the puzzle's; delete the others"
    )]
    EmptyRowsAtBothEnds,
    #[error("row {row} has {found} cells; it needs {}", shape.side())]
    RowLength { row: usize, found: usize, shape: Shape },
    #[error("the rows have {0} cells; a puzzle has 4, 6, 9, 12 or 16 in a row")]
    Size(usize),
    #[error("{symbol} at row {}, column {} is not a digit or a blank{}", cell.row() + 1, cell.column() + 1, symbol.lookalike())]
    NotACell { symbol: Symbol, cell: Cell },
    #[error("{symbol} at row {}, column {} is outside 1 to {}", cell.row() + 1, cell.column() + 1, shape.side())]
    OutOfRange { symbol: Symbol, cell: Cell, shape: Shape },
    #[error("the boxes are {height} high and {width} wide; in Clew's {shape} they are {} high and {} wide", shape.box_height(), shape.box_width())]
    OtherBoxes { height: usize, width: usize, shape: Shape },
    #[error("this is {0}, which is not supported")]
    Variant(Variant),
    #[error("the first row or column looks like labels, and without it the grid is one short")]
    LabelsInGrid,
    #[error("this line is not a puzzle")]
    StrayLine,
    #[error("this row has a solution, but its puzzle is missing or damaged")]
    OnlySolution,
    #[error("the rows' keys do not count up by one")]
    KeysOutOfOrder,
    #[error("the link does not contain the puzzle; open it and copy the digits instead")]
    LinkWithoutPuzzle,
    #[error("the link is damaged: its puzzle cannot be unpacked")]
    DamagedLink,
    #[error("this is not valid {0}: {1}")]
    Malformed(&'static str, String),
    #[error("this line is {0} bytes long, and none of its fields is a puzzle")]
    LongLine(usize),
    #[error("the nesting is deeper than the limit of {DEEPEST}")]
    TooDeep,
    #[error("the text is larger than the limit of {} MB", MOST_BYTES / 1_000_000)]
    TooLarge,
}

/// A puzzle with other rules. Solved as a classic one, it would get a false verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Variant {
    #[error("a killer Sudoku (it has cages)")]
    Killer,
    #[error("a jigsaw Sudoku (its regions are not boxes)")]
    Jigsaw,
    #[error("a diagonal (X) Sudoku")]
    Diagonal,
    #[error("a Latin square (it has no boxes)")]
    LatinSquare,
    #[error("a Sudoku with extra rules")]
    ExtraRules,
    #[error("another kind of puzzle than Sudoku")]
    NotSudoku,
}

impl Variant {
    const NAMES: [(&str, Self); 12] = [
        ("killer", Self::Killer),
        ("calcudoku", Self::Killer),
        ("jigsaw", Self::Jigsaw),
        ("irregular", Self::Jigsaw),
        ("diagonal", Self::Diagonal),
        ("sudokux", Self::Diagonal),
        ("xsudoku", Self::Diagonal),
        ("latinsquare", Self::LatinSquare),
        ("hyper", Self::ExtraRules),
        ("windoku", Self::ExtraRules),
        ("coloursudoku", Self::ExtraRules),
        ("samurai", Self::ExtraRules),
    ];

    /// In an identifier, such as an address or an ipuz kind.
    pub fn named_in(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        Self::NAMES.into_iter().find(|(name, _)| text.contains(name)).map(|(_, variant)| variant)
    }

    /// In prose, where a puzzle may be "a killer" without being one: the name must stand by "Sudoku".
    pub fn in_title(title: &str) -> Option<Self> {
        let title = title.to_ascii_lowercase();
        let words: Vec<&str> = title
            .split([' ', '-', ',', ':', '.', '(', ')'])
            .filter(|word| !word.is_empty())
            .collect();
        words.windows(2).find_map(|pair| match pair {
            ["x", "sudoku"] | ["sudoku", "x"] => Some(Self::Diagonal),
            [name, "sudoku"] => Self::named_in(name),
            _ => None,
        })
    }
}

impl ReadError {
    /// Whether the text only looked like rows, of a size that no puzzle has.
    pub(super) fn is_of_no_size(&self) -> bool {
        matches!(self.cause, Cause::Size(_))
    }

    /// For a text that is refused for its size before it is read.
    pub(crate) fn too_large() -> Self {
        Cause::TooLarge.into()
    }
}

impl Cause {
    /// The cell at fault, if it is one cell.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::NotACell { cell, .. } | Self::OutOfRange { cell, .. } => Some(*cell),
            _ => None,
        }
    }

    pub fn at_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}
