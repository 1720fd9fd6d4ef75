//! Grids that go with a puzzle and are not puzzles themselves: its solution, and a player's progress.

use super::found::Found;
use crate::board::Grid;

#[derive(Default)]
pub struct RelatedGrids {
    /// Set when a puzzle has gone by without a solution. In such a list a full grid is a puzzle too.
    is_list_without_solutions: bool,
}

impl RelatedGrids {
    /// Returns whether `next` belongs with `held`, which then says so in its remarks.
    pub fn absorb(&mut self, held: &mut Found, next: &Found) -> bool {
        let is_absorbed = absorb(held, next, self.is_list_without_solutions);
        self.is_list_without_solutions |= !is_absorbed && !held.remarks.solution;
        is_absorbed
    }
}

fn absorb(held: &mut Found, next: &Found, is_list_without_solutions: bool) -> bool {
    let are_laid_out = held.is_laid_out && next.is_laid_out;
    if is_list_without_solutions && !are_laid_out {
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
