//! Writing ISS's notation.

use std::fmt::{self, Display, Write};

use super::arguments::{Named, figure, slant_at};
use super::pair_table::PairTable;
use super::read::NO_REGION;
use crate::board::{Cell, CellSet, Digit, HouseKind, Shape};
use crate::rules::{Constraint, Diagonal, Puzzle, Regions, Relation, Rules};

pub fn text(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    // Writing to a string does not fail.
    let _ = write(puzzle, &mut text);
    text
}

pub fn write(puzzle: &Puzzle, out: &mut dyn Write) -> fmt::Result {
    let (shape, rules) = (puzzle.shape(), puzzle.rules());
    let mut writer = Writer { out, shape, rules };
    // An empty text would be no puzzle.
    if shape != Shape::Nine || (puzzle.is_classic() && puzzle.clues().is_blank()) {
        write!(writer.out, ".Shape~{0}x{0}", shape.side())?;
    }
    if let Regions::Jigsaw(areas) = rules.regions() {
        writer.out.write_str(".NoBoxes")?;
        if !areas.is_empty() {
            let label = |cell| rules.regions().index_of(cell, shape).map_or(NO_REGION, figure);
            write!(writer.out, ".Jigsaw~{}", shape.cells().map(label).collect::<String>())?;
        }
    }
    if !puzzle.clues().is_blank() {
        writer.out.write_char('.')?;
        for (cell, digit) in puzzle.clues().filled() {
            write!(writer.out, "~{}_{}", Named(cell), digit.value())?;
        }
    }
    rules.constraints().iter().try_for_each(|constraint| writer.constraint(constraint))
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    shape: Shape,
    rules: &'a Rules,
}

