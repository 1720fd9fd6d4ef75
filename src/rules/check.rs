//! Which rules a grid breaks. This is written to be plainly right, and the solver does not use it.
//!
//! A full grid is judged exactly. On one with empty cells, a breach is reported only where the digits
//! already there make it certain.

use super::geometry::{KING_MOVES, KNIGHT_MOVES, disjoint_groups, pairs_apart, windows};
use super::{Constraint, Regions, Rules};
use crate::board::{Cell, CellSet, Digit, Grid, House, HouseKind};

/// Cells whose digits break a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Breach {
    pub rule: Rule,
    pub cells: CellSet,
    /// The digit that is there twice, if that is what is wrong.
    pub repeated: Option<Digit>,
}

/// One of a puzzle's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    House(House),
    /// A jigsaw's piece, by its place in [`Regions::areas`].
    Region(usize),
    /// By its place in [`Rules::constraints`].
    Constraint(usize),
}

impl Rules {
    /// Rows first, then columns, regions and constraints.
    pub fn breaches(&self, grid: &Grid) -> Vec<Breach> {
        let shape = grid.shape();
        let mut breaches = Vec::new();
        let mut judge = |rule, look: &dyn Fn(&mut Judge)| {
            look(&mut Judge { rules: self, grid, rule, breaches: &mut breaches });
        };
        for house in shape.houses() {
            if house.kind() != HouseKind::Box || *self.regions() == Regions::Boxes {
                judge(Rule::House(house), &|judge| judge.no_repeats(shape.cells_in(house)));
            }
        }
        if let Regions::Jigsaw(areas) = self.regions() {
            for (index, &area) in areas.iter().enumerate() {
                judge(Rule::Region(index), &|judge| judge.no_repeats(area));
            }
        }
        for (index, constraint) in self.constraints().iter().enumerate() {
            judge(Rule::Constraint(index), &|judge| judge.constraint(constraint));
        }
        breaches
    }
}

/// Judges one rule.
struct Judge<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    rule: Rule,
    breaches: &'a mut Vec<Breach>,
}

