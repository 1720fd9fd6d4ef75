//! Game IDs of Solo, from Simon Tatham's Puzzles: `3x3:6a8e4_1`, alone or after the `#` of a link.

use percent_encoding::percent_decode_str;

use crate::board::Shape;
use crate::format::alphabet::Alphabet;
use crate::format::assemble::to_puzzle;
use crate::format::error::{Cause, Variant};
use crate::format::found::Found;
use crate::format::symbol::Symbol;

/// A word with less than this after its colon is more likely a time or a ratio.
const SHORTEST_DESCRIPTION: usize = 4;

pub fn read(word: &str) -> Option<Result<Found, Cause>> {
    if !word.contains([':', '%']) {
        return None;
    }
    let mut parts = word.trim_end_matches('.').split('#');
    parts.find_map(|part| read_id(&percent_decode_str(part).decode_utf8_lossy()))
}

fn read_id(word: &str) -> Option<Result<Found, Cause>> {
    let (parameters, description) = word.split_once(':')?;
    let is_description = description.len() >= SHORTEST_DESCRIPTION
        && description.contains(|sign: char| sign.is_ascii_lowercase() || sign == '_')
        && description.chars().all(|sign| matches!(sign, 'a'..='z' | '0'..='9' | '_' | ','));
    if !is_description {
        return None;
    }
    let (height, rest) = leading_number(parameters)?;
    // A jigsaw has no boxes, and so gives one number only.
    let (width, flags) =
        if rest.starts_with('j') { (1, rest) } else { leading_number(rest.strip_prefix('x')?)? };
    Some(puzzle(height, width, flags, description))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) =
        text.split_at(text.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(text.len()));
    Some((number.parse::<u16>().ok()?.into(), rest))
}

fn puzzle(height: usize, width: usize, flags: &str, mut description: &str) -> Result<Found, Cause> {
    let variants = [('k', Variant::Killer), ('j', Variant::Jigsaw), ('x', Variant::Diagonal)];
    if let Some((_, variant)) = variants.into_iter().find(|&(flag, _)| flags.contains(flag)) {
        return Err(Cause::Variant(variant));
    }
    let shape = Shape::with_side(height * width).ok_or(Cause::Size(height * width))?;
    if height != shape.box_height() {
        return Err(Cause::OtherBoxes { height, width, shape });
    }

    let mut symbols = Vec::new();
    while let Some(first) = description.bytes().next() {
        if let Some((clue, rest)) = leading_number(description) {
            symbols.push(Symbol::from_number(clue as u32));
            description = rest;
        } else {
            // `a` is one blank, `b` two, and so on. Other signs only part the clues.
            if first.is_ascii_lowercase() {
                symbols.extend((b'a'..=first).map(|_| Symbol::BLANK));
            }
            description = &description[1..];
        }
    }
    if symbols.len() != shape.cell_count() {
        return Err(Cause::CellCount { found: symbols.len(), shape });
    }
    let mut found = to_puzzle(shape, &symbols)?;
    if found.sheet.alphabet == Alphabet::Numbers {
        // The ID counts in figures, but the game shows letters.
        found.sheet.alphabet = Alphabet::LowerCase;
    }
    Ok(found)
}
