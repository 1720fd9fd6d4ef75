//! Seeded random variants for property tests.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::TestRng;

use super::random::{below, full_grid};
use crate::board::{Cell, CellSet, Digit, Grid, House, HouseKind, Shape};
use crate::rules::geometry::edges;
use crate::rules::{Constraint, Diagonal, Puzzle, Regions, Relation, Rules, Slant, neighbours};

const KINDS: usize = 20;
const TRIES_FOR_A_RULE: usize = 60;

/// A full grid with `percent` of its cells kept, and so many rules of every kind. The grid meets nearly
/// all of them, so the puzzle has one solution, several or none.
pub fn variant(
    shape: Shape,
    percent: Range<usize>,
    rules: Range<usize>,
) -> impl Strategy<Value = Puzzle> {
    (percent, rules).prop_perturb(move |(percent, count), mut random| {
        let full = full_grid(shape, &mut random);
        let mut maker = Maker { full, shape, random: &mut random };
        let mut rules = Rules::new(maker.regions(), Vec::new());
        let stray = maker.below(count * 5);
        for index in 0..count {
            let kind = maker.below(KINDS);
            let mut tries = (0..TRIES_FOR_A_RULE).map(|_| {
                rules.with_constraints([rules.constraints(), &[maker.constraint(kind)]].concat())
            });
            let is_kept = |more: &Rules| {
                let is_met = || more.breaches(&full).len() == rules.breaches(&full).len();
                Puzzle::new(full, more.clone()).is_ok() && (index == stray || is_met())
            };
            if let Some(more) = tries.find(is_kept) {
                rules = more;
            }
        }
        let mut clues = full;
        for cell in shape.cells().filter(|_| maker.below(100) >= percent) {
            clues.set(cell, None);
        }
        Puzzle::new(clues, rules).unwrap()
    })
}

/// A killer with no clues and cages of up to `largest` cells. It has a solution, and may have several.
pub fn killer(shape: Shape, largest: usize) -> impl Strategy<Value = Puzzle> {
    Just(()).prop_perturb(move |(), mut random| {
        let full = full_grid(shape, &mut random);
        let mut maker = Maker { full, shape, random: &mut random };
        let mut free: CellSet = shape.cells().collect();
        let mut cages = Vec::new();
        while let Some(first) = free.first() {
            let size = 2 + maker.below(largest - 1);
            let cells = maker.patch(first, size, free);
            free = free - cells;
            cages.push(Constraint::Cage { cells, sum: Some(maker.total(cells.iter())) });
        }
        Puzzle::new(Grid::empty(shape), Rules::new(Regions::Boxes, cages)).unwrap()
    })
}

struct Maker<'a> {
    full: Grid,
    shape: Shape,
    random: &'a mut TestRng,
}

