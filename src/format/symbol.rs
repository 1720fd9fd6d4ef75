//! What stands in a cell's place in a text, and how a board's worth of that becomes a grid.

use std::fmt;

use super::error::Cause;
use crate::board::{Digit, Grid, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// A number of several figures, where separators make that one cell.
    Number(u32),
}

impl Symbol {
    /// A cell with nothing in it, as in a spreadsheet.
    pub const NOTHING: Self = Self::Char(' ');
    const ZERO: Self = Self::Char('0');

    /// A whole field or word as one cell, if it can be one.
    pub fn from_token(token: &str) -> Option<Self> {
        let mut chars = token.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) | (Some('-'), Some('1'), None) => Some(Self::NOTHING),
            (Some(only), None, _) => Some(Self::Char(only)),
            (Some(a), Some(b), None) if a == b && is_blank_sign(a) => Some(Self::Char(a)),
            (Some(a), Some(b), None) => Some(Self::Number(a.to_digit(10)? * 10 + b.to_digit(10)?)),
            _ => None,
        }
    }

    /// Zero for a blank. `None` for what cannot be a cell at any size.
    pub fn value(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Char(sign) if is_blank_sign(sign) => Some(0),
            Self::Char(symbol) => symbol.to_digit(17),
        }
    }

    pub fn is_blank(self) -> bool {
        self.value() == Some(0)
    }

    pub fn fits(self, shape: Shape) -> bool {
        self.value().is_some_and(|value| value as usize <= shape.side())
    }

    /// The end of a refusal, for letters that are often typed or scanned in place of a figure.
    pub fn lookalike(self) -> &'static str {
        match self {
            Self::Char('O' | 'o') => "; a zero may have been meant",
            Self::Char('I' | 'l') => "; a one may have been meant",
            _ => "",
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Char(figure @ '0'..='9') => write!(f, "{figure}"),
            Self::Char(letter) if letter.is_alphabetic() => write!(f, "the letter {letter}"),
            Self::Char(sign) => write!(f, "the sign {sign:?}"),
        }
    }
}

fn is_blank_sign(sign: char) -> bool {
    matches!(sign, ' ' | '.' | '-' | '_' | '*' | '?' | 'x' | 'X' | '·' | '•' | '・' | '□')
}

/// `symbols` holds one for each cell of `shape`, in reading order.
pub fn to_grid(shape: Shape, symbols: &[Symbol]) -> Result<Grid, Cause> {
    let mut grid = Grid::empty(shape);
    for (cell, &symbol) in shape.cells().zip(symbols) {
        match symbol.value() {
            Some(value) if symbol.fits(shape) => grid.set(cell, Digit::new(value as u8)),
            Some(_) => return Err(Cause::OutOfRange { symbol, cell, shape }),
            None => return Err(Cause::NotACell { symbol, cell }),
        }
    }
    if shape == Shape::Sixteen && counts_from_zero(symbols) {
        return Err(Cause::CountsFromZero);
    }
    Ok(grid)
}

/// With another sign for blanks and no sixteenth digit, a zero is a digit.
fn counts_from_zero(symbols: &[Symbol]) -> bool {
    symbols.contains(&Symbol::ZERO)
        && symbols.iter().any(|&symbol| symbol.is_blank() && symbol != Symbol::ZERO)
        && !symbols.iter().any(|symbol| symbol.value() == Some(16))
}
