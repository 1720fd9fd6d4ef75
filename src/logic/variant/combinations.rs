//! Cells that differ and hold one of a list of sets of digits, and the three things that follow from that.

use std::ops::ControlFlow;

use super::evidence::{Finding, RuleEvidence, Subject};
use crate::board::{Candidate, Cell, CellSet, DigitSet, MAX_SIDE, Shape};
use crate::logic::deduction::offer;
use crate::logic::{Evidence, Position, Technique, Visitor};
use crate::rules::{Constraint, Relation, combinations};

pub struct Group {
    pub subject: Subject,
    pub cells: CellSet,
    pub sets: Vec<DigitSet>,
}

impl Group {
    pub fn of_constraint(constraint: &Constraint, shape: Shape) -> Option<Self> {
        let cells = constraint.cells(shape);
        let sets = match *constraint {
            Constraint::Cage { sum: Some(sum), .. } => {
                combinations(shape.digits(), cells.len(), sum.into())
            }
            Constraint::Renban(_) => (cells.len()..=shape.side())
                .map(|top| DigitSet::up_to(top) - DigitSet::up_to(top - cells.len()))
                .collect(),
            Constraint::Pair { relation, .. } if relation != Relation::Greater => {
                let all = shape.digits();
                let pairs = all.iter().flat_map(|a| all.above(a).iter().map(move |b| [a, b]));
                let fitting = pairs.filter(|[a, b]| relation.holds(a.value(), b.value()));
                fitting.map(DigitSet::from_iter).collect()
            }
            _ => return None,
        };
        Some(Self { subject: Subject::Rule(constraint.clone()), cells, sets })
    }

    /// The group's empty cells, with what they can still hold. `None` if it has none.
    pub fn open<'a>(&'a self, position: &'a Position) -> Option<OpenGroup<'a>> {
        let cells = self.cells & position.open();
        if cells.is_empty() {
            return None;
        }
        let grid = &position.board().grid;
        let placed: DigitSet =
            (self.cells - cells).iter().filter_map(|cell| grid.digit(cell)).collect();
        let rests =
            self.sets.iter().filter(|&&set| (placed - set).is_empty()).map(|&set| set - placed);
        Some(OpenGroup::new(&self.subject, cells, rests, position))
    }
}

pub struct OpenGroup<'a> {
    subject: &'a Subject,
    position: &'a Position,
    pub cells: CellSet,
    /// Each can be spread over the cells, with one of its candidates in each.
    pub sets: Vec<DigitSet>,
}

impl<'a> OpenGroup<'a> {
    pub fn new(
        subject: &'a Subject,
        cells: CellSet,
        sets: impl Iterator<Item = DigitSet>,
        position: &'a Position,
    ) -> Self {
        let options = Options::of(cells, |cell| position.digits(cell));
        let sets = sets.filter(|&set| options.spread(set).is_some()).collect();
        Self { subject, position, cells, sets }
    }

