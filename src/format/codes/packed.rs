//! f-puzzles data on a line: bare, in its own links, and in SudokuPad's.

use percent_encoding::percent_decode_str;

use super::code::{CodeFormat, Gathered, word_where};
use crate::board::Shape;
use crate::format::assemble::from_cells;
use crate::format::error::Cause;
use crate::format::found::Found;
use crate::format::layout::BOTH_DIAGONALS;
use crate::format::line::read_clean_nine;
use crate::format::one_line::{self, unpack_cells};
use crate::format::symbol::Symbol;
use crate::format::{fpuzzles, lz_string};
use crate::rules::{Constraint, Regions, Rules};

/// What lz-string makes of the start of any JSON object.
const PACKED_OBJECT: &str = "N4";

pub const JSON: CodeFormat = CodeFormat {
    find: |line| {
        Some(line).filter(|line| line.starts_with('{') && fpuzzles::read::recognises(line))
    },
    goes_on: |gathered, line| {
        !gathered.text.ends_with('}') || line.starts_with([',', ']']) || line.starts_with('}')
    },
    looks_whole: |_| true,
    read: fpuzzles::read::read,
};

pub const LINK: CodeFormat = CodeFormat {
    find,
    goes_on: |gathered, line| goes_on(gathered, line, read),
    looks_whole: |_| true,
    read,
};

/// The variants in [`one_line`]'s formats, when the line ends before they do.
pub const OTHER_WRAPPED: CodeFormat = CodeFormat {
    find: |line| {
        let word = line.rsplit([' ', '\t']).next().filter(|word| one_line::starts_variant(word))?;
        read_other(word).is_err().then_some(word)
    },
    goes_on: |gathered, line| goes_on(gathered, line, read_other),
    looks_whole: |_| true,
    read: read_other,
};

fn read_other(word: &str) -> Result<Found, Cause> {
    one_line::read(word).pop().unwrap_or(Err(Cause::DamagedLink))
}

fn goes_on(gathered: &Gathered, line: &str, read: fn(&str) -> Result<Found, Cause>) -> bool {
    let is_packed =
        line.chars().all(|sign| sign.is_ascii_alphanumeric() || "+/=%&?_,-".contains(sign));
    let is_unfinished = || match read(&gathered.text) {
        Ok(_) => false,
        // Whether a link that is never read has ended is not known.
        Err(cause) => cause.may_be_cut_short() || matches!(cause, Cause::OtherFormat(_)),
    };
    is_packed
        && gathered.is_cut_at_margin()
        && read_clean_nine(line).is_none()
        && find(line).is_none()
        && (line.len() == gathered.width || is_unfinished())
}

/// A link's data, by its format.
enum Data<'a> {
    Fpuzzles(&'a str),
    /// SudokuPad's short form of a 9×9.
    Compact(&'a str),
    Native,
}

fn data(word: &str) -> Option<Data<'_>> {
    if let Some((_, rest)) = word.split_once("f-puzzles.com") {
        return Some(Data::Fpuzzles(rest.split_once("load=")?.1));
    }
    let after_host = ["sudokupad.app/", "crackingthecryptic.com/"]
        .into_iter()
        .find_map(|host| Some(word.split_once(host)?.1));
    let id = after_host.map_or(word, |rest| match rest.split_once("puzzleid=") {
        Some((_, id)) => id,
        None => rest.strip_prefix("sudoku/").unwrap_or(rest),
    });
    // A short ID may start with any of these letters.
    let packed =
        |prefix: &str| id.strip_prefix(prefix).filter(|rest| rest.starts_with(PACKED_OBJECT));
    if let Some(data) = packed("fpuzzles").or(packed("fpuz")) {
        Some(Data::Fpuzzles(data))
    } else if after_host.is_none() {
        None
    } else if packed("scl").or(packed("ctc")).is_some() {
        Some(Data::Native)
    } else {
        id.strip_prefix("scf").filter(|rest| rest.len() > Shape::Sixteen.side()).map(Data::Compact)
    }
}

fn find(line: &str) -> Option<&str> {
    if !["puz", "sudokupad", "crackingthecryptic"].iter().any(|sign| line.contains(sign)) {
        return None;
    }
    let word = word_where(line, |word| data(word).is_some())?;
    match data(word)? {
        // In a sentence it may only be the source of a grid nearby.
        Data::Native => (word == line).then_some(word),
        Data::Compact(_) => Some(word),
        // A careless decoder turns each plus into a space. What follows the data's end does no harm.
        Data::Fpuzzles(_) => line.find(word).map(|start| &line[start..]),
    }
}

fn read(link: &str) -> Result<Found, Cause> {
    let (word, rest) = link.split_at(link.find([' ', '\t']).unwrap_or(link.len()));
    let decoded = |data: &str| {
        let data = data.split(['?', '&']).next().unwrap_or(data);
        percent_decode_str(data).decode_utf8_lossy().into_owned()
    };
    match data(word) {
        Some(Data::Fpuzzles(data)) => {
            let packed = decoded(&format!("{data}{rest}")).replace(' ', "+");
            fpuzzles::read::read(&lz_string::unpack(&packed)?)
        }
        Some(Data::Compact(data)) => compact(decoded(data).trim_end_matches(['.', ',', '!'])),
        Some(Data::Native) | None => Err(one_line::NATIVE_SUDOKUPAD),
    }
}

/// Packed clues, which end at 81 cells or at a star, and then a letter for each further rule or note.
fn compact(data: &str) -> Result<Found, Cause> {
    let count = Shape::Nine.cell_count();
    let mut signs = data.chars();
    let mut symbols = Vec::new();
    while symbols.len() < count {
        match signs.next().ok_or(Cause::DamagedLink)? {
            '*' => break,
            sign => symbols.extend(unpack_cells(sign)?),
        }
    }
    symbols.resize(count, Symbol::ZERO);

    let mut constraints = Vec::new();
    let mut flags = signs.peekable();
    while let Some(flag) = flags.next() {
        match flag {
            'x' => constraints.extend(BOTH_DIAGONALS),
            'w' => constraints.push(Constraint::Windoku),
            // A title or an author ends at a star, unless that is doubled.
            't' | 'a' => while flags.any(|sign| sign == '*') && flags.next_if_eq(&'*').is_some() {},
            '*' => {}
            _ => return Err(Cause::UnknownRule(format!("scf flag {}", flag.escape_debug()))),
        }
    }
    from_cells(&symbols)?.with_rules(Rules::new(Regions::Boxes, constraints))
}
