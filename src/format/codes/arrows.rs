//! A killer as 81 characters: one cell of each cage holds its sum, and the others point towards it.

use super::code::{CodeFormat, without_whitespace};
use crate::board::{Cell, Grid, Shape};
use crate::format::error::Cause;
use crate::format::found::Found;
use crate::format::layout::{groups, index_of};
use crate::rules::{Constraint, Regions, Rules};

const SHAPE: Shape = Shape::Nine;
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Each with its rows down and its columns to the right.
const POINTERS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];

pub const FORMAT: CodeFormat = CodeFormat {
    find,
    goes_on: |gathered, line| {
        length(&gathered.text) + length(line) <= SHAPE.cell_count()
            && gathered.text.len() < 2 * SHAPE.cell_count()
            && is_arrow_text(line)
    },
    looks_whole: |_| true,
    read,
};

fn step(sign: char) -> Option<(isize, isize)> {
    POINTERS.into_iter().find(|&(own, _)| own == sign).map(|(_, step)| step)
}

fn is_arrow_text(text: &str) -> bool {
    text.chars().all(|sign| sign == ' ' || SUMS.contains(sign) || step(sign).is_some())
}

fn length(text: &str) -> usize {
    text.chars().filter(|&sign| sign != ' ').count()
}

/// A whole board among other words, or a line that is the start of one.
fn find(line: &str) -> Option<&str> {
    if !line.contains('<') {
        return None;
    }
    let is_board = |word: &&str| {
        word.len() == SHAPE.cell_count()
            && word.contains('^')
            && word.contains('<')
            && is_arrow_text(word)
    };
    // Neither a tag nor a title between arrows starts a board.
    let may_start_board = (SHAPE.side()..=SHAPE.cell_count() + SHAPE.side())
        .contains(&length(line))
        && is_arrow_text(line)
        && !line.starts_with('<')
        && !line.contains("><")
        && (line.contains(' ') == line.split(' ').all(|word| word.len() == 1)
            || line.contains('^'))
        && line.matches('<').count() > 1
        && line.contains(|sign: char| sign.is_ascii_uppercase());
    line.split([' ', '\t', '"']).find(is_board).or(may_start_board.then_some(line))
}

fn read(text: &str) -> Result<Found, Cause> {
    let signs: Vec<char> = without_whitespace(text).chars().collect();
    if signs.len() != SHAPE.cell_count() {
        return Err(Cause::CellCount { found: signs.len(), shape: SHAPE });
    }
    let heads: Vec<Cell> =
        SHAPE.cells().map(|cell| head(cell, &signs)).collect::<Result<_, _>>()?;
    let cage = |(head, cells)| {
        let sum = SUMS.find(signs[index_of(head, SHAPE)]).filter(|&sum| sum > 0);
        Constraint::Cage { cells, sum: sum.map(|sum| sum as u16) }
    };
    let says_something = |cage: &Constraint| cage.sum().is_some() || cage.cells(SHAPE).len() > 1;
    let cages = groups(SHAPE, heads).into_iter().map(cage).filter(says_something).collect();
    Found::new(Grid::empty(SHAPE).into()).with_rules(Rules::new(Regions::Boxes, cages))
}

/// The cell that the pointers lead to from `start`.
fn head(start: Cell, signs: &[char]) -> Result<Cell, Cause> {
    let malformed = |how| Cause::Malformed("arrow text", format!("the arrows from {start} {how}"));
    let mut cell = start;
    for _ in signs {
        let Some((down, right)) = step(signs[index_of(cell, SHAPE)]) else { return Ok(cell) };
        let next = cell.row().checked_add_signed(down).zip(cell.column().checked_add_signed(right));
        let next = next.and_then(|(row, column)| Cell::at(row, column));
        cell = next.filter(|&next| SHAPE.has(next)).ok_or_else(|| malformed("leave the board"))?;
    }
    Err(malformed("go round in a circle"))
}
