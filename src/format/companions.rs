//! Grids that go with a puzzle and are not puzzles themselves: its solution, and a player's progress.

use super::{Found, Read};
use crate::board::Grid;

/// Holds each item back until it has seen the next.
#[derive(Default)]
pub struct Companions {
    held: Option<Read>,
    /// Set when a puzzle has gone by without a solution. In such a list a full line is input.
    is_bare_list: bool,
}

impl Companions {
    /// Takes the next item, and gives the one before unless the two belong together.
    pub fn pass(&mut self, next: Read) -> Option<Read> {
        if let (Some(Ok(held)), Ok(next)) = (&mut self.held, &next) {
            if absorb(held, next, self.is_bare_list) {
                return None;
            }
            self.is_bare_list |= !held.remarks.solution;
        }
        self.held.replace(next)
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn release(&mut self) -> Option<Read> {
        self.held.take()
    }
}

fn absorb(held: &mut Found, next: &Found, is_bare_list: bool) -> bool {
    let are_laid_out = held.is_laid_out && next.is_laid_out;
    if is_bare_list && !are_laid_out {
        return false;
    }
    let (first, second) = (held.sheet.grid, next.sheet.grid);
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
