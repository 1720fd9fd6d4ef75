//! Why a text was refused, and where.

use std::fmt;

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
    #[error("row {row} has {found} cells; it needs {}", shape.side())]
    RowLength { row: usize, found: usize, shape: Shape },
    #[error("the rows have {0} cells; a puzzle has 4, 6, 9, 12 or 16 in a row")]
    Size(usize),
    #[error("{symbol} at row {}, column {} is not a digit or a blank{}", cell.row() + 1, cell.column() + 1, symbol.lookalike())]
    NotACell { symbol: Symbol, cell: Cell },
    #[error("{symbol} at row {}, column {} is outside 1 to {}", cell.row() + 1, cell.column() + 1, shape.side())]
    OutOfRange { symbol: Symbol, cell: Cell, shape: Shape },
    #[error("this puzzle seems to count from 0 to F; write its digits as 1 to 9 and A to G")]
    CountsFromZero,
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
