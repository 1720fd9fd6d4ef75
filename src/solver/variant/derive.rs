//! Facts that follow from several rules together: innies and outies, and a jigsaw's leftovers.

use super::bits::{each, lowest};
use super::equation::Equation;
use super::facts::Facts;
use super::peers::Peers;
use super::propagators::SameDigits;
use super::state::State;
use crate::board::{Cell, CellSet};
use crate::rules::house_total;

/// A longer derived sum seldom removes a digit, unless its cells all differ.
const MOST_CELLS: usize = 6;

/// The equation with the digits of its solved cells moved into the total.
pub fn without_solved(equation: &Equation, open: CellSet, state: &State) -> Equation {
    let value = |cell: Cell| lowest(state.digits(cell));
    let solved_total = |cells: CellSet| (cells - open).iter().map(value).sum::<i32>();
    let mut total = equation.total - solved_total(equation.added) + solved_total(equation.taken);
    let mut scaled = Vec::new();
    for &(cell, coefficient) in &equation.scaled {
        if open.contains(cell) {
            scaled.push((cell, coefficient));
        } else {
            total -= coefficient * value(cell);
        }
    }
    Equation { added: equation.added & open, taken: equation.taken & open, scaled, total }
}

/// The sums that follow from setting the given ones against areas made of whole houses.
pub struct Deriver<'a> {
    facts: &'a Facts,
    /// The cells and the size of the total of each sum that there is already.
    seen: Vec<(CellSet, i32)>,
}

impl<'a> Deriver<'a> {
    pub fn new(facts: &'a Facts) -> Self {
        Self { facts, seen: Vec::new() }
    }

    /// For each area, its total less the sums that mostly lie in it, if few cells remain.
    pub fn equations(
        &mut self,
        areas: fn(&Facts) -> Vec<CellSet>,
        peers: &Peers,
        open: CellSet,
        state: &State,
    ) -> Vec<Equation> {
        let known = self.given_sums(open, state);
        let mut derived = Vec::new();
        if known.is_empty() {
            return derived;
        }
        self.seen.extend(known.iter().map(|own| (own.added | own.taken, own.total.abs())));
        let shape = self.facts.shape;
        let mut crossing = Vec::new();
        for area in areas(self.facts) {
            let total = i32::from(house_total(shape)) * (area.len() / shape.side()) as i32;
            let mut innies = without_solved(&Equation::sum(area, total), open, state);
            let whole = innies.added;
            crossing.clear();
            for sum in known.iter().filter(|sum| !(sum.added & area).is_empty()) {
                if ((sum.added - innies.added) | sum.taken).is_empty() {
                    innies.added = innies.added - sum.added;
                    innies.total -= sum.total;
                } else {
                    crossing.push(sum);
                }
            }
            let fewest = reduced(innies.clone(), &crossing, |gained, lost| gained < lost);
            let outies = reduced(innies.clone(), &crossing, |_, _| true);
            for rest in [innies, fewest, outies] {
                let cells = rest.added | rest.taken;
                let is_one_group = || {
                    rest.taken.is_empty() && cells.len() <= shape.side() && peers.all_differ(cells)
                };
                let key = (cells, rest.total.abs());
                if cells != whole
                    && (cells.len() <= MOST_CELLS || is_one_group())
                    && !self.seen.contains(&key)
                {
                    self.seen.push(key);
                    derived.push(rest);
                }
            }
        }
        derived
    }

    /// One with cells on both sides is there both ways round.
    fn given_sums(&self, open: CellSet, state: &State) -> Vec<Equation> {
        let mut known = Vec::new();
        for equation in self.facts.equations.iter().filter(|equation| equation.scaled.is_empty()) {
            let equation = without_solved(equation, open, state);
            if !equation.taken.is_empty() {
                known.push(equation.negated());
            }
            if !equation.added.is_empty() {
                known.push(equation);
            }
        }
        known
    }
}

