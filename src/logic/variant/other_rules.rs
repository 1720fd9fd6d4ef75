//! What a line, a mark or a jigsaw's shape rules out by itself.

use std::ops::ControlFlow;

use super::Variant;
use super::evidence::{Finding, RuleEvidence, Subject};
use crate::board::{Candidate, Cell, CellSet};
use crate::logic::deduction::offer;
use crate::logic::{Evidence, Position, Technique, Visitor};
use crate::rules::Constraint;
use crate::solver::Candidates;

fn no_way(subject: Subject, cells: CellSet) -> Evidence {
    Evidence::Rule(RuleEvidence { subject, finding: Finding::NoWay, cells })
}

/// Every rule but a cage.
pub fn find(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let technique = Technique::ExtraRule;
    for &(cell, digits) in &variant.limits {
        let cells = CellSet::only(cell);
        let removals = position.among(cells, position.shape().digits() - digits);
        let subject = || Subject::Rule(Constraint::Candidates { cell, digits });
        offer(visitor, technique, removals, || no_way(subject(), cells))?;
    }
    let is_cage = |subject: &Subject| matches!(subject, Subject::Rule(Constraint::Cage { .. }));
    for group in variant.groups.iter().filter(|group| !is_cage(&group.subject)) {
        group
            .open(position)
            .map_or(ControlFlow::Continue(()), |open| open.narrow(technique, visitor))?;
    }
    let mut candidates = Candidates::of(position.board());
    for (index, rule) in &variant.others {
        offer(visitor, technique, rule.removals(&mut candidates), || {
            no_way(Subject::Rule(variant.puzzle.rules().constraints()[*index].clone()), rule.cells)
        })?;
    }
    ControlFlow::Continue(())
}

pub fn leftovers(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let mut candidates = Candidates::of(position.board());
    for (leftovers, rule) in &variant.leftovers {
        offer(visitor, Technique::Leftovers, rule.removals(&mut candidates), || {
            no_way(Subject::Leftovers(leftovers.clone()), rule.cells)
        })?;
    }
    ControlFlow::Continue(())
}

/// As pointing, for a cell that sees all of a digit's places in a house, though by no one other house.
pub fn seen_places(_: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    for (house, cells) in position.houses_with_cells() {
        for digit in position.shape().digits().iter() {
            let places = cells & position.places(digit);
            if places.len() > 1 {
                offer(
                    visitor,
                    Technique::SeenPlaces,
                    position.seeing(places.iter(), digit),
                    || {
                        let finding = Finding::MustHold { digit, combinations: Vec::new() };
                        Evidence::Rule(RuleEvidence {
                            subject: Subject::House(house),
                            finding,
                            cells: places,
                        })
                    },
                )?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// For each rule on a cell that has just been filled, its cells and what it now rules out.
pub fn after_placing(
    variant: &Variant,
    position: &Position,
    cell: Cell,
) -> Vec<(CellSet, Vec<Candidate>)> {
    let mut found = Vec::new();
    for group in variant.groups.iter().filter(|group| group.cells.contains(cell)) {
        found.extend(group.open(position).map(|open| (group.cells, open.unsupported(&open.sets))));
    }
    let mut others = variant.others.iter().filter(|(_, rule)| rule.cells.contains(cell)).peekable();
    if others.peek().is_some() {
        let mut candidates = Candidates::of(position.board());
        found.extend(others.map(|(_, rule)| (rule.cells, rule.removals(&mut candidates))));
    }
    found
}