impl Maker<'_> {
    fn below(&mut self, limit: usize) -> usize {
        below(limit, self.random)
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    fn cell(&mut self) -> Cell {
        Cell::new(self.below(self.shape.side()), self.below(self.shape.side()))
    }

    fn digit(&mut self) -> Digit {
        Digit::from_index(self.below(self.shape.side()))
    }

    fn total(&self, cells: impl Iterator<Item = Cell>) -> u16 {
        cells.map(|cell| u16::from(self.full.digit(cell).unwrap().value())).sum()
    }

    /// A king's walk, which may cross itself.
    fn line(&mut self, lengths: Range<usize>) -> Vec<Cell> {
        let mut line = vec![self.cell()];
        for _ in 1..lengths.start + self.below(lengths.len()) {
            let (down, right) = (self.below(3) as isize - 1, self.below(3) as isize - 1);
            line.push(self.shape.moved(line[line.len() - 1], down, right));
        }
        line.dedup();
        line
    }

    /// Connected cells with no digit twice.
    fn patch(&mut self, first: Cell, size: usize, free: CellSet) -> CellSet {
        let (full, shape) = (self.full, self.shape);
        let mut cells = CellSet::only(first);
        for _ in 1..size {
            let around = cells.iter().flat_map(|cell| (neighbours(cell, shape) & free).iter());
            let is_new = |&new: &Cell| cells.iter().all(|cell| full.digit(cell) != full.digit(new));
            cells = cells | self.pick(around.filter(is_new)).into_iter().collect();
        }
        cells
    }

    /// Mostly boxes. A jigsaw is made by swapping cells with the same digit, and may lack a piece.
    fn regions(&mut self) -> Regions {
        let mut areas = Regions::Boxes.areas(self.shape);
        if self.below(4) == 0 {
            for _ in 0..self.shape.side() {
                let (digit, a) = (Some(self.digit()), self.below(areas.len() - 1));
                let both = (areas[a] | areas[a + 1]).iter();
                let swapped: CellSet =
                    both.filter(|&cell| self.full.digit(cell) == digit).collect();
                for area in &mut areas[a..=a + 1] {
                    *area = (*area | swapped) - (*area & swapped);
                }
            }
            areas.truncate(areas.len() - self.below(2));
        }
        Regions::of(self.shape, areas)
    }

    fn constraint(&mut self, kind: usize) -> Constraint {
        let (shape, cell) = (self.shape, self.cell());
        let size = 1 + self.below(shape.side());
        let patch = self.patch(cell, size, shape.cells().collect());
        match kind {
            0 | 1 => Constraint::Cage { cells: patch, sum: Some(self.total(patch.iter())) },
            2 => Constraint::ExtraRegion(patch),
            3 => {
                let terms: Vec<_> = self
                    .line(1..7)
                    .into_iter()
                    .map(|cell| (cell, self.below(6) as i32 - 2))
                    .collect();
                let total = terms
                    .iter()
                    .map(|&(cell, by)| by * i32::from(self.total([cell].into_iter())))
                    .sum();
                Constraint::Sum { terms, total }
            }
            4 => {
                let mut circle = self.line(2..7);
                let shaft = circle.split_off(1 + circle.len() / 5);
                Constraint::Arrow { circle, shaft }
            }
            5 | 6 => {
                let slant = self.pick(Slant::ALL).unwrap();
                let first =
                    self.pick(shape.cells().filter(|&cell| slant.starts_at(cell, shape))).unwrap();
                Constraint::LittleKiller {
                    first,
                    slant,
                    sum: self.total(slant.cells_from(first, shape)),
                }
            }
            7 => {
                let house =
                    House::new(self.pick([HouseKind::Row, HouseKind::Column]).unwrap(), size - 1);
                Constraint::Sandwich { house, sum: self.below(shape.side() * 3) as u16 }
            }
            8 => Constraint::RegionSumLine(self.line(4..9)),
            9 => Constraint::Thermometer(self.line(2..6)),
            10 => Constraint::Whisper { line: self.line(2..6), gap: size.div_ceil(2) as u8 },
            11 => Constraint::Renban(self.line(2..6)),
            12 => Constraint::Palindrome(self.line(3..7)),
            13 => Constraint::Between(self.line(3..6)),
            14 => {
                let relations = [
                    Relation::Difference(size as u8),
                    Relation::WHITE_DOT,
                    Relation::BLACK_DOT,
                    Relation::Ratio(3),
                    Relation::X,
                    Relation::V,
                    Relation::Greater,
                ];
                Constraint::Pair {
                    cells: self.pick(edges(shape)).unwrap(),
                    relation: self.pick(relations).unwrap(),
                }
            }
            15 => self.pick([Constraint::Maximum(cell), Constraint::Minimum(cell)]).unwrap(),
            16 => {
                Constraint::Candidates { cell, digits: (0..size).map(|_| self.digit()).collect() }
            }
            17 => Constraint::Quadruple {
                corner: cell,
                digits: (0..=size % 4).map(|_| self.digit()).collect(),
            },
            18 if size.is_multiple_of(2) => Constraint::Clone(vec![[cell, self.cell()]]),
            18 => Constraint::SameDigits(vec![self.line(2..4), self.line(2..4)]),
            _ => self.pick(WHOLE_BOARD).unwrap(),
        }
    }
}

pub const WHOLE_BOARD: [Constraint; 10] = [
    Constraint::Diagonal(Diagonal::Rising),
    Constraint::Diagonal(Diagonal::Falling),
    Constraint::Windoku,
    Constraint::DisjointGroups,
    Constraint::AntiKnight,
    Constraint::AntiKing,
    Constraint::NonConsecutive,
    Constraint::AllWhiteDots,
    Constraint::AllBlackDots,
    Constraint::AllXv,
];
