//! SumoCue's killers and jigsaws. For each cell, `=15` starts a cage, `+3` joins that of the cell at
//! index 3, and `J2` names its region.

use super::code::{CodeFormat, Gathered, without_whitespace};
use crate::board::{CellSet, Digit, Grid, Shape};
use crate::format::error::{Cause, excerpt};
use crate::format::found::Found;
use crate::format::layout::{BOTH_DIAGONALS, groups, labelled_regions};
use crate::rules::{Constraint, Regions, Rules};

const SHAPE: Shape = Shape::Nine;
const START: &str = "SumoCueV1";
const LONGEST: usize = 1000;
const STARTS_ENTRY: [char; 2] = ['=', '+'];

pub const FORMAT: CodeFormat = CodeFormat { find, goes_on, looks_whole: |_| true, read };

fn is_in_list(sign: char) -> bool {
    matches!(sign, '0'..='9' | '=' | '+' | 'J' | ' ')
}

fn find(line: &str) -> Option<&str> {
    let code = &line[line.find(START)?..];
    let list = code[START.len()..].trim_start_matches(|sign: char| sign.is_ascii_uppercase());
    let length = code.len() - list.trim_start_matches(is_in_list).len();
    // A space in the last entry ends it, since a title or a rating may follow.
    let last = code[..length].rfind(STARTS_ENTRY)?;
    Some(&code[..code[last..length].find(' ').map_or(length, |space| last + space)])
}

fn goes_on(gathered: &Gathered, line: &str) -> bool {
    let text = &gathered.text;
    if text.len() > LONGEST || !line.chars().all(is_in_list) {
        return false;
    }
    let ends_last_entry = || {
        line.len() <= "00J0".len()
            && (gathered.lines > 1 && gathered.is_cut_at_margin() || read(text).is_err())
            && read(&format!("{text}{line}")).is_ok()
    };
    if text.matches(STARTS_ENTRY).count() < SHAPE.cell_count() {
        line.contains(STARTS_ENTRY)
    } else {
        ends_last_entry()
    }
}

fn malformed(why: String) -> Cause {
    Cause::Malformed("SumoCue text", why)
}

struct Entry {
    starts_cage: bool,
    /// The sum, or else the index of the cell that it joins.
    number: u8,
    region: Option<u8>,
}

fn entry(sign: &str, text: &str) -> Result<Entry, Cause> {
    let number = |figures: &str| {
        figures.parse().map_err(|_| malformed(format!("\"{sign}{}\" is not a cell", excerpt(text))))
    };
    let (own, region) =
        text.split_once('J').map_or((text, None), |(own, region)| (own, Some(region)));
    Ok(Entry {
        starts_cage: sign == "=",
        number: number(own)?,
        region: region.map(number).transpose()?,
    })
}

fn read(code: &str) -> Result<Found, Cause> {
    let code = without_whitespace(&code[START.len()..]);
    let mut texts = code.split(STARTS_ENTRY);
    let mut constraints = match texts.next().unwrap_or_default() {
        "" => Vec::new(),
        "D" => BOTH_DIAGONALS.to_vec(),
        flags => return Err(Cause::UnknownRule(format!("{START}{}", excerpt(flags)))),
    };
    let entries = code.matches(STARTS_ENTRY).zip(texts).map(|(sign, text)| entry(sign, text));
    let entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
    if entries.len() != SHAPE.cell_count() {
        return Err(Cause::CellCount { found: entries.len(), shape: SHAPE });
    }

    let regions = regions(&entries)?;
    let cages = cages(&entries)?;
    // Where no cage has two cells, the puzzle is no killer, and its cages are its clues.
    let is_killer = cages.iter().any(|(_, cells)| cells.len() > 1);
    let mut clues = Grid::empty(SHAPE);
    for (sum, cells) in cages {
        let digit = Digit::new(sum).filter(|&digit| SHAPE.digits().contains(digit));
        match cells.exactly() {
            Some([_]) if sum == 0 => {}
            Some([cell]) if !is_killer && digit.is_some() => clues.set(cell, digit),
            _ => constraints.push(Constraint::Cage { cells, sum: (sum > 0).then_some(sum.into()) }),
        }
    }
    Found::new(clues.into()).with_rules(Rules::new(regions, constraints))
}

fn regions(entries: &[Entry]) -> Result<Regions, Cause> {
    match entries.iter().filter(|entry| entry.region.is_some()).count() {
        0 => Ok(Regions::Boxes),
        all if all == entries.len() => {
            labelled_regions(SHAPE, entries.iter().map(|own| own.region))
        }
        _ => Err(malformed("only some of its cells have a region".into())),
    }
}

/// Each with its sum.
fn cages(entries: &[Entry]) -> Result<Vec<(u8, CellSet)>, Cause> {
    let head = |(index, entry): (usize, &Entry)| {
        let head = if entry.starts_cage { index } else { entry.number.into() };
        let is_head = entries.get(head).is_some_and(|own| own.starts_cage);
        is_head.then_some(head).ok_or_else(|| malformed(format!("\"+{head}\" joins no cage")))
    };
    let heads: Vec<usize> = entries.iter().enumerate().map(head).collect::<Result<_, _>>()?;
    Ok(groups(SHAPE, heads)
        .into_iter()
        .map(|(head, cells)| (entries[head].number, cells))
        .collect())
}
