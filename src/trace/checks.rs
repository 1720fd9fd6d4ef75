//! A variant's rules as a search tests them: a list of small checks, each on a few cells.
//!
//! A check looks only at the digits on the board, and takes an empty cell to be any digit. The listings
//! in `listing/templates` make the very same tests.

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIDE, Shape};
use crate::rules::geometry::{KING_MOVES, KNIGHT_MOVES, disjoint_groups, pairs_apart, windows};
use crate::rules::{Constraint, Regions, Relation, RuleKind, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The rule that it is a part of.
    pub rule: RuleKind,
    pub cells: Vec<Cell>,
    pub test: Test,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Test {
    Differ,
    /// There is a weight for each cell.
    Sum {
        weights: Vec<i32>,
        total: i32,
    },
    Among(DigitSet),
    Pair(PairTest),
    /// The second of three cells lies between the others.
    Between,
    Includes(Vec<Digit>),
    Sandwich(u16),
    /// The two halves of the cells hold the same digits.
    SameDigits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PairTest {
    Is(Relation),
    IsNot(Relation),
    Equal,
    /// The second is at least this much above the first.
    Rise(u8),
    GapAtLeast(u8),
    GapAtMost(u8),
}

impl PairTest {
    pub fn holds(self, first: u8, second: u8) -> bool {
        match self {
            Self::Is(relation) => relation.holds(first, second),
            Self::IsNot(relation) => !relation.holds(first, second),
            Self::Equal => first == second,
            Self::Rise(step) => first.saturating_add(step) <= second,
            Self::GapAtLeast(gap) => first.abs_diff(second) >= gap,
            Self::GapAtMost(gap) => first.abs_diff(second) <= gap,
        }
    }
}

/// For every rule but rows, columns and boxes.
pub fn checks(rules: &Rules, shape: Shape) -> Vec<Check> {
    let mut checks = Vec::new();
    if let Regions::Jigsaw(areas) = rules.regions() {
        let region = |(cells, test)| Check { rule: RuleKind::Jigsaw, cells, test };
        checks.extend(areas.iter().copied().map(differ).map(region));
    }
    for constraint in rules.constraints() {
        let rule = RuleKind::of(constraint, shape);
        let parts = parts(constraint, rules, shape).into_iter();
        checks.extend(parts.map(|(cells, test)| Check { rule, cells, test }));
    }
    checks
}

type Part = (Vec<Cell>, Test);

fn parts(constraint: &Constraint, rules: &Rules, shape: Shape) -> Vec<Part> {
    let all = constraint.cells(shape);
    let apart =
        |moves| pairs_apart(moves, shape).map(|cells| (cells.into(), Test::Differ)).collect();
    match constraint {
        Constraint::Cage { sum: Some(total), .. } => {
            vec![differ(all), sum(weighted(all, 1), (*total).into())]
        }
        Constraint::Cage { .. } | Constraint::ExtraRegion(_) | Constraint::Diagonal(_) => {
            vec![differ(all)]
        }
        Constraint::Windoku => windows(shape).into_iter().map(differ).collect(),
        Constraint::DisjointGroups => disjoint_groups(shape).into_iter().map(differ).collect(),
        Constraint::AntiKnight => apart(KNIGHT_MOVES),
        Constraint::AntiKing => apart(KING_MOVES),

        Constraint::Sum { terms, total } => vec![sum(terms.iter().copied(), *total)],
        Constraint::LittleKiller { sum: total, .. } => vec![sum(weighted(all, 1), (*total).into())],
        Constraint::Arrow { circle, shaft } => {
            let number = circle.iter().rev().copied().zip([-1, -10, -100]);
            vec![sum(shaft.iter().map(|&cell| (cell, 1)).chain(number), 0)]
        }
        Constraint::RegionSumLine(line) => (rules.regions().runs(line, shape).windows(2))
            .map(|runs| sum(weighted(runs[0], 1).chain(weighted(runs[1], -1)), 0))
            .collect(),
        Constraint::Sandwich { sum, .. } => vec![(all.iter().collect(), Test::Sandwich(*sum))],

        Constraint::Thermometer(line) => every_pair(line, PairTest::Rise),
        Constraint::Renban(_) => {
            let line = Vec::from_iter(all.iter());
            let near = every_pair(&line, |_| PairTest::GapAtMost((line.len() - 1) as u8));
            [vec![differ(all)], near].concat()
        }
        Constraint::Whisper { line, gap } => line
            .windows(2)
            .map(|step| pair([step[0], step[1]], PairTest::GapAtLeast(*gap)))
            .collect(),
        Constraint::Palindrome(line) => (line.iter().zip(line.iter().rev()).take(line.len() / 2))
            .map(|(&cell, &mirror)| pair([cell, mirror], PairTest::Equal))
            .collect(),
        Constraint::Clone(pairs) => {
            pairs.iter().map(|&cells| pair(cells, PairTest::Equal)).collect()
        }
        &Constraint::Pair { cells: [greater, lesser], relation: Relation::Greater } => {
            vec![pair([lesser, greater], PairTest::Rise(1))]
        }
        Constraint::Pair { cells, relation } => vec![pair(*cells, PairTest::Is(*relation))],
        &Constraint::Maximum(cell) => {
            let others = rules.unmarked_neighbours(cell, Constraint::Maximum, shape);
            others.iter().map(|other| pair([other, cell], PairTest::Rise(1))).collect()
        }
        &Constraint::Minimum(cell) => {
            let others = rules.unmarked_neighbours(cell, Constraint::Minimum, shape);
            others.iter().map(|other| pair([cell, other], PairTest::Rise(1))).collect()
        }
        Constraint::NonConsecutive
        | Constraint::AllWhiteDots
        | Constraint::AllBlackDots
        | Constraint::AllXv => {
            let ban = rules.ban(constraint, shape);
            let at = |&edge| ban.relations.iter().map(move |&own| pair(edge, PairTest::IsNot(own)));
            ban.edges.iter().flat_map(at).collect()
        }

        Constraint::Candidates { cell, digits } => vec![(vec![*cell], Test::Among(*digits))],
        Constraint::Between(line) => match line[..] {
            [first, ref inner @ .., last] => {
                inner.iter().map(|&cell| (vec![first, cell, last], Test::Between)).collect()
            }
            _ => Vec::new(),
        },
        Constraint::Quadruple { digits, .. } => {
            vec![(all.iter().collect(), Test::Includes(digits.clone()))]
        }
        Constraint::SameDigits(sets) => {
            sets.windows(2).map(|two| (two.concat(), Test::SameDigits)).collect()
        }
    }
}

fn differ(cells: CellSet) -> Part {
    (cells.iter().collect(), Test::Differ)
}

fn weighted(cells: CellSet, weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |cell| (cell, weight))
}

fn sum(terms: impl Iterator<Item = (Cell, i32)>, total: i32) -> Part {
    let (cells, weights) = terms.unzip();
    (cells, Test::Sum { weights, total })
}

fn pair(cells: [Cell; 2], test: PairTest) -> Part {
    (cells.into(), Test::Pair(test))
}

/// The test is made from how far apart along the line the two cells are. Cells further apart than any board has
/// digits are left out: such a line fails on its nearer pairs.
fn every_pair(line: &[Cell], test: impl Fn(u8) -> PairTest) -> Vec<Part> {
    let mut parts = Vec::new();
    for (place, &cell) in line.iter().enumerate() {
        let later = line[place + 1..].iter().zip(1..=MAX_SIDE as u8);
        parts.extend(later.map(|(&other, distance)| pair([cell, other], test(distance))));
    }
    parts
}

impl Check {
    /// Those of the digits that pass in this cell, which is one of its own and is empty.
    pub fn allowed(&self, grid: &Grid, cell: Cell, digits: DigitSet) -> DigitSet {
        if self.test == Test::Differ {
            return digits - self.cells.iter().filter_map(|&own| grid.digit(own)).collect();
        }
        let passes = |&digit: &Digit| {
            let digit_in = |own| if own == cell { Some(digit) } else { grid.digit(own) };
            self.may_hold(|own| digit_in(own).map(Digit::value), grid.size() as u8)
        };
        digits.iter().filter(passes).collect()
    }

    fn may_hold(&self, value: impl Fn(Cell) -> Option<u8> + Copy, highest: u8) -> bool {
        let cells = &self.cells[..];
        let held = |cells: &[Cell]| Vec::from_iter(cells.iter().filter_map(|&cell| value(cell)));
        match &self.test {
            Test::Differ => true,
            Test::Sum { weights, total } => {
                may_total(cells.iter().map(|&cell| value(cell)).zip(weights), *total, highest)
            }
            Test::Among(digits) => digits.iter().any(|own| Some(own.value()) == value(cells[0])),
            Test::Pair(test) => {
                value(cells[0]).zip(value(cells[1])).is_none_or(|(a, b)| test.holds(a, b))
            }
            Test::Between => match [0, 1, 2].map(|place| value(cells[place])) {
                [Some(a), Some(own), Some(b)] => a.min(b) < own && own < a.max(b),
                _ => true,
            },
            Test::Includes(digits) => {
                may_include(held(cells), cells.len(), digits.iter().map(|digit| digit.value()))
            }
            Test::SameDigits => {
                let (first, second) = cells.split_at(cells.len() / 2);
                may_include(held(first), first.len(), held(second).into_iter())
                    && may_include(held(second), second.len(), held(first).into_iter())
            }
            Test::Sandwich(total) => {
                let place_of = |crust| cells.iter().position(|&cell| value(cell) == Some(crust));
                place_of(1).zip(place_of(highest)).is_none_or(|(a, b)| {
                    let filling = cells[a.min(b) + 1..a.max(b)].iter();
                    may_total(filling.map(|&cell| (value(cell), &1)), (*total).into(), highest)
                })
            }
        }
    }
}

fn may_total<'a>(
    terms: impl Iterator<Item = (Option<u8>, &'a i32)>,
    total: i32,
    highest: u8,
) -> bool {
    let (mut least, mut most) = (0, 0);
    for (value, weight) in terms {
        let low = weight * i32::from(value.unwrap_or(1));
        let high = weight * i32::from(value.unwrap_or(highest));
        least += low.min(high);
        most += low.max(high);
    }
    (least..=most).contains(&total)
}

/// Whether some cells, which hold these digits, have an empty one for each wanted digit that they lack.
fn may_include(mut held: Vec<u8>, cells: usize, wanted: impl Iterator<Item = u8>) -> bool {
    let empty = cells - held.len();
    let lacking = wanted.filter(|digit| {
        held.iter().position(|own| own == digit).map(|place| held.swap_remove(place)).is_none()
    });
    lacking.count() <= empty
}
