//! A rule that the sweep lacks: a triad holds exactly three digits.
//!
//! Four digits that all need one triad are a dead end with a candidate in every cell and a place for
//! every digit, so a search without this rule can meet it again under millions of guesses made elsewhere.

use std::array::from_fn;

use super::board::Board;
use super::boxes::Boxes;
use super::sweep::{Outcome, triads};

impl Board {
    /// As [`Board::propagate`], with the triad rule too.
    pub fn propagate_with_triad_rule(&mut self) -> Outcome {
        loop {
            let outcome = self.propagate();
            if !matches!(outcome, Outcome::Open) {
                return outcome;
            }
            let (rows, columns) = triads(&self.cells);
            let Some(rows) = excluded(rows) else { return Outcome::DeadEnd };
            let Some(columns) = excluded(columns) else { return Outcome::DeadEnd };
            let mut gone = Boxes::NONE;
            for (position, cell) in self.cells.iter_mut().enumerate() {
                let excluded = *cell & (rows[position / 3] | columns[position % 3]);
                *cell = cell.without(excluded);
                gone = gone | excluded;
            }
            if !gone.any() {
                return Outcome::Open;
            }
        }
    }
}

/// The digits that each of a box's three parallel triads must lose. `None` if one cannot hold three.
#[inline(always)]
fn excluded(triads: [Boxes; 3]) -> Option<[Boxes; 3]> {
    let past_two = |digits: Boxes| digits.without_lowest().without_lowest();
    let past_three = |digits: Boxes| past_two(digits).without_lowest();
    let in_others = |sets: [Boxes; 3], line: usize| sets[(line + 1) % 3] | sets[(line + 2) % 3];

    // A triad with three candidates holds them all, and one that three digits need holds no other.
    let certain: [Boxes; 3] =
        from_fn(|line| triads[line].without(past_three(triads[line]).all_if_any()));
    let confined: [Boxes; 3] = from_fn(|line| triads[line].without(in_others(triads, line)));
    let [a, b, c] = from_fn(|line| {
        Boxes::GUARDS.without(past_two(triads[line]).guard_if_any()) | past_three(confined[line])
    });
    (!(a | b | c).any()).then(|| {
        from_fn(|line| {
            in_others(certain, line) | past_two(confined[line]).all_if_any().without(confined[line])
        })
    })
}
