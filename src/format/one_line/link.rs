//! Links that carry a puzzle: SudokuWiki, Sudoku Exchange, sudoku.coach and Clew's own. Nothing is fetched.

use std::iter;

use super::sudoku_wiki;
use crate::board::Shape;
use crate::format::alphabet::{Alphabet, Sheet};
use crate::format::assemble::{from_cells, shape_of, to_grid};
use crate::format::error::{Cause, Variant};
use crate::format::found::Found;
use crate::format::symbol::{Symbol, chars};

const CELLS: usize = Shape::Nine.cell_count();
/// Sites whose links hold a puzzle in a packing that is not read.
const OTHER_SITES: [(&str, &str); 3] = [
    ("penpa", "a Penpa+ link"),
    ("sudokumaker.app", "a SudokuMaker link"),
    ("puzz.link/", "a puzz.link link"),
];
/// Sites whose other links only name a puzzle on their server.
const SITES_WITH_SHORT_LINKS: [&str; 4] =
    ["f-puzzles.com/", "sudokupad.", "crackingthecryptic.com/", "tinyurl.com/"];

pub const NATIVE_SUDOKUPAD: Cause =
    Cause::OtherFormat("a SudokuPad link whose rules are only drawn");

fn is_link(word: &str) -> bool {
    ["://", "sudokuwiki.org/", "sudokuexchange.com/", "sudoku.coach/", "sudokupad.app/", "#p="]
        .iter()
        .any(|sign| word.contains(sign))
}

/// Why a line that was not read is no puzzle, if it has a link.
pub fn link_without_puzzle(line: &str) -> Option<Cause> {
    let link = line.split_whitespace().find(|word| is_link(word))?;
    if SITES_WITH_SHORT_LINKS.iter().any(|site| link.contains(site)) {
        let is_native = ["/sclN4", "/ctcN4", "=sclN4", "=ctcN4"].iter().any(|id| link.contains(id));
        return Some(if is_native { NATIVE_SUDOKUPAD } else { Cause::ShortLink });
    }
    let site = OTHER_SITES.into_iter().find(|(address, _)| link.contains(address));
    Some(site.map_or(Cause::LinkWithoutPuzzle, |(_, name)| Cause::OtherFormat(name)))
}

/// `None` also for a link with no puzzle in it, which may only be the source of a grid nearby.
pub fn read(word: &str) -> Option<Result<Found, Cause>> {
    // A comma ends a table's field, but a killer's link has one of its own.
    let start = word.find("http").unwrap_or(0);
    if is_link(word) && Variant::named_in(address(&word[start..])) == Some(Variant::Killer) {
        let link = &word[start..];
        let end = link.match_indices(',').nth(1).map_or(link.len(), |(place, _)| place);
        return read_field(&link[..end]);
    }
    word.split(',').find_map(read_field)
}

fn address(link: &str) -> &str {
    link.split(['?', '#']).next().unwrap_or(link)
}

fn read_field(word: &str) -> Option<Result<Found, Cause>> {
    if sudoku_wiki::is_code(word) {
        return Some(sudoku_wiki::read(word, "", None));
    }
    if !is_link(word) {
        return None;
    }
    if let Some(board) = parameter(word, "bd") {
        let map = parameter(word, "jigmap");
        let map = map.as_deref().map(without_stop);
        return Some(sudoku_wiki::read(without_stop(&board), address(word), map));
    }
    let result = read_link(word)?;
    match Variant::named_in(address(word)) {
        Some(variant) => Some(Err(Cause::RulesMissing(variant))),
        None => Some(result),
    }
}

fn read_link(link: &str) -> Option<Result<Found, Cause>> {
    if link.contains("sudokuexchange")
        && let Some(board) = parameter(link, "s")
    {
        Some(sudoku_exchange(board.trim_end_matches('.')))
    } else if link.contains("#p=")
        && let Some(line) = parameter(link, "p")
    {
        Some(clew(without_stop(&line), parameter(link, "digits").as_deref()))
    } else {
        other_site(link)
    }
}

/// A stop ends the sentence if the board is whole without it, or has no other dots.
fn without_stop(board: &str) -> &str {
    let trimmed = board.trim_end_matches('.');
    if Shape::with_cell_count(board.len()).is_some() && !trimmed.contains('0') {
        board
    } else if !trimmed.contains('.') {
        trimmed
    } else {
        let is_whole = |rest: &&str| Shape::with_cell_count(rest.len()).is_some();
        board.strip_suffix('.').filter(is_whole).unwrap_or(board)
    }
}

/// The segments of the path, the query and the fragment. Sites put parameters in any of them.
fn parts(link: &str) -> impl Iterator<Item = &str> {
    link.split(['/', '?', '#'])
}

/// Names and values, decoded.
fn parameters(part: &str) -> Vec<(String, String)> {
    // A plus would be decoded as a space, and then a wrong sign would pass for a blank.
    let part = part.replace('+', "%2B");
    form_urlencoded::parse(part.as_bytes()).into_owned().collect()
}

fn parameter(link: &str, name: &str) -> Option<String> {
    // A folder may have the same name, but has no value.
    let assignment = format!("{name}=");
    let mut all = parts(link).filter(|part| part.contains(&assignment)).flat_map(parameters);
    all.find(|(other, _)| other == name).map(|(_, value)| value)
}

/// Half a board's worth of figures and dots or more, anywhere in the link.
fn other_site(link: &str) -> Option<Result<Found, Cause>> {
    let is_cells = |text: &&str| {
        text.len() > CELLS / 2 && text.chars().all(|sign| sign.is_ascii_digit() || sign == '.')
    };
    parts(link).flat_map(parameters).find_map(|(name, value)| {
        // A value may itself be a name and a value.
        let cells = iter::once(name.as_str()).chain(value.split('=')).find(is_cells)?;
        Some(from_cells(&chars(without_stop(cells))))
    })
}

fn clew(line: &str, digits: Option<&str>) -> Result<Found, Cause> {
    let symbols = chars(line);
    let grid = to_grid(shape_of(&symbols)?, &symbols, Alphabet::Standard)?;
    Ok(Found::new(Sheet { grid, alphabet: digits.and_then(Alphabet::named).unwrap_or_default() }))
}

/// Its 81 digits are a case of its packed form.
fn sudoku_exchange(board: &str) -> Result<Found, Cause> {
    let mut symbols = Vec::new();
    for sign in board.chars() {
        symbols.extend(unpack_cells(sign)?);
    }
    from_cells(&symbols)
}

/// A character that is a number to 59: its units are a cell, and its tens the blanks after it.
pub fn unpack_cells(sign: char) -> Result<impl Iterator<Item = Symbol>, Cause> {
    const NUMERALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let number = NUMERALS.find(sign).ok_or(Cause::DamagedLink)?;
    let blanks = iter::repeat_n(Symbol::from_number(0), number / 10);
    Ok(iter::once(Symbol::from_number(number as u32 % 10)).chain(blanks))
}
