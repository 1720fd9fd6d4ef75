//! Innies and outies: the cells by which some cages fall short of whole houses, or stick out of them.

use std::ops::ControlFlow;

use super::Variant;
use super::combinations::{OpenGroup, placed_total};
use super::evidence::{Finding, HouseSum, RuleEvidence, Subject};
use crate::board::{Candidate, CellSet, Digit};
use crate::logic::deduction::offer;
use crate::logic::{Deduction, Evidence, Position, Technique, Visitor};
use crate::rules::combinations;
use crate::solver::{Candidates, OneRule};

/// The most empty cells in a sum that counts as short, and in any sum.
const SHORT: usize = 4;
const LONG: usize = 7;

/// A sum's empty cells.
struct OpenSum<'a> {
    sum: &'a HouseSum,
    rule: &'a OneRule,
    cells: CellSet,
    /// What they add up to, unless there are both innies and outies among them.
    total: Option<i32>,
}

/// Those with fewest empty cells come first.
fn open_sums<'a>(variant: &'a Variant, position: &Position, most: usize) -> Vec<OpenSum<'a>> {
    let mut sums = Vec::new();
    for (sum, rule) in &variant.sums {
        let cells = sum.cells() & position.open();
        if (1..=most).contains(&cells.len()) {
            let rest = sum.difference() - placed_total(sum.innies, position)
                + placed_total(sum.outies, position);
            let only_innies = (cells & sum.outies).is_empty().then_some(rest);
            let total = only_innies.or((cells & sum.innies).is_empty().then_some(-rest));
            sums.push(OpenSum { sum, rule, cells, total });
        }
    }
    sums.sort_by_key(|own| own.cells.len());
    sums
}

pub fn last_cell(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    for OpenSum { sum, cells, total, .. } in open_sums(variant, position, 1) {
        if let Some(cell) = cells.first()
            && let Some(digit) = total.and_then(|total| Digit::new(total.try_into().ok()?))
        {
            let evidence = RuleEvidence {
                subject: Subject::Sum(sum.clone()),
                finding: Finding::LastCell,
                cells,
            };
            let technique = Technique::InnieOrOutie;
            visitor(Deduction::placing(
                technique,
                Evidence::Rule(evidence),
                Candidate { cell, digit },
            ))?;
        }
    }
    ControlFlow::Continue(())
}

/// A few innies, or a few outies, are a cage that is not drawn.
pub fn short(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let sums = open_sums(variant, position, SHORT).into_iter().filter(|own| own.total.is_some());
    deduce(Technique::InniesAndOuties, sums, variant, position, visitor)
}

/// Innies against outies, or many of either.
pub fn long(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let is_long = |own: &OpenSum| own.total.is_none() || own.cells.len() > SHORT;
    let sums = open_sums(variant, position, LONG).into_iter().filter(is_long);
    deduce(Technique::LongInniesAndOuties, sums, variant, position, visitor)
}

fn deduce<'a>(
    technique: Technique,
    sums: impl Iterator<Item = OpenSum<'a>>,
    variant: &Variant,
    position: &Position,
    visitor: Visitor,
) -> ControlFlow<()> {
    let mut candidates = Candidates::of(position.board());
    for OpenSum { sum, rule, cells, total } in sums {
        let subject = || Subject::Sum(sum.clone());
        match total.filter(|_| variant.layout.all_differ(cells)) {
            Some(total) => as_a_cage(technique, &subject(), cells, total, position, visitor)?,
            None => offer(visitor, technique, rule.removals(&mut candidates), || {
                Evidence::Rule(RuleEvidence { subject: subject(), finding: Finding::NoWay, cells })
            })?,
        }
    }
    ControlFlow::Continue(())
}

pub fn split_cage(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    for OpenSum { sum, cells: part, total, .. } in open_sums(variant, position, SHORT) {
        for (_, cage, cage_sum) in variant.cages().filter(|&(_, cage, _)| (part - cage).is_empty())
        {
            let rest = (cage & position.open()) - part;
            if let Some(total) = total.filter(|_| !rest.is_empty()) {
                let rest_total = i32::from(cage_sum) - placed_total(cage, position) - total;
                let subject = Subject::Split { sum: sum.clone(), cage: (cage, cage_sum) };
                as_a_cage(Technique::SplitCage, &subject, rest, rest_total, position, visitor)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The cells are empty, and all differ.
fn as_a_cage(
    technique: Technique,
    subject: &Subject,
    cells: CellSet,
    total: i32,
    position: &Position,
    visitor: Visitor,
) -> ControlFlow<()> {
    let digits = cells.iter().fold(Default::default(), |all, cell| position.digits(cell) | all);
    let group = OpenGroup::new(
        subject,
        cells,
        combinations(digits, cells.len(), total).into_iter(),
        position,
    );
    group.narrow(technique, visitor)?;
    group.must_hold(technique, visitor)?;
    group.confined(technique, visitor)
}
