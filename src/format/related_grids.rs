//! Grids that go with a puzzle and are not puzzles themselves: its solution, a player's progress, and
//! a map of its regions.

use super::found::Found;
use super::jigsaw_map;
use crate::board::Grid;

#[derive(Default)]
pub struct RelatedGrids {
    /// Set when a puzzle has gone by without a solution. In such a list a full grid is a puzzle too.
    is_list_without_solutions: bool,
    /// The last puzzle that was yielded, whose solution may not have arrived by then.
    last: Option<Found>,
}

impl RelatedGrids {
    /// Returns whether `next` belongs with `held`, which then says so in its remarks.
    pub fn absorb(&mut self, held: &mut Found, next: &Found) -> bool {
        if let Some(jigsaw) = jigsaw_map::below(held, next) {
            *held = jigsaw;
            return true;
        }
        let is_absorbed = absorb(held, next, self.is_list_without_solutions);
        self.is_list_without_solutions |= !is_absorbed && !held.remarks.solution;
        is_absorbed
    }

    #[inline]
    pub fn note_yielded(&mut self, found: &Found) {
        self.last = None;
        if found.is_laid_out || !self.is_list_without_solutions {
            self.last = Some(found.clone());
        }
    }

    /// Gives `held` the remark that `next` would, without taking `next` as read.
    pub fn remark_on(&self, held: &mut Found, next: &Found) {
        absorb(held, next, self.is_list_without_solutions);
    }

    /// As [`Self::absorb`], when it is too late for a remark.
    #[inline]
    pub fn belongs_with_last(&mut self, next: &Found) -> bool {
        let Some(mut last) = self.last.clone() else { return false };
        // A map that comes too late must not vanish, as its puzzle has gone out as a classic one.
        let is_absorbed = !may_precede_its_puzzle(&last)
            && jigsaw_map::below(&last, next).is_none()
            && self.absorb(&mut last, next);
        self.last = is_absorbed.then_some(last);
        is_absorbed
    }
}

/// Such a grid cannot be yielded until the next has been seen.
pub fn may_precede_its_puzzle(found: &Found) -> bool {
    found.is_laid_out && found.grid().solves(found.grid())
}

fn absorb(held: &mut Found, next: &Found, is_list_without_solutions: bool) -> bool {
    let are_laid_out = held.is_laid_out && next.is_laid_out;
    if is_list_without_solutions && !are_laid_out {
        return false;
    }
    if held.with_rules.is_some() || next.with_rules.is_some() {
        return false;
    }
    let first = held.sheet.grid;
    let second = next.sheet.grid;
    if goes_on_from(&second, &first) && second.solves(&first) {
        held.remarks.solution = true;
    } else if are_laid_out
        && next.remarks.pencil_marks
        && second.keeps(&first)
        && !held.remarks.pencil_marks
    {
        held.remarks.pencil_marks = true;
    } else if are_laid_out && goes_on_from(&second, &first) {
        held.remarks.entries = true;
    } else if are_laid_out && goes_on_from(&first, &second) && first.solves(&second) {
        *held = next.clone();
        held.remarks.solution = true;
    } else {
        return false;
    }
    true
}

/// A nearly empty grid would agree with anything.
fn goes_on_from(later: &Grid, clues: &Grid) -> bool {
    later.keeps(clues) && later != clues && clues.filled().count() >= clues.size()
}