    /// The candidates that are in no way to spread any of the sets over the cells.
    pub fn unsupported(&self, sets: &[DigitSet]) -> Vec<Candidate> {
        let options = Options::of(self.cells, |cell| self.position.digits(cell));
        let mut unseen = options;
        let mut removals = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            while let Some(digit) = DigitSet::from_bits(unseen.digits[index]).first() {
                let mut pinned = options;
                pinned.digits[index] = DigitSet::only(digit).bits();
                let way = sets
                    .iter()
                    .filter(|set| set.contains(digit))
                    .find_map(|&set| pinned.spread(set));
                unseen.digits[index] &= !pinned.digits[index];
                match way {
                    Some(way) => unseen.strike(way),
                    None => removals.push(Candidate { cell, digit }),
                }
            }
        }
        removals
    }

    /// Removes the candidates that no combination has.
    pub fn narrow(&self, technique: Technique, visitor: Visitor) -> ControlFlow<()> {
        let finding = || Finding::Combinations(self.sets.clone());
        self.offer(technique, self.unsupported(&self.sets), finding, visitor)
    }

    /// Removes a digit that every combination has from the cells that see all its places.
    pub fn must_hold(&self, technique: Technique, visitor: Visitor) -> ControlFlow<()> {
        for digit in self.in_every_set().iter() {
            let places = self.cells & self.position.places(digit);
            let finding = || Finding::MustHold { digit, combinations: self.sets.clone() };
            self.offer(technique, self.position.seeing(places.iter(), digit), finding, visitor)?;
        }
        ControlFlow::Continue(())
    }

    /// Drops the combinations without a digit that some house has only in these cells.
    pub fn confined(&self, technique: Technique, visitor: Visitor) -> ControlFlow<()> {
        let in_some = self.sets.iter().fold(DigitSet::EMPTY, |some, &set| some | set);
        let doubtful = in_some - self.in_every_set();
        for (house, cells) in self.position.houses_with_cells() {
            if (cells & self.cells).len() < 2 {
                continue;
            }
            for digit in doubtful.iter() {
                let places = cells & self.position.places(digit);
                if places.is_empty() || !(places - self.cells).is_empty() {
                    continue;
                }
                let combinations: Vec<_> =
                    self.sets.iter().copied().filter(|set| set.contains(digit)).collect();
                let removals = self.unsupported(&combinations);
                self.offer(
                    technique,
                    removals,
                    || Finding::Confined { house, digit, combinations },
                    visitor,
                )?;
            }
        }
        ControlFlow::Continue(())
    }

    fn in_every_set(&self) -> DigitSet {
        self.sets.iter().copied().reduce(|every, set| every & set).unwrap_or_default()
    }

    pub fn offer(
        &self,
        technique: Technique,
        removals: Vec<Candidate>,
        finding: impl FnOnce() -> Finding,
        visitor: Visitor,
    ) -> ControlFlow<()> {
        offer(visitor, technique, removals, || {
            let subject = self.subject.clone();
            Evidence::Rule(RuleEvidence { subject, finding: finding(), cells: self.cells })
        })
    }
}

/// The sets of digits with this total that can be spread over the cells, with a candidate in each.
#[cfg(feature = "page")]
pub fn fitting_combinations(
    cells: CellSet,
    total: i32,
    candidates: impl Fn(Cell) -> DigitSet,
) -> Vec<DigitSet> {
    let digits = cells.iter().fold(DigitSet::EMPTY, |all, cell| all | candidates(cell));
    let options = Options::of(cells, candidates);
    let mut sets = combinations(digits, cells.len(), total);
    sets.retain(|&set| options.spread(set).is_some());
    sets
}

/// The candidates of each of some cells.
#[derive(Clone, Copy)]
struct Options {
    digits: [u16; MAX_SIDE],
    count: usize,
}

/// For each digit, the place of the cell that has it.
type Spread = [Option<u8>; MAX_SIDE];

impl Options {
    fn of(cells: CellSet, candidates: impl Fn(Cell) -> DigitSet) -> Self {
        let mut digits = [0; MAX_SIDE];
        for (own, cell) in digits.iter_mut().zip(cells.iter()) {
            *own = candidates(cell).bits();
        }
        Self { digits, count: cells.len().min(MAX_SIDE) }
    }

    /// A way to give each cell its own digit of the set.
    fn spread(&self, set: DigitSet) -> Option<Spread> {
        let options = &self.digits[..self.count];
        if set.bits() & !options.iter().fold(0, |union, own| union | own) != 0 {
            return None;
        }
        let mut spread = [None; MAX_SIDE];
        (0..self.count)
            .all(|place| self.seat(place as u8, &mut set.bits(), &mut spread))
            .then_some(spread)
    }

    /// Gives a cell a digit, and moves the cell that had it on to another.
    fn seat(&self, place: u8, untried: &mut u16, spread: &mut Spread) -> bool {
        while let Some(digit) =
            DigitSet::from_bits(self.digits[usize::from(place)] & *untried).first()
        {
            *untried &= !DigitSet::only(digit).bits();
            if spread[digit.index()].is_none_or(|holder| self.seat(holder, untried, spread)) {
                spread[digit.index()] = Some(place);
                return true;
            }
        }
        false
    }

    fn strike(&mut self, spread: Spread) {
        for (index, place) in spread.into_iter().enumerate() {
            if let Some(place) = place {
                self.digits[usize::from(place)] &= !(1 << index);
            }
        }
    }
}

/// What the digits already in these cells add up to.
pub fn placed_total(cells: CellSet, position: &Position) -> i32 {
    let digit = |cell: Cell| position.board().grid.digit(cell);
    cells.iter().filter_map(digit).map(|digit| i32::from(digit.value())).sum()
}
