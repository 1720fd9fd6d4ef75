//! Links that carry a puzzle: SudokuWiki, Sudoku Exchange, sudoku.coach and Clew's own. Nothing is fetched.

use std::iter;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;
use serde_json::Value;

use crate::board::Shape;
use crate::format::alphabet::{Alphabet, Sheet};
use crate::format::assemble::{from_cells, shape_of, to_grid};
use crate::format::error::{Cause, Variant};
use crate::format::found::Found;
use crate::format::symbol::{Symbol, chars};

const CELLS: usize = Shape::Nine.cell_count();
/// SudokuWiki's code starts with a letter for the rules, and `9B`.
const WIKI_HEADER: usize = 3;
const MOST_UNPACKED_BYTES: usize = 1 << 20;

fn is_link(word: &str) -> bool {
    ["://", "sudokuwiki.org/", "sudokuexchange.com/", "sudoku.coach/", "#p="]
        .iter()
        .any(|sign| word.contains(sign))
}

pub fn has_link(line: &str) -> bool {
    line.split_whitespace().any(is_link)
}

/// `None` also for a link with no puzzle in it, which may only be the source of a grid nearby.
pub fn read(line: &str) -> Option<Result<Found, Cause>> {
    line.split([' ', '\t', '<', '>', '(', ')', '[', ']', ',']).find_map(read_word)
}

fn read_word(word: &str) -> Option<Result<Found, Cause>> {
    // These codes are distinct enough to be read without their link.
    if let Some((_, packed)) = word.split_once("SCv7_32_") {
        return Some(sudoku_coach(packed));
    }
    if word.len() == WIKI_HEADER + 2 * CELLS && word.get(1..WIKI_HEADER) == Some("9B") {
        return Some(sudoku_wiki(word));
    }
    if !is_link(word) {
        return None;
    }
    let result = read_link(word)?;
    let address = word.split(['?', '#']).next().unwrap_or(word);
    match Variant::named_in(address) {
        Some(variant) => Some(Err(Cause::Variant(variant))),
        None => Some(result),
    }
}

fn read_link(link: &str) -> Option<Result<Found, Cause>> {
    if let Some(board) = parameter(link, "bd") {
        // Stops after a whole board end the sentence.
        let board = if board.len() > CELLS { board.trim_end_matches('.') } else { &board };
        Some(sudoku_wiki(board))
    } else if link.contains("sudokuexchange")
        && let Some(board) = parameter(link, "s")
    {
        Some(sudoku_exchange(board.trim_end_matches('.')))
    } else if link.contains("#p=")
        && let Some(line) = parameter(link, "p")
    {
        Some(clew(&line, parameter(link, "digits").as_deref()))
    } else {
        other_site(link)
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

/// A board's worth of figures and dots, anywhere in the link.
fn other_site(link: &str) -> Option<Result<Found, Cause>> {
    let is_cells = |text: &&str| {
        text.len() >= CELLS && text.chars().all(|sign| sign.is_ascii_digit() || sign == '.')
    };
    parts(link).flat_map(parameters).find_map(|(name, value)| {
        // A value may itself be a name and a value.
        let cells = iter::once(name.as_str()).chain(value.split('=')).find(is_cells)?;
        Some(from_cells(&chars(cells)))
    })
}

fn clew(line: &str, digits: Option<&str>) -> Result<Found, Cause> {
    let symbols = chars(line);
    let grid = to_grid(shape_of(&symbols)?, &symbols, Alphabet::Standard)?;
    Ok(Found::new(Sheet { grid, alphabet: digits.and_then(Alphabet::named).unwrap_or_default() }))
}

/// 81 digits; or two characters a cell, in base 36 after `S9B` and in base 32 without.
fn sudoku_wiki(board: &str) -> Result<Found, Cause> {
    let pairs = |text: &str, radix, symbol: fn(u32) -> Symbol| {
        let number = |pair| u32::from_str_radix(str::from_utf8(pair).ok()?, radix).ok();
        let symbols: Option<Vec<Symbol>> =
            text.as_bytes().chunks(2).map(|pair| number(pair).map(symbol)).collect();
        from_cells(&symbols.ok_or(Cause::DamagedLink)?)
    };
    match board.split_at_checked(WIKI_HEADER) {
        Some(("S9B", cells)) => pairs(cells, 36, |number| match number {
            0..=9 => Symbol::from_number(number),
            10..=18 => Symbol::Entry,
            _ => Symbol::Marks,
        }),
        Some(("X9B", _)) => Err(Cause::Variant(Variant::Diagonal)),
        Some(("J9B", _)) => Err(Cause::Variant(Variant::Jigsaw)),
        Some(("L9B", _)) => Err(Cause::Variant(Variant::Killer)),
        Some(("W9B" | "C9B" | "M9B", _)) => Err(Cause::Variant(Variant::ExtraRules)),
        // Bit 0 says that the cell is a clue, and bits 1 to 9 are its digits.
        _ if board.len() == 2 * CELLS => {
            pairs(board, 32, |bits| match (bits & 1, (bits >> 1).count_ones()) {
                (_, 0) => Symbol::BLANK,
                (1, 1) => Symbol::from_number((bits >> 1).trailing_zeros() + 1),
                (_, 1) => Symbol::Entry,
                _ => Symbol::Marks,
            })
        }
        _ => from_cells(&chars(board)),
    }
}

/// When short, each character is a number to 59: its units are a cell, and its tens the blanks after it.
fn sudoku_exchange(board: &str) -> Result<Found, Cause> {
    const NUMERALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut symbols = Vec::new();
    for sign in board.chars() {
        let number = NUMERALS.find(sign).ok_or(Cause::DamagedLink)? as u32;
        symbols.push(Symbol::from_number(number % 10));
        symbols.extend((0..number / 10).map(|_| Symbol::from_number(0)));
    }
    from_cells(&symbols)
}

/// Base 32 of zlib of JSON.
fn sudoku_coach(packed: &str) -> Result<Found, Cause> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct State {
        given_digits: String,
        #[serde(default)]
        user_digits: String,
        #[serde(default)]
        given_constraints: Value,
    }

    let unpack = || -> Option<State> {
        let code = packed.split(|sign: char| !sign.is_ascii_alphanumeric()).next()?;
        let zlib = base32::decode(
            base32::Alphabet::Rfc4648Hex { padding: false },
            &code.to_ascii_uppercase(),
        )?;
        let json = decompress_to_vec_zlib_with_limit(&zlib, MOST_UNPACKED_BYTES).ok()?;
        serde_json::from_slice(&json).ok()
    };
    let state = unpack().ok_or(Cause::DamagedLink)?;
    let constraints = state.given_constraints.to_string();
    if !["null", "[]", "{}", "\"\""].contains(&constraints.as_str()) {
        return Err(Cause::Variant(Variant::named_in(&constraints).unwrap_or(Variant::ExtraRules)));
    }
    let mut found = from_cells(&chars(&state.given_digits))?;
    found.remarks.entries = chars(&state.user_digits).iter().any(|symbol| !symbol.is_blank());
    Ok(found)
}