/// Subtracts each known sum for which `is_worth(cells gained, cells lost)` holds.
fn reduced(
    mut rest: Equation,
    known: &[&Equation],
    is_worth: impl Fn(usize, usize) -> bool,
) -> Equation {
    for sum in known {
        let cancelled = (sum.added & rest.added) | (sum.taken & rest.taken);
        if cancelled.is_empty() {
            continue;
        }
        let doubled = (sum.added & rest.taken) | (sum.taken & rest.added);
        let gained = (sum.added | sum.taken) - cancelled;
        if doubled.is_empty() && is_worth(gained.len(), cancelled.len()) {
            rest.added = (rest.added | sum.taken) - cancelled;
            rest.taken = (rest.taken | sum.added) - cancelled;
            rest.total -= sum.total;
        }
    }
    rest
}

/// Each house, and each run of rows or of columns.
pub fn houses_and_runs(facts: &Facts) -> Vec<CellSet> {
    let side = facts.shape.side();
    let mut areas = facts.houses.clone();
    for lines in facts.houses[..2 * side].chunks(side) {
        for (index, &first) in lines.iter().enumerate() {
            areas.extend(lines[index + 1..].iter().scan(first, |run, &line| {
                *run = *run | line;
                Some(*run)
            }));
        }
    }
    areas
}

/// Regions that touch, in twos, threes and fours.
pub fn joined_regions(facts: &Facts) -> Vec<CellSet> {
    let side = facts.shape.side();
    let mut areas = Vec::new();
    let regions = &facts.houses[2 * side..][..facts.region_count];
    let touching = touching(regions);
    let mut unions: Vec<u16> = (0..regions.len()).map(|index| 1 << index).collect();
    for _ in 2..=if side <= 9 { 4 } else { 2 } {
        let mut larger = Vec::new();
        for &union in &unions {
            let members = each(union).map(|bit| touching[bit.ilog2() as usize]);
            let around = members.fold(0, |around, own| around | own) & !union;
            larger.extend(each(around).map(|bit| union | bit));
        }
        larger.sort_unstable();
        larger.dedup();
        areas.extend(larger.iter().map(|&union| {
            each(union).fold(CellSet::EMPTY, |all, bit| all | regions[bit.ilog2() as usize])
        }));
        unions = larger;
    }
    areas
}

/// For each region, those that share an edge with it, as bits.
fn touching(regions: &[CellSet]) -> Vec<u16> {
    let beyond = |region: &CellSet| -> CellSet {
        let next = |cell: Cell| {
            [Cell::at(cell.row() + 1, cell.column()), Cell::at(cell.row(), cell.column() + 1)]
        };
        region.iter().flat_map(next).flatten().collect()
    };
    let beyond: Vec<CellSet> = regions.iter().map(beyond).collect();
    let touch =
        |a: usize, b: usize| !((beyond[a] & regions[b]) | (beyond[b] & regions[a])).is_empty();
    let all = 0..regions.len();
    all.clone().map(|a| all.clone().filter(|&b| touch(a, b)).map(|b| 1 << b).sum()).collect()
}

/// Where some lines and as many regions nearly coincide, what is left of each holds the same digits.
pub fn leftovers(facts: &Facts) -> Vec<SameDigits> {
    let side = facts.shape.side();
    let regions = &facts.houses[2 * side..][..facts.region_count];
    let mut found: Vec<[CellSet; 2]> = Vec::new();
    for lines in facts.houses[..2 * side].chunks(side) {
        for first in 0..side {
            let mut run = CellSet::EMPTY;
            for &line in &lines[first..side - 1] {
                run = run | line;
                let mostly_in = regions.iter().filter(|&&region| 2 * (region & run).len() > side);
                let cover = mostly_in.fold(CellSet::EMPTY, |cover, &region| cover | region);
                let sides = [run - cover, cover - run];
                if cover.len() == run.len() && (1..side).contains(&sides[0].len()) {
                    found.push(sides);
                }
            }
        }
    }
    found.dedup();
    let as_lists = |sides: [CellSet; 2]| sides.map(|cells| cells.iter().collect()).to_vec();
    found.into_iter().map(as_lists).map(SameDigits::new).collect()
}
