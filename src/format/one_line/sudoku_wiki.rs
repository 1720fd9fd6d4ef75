//! The boards in SudokuWiki's links. The page's name, or a code's first letter, gives the rules.

use crate::board::{CellSet, Grid, Shape};
use crate::format::assemble::from_cells;
use crate::format::error::{Cause, Variant};
use crate::format::found::Found;
use crate::format::layout::{BOTH_DIAGONALS, index_of, labelled_regions, patches};
use crate::format::symbol::{Symbol, chars};
use crate::rules::{Constraint, Regions, Rules};

const SHAPE: Shape = Shape::Nine;
const CELLS: usize = SHAPE.cell_count();
/// A code starts with a letter for the rules, the size, and `B`.
const HEADER: usize = 3;
/// In a jigsaw's code, a cell's region is counted in these.
const REGION_UNIT: u32 = 1024;
/// In a killer with progress, a cell's sum is counted in these, and the remainder is its colour.
const SUM_UNIT: u32 = 8;

/// The letter for the rules, and the shape.
fn header(code: &str) -> Option<(u8, Shape)> {
    let [rules @ (b'C' | b'H'..=b'Z'), side @ (b'4' | b'6' | b'9'), b'B', ..] = *code.as_bytes()
    else {
        return None;
    };
    Some((rules, Shape::with_side(usize::from(side - b'0'))?))
}

/// Whether a word is a whole code, which is distinct enough to be read without its link.
pub fn is_code(word: &str) -> bool {
    header(word).is_some_and(|(rules, shape)| {
        let width = match rules {
            b'J' => 3,
            b'L' => 4,
            b'M' => 5,
            _ => 2,
        };
        [2, width].iter().any(|width| word.len() == HEADER + width * shape.cell_count())
    })
}

/// `page` is the link up to its parameters, and `jigmap` is the parameter of that name.
pub fn read(board: &str, page: &str, jigmap: Option<&str>) -> Result<Found, Cause> {
    let page = page.to_ascii_lowercase();
    let named = Variant::named_in(&page);
    if let Some((rules, shape)) = header(board) {
        let found = code(rules, shape, &board[HEADER..])?;
        if rules != b'S' || named.is_none() {
            return Ok(found);
        }
        return by_page(found, &page, jigmap);
    }
    let found = match board.split_once(',') {
        Some((first, second)) if named == Some(Variant::Killer) => killer(first, second)?,
        None if named == Some(Variant::Killer) && board.len() != CELLS => {
            return Err(Cause::DamagedLink);
        }
        _ => plain(board)?,
    };
    by_page(found, &page, jigmap)
}

/// Adds the rules that the page's name stands for.
fn by_page(found: Found, page: &str, jigmap: Option<&str>) -> Result<Found, Cause> {
    let rules = found.puzzle().rules().clone();
    let shape = found.grid().shape();
    match (Variant::named_in(page), jigmap) {
        (_, Some(map)) if map.len() != shape.cell_count() => Err(Cause::DamagedLink),
        (_, Some(map)) => {
            found.with_rules(rules.with_regions(labelled_regions(shape, map.bytes().map(Some))?))
        }
        _ if page.contains("jigsaw") => {
            Err(Cause::OtherFormat("a SudokuWiki jigsaw that gives only its layout's number"))
        }
        (None, _) => Ok(found),
        (Some(Variant::Killer), _) if !rules.is_classic() => Ok(found),
        (Some(Variant::Diagonal), _) => with(found, &BOTH_DIAGONALS),
        _ if page.contains("windoku") => with(found, &[Constraint::Windoku]),
        (Some(variant), _) => Err(Cause::RulesMissing(variant)),
    }
}

fn with(found: Found, constraints: &[Constraint]) -> Result<Found, Cause> {
    found.with_rules(Rules::new(Regions::Boxes, constraints.to_vec()))
}

