//! Words for digits that break a rule.

use super::rules::rule_name;
use super::{cells, counted, listed};
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::format::Alphabet;
use crate::rules::{Breach, CageFault, Constraint, Puzzle, Relation, Rule, Rules, cage_fault};

/// Each rule that a puzzle's clues break, and each cage that no digits can fill: the cells at fault, and
/// a phrase such as `the cage at r1c1 has 17, and its sum is 15`.
pub fn broken_rules(puzzle: &Puzzle, alphabet: Alphabet) -> Vec<(CellSet, String)> {
    let (rules, clues) = (puzzle.rules(), puzzle.clues());
    let mut broken: Vec<_> = (rules.constraints().iter())
        .filter_map(|rule| Some((rule.cells(clues.shape()), impossible_cage(rule, clues)?)))
        .collect();
    for own in rules.breaches(clues) {
        let told = (own.cells, breach(&own, rules, clues, alphabet));
        // An impossible cage is often a breach too.
        if !broken.contains(&told) {
            broken.push(told);
        }
    }
    broken
}

/// A phrase for one of `rules.breaches(grid)`.
pub fn breach(breach: &Breach, rules: &Rules, grid: &Grid, alphabet: Alphabet) -> String {
    let told = Told { cells: breach.cells, grid, alphabet };
    let digit = breach.repeated.map_or("a digit", |digit| alphabet.symbol(digit));
    let twice = |place: &str| {
        let times = if breach.cells.len() == 2 { "twice" } else { "more than once" };
        format!("{digit} is in {place} {times}, at {}", cells(&breach.cells))
    };
    let constraint = match breach.rule {
        Rule::House(house) => return twice(&house.to_string()),
        Rule::Region(_) => return twice("one region"),
        Rule::Constraint(index) => &rules.constraints()[index],
    };
    let apart = |piece| format!("{digit} is at {}, a {piece}'s move apart", cells(&breach.cells));
    match constraint {
        Constraint::AntiKnight => apart("knight"),
        Constraint::AntiKing => apart("king"),
        Constraint::Windoku => twice("one window"),
        Constraint::DisjointGroups => twice("the same place of a box"),
        Constraint::Diagonal(_) => twice(&format!("the {}", rule_name(constraint))),
        _ if breach.repeated.is_some() => twice(&format!("one {}", rule_name(constraint))),
        _ => impossible_cage(constraint, grid).unwrap_or_else(|| told.unmet(constraint)),
    }
}

fn impossible_cage(constraint: &Constraint, grid: &Grid) -> Option<String> {
    let &Constraint::Cage { cells, sum } = constraint else { return None };
    let fault = match (cage_fault(cells.len(), sum, grid.shape())?, sum.unwrap_or(0)) {
        (CageFault::TooManyCells, _) => format!("there are only {} digits", grid.size()),
        (CageFault::SumTooLow { least }, sum) => format!("totals at least {least}, not {sum}"),
        (CageFault::SumTooHigh { most }, sum) => format!("totals at most {most}, not {sum}"),
    };
    let size = counted(cells.len() as u64, "cell", "cells");
    Some(format!("the cage at {} has {size}, and {fault}", cells.first()?))
}

/// The cells of a breach, with their digits.
struct Told<'a> {
    cells: CellSet,
    grid: &'a Grid,
    alphabet: Alphabet,
}

