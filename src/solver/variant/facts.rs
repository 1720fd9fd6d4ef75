//! A puzzle's rules, restated as the few kinds of fact that the propagators work with.

use super::bits;
use super::equation::Equation;
use super::peers::Peers;
use super::propagators::{Between, Includes, SameDigits, Sandwich, Supports};
use super::state::DeadEnd;
use crate::board::{Cell, CellSet, DigitSet, HouseKind, Shape};
use crate::rules::geometry::{KING_MOVES, KNIGHT_MOVES, disjoint_groups, pairs_apart, windows};
use crate::rules::{Constraint, Puzzle, Relation, Rules};

/// Up to this many runs of a region sum line are each compared with every other.
const RUNS_COMPARED: usize = 5;

pub struct Facts {
    pub shape: Shape,
    /// What the clues and the limits on single cells leave, by [`Cell::slot`].
    pub digits: [u16; Cell::SLOTS],
    pub peers: Box<Peers>,
    /// Each holds every digit once. The rows come first, then the columns, then the whole regions.
    pub houses: Vec<CellSet>,
    /// How many of the houses are regions.
    pub region_count: usize,
    pub equations: Vec<Equation>,
    /// Cells that differ, and the sets of digits that they may hold.
    pub combinations: Vec<(CellSet, Vec<u16>)>,
    /// Each cell limits another, by the table with this place in `tables`.
    pub links: Vec<(Cell, Cell, usize)>,
    pub tables: Vec<Supports>,
    pub sandwiches: Vec<Sandwich>,
    pub betweens: Vec<Between>,
    pub includes: Vec<Includes>,
    pub same_digits: Vec<SameDigits>,
    equal: Vec<[Cell; 2]>,
}

