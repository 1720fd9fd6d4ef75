//! Reading ISS's notation.

use std::collections::BTreeSet;

use super::arguments::{cell, cells, coordinate, digit, malformed, number, quoted, slant_at};
use super::fold;
use super::pair_table::PairTable;
use crate::board::{Cell, CellSet, Grid, House, HouseKind, Shape};
use crate::format::error::{Cause, excerpt};
use crate::format::layout::groups;
use crate::rules::{
    Constraint, Diagonal, MOST_CONSTRAINTS, Puzzle, Regions, Relation, RuleError, Rules,
};

/// In a jigsaw's layout, Clew writes this for a cell that is in no region yet.
pub const NO_REGION: char = '-';
/// The gap of a whisper that gives none.
const GERMAN_GAP: u8 = 5;

/// The line form may start with a dot too, but has no tilde and no word.
pub fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    let first_item = text.trim_start_matches(|sign: char| sign == '.' || sign.is_whitespace());
    let names_cell = || text.as_bytes().windows(4).any(|own| matches!(own, [b'~', b'R', _, b'C']));
    text.starts_with('.')
        && match first_item.as_bytes() {
            [b'~', b'R' | b'r', ..] | [b'X' | b'V', b'~', ..] | [b'S', b'u', b'm', b'~', ..] => {
                true
            }
            [b'A'..=b'Z', ..] if names_cell() => true,
            [b'A'..=b'Z', rest @ ..] => {
                let word = rest.iter().take_while(|sign| sign.is_ascii_alphabetic()).take(20);
                // No digit is written with a letter past `g`, and no blank with one but `x`.
                word.clone().count() >= 3
                    && (rest.get(word.clone().count()) == Some(&b'~')
                        || word.filter(|letter| (b'h'..=b'w').contains(letter)).count() >= 2)
            }
            _ => false,
        }
}

pub fn read(text: &str) -> Result<Puzzle, Cause> {
    let text: String = text.split_whitespace().collect();
    let items = || text.split('.').filter(|item| !item.is_empty());
    // A `Pair` is slow to look up, and may add no constraint to be counted below.
    if items().filter(|item| item.starts_with("Pair~")).count() > 2 * MOST_CONSTRAINTS {
        return Err(Cause::Rules(RuleError::TooManyConstraints));
    }
    let mut draft = Draft::new(shape(items())?);
    let mut parts = Vec::new();
    for item in items() {
        parts.clear();
        parts.extend(item.split('~'));
        draft.take(parts[0], &parts[1..])?;
        if draft.constraints.len() + draft.inequalities.len() > MOST_CONSTRAINTS {
            return Err(Cause::Rules(RuleError::TooManyConstraints));
        }
    }
    draft.finish()
}

fn shape<'a>(items: impl Iterator<Item = &'a str>) -> Result<Shape, Cause> {
    let Some(size) = items.filter_map(|item| item.strip_prefix("Shape~")).last() else {
        return Ok(Shape::Nine);
    };
    let is_named = |shape: &Shape| size.eq_ignore_ascii_case(&format!("{0}x{0}", shape.side()));
    Shape::ALL.into_iter().find(is_named).ok_or_else(|| unknown(&format!("Shape~{size}")))
}

fn unknown(name: &str) -> Cause {
    Cause::UnknownRule(excerpt(name))
}

/// What the items so far have said.
struct Draft {
    shape: Shape,
    clues: Grid,
    constraints: Vec<Constraint>,
    has_boxes: bool,
    pieces: Vec<CellSet>,
    /// The cells of each `GreaterThan`.
    inequalities: Vec<Vec<Cell>>,
    /// The dots that a `Pair` rules out.
    banned: BTreeSet<(Relation, [Cell; 2])>,
}

impl Draft {
    fn new(shape: Shape) -> Self {
        Self {
            shape,
            clues: Grid::empty(shape),
            constraints: Vec::new(),
            has_boxes: true,
            pieces: Vec::new(),
            inequalities: Vec::new(),
            banned: BTreeSet::new(),
        }
    }

    fn take(&mut self, name: &str, arguments: &[&str]) -> Result<(), Cause> {
        let shape = self.shape;
        let mut add_marks = |relation| -> Result<(), Cause> {
            self.constraints.extend(fold::pairs(&cells(arguments, shape)?, relation, shape));
            Ok(())
        };
        match (name, arguments) {
            ("WhiteDot", _) => add_marks(Relation::WHITE_DOT)?,
            ("BlackDot", _) => add_marks(Relation::BLACK_DOT)?,
            ("X", _) => add_marks(Relation::X)?,
            ("V", _) => add_marks(Relation::V)?,
            ("Shape", [_]) => {}
            ("" | "Given", _) => arguments.iter().try_for_each(|given| self.take_given(given))?,
            ("NoBoxes", []) => self.has_boxes = false,
            ("Jigsaw", [.., layout]) => self.pieces.extend(pieces(layout, shape)?),
            ("GreaterThan", _) => self.inequalities.push(cells(arguments, shape)?),
            ("Pair", [key, lines @ ..]) => self.take_pairs(key, lines)?,
            ("SameValues", ["2", a, b]) => {
                fold::add_equal_cells(&mut self.constraints, [cell(a, shape)?, cell(b, shape)?]);
            }
            ("StrictKropki", []) => {
                self.constraints.extend([Constraint::AllWhiteDots, Constraint::AllBlackDots]);
            }
            _ => self.constraints.push(constraint(name, arguments, shape)?),
        }
        Ok(())
    }

