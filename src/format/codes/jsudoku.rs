//! JSudoku's killers: `3x3::k:`, and then for each cell its cage's sum times 256 plus the cage's number.

use super::code::{CodeFormat, without_whitespace};
use crate::board::{Grid, Shape};
use crate::format::error::{Cause, excerpt};
use crate::format::found::Found;
use crate::format::layout::{BOTH_DIAGONALS, groups};
use crate::rules::{Constraint, Regions, Rules};

const SHAPE: Shape = Shape::Nine;
const START: &str = "3x3:";
/// The size, the flags and `k`.
const HEADER_FIELDS: usize = 3;
const LONGEST: usize = 1000;

pub const FORMAT: CodeFormat = CodeFormat {
    find,
    goes_on: |gathered, line| {
        gathered.text.len() < LONGEST
            && gathered.text.matches(':').count() < HEADER_FIELDS + SHAPE.cell_count()
            && line.contains(':')
            && line.chars().all(is_in_list)
    },
    looks_whole: |code| code.ends_with(':'),
    read,
};

fn is_in_list(sign: char) -> bool {
    matches!(sign, '0'..='9' | ':' | ' ')
}

fn find(line: &str) -> Option<&str> {
    let code = &line[line.find(START)?..];
    let (flags, list) = code[START.len()..].split_once(":k:")?;
    let rest = list.trim_start_matches(is_in_list);
    let length = code.len() - rest.len();
    // A rating may follow the last colon.
    let whole = code[..length].match_indices(':').nth(HEADER_FIELDS + SHAPE.cell_count() - 1);
    let end = whole.map(|(place, _)| place + 1).filter(|&end| code[end..].starts_with(' '));
    flags.chars().all(char::is_alphabetic).then(|| code[..end.unwrap_or(length)].trim_end())
}

fn read(code: &str) -> Result<Found, Cause> {
    let malformed = |why: String| Cause::Malformed("JSudoku text", why);
    let code = without_whitespace(code);
    let mut fields = code.split_terminator(':');
    let mut constraints = match fields.nth(1).unwrap_or_default() {
        "" => Vec::new(),
        "d" => BOTH_DIAGONALS.to_vec(),
        flags => return Err(Cause::UnknownRule(format!("{START}{}", excerpt(flags)))),
    };
    let number = |field: &str| {
        field.parse::<u16>().map_err(|_| malformed(format!("\"{}\" is not a cage", excerpt(field))))
    };
    let numbers: Vec<u16> = fields.skip(1).map(number).collect::<Result<_, _>>()?;
    if numbers.len() != SHAPE.cell_count() {
        return Err(Cause::CellCount { found: numbers.len(), shape: SHAPE });
    }
    let mut seen = Vec::new();
    for (number, cells) in groups(SHAPE, numbers) {
        let [sum, id] = number.to_be_bytes();
        if sum == 0 {
            continue;
        }
        if seen.contains(&id) {
            return Err(malformed(format!("cage {id} has two different sums")));
        }
        seen.push(id);
        constraints.push(Constraint::Cage { cells, sum: Some(sum.into()) });
    }
    Found::new(Grid::empty(SHAPE).into()).with_rules(Rules::new(Regions::Boxes, constraints))
}
