//! Game IDs of Solo, from Simon Tatham's Puzzles: `3x3:6a8e4_1`, alone or after the `#` of a link.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::board::{Cell, CellSet, Shape};
use crate::format::alphabet::Alphabet;
use crate::format::assemble::to_puzzle;
use crate::format::error::Cause;
use crate::format::found::Found;
use crate::format::layout::{self, BOTH_DIAGONALS, index_of, patches};
use crate::format::symbol::Symbol;
use crate::rules::{Constraint, Regions, Rules};

/// A word with less than this after its colon is more likely a time or a ratio.
const SHORTEST_DESCRIPTION: usize = 4;
/// A shorter number after `#` is more likely a title's, and a longer one a puzzle.
const SEED_LENGTHS: Range<usize> = 9..Shape::Four.cell_count();

pub fn read(word: &str) -> Option<Result<Found, Cause>> {
    if !word.contains([':', '%', '#']) {
        return None;
    }
    if is_seed(word) {
        return Some(Err(Cause::OtherFormat("a Solo seed and not its game ID")));
    }
    let mut parts = word.trim_end_matches('.').split('#');
    parts.find_map(|part| read_id(&percent_decode_str(part).decode_utf8_lossy()))
}

/// Whether the word starts the ID of a killer or a jigsaw.
pub fn starts_variant(word: &str) -> bool {
    let id = word.rsplit('#').next().unwrap_or(word);
    let parameters = id.split_once(':').and_then(|(parameters, _)| Parameters::read(parameters));
    parameters.is_some_and(|own| own.flags.contains(['j', 'k']))
}

/// Whether the word is a random seed, from which only Solo can make the puzzle.
fn is_seed(word: &str) -> bool {
    let id = word.replace("%23", "#");
    let mut parts = id.rsplit('#');
    let is_long_number = |seed: &str| {
        SEED_LENGTHS.contains(&seed.len()) && seed.bytes().all(|own| own.is_ascii_digit())
    };
    parts.next().is_some_and(is_long_number) && parts.next().and_then(Parameters::read).is_some()
}

fn read_id(word: &str) -> Option<Result<Found, Cause>> {
    let (parameters, description) = word.split_once(':')?;
    let is_description = description.len() >= SHORTEST_DESCRIPTION
        && description.contains(|sign: char| sign.is_ascii_lowercase() || sign == '_')
        && description.chars().all(|sign| matches!(sign, 'a'..='z' | '0'..='9' | '_' | ','));
    if !is_description {
        return None;
    }
    Some(Parameters::read(parameters)?.puzzle(description))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) =
        text.split_at(text.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(text.len()));
    Some((number.parse::<u16>().ok()?.into(), rest))
}

struct Parameters<'a> {
    height: usize,
    width: usize,
    /// The letters for the rules, among those for the symmetry and the difficulty.
    flags: &'a str,
}

impl<'a> Parameters<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let (height, rest) = leading_number(text)?;
        // A jigsaw has no boxes, and so gives one number only.
        let (width, flags) = if rest.starts_with('j') {
            (1, rest)
        } else {
            leading_number(rest.strip_prefix('x')?)?
        };
        Some(Self { height, width, flags })
    }

    fn puzzle(&self, description: &str) -> Result<Found, Cause> {
        let Self { height, width, flags } = *self;
        let shape = Shape::with_side(height * width).ok_or(Cause::Size(height * width))?;
        if height != shape.box_height() && !flags.contains('j') {
            return Err(Cause::OtherBoxes { height, width, shape });
        }
        let mut fields = description.split(',');
        let clues = numbers(fields.next().unwrap_or_default(), shape)?;
        let symbol =
            |clue: &Option<u16>| clue.map_or(Symbol::BLANK, |own| Symbol::from_number(own.into()));
        let mut found = to_puzzle(shape, &Vec::from_iter(clues.iter().map(symbol)))?;
        if found.sheet.alphabet == Alphabet::Numbers {
            // The ID counts in figures, but the game shows letters.
            found.sheet.alphabet = Alphabet::LowerCase;
        }

        let mut field =
            || fields.next().ok_or_else(|| malformed("its regions or cages are missing"));
        let mut regions = Regions::Boxes;
        if flags.contains('j') {
            regions = layout::regions(shape, areas(field()?, shape)?)?;
        }
        let mut constraints =
            if flags.contains('x') { BOTH_DIAGONALS.to_vec() } else { Vec::new() };
        if flags.contains('k') {
            let areas = areas(field()?, shape)?;
            let sums = numbers(field()?, shape)?;
            for cells in areas {
                constraints.push(cage(cells, &sums, shape)?);
            }
        }
        if fields.next().is_some() {
            return Err(malformed("it has more fields than its rules need"));
        }
        found.with_rules(Rules::new(regions, constraints))
    }
}

fn malformed(why: &str) -> Cause {
    Cause::Malformed("Solo text", why.into())
}

/// The clues or the sums, for each cell in reading order.
fn numbers(mut field: &str, shape: Shape) -> Result<Vec<Option<u16>>, Cause> {
    let mut numbers = Vec::new();
    while let Some(first) = field.bytes().next() {
        if let Some((number, rest)) = leading_number(field) {
            numbers.push(Some(number as u16));
            field = rest;
        } else {
            // `a` is one blank, `b` two, and so on. Other signs only part the numbers.
            if first.is_ascii_lowercase() {
                numbers.extend((b'a'..=first).map(|_| None));
            }
            field = &field[1..];
        }
    }
    if numbers.len() != shape.cell_count() {
        return Err(Cause::CellCount { found: numbers.len(), shape });
    }
    Ok(numbers)
}

fn cage(cells: CellSet, sums: &[Option<u16>], shape: Shape) -> Result<Constraint, Cause> {
    let mut given = cells.iter().filter_map(|cell| sums[index_of(cell, shape)]);
    match (given.next(), given.next()) {
        (sum @ Some(_), None) => Ok(Constraint::Cage { cells, sum }),
        _ => Err(malformed("a cage has no sum, or two")),
    }
}

/// The field lists the edges within each row, then those within each column, then one more wall.
fn areas(field: &str, shape: Shape) -> Result<Vec<CellSet>, Cause> {
    let per_line = shape.side() - 1;
    let per_direction = shape.side() * per_line;
    // Solo writes `z` for 25 open edges, and reads it as 26.
    let mut readings = [25, 26].into_iter().filter_map(|run| open_edges(field, run));
    let is_open = readings.find(|edges| edges.len() == 2 * per_direction + 1);
    let is_open = is_open.ok_or_else(|| malformed("its walls do not fit the board"))?;
    Ok(patches(shape, |[a, b]: [Cell; 2]| {
        if a.row() == b.row() {
            is_open[a.row() * per_line + a.column()]
        } else {
            is_open[per_direction + a.column() * per_line + a.row()]
        }
    }))
}

/// `_` is a wall, and a letter is so many open edges and then a wall. `z` has no wall after it.
fn open_edges(field: &str, longest_run: usize) -> Option<Vec<bool>> {
    let mut is_open = Vec::new();
    for sign in field.bytes() {
        let run = match sign {
            b'_' => 0,
            b'a'..=b'y' => usize::from(sign - b'a') + 1,
            b'z' => longest_run,
            _ => return None,
        };
        is_open.resize(is_open.len() + run, true);
        is_open.extend((sign != b'z').then_some(false));
    }
    Some(is_open)
}