impl Told<'_> {
    /// For a breach that is no repeated digit.
    fn unmet(&self, constraint: &Constraint) -> String {
        let name = rule_name(constraint);
        let first = self.cells.first().unwrap_or(Cell::FIRST);
        let held = self.held();
        match constraint {
            Constraint::Cage { sum, .. } => {
                self.total(&format!("the cage at {first}"), self.cells, sum.unwrap_or(0))
            }
            Constraint::LittleKiller { first, sum, .. } => {
                self.total(&format!("the little killer from {first}"), self.cells, *sum)
            }
            Constraint::Sandwich { house, sum } => {
                let last = self.cells.iter().last().unwrap_or(first);
                let filling = self.cells - CellSet::from_iter([first, last]);
                self.total(&format!("the sandwich in {house}"), filling, *sum)
            }
            Constraint::Arrow { circle, .. } => {
                format!("the arrow from {} cannot total its circle", circle[0])
            }
            Constraint::Sum { total, .. } => format!("the sum at {first} cannot come to {total}"),
            Constraint::RegionSumLine(_) => {
                format!("the {name} at {first} cannot have the same total in each region")
            }
            Constraint::Thermometer(_) => format!("a thermometer cannot rise through {held}"),
            Constraint::Whisper { gap, .. } => {
                format!("{held} are next to each other on a {name}, and differ by less than {gap}")
            }
            Constraint::Renban(_) => format!("{held} are too far apart for their {name}"),
            Constraint::Palindrome(_) | Constraint::Clone(_) => {
                format!("{held} differ, and their {name} makes them equal")
            }
            Constraint::Between(_) => {
                format!("of {held}, the digit on the {name} is not between those at its ends")
            }
            Constraint::Pair { cells: [greater, _], relation } => match relation {
                Relation::Difference(by) => {
                    format!("{held} have a {name}, and do not differ by {by}")
                }
                Relation::Ratio(ratio) => {
                    format!("{held} have a {name}, and neither is {ratio} times the other")
                }
                Relation::X => format!("{held} have an X, and do not total 10"),
                Relation::V => format!("{held} have a V, and do not total 5"),
                Relation::Greater => format!("of {held}, the sign makes {greater} the greater"),
            },
            Constraint::Maximum(cell) => {
                format!("of {held}, the maximum {cell} must be the greater")
            }
            Constraint::Minimum(cell) => format!("of {held}, the minimum {cell} must be the less"),
            Constraint::Candidates { digits, .. } => {
                format!("{held} is not among that cell's digits, {}", self.digits(digits.iter()))
            }
            Constraint::Quadruple { digits, .. } => {
                let digits = self.digits(digits.iter().copied());
                format!("the quadruple at {first} has no room left for {digits}")
            }
            Constraint::SameDigits(_) => {
                format!("the groups that start at {first} cannot hold the same digits")
            }
            Constraint::NonConsecutive => format!("{held} are neighbours, and are consecutive"),
            Constraint::AllWhiteDots => format!("{held} differ by 1, and have no dot"),
            Constraint::AllBlackDots => format!("{held} would need a black dot, and have none"),
            Constraint::AllXv => format!("{held} total 5 or 10, and have no V or X"),
            Constraint::ExtraRegion(_)
            | Constraint::Diagonal(_)
            | Constraint::Windoku
            | Constraint::DisjointGroups
            | Constraint::AntiKnight
            | Constraint::AntiKing => format!("{held} break the {name}"),
        }
    }

    /// `4 at r1c1 and 7 at r1c2`.
    fn held(&self) -> String {
        let held =
            |cell| Some(format!("{} at {cell}", self.alphabet.symbol(self.grid.digit(cell)?)));
        listed(self.cells.iter().filter_map(held))
    }

    fn digits(&self, digits: impl Iterator<Item = Digit>) -> String {
        listed(digits.map(|digit| self.alphabet.symbol(digit)))
    }

    fn total(&self, subject: &str, cells: CellSet, sum: u16) -> String {
        let digits = || cells.iter().filter_map(|cell| self.grid.digit(cell));
        let total: u32 = digits().map(|digit| u32::from(digit.value())).sum();
        match cells.len() - digits().count() {
            0 => format!("{subject} has {total}, and its sum is {sum}"),
            empty => {
                let empty = counted(empty as u64, "empty cell", "empty cells");
                format!("{subject} has {total} and {empty}, so it cannot total {sum}")
            }
        }
    }
}
