//! What stands in a cell's place in a text, and how a board's worth of that becomes a puzzle.

use std::fmt;

use super::error::Cause;
use super::{Alphabet, Found, Sheet};
use crate::board::{Cell, Digit, Grid, Puzzle, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// A number, where separators make it one cell.
    Number(u32),
    /// A word or other text where a cell should be, by its first character.
    Junk(char),
    /// A digit that a player has entered. To Clew the cell is blank, as it is with `Marks`.
    Entry,
    Marks,
}

impl Symbol {
    pub const BLANK: Self = Self::Char('.');
    /// A cell with nothing in it, as in a spreadsheet.
    pub const NOTHING: Self = Self::Char(' ');
    const ZERO: Self = Self::Char('0');

    /// A whole field or word as one cell, if it can be one.
    pub fn from_token(token: &str) -> Option<Self> {
        const BLANK_WORDS: [&str; 12] = [
            "-1",
            "none",
            "null",
            "nil",
            "nan",
            "na",
            "n/a",
            "undefined",
            "nothing",
            "missing",
            "empty",
            "blank",
        ];
        let mut chars = token.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Some(Self::NOTHING),
            (Some(only), None, _) => Some(Self::Char(only)),
            (Some(a), Some(b), None) if a == b && is_blank_sign(a) => Some(Self::Char(a)),
            (Some('*'), Some(figure @ '1'..='9'), None) => Some(Self::Char(figure)),
            _ if BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(token)) => {
                Some(Self::BLANK)
            }
            _ => {
                // Without a point, `100` is more likely three cells than one.
                let is_short = token
                    .split(['.', 'e', 'E'])
                    .next()
                    .is_some_and(|whole| (1..=2).contains(&whole.len()));
                Self::from_numeral(token).filter(|_| is_short)
            }
        }
    }

    /// A whole number, perhaps written as a float: `5`, `5.`, `5.0` or `1.2e+01`. Parsing it as one
    /// would bring a table of 12 kB into the worker.
    pub fn from_numeral(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (fraction, shift) =
            (fraction.trim_end_matches('0'), exponent.parse::<u8>().ok()?.into());
        let number = match shift {
            _ if fraction.len() > shift || !fraction.bytes().all(|byte| byte.is_ascii_digit()) => {
                return None;
            }
            0 => whole.parse::<i64>(),
            _ => format!("{whole}{fraction:0<shift$}").parse(),
        };
        match number.ok()? {
            -1 => Some(Self::BLANK),
            ..0 => None,
            number => Some(Self::from_number(number.try_into().unwrap_or(u32::MAX))),
        }
    }

    pub fn from_number(number: u32) -> Self {
        char::from_digit(number, 10).map_or(Self::Number(number), Self::Char)
    }

    /// Zero for a blank. `None` for what is no cell in the standard alphabet.
    pub fn value(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Char(sign) if !is_blank_sign(sign) => sign.to_digit(17),
            Self::Char(_) | Self::Entry | Self::Marks => Some(0),
            Self::Junk(_) => None,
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

    fn is_char(self, test: impl Fn(&char) -> bool) -> bool {
        matches!(self, Self::Char(sign) if !is_blank_sign(sign) && test(&sign))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Char(figure @ '0'..='9') => write!(f, "{figure}"),
            Self::Char(letter) if letter.is_ascii_alphabetic() => write!(f, "the letter {letter}"),
            Self::Char(sign) => write!(f, "the sign {sign:?}"),
            Self::Junk(first) => write!(f, "the text starting {first:?}"),
            Self::Entry | Self::Marks => write!(f, "a player's mark"),
        }
    }
}

fn is_blank_sign(sign: char) -> bool {
    matches!(sign, ' ' | '.' | '-' | '_' | '*' | '?' | 'x' | 'X' | '·' | '•' | '・' | '□')
}

/// `symbols` holds one for each cell of `shape`, in reading order.
pub fn to_puzzle(shape: Shape, symbols: &[Symbol]) -> Result<Found, Cause> {
    let alphabet = alphabet_of(shape, symbols);
    let mut found = Found::new(Sheet { grid: to_grid(shape, symbols, alphabet)?, alphabet });
    found.remarks.entries = symbols.contains(&Symbol::Entry);
    found.remarks.pencil_marks = symbols.contains(&Symbol::Marks);
    found.remarks.boxes_may_be_turned = clashes_unless_turned(&found.sheet.grid);
    Ok(found)
}