impl Judge<'_> {
    fn constraint(&mut self, constraint: &Constraint) {
        let shape = self.grid.shape();
        let all = constraint.cells(shape);
        match constraint {
            Constraint::Cage { cells, sum } => {
                self.no_repeats(*cells);
                self.demand(sum.is_none_or(|sum| self.may_total(cells.iter(), sum)), all);
            }
            Constraint::ExtraRegion(_) | Constraint::Diagonal(_) => self.no_repeats(all),
            Constraint::Sum { terms, total } => {
                self.demand(self.may_equal(terms.iter().copied(), *total), all);
            }
            Constraint::Arrow { circle, shaft } => {
                let number = circle.iter().rev().copied().zip([-1, -10, -100]);
                let terms = shaft.iter().map(|&cell| (cell, 1)).chain(number);
                self.demand(self.may_equal(terms, 0), all);
            }
            Constraint::LittleKiller { sum, .. } => {
                self.demand(self.may_total(all.iter(), *sum), all);
            }
            Constraint::Sandwich { sum, .. } => self.sandwich(all, *sum),
            Constraint::RegionSumLine(line) => self.region_sum_line(line),
            Constraint::Thermometer(line) => self.thermometer(line),
            Constraint::Whisper { line, gap } => {
                for step in line.windows(2) {
                    self.pair([step[0], step[1]], |a, b| a.abs_diff(b) >= *gap);
                }
            }
            Constraint::Renban(_) => {
                self.no_repeats(all);
                let values = || all.iter().filter_map(|cell| self.value(cell));
                let span = values().max().zip(values().min()).map_or(0, |(high, low)| high - low);
                self.demand(usize::from(span) < all.len(), all);
            }
            Constraint::Palindrome(line) => {
                for (&cell, &mirror) in line.iter().zip(line.iter().rev()).take(line.len() / 2) {
                    self.pair([cell, mirror], |a, b| a == b);
                }
            }
            Constraint::Between(line) => self.between(line),
            Constraint::Pair { cells, relation } => self.pair(*cells, |a, b| relation.holds(a, b)),
            Constraint::Maximum(cell) => {
                for other in
                    self.rules.unmarked_neighbours(*cell, Constraint::Maximum, shape).iter()
                {
                    self.pair([*cell, other], |a, b| a > b);
                }
            }
            Constraint::Minimum(cell) => {
                for other in
                    self.rules.unmarked_neighbours(*cell, Constraint::Minimum, shape).iter()
                {
                    self.pair([*cell, other], |a, b| a < b);
                }
            }
            Constraint::Candidates { cell, digits } => {
                self.demand(self.grid.digit(*cell).is_none_or(|digit| digits.contains(digit)), all);
            }
            Constraint::Quadruple { digits, .. } => {
                let cells: Vec<Cell> = all.iter().collect();
                self.demand(self.may_include(&cells, digits), all);
            }
            Constraint::Clone(pairs) => {
                for &cells in pairs {
                    self.pair(cells, |a, b| a == b);
                }
            }
            Constraint::SameDigits(sets) => {
                let fits_all = |set: &Vec<Cell>| {
                    let held: Vec<_> = set.iter().filter_map(|&c| self.grid.digit(c)).collect();
                    sets.iter().all(|other| self.may_include(other, &held))
                };
                self.demand(sets.iter().all(fits_all), all);
            }
            Constraint::Windoku => self.no_repeats_in_any(windows(shape)),
            Constraint::DisjointGroups => self.no_repeats_in_any(disjoint_groups(shape)),
            Constraint::AntiKnight => {
                self.no_repeats_in_any(pairs_apart(KNIGHT_MOVES, shape).map(CellSet::from_iter));
            }
            Constraint::AntiKing => {
                self.no_repeats_in_any(pairs_apart(KING_MOVES, shape).map(CellSet::from_iter));
            }
            Constraint::NonConsecutive
            | Constraint::AllWhiteDots
            | Constraint::AllBlackDots
            | Constraint::AllXv => {
                let ban = self.rules.ban(constraint, shape);
                for cells in ban.edges {
                    self.pair(cells, |a, b| !ban.relations.iter().any(|banned| banned.holds(a, b)));
                }
            }
        }
    }

    fn value(&self, cell: Cell) -> Option<u8> {
        self.grid.digit(cell).map(Digit::value)
    }

    fn demand(&mut self, holds: bool, cells: CellSet) {
        if !holds {
            self.breaches.push(Breach { rule: self.rule, cells, repeated: None });
        }
    }

    fn pair(&mut self, cells: [Cell; 2], holds: impl Fn(u8, u8) -> bool) {
        if let [Some(a), Some(b)] = cells.map(|cell| self.value(cell)) {
            self.demand(holds(a, b), CellSet::from_iter(cells));
        }
    }

    fn no_repeats(&mut self, cells: CellSet) {
        let mut held: Vec<Digit> = cells.iter().filter_map(|cell| self.grid.digit(cell)).collect();
        held.sort();
        for same in held.chunk_by(Digit::eq).filter(|same| same.len() > 1) {
            let repeated = Some(same[0]);
            let cells = cells.iter().filter(|&cell| self.grid.digit(cell) == repeated).collect();
            self.breaches.push(Breach { rule: self.rule, cells, repeated });
        }
    }

    fn no_repeats_in_any(&mut self, groups: impl IntoIterator<Item = CellSet>) {
        for group in groups {
            self.no_repeats(group);
        }
    }

    /// The least and the most that the terms may add up to, with any digits in the empty cells.
    fn range(&self, terms: impl Iterator<Item = (Cell, i32)>) -> (i32, i32) {
        terms.fold((0, 0), |(least, most), (cell, factor)| {
            let low = factor * self.value(cell).map_or(1, i32::from);
            let high = factor * self.value(cell).map_or(self.grid.size() as i32, i32::from);
            (least + low.min(high), most + low.max(high))
        })
    }

    fn may_equal(&self, terms: impl Iterator<Item = (Cell, i32)>, total: i32) -> bool {
        let (least, most) = self.range(terms);
        (least..=most).contains(&total)
    }

    fn may_total(&self, cells: impl Iterator<Item = Cell>, sum: u16) -> bool {
        self.may_equal(cells.map(|cell| (cell, 1)), sum.into())
    }

    /// Whether the cells have as many empty ones as there are digits that they lack.
    fn may_include(&self, cells: &[Cell], digits: &[Digit]) -> bool {
        let mut lacking = digits.to_vec();
        let mut empty = 0;
        for &cell in cells {
            match self.grid.digit(cell) {
                None => empty += 1,
                Some(held) => {
                    if let Some(place) = lacking.iter().position(|&digit| digit == held) {
                        lacking.remove(place);
                    }
                }
            }
        }
        lacking.len() <= empty
    }

    fn sandwich(&mut self, house: CellSet, sum: u16) {
        let cell_of = |value: usize| {
            house.iter().find(|&cell| self.value(cell).map(usize::from) == Some(value))
        };
        if let (Some(low), Some(high)) = (cell_of(1), cell_of(self.grid.size())) {
            let (first, last) = (low.min(high), low.max(high));
            let filling = house.iter().filter(|&cell| first < cell && cell < last);
            let with_crusts = house.iter().filter(|cell| (first..=last).contains(cell));
            self.demand(self.may_total(filling, sum), with_crusts.collect());
        }
    }

    fn region_sum_line(&mut self, line: &[Cell]) {
        let runs = self.rules.regions().runs(line, self.grid.shape());
        let ranges = || runs.iter().map(|run| self.range(run.iter().map(|cell| (cell, 1))));
        let least = ranges().map(|(least, _)| least).max();
        let most = ranges().map(|(_, most)| most).min();
        self.demand(least <= most, line.iter().copied().collect());
    }

    fn thermometer(&mut self, line: &[Cell]) {
        let filled = line.iter().enumerate().filter(|&(_, &cell)| self.value(cell).is_some());
        let filled: Vec<(usize, &Cell)> = filled.collect();
        for step in filled.windows(2) {
            let distance = step[1].0 - step[0].0;
            self.pair([*step[0].1, *step[1].1], |a, b| usize::from(a) + distance <= usize::from(b));
        }
    }

    fn between(&mut self, line: &[Cell]) {
        if let &[first, ref inner @ .., last] = line
            && let (Some(a), Some(b)) = (self.value(first), self.value(last))
        {
            for &cell in inner {
                let holds = self.value(cell).is_none_or(|own| a.min(b) < own && own < a.max(b));
                self.demand(holds, CellSet::from_iter([first, cell, last]));
            }
        }
    }
}