    fn take_given(&mut self, given: &str) -> Result<(), Cause> {
        let Some((place, values)) = given.split_once('_') else {
            return Err(malformed(format!("{} is not a cell with its digit", quoted(given))));
        };
        let cell = cell(place, self.shape)?;
        if !values.contains('_') {
            let clue = Some(digit(values, self.shape)?);
            if self.clues.digit(cell).is_none() || self.clues.digit(cell) == clue {
                self.clues.set(cell, clue);
                return Ok(());
            }
        }
        let digits = values.split('_').map(|value| digit(value, self.shape));
        self.constraints
            .push(Constraint::Candidates { cell, digits: digits.collect::<Result<_, _>>()? });
        Ok(())
    }

    /// A line starts after each name, which is empty or starts with `_`.
    fn take_pairs(&mut self, key: &str, lines: &[&str]) -> Result<(), Cause> {
        let table = PairTable::with_key(key, self.shape).ok_or_else(|| unknown("Pair"))?;
        for line in lines.split(|part| part.is_empty() || part.starts_with('_')) {
            for step in cells(line, self.shape)?.windows(2) {
                let (a, b) = (step[0], step[1]);
                match table {
                    PairTable::Dot(relation) => {
                        self.constraints.push(Constraint::Pair { cells: [a, b], relation });
                    }
                    PairTable::NoDot(relation) => {
                        self.banned.insert((relation, [a.min(b), a.max(b)]));
                    }
                }
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Puzzle, Cause> {
        let shape = self.shape;
        let mut regions = Regions::Boxes;
        if self.has_boxes {
            self.constraints.extend(self.pieces.into_iter().map(Constraint::ExtraRegion));
        } else {
            regions = Regions::of(shape, self.pieces);
        }
        self.constraints.extend(fold::inequalities(&self.inequalities, shape));
        let mut rules = Rules::new(regions, self.constraints);
        if !self.banned.is_empty() {
            let negatives =
                fold::all_dots_given(self.banned, &rules, shape).ok_or_else(|| unknown("Pair"))?;
            rules = rules.with_constraints([rules.constraints(), &negatives].concat());
        }
        Puzzle::new(self.clues, rules).map_err(Cause::Rules)
    }
}

/// An item that is just one constraint.
fn constraint(name: &str, arguments: &[&str], shape: Shape) -> Result<Constraint, Cause> {
    let line = |texts: &[&str]| cells(texts, shape);
    let set = |texts: &[&str]| texts.iter().map(|text| cell(text, shape)).collect();
    let starts_with_figure = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    Ok(match (name, arguments) {
        ("Cage", [sum, rest @ ..]) => {
            let cells: Result<CellSet, Cause> = set(rest);
            Constraint::Cage { cells: cells?, sum: Some(number(sum)?).filter(|&sum| sum > 0) }
        }
        ("AllDifferent", _) => Constraint::ExtraRegion(set(arguments)?),
        ("Sum", [head, rest @ ..]) => sum(head, line(rest)?, shape)?,
        ("Arrow", [circle, shaft @ ..]) => {
            Constraint::Arrow { circle: vec![cell(circle, shape)?], shaft: line(shaft)? }
        }
        ("PillArrow", [length, rest @ ..]) => {
            let (circle, shaft) = rest.split_at(rest.len().min(number(length)?));
            let mut circle = line(circle)?;
            circle.sort();
            Constraint::Arrow { circle, shaft: line(shaft)? }
        }
        ("LittleKiller", [sum, first]) => {
            let first = cell(first, shape)?;
            Constraint::LittleKiller { first, slant: slant_at(first, shape), sum: number(sum)? }
        }
        ("Sandwich", [sum, place]) => {
            Constraint::Sandwich { house: row_or_column(place, shape)?, sum: number(sum)? }
        }
        ("RegionSumLine", _) => Constraint::RegionSumLine(line(arguments)?),
        ("Thermo", _) => Constraint::Thermometer(line(arguments)?),
        ("Whisper", [gap, rest @ ..]) if starts_with_figure(gap) => {
            Constraint::Whisper { line: line(rest)?, gap: number(gap)? }
        }
        ("Whisper", _) => Constraint::Whisper { line: line(arguments)?, gap: GERMAN_GAP },
        ("Renban", _) => Constraint::Renban(line(arguments)?),
        ("Palindrome", _) => Constraint::Palindrome(line(arguments)?),
        ("Between", _) => Constraint::Between(line(arguments)?),
        ("Quad", [corner, values @ ..]) => quadruple(cell(corner, shape)?, values, shape)?,
        ("ContainAtLeast", [values, rest @ ..]) => {
            let cells: CellSet = set(rest)?;
            let values: Vec<&str> = values.split('_').collect();
            let quadruple = quadruple(cells.first().unwrap_or(Cell::FIRST), &values, shape)?;
            Some(quadruple).filter(|own| own.cells(shape) == cells).ok_or_else(|| unknown(name))?
        }
        ("SameValues", [count, rest @ ..]) => same_digits(number(count)?, &line(rest)?)?,
        ("Diagonal", ["1"]) => Constraint::Diagonal(Diagonal::Rising),
        ("Diagonal", ["-1"]) => Constraint::Diagonal(Diagonal::Falling),
        ("Windoku", []) => Constraint::Windoku,
        ("DisjointSets", []) => Constraint::DisjointGroups,
        ("AntiKnight", []) => Constraint::AntiKnight,
        ("AntiKing", []) => Constraint::AntiKing,
        ("AntiConsecutive", []) => Constraint::NonConsecutive,
        ("StrictXV", []) => Constraint::AllXv,
        (
            "Cage" | "Sum" | "Arrow" | "PillArrow" | "LittleKiller" | "Sandwich" | "Quad" | "Pair"
            | "SameValues" | "Diagonal" | "Windoku" | "DisjointSets" | "AntiKnight" | "AntiKing"
            | "AntiConsecutive" | "StrictXV" | "StrictKropki" | "NoBoxes" | "Jigsaw" | "Shape",
            _,
        ) => return Err(malformed(format!("a {name} does not have the arguments that it needs"))),
        _ => return Err(unknown(name)),
    })
}

/// `head` is the total, then perhaps `_=_` and a coefficient for each cell.
fn sum(head: &str, cells: Vec<Cell>, shape: Shape) -> Result<Constraint, Cause> {
    let (total, coefficients) = match head.split_once("_=_") {
        Some((total, list)) => (total, list.split('_').map(number).collect::<Result<_, _>>()?),
        None => (head, vec![1; cells.len()]),
    };
    if coefficients.len() != cells.len() {
        return Err(malformed("a Sum does not have one coefficient for each cell".into()));
    }
    Ok(fold::sum(cells.into_iter().zip(coefficients).collect(), number(total)?, shape))
}

fn quadruple(corner: Cell, values: &[&str], shape: Shape) -> Result<Constraint, Cause> {
    let digits = values.iter().map(|value| digit(value, shape)).collect::<Result<_, _>>()?;
    Ok(Constraint::Quadruple { corner, digits })
}

fn same_digits(count: usize, cells: &[Cell]) -> Result<Constraint, Cause> {
    if cells.is_empty() || !cells.len().is_multiple_of(count) {
        return Err(malformed(format!("the cells of a SameValues do not make {count} equal sets")));
    }
    Ok(Constraint::SameDigits(cells.chunks(cells.len() / count).map(<[_]>::to_vec).collect()))
}

fn row_or_column(place: &str, shape: Shape) -> Result<House, Cause> {
    let house = |kind, figure| Some(House::new(kind, coordinate(figure, shape)?));
    let found = match *place.as_bytes() {
        [b'R' | b'r', figure] => house(HouseKind::Row, figure),
        [b'C' | b'c', figure] => house(HouseKind::Column, figure),
        _ => None,
    };
    found.ok_or_else(|| malformed(format!("{} is not a row or a column", quoted(place))))
}

/// One group of the wrong size is the cells that are in no region. Only beside [`NO_REGION`] may
/// there be more, which are regions that are still being painted.
fn pieces(layout: &str, shape: Shape) -> Result<Vec<CellSet>, Cause> {
    if layout.chars().count() != shape.cell_count() {
        return Err(malformed(format!("a Jigsaw needs {} labels", shape.cell_count())));
    }
    let mut groups = groups(shape, layout.chars());
    let is_whole = |(_, cells): &(char, CellSet)| cells.len() == shape.side();
    match groups.iter().filter(|group| !is_whole(group)).count() {
        0 | 1 => groups.retain(is_whole),
        _ if layout.contains(NO_REGION) => groups.retain(|&(label, _)| label != NO_REGION),
        _ => return Err(Cause::Rules(RuleError::Regions)),
    }
    Ok(groups.into_iter().map(|(_, cells)| cells).collect())
}