pub fn to_grid(shape: Shape, symbols: &[Symbol], alphabet: Alphabet) -> Result<Grid, Cause> {
    let mut grid = Grid::empty(shape);
    for (cell, &symbol) in shape.cells().zip(symbols) {
        let value = match symbol {
            Symbol::Char(sign) => {
                alphabet.digit(sign).map(|digit| digit.value().into()).or(symbol.value())
            }
            _ => symbol.value(),
        };
        match value {
            Some(value) if value as usize <= shape.side() => {
                grid.set(cell, Digit::new(value as u8))
            }
            Some(_) => return Err(Cause::OutOfRange { symbol, cell, shape }),
            None => return Err(Cause::NotACell { symbol, cell }),
        }
    }
    Ok(grid)
}

fn alphabet_of(shape: Shape, symbols: &[Symbol]) -> Alphabet {
    let any = |test: fn(&char) -> bool| symbols.iter().any(|symbol| symbol.is_char(test));
    let has_numbers = symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(_)));
    let has_figures = has_numbers || any(|sign| ('1'..='9').contains(sign));
    let beyond_standard = symbols
        .iter()
        .any(|symbol| symbol.is_char(char::is_ascii_alphabetic) && !symbol.fits(shape));
    if has_numbers {
        Alphabet::Numbers
    } else if beyond_standard && !has_figures {
        Alphabet::Letters
    } else if counts_from_zero(shape, symbols) {
        Alphabet::FromZero
    } else if any(char::is_ascii_lowercase) && !any(char::is_ascii_uppercase) {
        Alphabet::LowerCase
    } else {
        Alphabet::Standard
    }
}

/// Without the highest digit, a zero is a digit if blanks have another sign, or if that makes a solved grid.
fn counts_from_zero(shape: Shape, symbols: &[Symbol]) -> bool {
    let has_other_blank =
        symbols.iter().any(|symbol| matches!(*symbol, Symbol::Char(sign) if is_blank_sign(sign)));
    let reads_well = |grid: Grid| match has_other_blank {
        // Smaller boards are seldom written so, and zeros that clash there are more likely blanks too.
        true => shape == Shape::Sixteen || grid.clashes().all(|clash| clash.digit.value() > 1),
        false => shape == Shape::Sixteen && grid.solves(&grid),
    };
    symbols.contains(&Symbol::ZERO)
        && !symbols.iter().any(|symbol| symbol.value() == Some(shape.side() as u32))
        && to_grid(shape, symbols, Alphabet::FromZero).is_ok_and(reads_well)
}

fn clashes_unless_turned(grid: &Grid) -> bool {
    let turned = || {
        let mut turned = *grid;
        grid.shape()
            .cells()
            .for_each(|cell| turned.set(Cell::new(cell.column(), cell.row()), grid.digit(cell)));
        turned
    };
    grid.shape().box_height() != grid.shape().box_width()
        && Puzzle::new(*grid).is_err()
        && Puzzle::new(turned()).is_ok()
}

/// A whole board whose size follows from the number of cells.
pub fn from_cells(symbols: &[Symbol]) -> Result<Found, Cause> {
    to_puzzle(shape_of(symbols)?, symbols)
}

pub fn shape_of(symbols: &[Symbol]) -> Result<Shape, Cause> {
    let found = symbols.len();
    // A 9×9 cut off at 36 cells is not a 6×6 with bad digits.
    let too_high = |shape| {
        symbols
            .iter()
            .filter(|symbol| symbol.is_char(char::is_ascii_digit) && !symbol.fits(shape))
            .count()
    };
    let plausible = Shape::ALL.into_iter().filter(|&shape| too_high(shape) <= 1);
    match plausible.min_by_key(|shape| shape.cell_count().abs_diff(found)).unwrap_or(Shape::Nine) {
        shape if shape.cell_count() == found => Ok(shape),
        shape => Err(Cause::CellCount { found, shape }),
    }
}

pub fn chars(text: &str) -> Vec<Symbol> {
    text.chars().map(Symbol::Char).collect()
}
