//! Whether rules are well formed, and within the limits that keep the solver's arithmetic and memory small.

use super::geometry::neighbours;
use super::{Constraint, Regions, Relation, Rules};
use crate::board::{Cell, CellSet, HouseKind, Shape};

pub const MOST_CONSTRAINTS: usize = 2000;
/// A line or a sum may name a cell more than once, so the board does not limit its length.
const MOST_CELLS: usize = 512;
const GREATEST_COEFFICIENT: u32 = 1000;
const GREATEST_TOTAL: u32 = 10_000_000;

/// Why rules are malformed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum RuleError {
    TooManyConstraints,
    /// Regions overlap, or there are more than the board has rows, or one has more cells than a row.
    Regions,
    OffBoard(Cell),
    NotNeighbours([Cell; 2]),
    /// It has too few cells or too many, or a number out of range.
    Malformed(Box<Constraint>),
}

pub fn validate(shape: Shape, rules: &Rules) -> Result<(), RuleError> {
    if rules.constraints().len() > MOST_CONSTRAINTS {
        return Err(RuleError::TooManyConstraints);
    }
    if let Regions::Jigsaw(areas) = rules.regions() {
        let covered = areas.iter().fold(CellSet::EMPTY, |covered, &area| covered | area);
        on_board(covered, shape)?;
        if areas.len() > shape.side()
            || areas.iter().any(|area| area.is_empty() || area.len() > shape.side())
            || areas.iter().map(CellSet::len).sum::<usize>() > covered.len()
        {
            return Err(RuleError::Regions);
        }
    }
    for constraint in rules.constraints() {
        on_board(constraint.cells(shape), shape)?;
        if let Constraint::Pair { cells: [a, b], .. } = *constraint
            && !neighbours(a, shape).contains(b)
        {
            return Err(RuleError::NotNeighbours([a, b]));
        }
        if !is_well_formed(constraint, shape) {
            return Err(RuleError::Malformed(Box::new(constraint.clone())));
        }
    }
    Ok(())
}

fn on_board(cells: CellSet, shape: Shape) -> Result<(), RuleError> {
    let stray = cells.iter().find(|&cell| !shape.has(cell));
    stray.map_or(Ok(()), |cell| Err(RuleError::OffBoard(cell)))
}

fn is_well_formed(constraint: &Constraint, shape: Shape) -> bool {
    let is_length = |length: usize| (1..=MOST_CELLS).contains(&length);
    let is_step = |step: u8| (1..=shape.side()).contains(&usize::from(step));
    match constraint {
        Constraint::Cage { cells, sum } => !cells.is_empty() && *sum != Some(0),
        Constraint::ExtraRegion(cells) => !cells.is_empty(),
        Constraint::Sum { terms, total } => {
            is_length(terms.len())
                && total.unsigned_abs() <= GREATEST_TOTAL
                && terms.iter().all(|(_, factor)| factor.unsigned_abs() <= GREATEST_COEFFICIENT)
        }
        Constraint::Arrow { circle, shaft } => {
            (1..=3).contains(&circle.len()) && is_length(shaft.len())
        }
        Constraint::LittleKiller { first, slant, .. } => slant.starts_at(*first, shape),
        Constraint::Sandwich { house, .. } => {
            house.kind() != HouseKind::Box && house.index() < shape.side()
        }
        Constraint::RegionSumLine(line)
        | Constraint::Thermometer(line)
        | Constraint::Renban(line)
        | Constraint::Palindrome(line) => is_length(line.len()),
        Constraint::Between(line) => is_length(line.len()) && line.len() >= 2,
        Constraint::Whisper { line, gap } => is_length(line.len()) && is_step(*gap),
        Constraint::Pair { relation, .. } => match *relation {
            Relation::Difference(difference) => is_step(difference),
            Relation::Ratio(ratio) => is_step(ratio) && ratio > 1,
            Relation::X | Relation::V | Relation::Greater => true,
        },
        Constraint::Candidates { digits, .. } => {
            !digits.is_empty() && (*digits - shape.digits()).is_empty()
        }
        Constraint::Quadruple { digits, .. } => {
            constraint.cells(shape).len() == 4
                && (1..=4).contains(&digits.len())
                && digits.iter().all(|&digit| shape.digits().contains(digit))
        }
        Constraint::Clone(pairs) => is_length(pairs.len()),
        Constraint::SameDigits(sets) => {
            sets.len() >= 2
                && is_length(sets.iter().map(Vec::len).sum())
                && sets.iter().all(|set| set.len() == sets[0].len())
        }
        Constraint::Maximum(_)
        | Constraint::Minimum(_)
        | Constraint::Diagonal(_)
        | Constraint::Windoku
        | Constraint::DisjointGroups
        | Constraint::AntiKnight
        | Constraint::AntiKing
        | Constraint::NonConsecutive
        | Constraint::AllWhiteDots
        | Constraint::AllBlackDots
        | Constraint::AllXv => true,
    }
}
