//! Game IDs of Solo, from Simon Tatham's Puzzles: `3x3:6a8e4_1`, alone or after the `#` of a link.

use crate::board::Shape;
use crate::format::assemble::to_puzzle;
use crate::format::error::{Cause, Variant};
use crate::format::symbol::Symbol;
use crate::format::{Alphabet, Found};

pub fn read(line: &str) -> Option<Result<Found, Cause>> {
    let line = line.contains([':', '%']).then(|| line.replace("%3A", ":").replace("%3a", ":"))?;
    line.split([' ', '\t', '#']).find_map(|word| {
        let (parameters, description) = word.split_once(':')?;
        let is_description = description.len() >= 4
            && description.contains(|sign: char| sign.is_ascii_lowercase() || sign == '_')
            && description.chars().all(|sign| matches!(sign, 'a'..='z' | '0'..='9' | '_' | ','));
        let (height, rest) = leading_number(parameters).filter(|_| is_description)?;
        let (width, flags) = rest
            .strip_prefix('x')
            .and_then(leading_number)
            .or(rest.starts_with('j').then_some((1, rest)))?;
        Some(puzzle(height, width, flags, description))
    })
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
        let (clue, rest) = leading_number(description)
            .map_or((None, &description[1..]), |(clue, rest)| (Some(clue), rest));
        symbols.extend(clue.map(|clue| Symbol::from_number(clue as u32)));
        if first.is_ascii_lowercase() {
            symbols.extend((b'a'..=first).map(|_| Symbol::BLANK));
        }
        description = rest;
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
