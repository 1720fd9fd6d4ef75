//! Words for a variant's rules in a search: why one refuses a digit, and why a strategy cannot keep one.

use std::fmt;

use crate::board::{Candidate, Cell};
use crate::rules::{Relation, RuleKind};
use crate::trace::{CannotSearch, Obstacle, PairTest, Refusal, RuleSet, Strategy, Why};

/// The houses that every listing tests by name.
pub(super) fn houses(rules: RuleSet, joint: &str) -> String {
    match rules {
        RuleSet::Classic | RuleSet::BoxesAndMore => format!("row, column {joint} box"),
        RuleSet::NoBoxes => format!("row {joint} column"),
    }
}

/// `5 is too large for r1c2: this cage has 14 of its 15, with two cells left`.
pub(super) fn rejected(refusal: &Refusal) -> String {
    let Refusal { cell, digit, .. } = *refusal;
    let verdict = match refusal.why {
        Why::Total { has, sum, empty }
            if has + i32::from(digit.value()) + empty as i32 - 1 > sum =>
        {
            "is too large for"
        }
        Why::Total { .. } => "is too small for",
        _ => "cannot go in",
    };
    format!("{digit} {verdict} {cell}: {}", reason(refusal))
}

/// As things stand without the digit.
pub(super) fn reason(&Refusal { cell, digit, rule, why, .. }: &Refusal) -> String {
    let name = noun(rule);
    match (why, rule) {
        (Why::Repeat(peer), RuleKind::AntiKnight) => {
            format!("{peer} has {digit}, a knight's move away")
        }
        (Why::Repeat(peer), RuleKind::AntiKing) => {
            format!("{peer} has {digit}, a king's move away")
        }
        (Why::Repeat(peer), RuleKind::DisjointGroups) => {
            format!("{peer} has {digit}, at the same place in its box")
        }
        (Why::Repeat(peer), _) => format!("this {name} already has {digit}, at {peer}"),
        (Why::Total { has, sum, empty }, _) => {
            let cells = if empty == 1 { "cell" } else { "cells" };
            format!("this {name} has {has} of its {sum}, with {} {cells} left", in_letters(empty))
        }
        (Why::Pair { test, is_first, other }, _) => pair(cell, test, is_first, other, rule),
        (Why::Unmet, RuleKind::Odd) => format!("{cell} is marked as odd"),
        (Why::Unmet, RuleKind::Even) => format!("{cell} is marked as even"),
        (Why::Unmet, RuleKind::Limit) => format!("{cell} is limited to other digits"),
        (Why::Unmet, RuleKind::Arrow) => "this arrow could then not add up to its circle".into(),
        (Why::Unmet, RuleKind::Sandwich | RuleKind::Sum) => {
            format!("this {name} could then not have its total")
        }
        (Why::Unmet, RuleKind::RegionSumLine) => {
            format!("this {name} could then not have the same total in each region")
        }
        (Why::Unmet, RuleKind::Between) => {
            format!("a digit on this {name} would not lie between those at its ends")
        }
        (Why::Unmet, RuleKind::Quadruple) => {
            "this quadruple would have no room left for its digits".into()
        }
        (Why::Unmet, RuleKind::SameDigits) => {
            "these areas could then not hold the same digits".into()
        }
        (Why::Unmet, _) => format!("this {name} could then not be met"),
    }
}

fn pair(cell: Cell, test: PairTest, is_first: bool, other: Candidate, rule: RuleKind) -> String {
    let other = format!("the {} at {}", other.digit, other.cell);
    let side = if is_first { "below" } else { "above" };
    let demand = match test {
        PairTest::IsNot(_) if rule == RuleKind::NonConsecutive => {
            return format!("{cell} may not be consecutive with its neighbour, {other}");
        }
        PairTest::IsNot(relation) => {
            let mark = if relation.is_dot() { "a dot" } else { "an X or a V" };
            return format!("{cell} would then need {mark} between it and {other}");
        }
        PairTest::Is(Relation::Difference(by)) => format!("differ by {by} from"),
        PairTest::Is(Relation::Ratio(ratio)) => format!("be in the ratio 1 to {ratio} with"),
        PairTest::Is(Relation::X) => "total 10 with".into(),
        PairTest::Is(Relation::V) => "total 5 with".into(),
        PairTest::Is(Relation::Greater) | PairTest::Rise(1) => format!("be {side}"),
        PairTest::Rise(step) => format!("be at least {step} {side}"),
        PairTest::Equal => "equal".into(),
        PairTest::GapAtLeast(gap) => format!("differ by at least {gap} from"),
        PairTest::GapAtMost(gap) => format!("differ by at most {gap} from"),
    };
    format!("this {} needs {cell} to {demand} {other}", noun(rule))
}

fn noun(rule: RuleKind) -> String {
    match rule {
        RuleKind::Cage => "cage".into(),
        RuleKind::Jigsaw => "region".into(),
        RuleKind::Windoku => "window".into(),
        RuleKind::FallingDiagonal | RuleKind::RisingDiagonal => "diagonal".into(),
        RuleKind::X | RuleKind::V => rule.to_string(),
        _ => rule.to_string().to_lowercase(),
    }
}

/// A count in figures would be lost among the digits and totals.
fn in_letters(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).map_or(count.to_string(), |&name| name.into())
}

/// Why the strategy cannot keep this rule, as a clause that starts with a small letter.
pub(super) fn beyond_strategy(strategy: Strategy, rule: RuleKind, is_sum: bool) -> String {
    let all_it_knows = match strategy {
        Strategy::Arc => "its arcs say only that two cells differ",
        _ => "it can only ask for something to happen exactly once, such as a 5 in each row",
    };
    let lack = if is_sum { "add digits up" } else { "keep this rule" };
    format!("{all_it_knows}, so it has no way to {lack} ({rule})")
}

impl fmt::Display for CannotSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Obstacle::Clash(clash) => clash.fmt(f),
            Obstacle::BrokenRule => write!(f, "the clues break a rule"),
            Obstacle::Strategy { strategy, rule, is_sum } => {
                let title = super::strategy(strategy).to_lowercase();
                write!(f, "{title} does not apply: {}", beyond_strategy(strategy, rule, is_sum))
            }
        }
    }
}
