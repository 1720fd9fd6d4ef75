//! Where ISS text starts and ends. It has no mark for either, and may be written a puzzle to a line,
//! an item to a line, or wrapped anywhere.

use std::ops::RangeInclusive;

use percent_encoding::percent_decode_str;

use super::code::{CodeFormat, Gathered, word_where};
use crate::format::error::Cause;
use crate::format::found::Found;
use crate::format::iss;

/// A list of this many clues is a classic puzzle's, and no puzzle has two.
const MANY_CLUES: usize = 17;

/// The widths at which lines are wrapped. So short a 9×9 with no clues is no whole puzzle.
const MARGINS: RangeInclusive<usize> = 60..=132;

pub const TEXT: CodeFormat = CodeFormat {
    find,
    goes_on: |gathered, line| {
        if iss::read::recognises(line) {
            !starts_another(gathered, line)
        } else {
            is_fragment(gathered, line, read)
        }
    },
    looks_whole: has_several_items,
    read,
};

pub const LINK: CodeFormat = CodeFormat {
    find: |line| {
        (line.contains("q=") || line.contains("#p="))
            .then(|| word_where(line, |word| query(word).is_some()))?
    },
    goes_on: |gathered, line| {
        // A line that starts as a text does is a puzzle of its own, unless the link plainly goes on.
        let may_be_text = iss::read::recognises(line) && line.contains('~') && gathered.lines == 1;
        gathered.is_cut_at_margin()
            && (!may_be_text || gathered.text.contains('~') && !opens_puzzle(line))
            && is_fragment(gathered, line, read_link)
    },
    looks_whole: |_| true,
    read: read_link,
};

/// The text may follow a label, and may be a field of a table or of JSON.
fn find(line: &str) -> Option<&str> {
    if iss::read::recognises(line) {
        return line.split(['\t', ',', '"']).next();
    }
    let mut words = line.contains('~').then(|| line.split([' ', '\t', ',', ';', '"', '`']))?;
    words.find(|word| word.contains('~') && iss::read::recognises(word))
}

fn read(text: &str) -> Result<Found, Cause> {
    iss::read::read(text).map(Found::of)
}

/// The text in a link to ISS or to Clew's page, still escaped.
fn query(link: &str) -> Option<&str> {
    let parameters = link.split(['?', '&', '#']).skip(1);
    let mut values = parameters.filter_map(|own| own.strip_prefix("q=").or(own.strip_prefix("p=")));
    values.find(|value| {
        link.contains("Sudoku-Solver") && link.contains("q=")
            || iss::read::recognises(&percent_decode_str(value).decode_utf8_lossy())
    })
}

fn read_link(link: &str) -> Result<Found, Cause> {
    // ISS encodes its text as a form does, and what follows may be the sentence's.
    let escaped = query(link).unwrap_or_default().replace('+', " ");
    let text =
        percent_decode_str(escaped.trim_end_matches([',', ';', '!', '?'])).decode_utf8_lossy();
    if text.trim_matches('.').is_empty() {
        return Err(Cause::LinkWithoutPuzzle);
    }
    read(&text)
}

fn has_several_items(line: &str) -> bool {
    line.split('.').filter(|item| !item.trim().is_empty()).nth(1).is_some()
}

/// For a line that starts with an item.
fn starts_another(gathered: &Gathered, line: &str) -> bool {
    let last = gathered.last_line();
    let is_clue_list =
        |line: &str| line.starts_with(".~") && line.matches('~').count() >= MANY_CLUES;
    if line.starts_with(".Shape") && gathered.text.starts_with(".Shape") {
        true
    } else if last.contains(" .") && last.len() <= *MARGINS.end() {
        // With a space before each item, lines are broken at any of those.
        line.starts_with(".Shape") || line.starts_with(".NoBoxes")
    } else if gathered.lines == 1
        && has_several_items(last) != has_several_items(line)
        && last.len().min(line.len()) > *MARGINS.end()
    {
        // A puzzle may be one long item.
        true
    } else if gathered.lines > 1 {
        // Lines of single items go on, and so does a wrapped line that has not yet ended.
        let has_ended = !gathered.is_cut_at_margin() || line.len() > gathered.width;
        has_several_items(last) && has_ended && has_several_items(line)
    } else if has_several_items(last) {
        let may_be_wrapped = line.len() == last.len() && iss::read::read(line).is_err()
            || MARGINS.contains(&last.len()) && line.len() <= last.len() && !opens_puzzle(line);
        has_several_items(line) && !may_be_wrapped || is_clue_list(line)
    } else {
        is_clue_list(last) && (is_clue_list(line) || has_several_items(line) && opens_puzzle(line))
    }
}

/// As Clew writes one.
fn opens_puzzle(line: &str) -> bool {
    [".Shape", ".NoBoxes", ".~"].iter().any(|start| line.starts_with(start))
}

/// Whether the line is what follows a break in the middle of the text.
fn is_fragment(gathered: &Gathered, line: &str, read: fn(&str) -> Result<Found, Cause>) -> bool {
    let is_notation =
        line.chars().all(|sign| sign.is_ascii_alphanumeric() || "~._=-%+".contains(sign));
    let has_word = || line.contains(|sign: char| sign.is_ascii_lowercase());
    let completes = || line != "." && read(&format!("{}{line}", gathered.text)).is_ok();
    // Some programs put a space before each item.
    line.contains("~R") && line.contains(" .") && !line.contains([':', ','])
        || is_notation
            && (line.contains('~')
                || line.contains("%7E")
                || line.len() == gathered.width && has_word()
                || gathered.is_cut_at_margin() && line.len() < gathered.text.len() && completes())
}
