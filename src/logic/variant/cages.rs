//! What follows from a cage's combinations, alone or beside another cage's.

use std::ops::ControlFlow;

use super::Variant;
use super::combinations::OpenGroup;
use super::evidence::{Finding, Subject};
use crate::board::DigitSet;
use crate::logic::{Position, Technique, Visitor};

/// Two cages are merged only while a person could list the ways to fill them both.
const MOST_MERGED: usize = 6;

/// The cages with fewest combinations come first, as they are the easiest to see.
pub fn combinations(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let mut cages: Vec<_> = variant.cages().filter_map(|(cage, ..)| cage.open(position)).collect();
    cages.sort_by_key(|cage| (cage.sets.len(), cage.cells.len()));
    cages.iter().try_for_each(|cage| cage.narrow(Technique::CageCombinations, visitor))
}

pub fn required_digit(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let groups: Vec<_> = variant.groups.iter().filter_map(|group| group.open(position)).collect();
    groups.iter().try_for_each(|group| group.must_hold(Technique::RequiredDigit, visitor))?;
    groups.iter().try_for_each(|group| group.confined(Technique::RequiredDigit, visitor))
}

pub fn merged(variant: &Variant, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let open = |(group, cells, sum)| Some((super::Group::open(group, position)?, (cells, sum)));
    let cages: Vec<_> = variant.cages().filter_map(open).collect();
    for (index, (first, first_cage)) in cages.iter().enumerate() {
        for (second, second_cage) in &cages[index + 1..] {
            let cells = first.cells | second.cells;
            if !(first.cells & second.cells).is_empty() || !variant.layout.all_differ(cells) {
                continue;
            }
            let pairs = first.sets.iter().flat_map(|&a| second.sets.iter().map(move |&b| (a, b)));
            let apart: Vec<(DigitSet, DigitSet)> =
                pairs.filter(|&(a, b)| (a & b).is_empty()).collect();
            let mut unions: Vec<DigitSet> = apart.iter().map(|&(a, b)| a | b).collect();
            unions.sort_by_key(|set| set.bits());
            unions.dedup();
            if unions.len() > MOST_MERGED {
                continue;
            }
            let subject = Subject::Cages([*first_cage, *second_cage]);
            let both = OpenGroup::new(&subject, cells, unions.into_iter(), position);
            let (firsts, seconds): (Vec<_>, Vec<_>) = apart.into_iter().unzip();
            let removals = [first.unsupported(&firsts), second.unsupported(&seconds)].concat();
            let finding = || Finding::Apart([firsts, seconds]);
            both.offer(Technique::MergedCages, removals, finding, visitor)?;
            both.must_hold(Technique::MergedCages, visitor)?;
        }
    }
    ControlFlow::Continue(())
}
