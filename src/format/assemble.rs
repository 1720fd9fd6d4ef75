//! How a board's worth of symbols becomes a puzzle: its size, its alphabet and its grid.

use std::borrow::Cow;

use super::alphabet::{Alphabet, Sheet};
use super::error::Cause;
use super::found::Found;
use super::symbol::{Symbol, is_blank_sign};
use crate::board::{Cell, Digit, Grid, Shape};

/// The one size above 16×16 that is in common use.
const UNSUPPORTED_SIDE: usize = 25;

/// `symbols` holds one for each cell of `shape`, in reading order.
pub fn to_puzzle(shape: Shape, symbols: &[Symbol]) -> Result<Found, Cause> {
    let symbols = &*with_usual_blanks(shape, symbols);
    let alphabet = alphabet_of(shape, symbols);
    let mut found = Found::new(Sheet { grid: to_grid(shape, symbols, alphabet)?, alphabet });
    found.remarks.entries = symbols.contains(&Symbol::Entry);
    found.remarks.pencil_marks = symbols.contains(&Symbol::Marks);
    found.remarks.boxes_may_be_turned = clashes_unless_turned(&found.sheet.grid);
    Ok(found)
}

/// Where there is no usual blank, the one sign that is no digit is the blank, if it is too common to
/// be a digit of some other alphabet.
fn with_usual_blanks(shape: Shape, symbols: &[Symbol]) -> Cow<'_, [Symbol]> {
    let is_common = |sign: &&Symbol| {
        sign.is_char(|sign| !sign.is_ascii_digit())
            && symbols.iter().filter(|other| other == sign).count() > shape.side()
    };
    let has_usual_blank = symbols.iter().any(|symbol| symbol.is_blank());
    match symbols.iter().find(|symbol| !symbol.fits(shape)).filter(is_common) {
        Some(blank) if !has_usual_blank => {
            let usual = |symbol: &Symbol| if symbol == blank { Symbol::BLANK } else { *symbol };
            symbols.iter().map(usual).collect()
        }
        _ => symbols.into(),
    }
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
                grid.set(cell, Digit::new(value as u8));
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
    let reads_well = |grid: Grid| {
        if has_other_blank {
            // Smaller boards are seldom written so, and zeros that clash there are more likely blanks too.
            shape == Shape::Sixteen || grid.clashes().all(|clash| clash.digit.value() > 1)
        } else {
            shape == Shape::Sixteen && grid.solves(&grid)
        }
    };
    symbols.contains(&Symbol::ZERO)
        && !symbols.iter().any(|symbol| symbol.value() == Some(shape.side() as u32))
        && to_grid(shape, symbols, Alphabet::FromZero).is_ok_and(reads_well)
}

fn clashes_unless_turned(grid: &Grid) -> bool {
    let turned = || {
        let mut turned = *grid;
        for cell in grid.shape().cells() {
            turned.set(Cell::new(cell.column(), cell.row()), grid.digit(cell));
        }
        turned
    };
    grid.shape().box_height() != grid.shape().box_width()
        && grid.clashes().next().is_some()
        && turned().clashes().next().is_none()
}

/// A whole board whose size follows from the number of cells.
pub fn from_cells(symbols: &[Symbol]) -> Result<Found, Cause> {
    to_puzzle(shape_of(symbols)?, symbols)
}

pub fn shape_of(symbols: &[Symbol]) -> Result<Shape, Cause> {
    let found = symbols.len();
    if found == UNSUPPORTED_SIDE * UNSUPPORTED_SIDE {
        return Err(Cause::Size(UNSUPPORTED_SIDE));
    }
    // A 9×9 cut off at 36 cells is not a 6×6 with bad digits.
    let too_high = |shape| {
        symbols
            .iter()
            .filter(|symbol| symbol.is_char(char::is_ascii_digit) && !symbol.fits(shape))
            .count()
    };
    let plausible = Shape::ALL.into_iter().filter(|&shape| too_high(shape) <= 1);
    let nearest = plausible.min_by_key(|shape| shape.cell_count().abs_diff(found));
    let shape = nearest.unwrap_or(Shape::Nine);
    if shape.cell_count() == found { Ok(shape) } else { Err(Cause::CellCount { found, shape }) }
}