/// A number for each so many characters.
fn numbers(text: &str, width: usize, radix: u32) -> Result<Vec<u32>, Cause> {
    let number = |figures: &[u8]| {
        let figures = str::from_utf8(figures).ok().filter(|own| own.len() == width)?;
        u32::from_str_radix(figures, radix).ok()
    };
    text.as_bytes().chunks(width).map(number).collect::<Option<_>>().ok_or(Cause::DamagedLink)
}

/// Base 36. The lowest numbers are clues, the next are entries, and the rest are pencil marks.
fn code(rules: u8, shape: Shape, text: &str) -> Result<Found, Cause> {
    let side = shape.side() as u32;
    let symbol = |&number: &u32| match number % REGION_UNIT {
        own if own <= side => Symbol::from_number(own),
        own if own <= 2 * side => Symbol::Entry,
        _ => Symbol::Marks,
    };
    let clues = |numbers: &[u32]| from_cells(&Vec::from_iter(numbers.iter().map(symbol)));
    let two_a_cell = || clues(&numbers(text, 2, 36)?);
    match rules {
        b'S' => two_a_cell(),
        b'X' => with(two_a_cell()?, &BOTH_DIAGONALS),
        b'W' => with(two_a_cell()?, &[Constraint::Windoku]),
        b'J' => {
            let numbers = numbers(text, 3, 36)?;
            let found = clues(&numbers)?;
            let labels = numbers.iter().map(|number| Some(number / REGION_UNIT));
            let regions = labelled_regions(found.grid().shape(), labels)?;
            found.with_rules(Rules::new(regions, Vec::new()))
        }
        b'L' => Err(Cause::OtherFormat("a SudokuWiki killer in the packing L9B")),
        b'M' => Err(Cause::OtherFormat("a SudokuWiki killer jigsaw in the packing M9B")),
        _ => Err(Cause::Variant(Variant::ExtraRules)),
    }
}

/// 81 digits, or two characters a cell in base 32.
fn plain(board: &str) -> Result<Found, Cause> {
    if board.len() != 2 * CELLS {
        return from_cells(&chars(board));
    }
    // Bit 0 says that the cell is a clue, and bits 1 to 9 are its digits.
    let symbol = |bits: u32| match (bits & 1, (bits >> 1).count_ones()) {
        (_, 0) => Symbol::BLANK,
        (1, 1) => Symbol::from_number((bits >> 1).trailing_zeros() + 1),
        (_, 1) => Symbol::Entry,
        _ => Symbol::Marks,
    };
    from_cells(&Vec::from_iter(numbers(board, 2, 32)?.into_iter().map(symbol)))
}

/// The colours and then the sums, or else both in one field and then the player's progress.
/// A cage is a patch of one colour.
fn killer(first: &str, second: &str) -> Result<Found, Cause> {
    let has_progress = first.len() == 2 * CELLS;
    let (colours, sums) = if has_progress {
        numbers(first, 2, 32)?.iter().map(|both| (both % SUM_UNIT, both / SUM_UNIT)).unzip()
    } else {
        (numbers(first, 1, 10)?, numbers(second, 2, 10)?)
    };
    if colours.len() != CELLS || second.len() != 2 * CELLS {
        return Err(Cause::DamagedLink);
    }
    let cage = |cells: CellSet| {
        let mut given = cells.iter().map(|cell| sums[index_of(cell, SHAPE)]).filter(|&sum| sum > 0);
        match (given.next(), given.next()) {
            (sum, None) => Ok(Constraint::Cage { cells, sum: sum.map(|sum| sum as u16) }),
            _ => Err(Cause::Malformed("SudokuWiki data", "one cage has two sums".into())),
        }
    };
    let areas = patches(SHAPE, |[a, b]| colours[index_of(a, SHAPE)] == colours[index_of(b, SHAPE)]);
    let cages: Vec<Constraint> = areas.into_iter().map(cage).collect::<Result<_, _>>()?;
    let mut found = Found::new(Grid::empty(SHAPE).into());
    found.remarks.entries = has_progress;
    with(found, &cages)
}
