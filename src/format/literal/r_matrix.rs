//! R fills `matrix(c(...))` column by column, unless it is given `byrow = TRUE`.

use crate::format::assemble::from_cells;
use crate::format::found::{Found, ReadResult, at_line};
use crate::format::symbol::Symbol;

/// The function whose arguments a list is.
#[derive(Default)]
pub enum Function {
    /// `c`
    Vector,
    /// `t`
    Transpose,
    Matrix {
        /// The line and the cells of its vector.
        vector: Option<(usize, Vec<Symbol>)>,
        is_by_row: bool,
    },
    #[default]
    Other,
}

impl Function {
    pub fn named(name: &str) -> Self {
        match name {
            "c" => Self::Vector,
            "t" => Self::Transpose,
            "matrix" | "array" => Self::Matrix { vector: None, is_by_row: false },
            _ => Self::Other,
        }
    }

    pub fn is_vector(&self) -> bool {
        matches!(self, Self::Vector)
    }

    pub fn is_transpose(&self) -> bool {
        matches!(self, Self::Transpose)
    }

    /// `byrow` is the only argument that can be true.
    pub fn take_argument(&mut self, word: &str) {
        if let Self::Matrix { is_by_row, .. } = self {
            *is_by_row |= word == "TRUE" || word == "T";
        }
    }

    /// Returns whether this is a matrix, which holds the cells until its other arguments are known.
    pub fn take_vector(&mut self, line: usize, symbols: &[Symbol]) -> bool {
        let Self::Matrix { vector: vector @ None, .. } = self else { return false };
        *vector = Some((line, symbols.to_vec()));
        true
    }

    /// `None` for any other function, and for a matrix that was given no board's worth of cells.
    pub fn matrix(&self, is_transposed: bool) -> Option<ReadResult> {
        let Self::Matrix { vector: Some((line, symbols)), is_by_row } = self else { return None };
        let by_column = *is_by_row == is_transposed;
        let side = symbols.len().isqrt();
        let source = |cell: usize| if by_column { cell % side * side + cell / side } else { cell };
        let in_rows: Vec<Symbol> = (0..symbols.len()).map(|cell| symbols[source(cell)]).collect();
        let found = from_cells(&in_rows).map(|mut found| {
            found.remarks.by_column = by_column;
            Found { is_laid_out: true, ..found }
        });
        Some(at_line(*line, found))
    }
}
