//! A rule that the sweep lacks: a triad holds exactly three digits.
//!
//! Four digits that all need one triad are a dead end with no empty cell and no homeless digit, so a
//! search without this rule can meet it again under millions of guesses made elsewhere.

use super::board::Board;
use super::boxes::Boxes;
use super::sweep::{Standing, triads};

impl Board {
    /// As [`Board::propagate`], with the triad rule too.
    pub fn propagate_warily(&mut self) -> Standing {
        loop {
            let standing = self.propagate();
            if !matches!(standing, Standing::Open) {
                return standing;
            }
            let (rows, columns) = triads(&self.cells);
            let (Some(rows), Some(columns)) = (excluded(rows), excluded(columns)) else {
                return Standing::DeadEnd;
            };
            let mut gone = Boxes::NONE;
            each_position!(|position| {
                let cell = &mut self.cells[position];
                let excluded = *cell & (rows[position / 3] | columns[position % 3]);
                (*cell, gone) = (cell.without(excluded), gone | excluded);
            });
            if !gone.any() {
                return Standing::Open;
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
    let certain = each_line!(|line| triads[line].without(past_three(triads[line]).all_if_any()));
    let confined = each_line!(|line| triads[line].without(in_others(triads, line)));
    let [a, b, c] = each_line!(|line| {
        Boxes::GUARDS.without(past_two(triads[line]).guard_if_any()) | past_three(confined[line])
    });
    (!(a | b | c).any()).then(|| {
        each_line!(|line| {
            in_others(certain, line) | past_two(confined[line]).all_if_any().without(confined[line])
        })
    })
}