impl Writer<'_> {
    fn item(&mut self, head: impl Display, cells: impl IntoIterator<Item = Cell>) -> fmt::Result {
        write!(self.out, ".{head}")?;
        cells.into_iter().try_for_each(|cell| write!(self.out, "~{}", Named(cell)))
    }

    fn line(&mut self, head: impl Display, line: &[Cell]) -> fmt::Result {
        self.item(head, line.iter().copied())
    }

    fn constraint(&mut self, constraint: &Constraint) -> fmt::Result {
        let shape = self.shape;
        match constraint {
            Constraint::Cage { cells, sum } => {
                self.item(format_args!("Cage~{}", sum.unwrap_or(0)), cells.iter())
            }
            Constraint::ExtraRegion(cells) => self.item("AllDifferent", cells.iter()),
            Constraint::Sum { terms, total } => self.sum(terms, *total),
            Constraint::Arrow { circle, shaft } => self.arrow(circle, shaft),
            &Constraint::LittleKiller { first, slant, sum } => {
                if slant == slant_at(first, shape) {
                    self.item(format_args!("LittleKiller~{sum}"), [first])
                } else {
                    self.item(format_args!("Sum~{sum}"), slant.cells_from(first, shape))
                }
            }
            Constraint::Sandwich { house, sum } => {
                let letter = if house.kind() == HouseKind::Row { 'R' } else { 'C' };
                write!(self.out, ".Sandwich~{sum}~{letter}{}", figure(house.index()))
            }
            Constraint::RegionSumLine(line) => self.line("RegionSumLine", line),
            Constraint::Thermometer(line) => self.line("Thermo", line),
            Constraint::Whisper { line, gap } => self.line(format_args!("Whisper~{gap}"), line),
            Constraint::Renban(line) => self.line("Renban", line),
            Constraint::Palindrome(line) => self.line("Palindrome", line),
            Constraint::Between(line) => self.line("Between", line),
            Constraint::Pair { cells, relation } => match *relation {
                Relation::WHITE_DOT => self.line("WhiteDot", cells),
                Relation::BLACK_DOT => self.line("BlackDot", cells),
                Relation::Difference(_) | Relation::Ratio(_) => {
                    self.pair_table(PairTable::Dot(*relation), cells)
                }
                Relation::X => self.line("X", cells),
                Relation::V => self.line("V", cells),
                Relation::Greater => self.line("GreaterThan", cells),
            },
            &Constraint::Maximum(cell) => {
                let lesser = self.rules.unmarked_neighbours(cell, Constraint::Maximum, shape);
                self.item("GreaterThan", centre(cell, lesser).chain(lesser.iter()))
            }
            &Constraint::Minimum(cell) => {
                let greater = self.rules.unmarked_neighbours(cell, Constraint::Minimum, shape);
                self.item("GreaterThan", greater.iter().chain(centre(cell, greater)))
            }
            Constraint::Candidates { cell, digits } => {
                write!(self.out, ".~{}", Named(*cell))?;
                // A digit alone would be a clue, so it is written twice.
                self.digits('_', digits.iter().chain(digits.single()))
            }
            Constraint::Quadruple { corner, digits } => {
                self.item("Quad", [*corner])?;
                self.digits('~', digits.iter().copied())
            }
            Constraint::Clone(pairs) => {
                pairs.iter().try_for_each(|pair| self.line("SameValues~2", pair))
            }
            Constraint::SameDigits(sets) => {
                self.line(format_args!("SameValues~{}", sets.len()), &sets.concat())
            }
            Constraint::Diagonal(Diagonal::Rising) => self.item("Diagonal~1", []),
            Constraint::Diagonal(Diagonal::Falling) => self.item("Diagonal~-1", []),
            Constraint::Windoku => self.item("Windoku", []),
            Constraint::DisjointGroups => self.item("DisjointSets", []),
            Constraint::AntiKnight => self.item("AntiKnight", []),
            Constraint::AntiKing => self.item("AntiKing", []),
            Constraint::NonConsecutive => self.item("AntiConsecutive", []),
            Constraint::AllWhiteDots if self.is_strict_kropki() => self.item("StrictKropki", []),
            Constraint::AllBlackDots if self.is_strict_kropki() => Ok(()),
            Constraint::AllWhiteDots | Constraint::AllBlackDots => self.ban(constraint),
            Constraint::AllXv => self.item("StrictXV", []),
        }
    }

    fn digits(&mut self, separator: char, mut digits: impl Iterator<Item = Digit>) -> fmt::Result {
        digits.try_for_each(|digit| write!(self.out, "{separator}{}", digit.value()))
    }

    fn sum(&mut self, terms: &[(Cell, i32)], total: i32) -> fmt::Result {
        let mut head = format!("Sum~{total}");
        if terms.iter().any(|&(_, coefficient)| coefficient != 1) {
            head += "_=";
            terms.iter().try_for_each(|(_, coefficient)| write!(head, "_{coefficient}"))?;
        }
        self.item(head, terms.iter().map(|&(cell, _)| cell))
    }

    fn arrow(&mut self, circle: &[Cell], shaft: &[Cell]) -> fmt::Result {
        if circle.len() == 1 {
            self.line("Arrow", &[circle, shaft].concat())
        } else if circle.is_sorted() {
            self.line(format_args!("PillArrow~{}", circle.len()), &[circle, shaft].concat())
        } else {
            // ISS reads every pill in reading order.
            let number = circle.iter().rev().copied().zip([-1, -10, -100]);
            self.sum(&number.chain(shaft.iter().map(|&cell| (cell, 1))).collect::<Vec<_>>(), 0)
        }
    }

    fn pair_table(&mut self, table: PairTable, line: &[Cell]) -> fmt::Result {
        self.line(format!("Pair~{}~_", table.key(self.shape)), line)
    }

    /// ISS has one type for both colours together, and knows no dot with a number.
    fn is_strict_kropki(&self) -> bool {
        let has = |constraint| self.rules.constraints().contains(&constraint);
        let is_plain = |dot| matches!(dot, Relation::WHITE_DOT | Relation::BLACK_DOT);
        has(Constraint::AllWhiteDots)
            && has(Constraint::AllBlackDots)
            && self.rules.pairs().all(|(_, relation)| !relation.is_dot() || is_plain(relation))
    }

    /// The edges without a dot, joined into straight lines to keep the text short.
    fn ban(&mut self, constraint: &Constraint) -> fmt::Result {
        let ban = self.rules.ban(constraint, self.shape);
        let mut lines: Vec<Vec<Cell>> = Vec::new();
        for [a, b] in ban.edges {
            let leads_on = |line: &&mut Vec<Cell>| {
                line.last() == Some(&a)
                    && (line[0].row() == b.row() || line[0].column() == b.column())
            };
            match lines.iter_mut().find(leads_on) {
                Some(line) => line.push(b),
                None => lines.push(vec![a, b]),
            }
        }
        for relation in ban.relations {
            lines.iter().try_for_each(|line| self.pair_table(PairTable::NoDot(relation), line))?;
        }
        Ok(())
    }
}

/// A maximum or a minimum with few neighbours is named twice, so that it is not read as a sign.
fn centre(cell: Cell, neighbours: CellSet) -> impl Iterator<Item = Cell> {
    std::iter::repeat_n(cell, if neighbours.len() < 2 { 2 } else { 1 })
}