impl Facts {
    pub fn of(puzzle: &Puzzle) -> Result<Self, DeadEnd> {
        let (shape, rules) = (puzzle.shape(), puzzle.rules());
        let mut facts = Self::new(shape);
        for (cell, digit) in puzzle.clues().filled() {
            facts.digits[cell.slot()] = DigitSet::only(digit).bits();
        }
        for kind in [HouseKind::Row, HouseKind::Column] {
            for house in shape.houses_of_kind(kind) {
                facts.add_all_different(shape.cells_in(house))?;
            }
        }
        for area in rules.regions().areas(shape) {
            facts.add_all_different(area)?;
        }
        facts.region_count = facts.houses.len() - 2 * shape.side();
        for constraint in rules.constraints() {
            facts.add(constraint, rules)?;
        }
        for &[a, b] in &facts.equal {
            facts.peers.share(a, b);
        }
        if shape.cells().any(|cell| facts.peers.differ(cell, cell)) {
            return Err(DeadEnd);
        }
        Ok(facts)
    }

    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            digits: [shape.digits().bits(); Cell::SLOTS],
            peers: Peers::none(),
            houses: Vec::with_capacity(3 * shape.side()),
            region_count: 0,
            equations: Vec::new(),
            combinations: Vec::new(),
            links: Vec::new(),
            tables: Vec::new(),
            sandwiches: Vec::new(),
            betweens: Vec::new(),
            includes: Vec::new(),
            same_digits: Vec::new(),
            equal: Vec::new(),
        }
    }

    pub fn add(&mut self, constraint: &Constraint, rules: &Rules) -> Result<(), DeadEnd> {
        let shape = self.shape;
        let cells = constraint.cells(shape);
        match constraint {
            Constraint::Cage { sum, .. } => {
                self.add_all_different(cells)?;
                self.equations.extend(sum.map(|sum| Equation::sum(cells, sum.into())));
            }
            Constraint::ExtraRegion(_) | Constraint::Diagonal(_) => {
                self.add_all_different(cells)?;
            }
            Constraint::Sum { terms, total } => {
                self.equations.push(Equation::of(terms.iter().copied(), *total));
            }
            Constraint::Arrow { circle, shaft } => self.add_arrow(circle, shaft),
            Constraint::LittleKiller { sum, .. } => {
                self.equations.push(Equation::sum(cells, (*sum).into()));
            }
            Constraint::Sandwich { sum, .. } => {
                self.sandwiches.push(Sandwich::new(cells, (*sum).into()));
            }
            Constraint::RegionSumLine(line) => {
                self.add_equal_sums(rules.regions().runs(line, shape));
            }
            Constraint::Thermometer(line) => {
                self.add_all_different(cells)?;
                if cells.len() < line.len() {
                    return Err(DeadEnd);
                }
                self.link(line.windows(2).map(|step| [step[0], step[1]]), |a, b| a < b);
            }
            Constraint::Whisper { line, gap } => {
                let steps = line.windows(2).map(|step| [step[0], step[1]]);
                self.link(steps, |a, b| a.abs_diff(b) >= *gap);
            }
            Constraint::Renban(_) => {
                self.add_all_different(cells)?;
                let runs = (0..=shape.side() - cells.len())
                    .map(|start| bits::up_to(cells.len() as i32) << start);
                self.combinations.push((cells, runs.collect()));
            }
            Constraint::Palindrome(line) => {
                let mirrored = line.iter().zip(line.iter().rev()).map(|(&a, &b)| [a, b]);
                self.add_equal(mirrored.take(line.len() / 2));
            }
            Constraint::Between(line) => self.add_between(line),
            Constraint::Pair { cells, relation } => self.add_pair(*cells, *relation),
            &Constraint::Maximum(cell) => {
                let lesser = rules.unmarked_neighbours(cell, Constraint::Maximum, shape);
                self.link(lesser.iter().map(|other| [other, cell]), |a, b| a < b);
            }
            &Constraint::Minimum(cell) => {
                let greater = rules.unmarked_neighbours(cell, Constraint::Minimum, shape);
                self.link(greater.iter().map(|other| [cell, other]), |a, b| a < b);
            }
            Constraint::Candidates { cell, digits } => self.digits[cell.slot()] &= digits.bits(),
            Constraint::Quadruple { digits, .. } => {
                self.includes.push(Includes::new(cells, digits));
            }
            Constraint::Clone(pairs) => self.add_equal(pairs.iter().copied()),
            Constraint::SameDigits(sets) if sets[0].len() == 1 => {
                self.add_equal(sets.windows(2).map(|two| [two[0][0], two[1][0]]));
            }
            Constraint::SameDigits(sets) => self.same_digits.push(SameDigits::new(sets.clone())),
            Constraint::Windoku => self.add_windows()?,
            Constraint::DisjointGroups => {
                for group in disjoint_groups(shape) {
                    self.add_all_different(group)?;
                }
            }
            Constraint::AntiKnight => self.add_peers_apart(KNIGHT_MOVES),
            Constraint::AntiKing => self.add_peers_apart(KING_MOVES),
            Constraint::NonConsecutive
            | Constraint::AllWhiteDots
            | Constraint::AllBlackDots
            | Constraint::AllXv => {
                let ban = rules.ban(constraint, shape);
                let is_banned = |a, b| ban.relations.iter().any(|banned| banned.holds(a, b));
                self.link(ban.edges.iter().copied(), |a, b| a != b && !is_banned(a, b));
            }
        }
        Ok(())
    }

    fn add_all_different(&mut self, cells: CellSet) -> Result<(), DeadEnd> {
        if cells.len() > self.shape.side() {
            return Err(DeadEnd);
        }
        if cells.len() == self.shape.side() {
            self.houses.push(cells);
        }
        self.peers.add_group(cells);
        Ok(())
    }

    fn add_peers_apart(&mut self, moves: &[(isize, isize)]) {
        for [a, b] in pairs_apart(moves, self.shape) {
            self.peers.add_pair(a, b);
        }
    }

    /// Windows side by side fill their rows but for one house's worth of cells, which is a house too.
    fn add_windows(&mut self) -> Result<(), DeadEnd> {
        let windows = windows(self.shape);
        for &window in &windows {
            self.add_all_different(window)?;
            for kind in [HouseKind::Row, HouseKind::Column] {
                let lines = self.shape.houses_of_kind(kind).map(|line| self.shape.cells_in(line));
                let crossing = lines.filter(|&line| !(line & window).is_empty());
                let strip = crossing.fold(CellSet::EMPTY, |strip, line| strip | line);
                let rest = windows.iter().fold(strip, |rest, &window| rest - window);
                if rest.len() == self.shape.side() && !self.houses.contains(&rest) {
                    self.add_all_different(rest)?;
                }
            }
        }
        Ok(())
    }

    fn add_arrow(&mut self, circle: &[Cell], shaft: &[Cell]) {
        if let (&[circle], &[tip]) = (circle, shaft) {
            return self.add_equal([[circle, tip]].into_iter());
        }
        if let &[circle] = circle {
            for &cell in shaft {
                self.peers.add_pair(circle, cell);
            }
        }
        let number = circle.iter().rev().copied().zip([-1, -10, -100]);
        self.equations.push(Equation::of(shaft.iter().map(|&cell| (cell, 1)).chain(number), 0));
    }

    fn add_equal_sums(&mut self, mut runs: Vec<CellSet>) {
        runs.sort_by_key(CellSet::len);
        for (index, run) in runs.iter().enumerate() {
            for shorter in &runs[..index.min(RUNS_COMPARED - 1)] {
                if let (Some([a]), Some([b])) = (run.exactly(), shorter.exactly()) {
                    self.add_equal([[a, b]].into_iter());
                    continue;
                }
                let terms = run.iter().map(|cell| (cell, 1));
                self.equations.push(Equation::of(terms.chain(shorter.iter().map(|c| (c, -1))), 0));
            }
        }
    }

    fn add_between(&mut self, line: &[Cell]) {
        if let &[first, ref inner @ .., last] = line
            && !inner.is_empty()
        {
            self.peers.add_pair(first, last);
            for &cell in inner {
                self.peers.add_pair(first, cell);
                self.peers.add_pair(last, cell);
            }
            self.betweens.push(Between::new([first, last], inner.iter().copied().collect()));
        }
    }

    fn add_pair(&mut self, pair: [Cell; 2], relation: Relation) {
        let cells = CellSet::from_iter(pair);
        match relation {
            Relation::Greater => self.link([[pair[1], pair[0]]].into_iter(), |a, b| a < b),
            Relation::X => self.equations.push(Equation::sum(cells, 10)),
            Relation::V => self.equations.push(Equation::sum(cells, 5)),
            Relation::Difference(_) | Relation::Ratio(_) => {
                let side = self.shape.side() as u8;
                let digits = (1..=side).flat_map(|a| (1..a).map(move |b| (a, b)));
                let fitting = digits.filter(|&(a, b)| relation.holds(a, b));
                let sets = fitting.map(|(a, b)| 1 << (a - 1) | 1 << (b - 1));
                self.combinations.push((cells, sets.collect()));
            }
        }
    }

    fn add_equal(&mut self, pairs: impl Iterator<Item = [Cell; 2]> + Clone) {
        self.equal.extend(pairs.clone());
        self.link(pairs, |a, b| a == b);
    }

    /// Makes the digits of each pair of cells meet a test.
    fn link(&mut self, pairs: impl Iterator<Item = [Cell; 2]>, test: impl Fn(u8, u8) -> bool) {
        let side = self.shape.side() as u8;
        let forward = Supports::place_in(&mut self.tables, side, &test);
        let backward = Supports::place_in(&mut self.tables, side, &|a, b| test(b, a));
        let may_be_equal = (1..=side).any(|digit| test(digit, digit));
        for [a, b] in pairs {
            self.links.extend([(a, b, forward), (b, a, backward)]);
            if !may_be_equal {
                self.peers.add_pair(a, b);
            }
        }
    }
}
