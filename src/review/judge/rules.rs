//! Writes that break the rules: a changed clue, and a clash that is built on.

use super::habits::Habits;
use crate::board::{Cell, Digit};
use crate::review::{Evidence, Finding};
use crate::trace::recorded::{Change, Ending, Follower, Log};

pub fn first_broken(log: &Log, habits: &Habits, has_answer: bool) -> Option<Finding> {
    // A correct program may place a batch of singles that clash with one another, or test only a full
    // board. So unless the run has failed, a clash counts only if the program overlooks a clue somewhere.
    let may_be_correct = has_answer || matches!(log.ending, Ending::CutShort(_));
    let tests_late = habits.tests_late(log);
    let mut first = None;
    let mut follower = Follower::new(log.clues);
    while !follower.is_finished(log) {
        let (evidence, is_certain) = match follower.advance(log) {
            Some(Change::Guess { clash: Some(clash), .. }) => {
                let is_with_clue = log.clues.clash_at(clash.cell, clash.digit).is_some();
                (Evidence::Clash(clash), !may_be_correct || is_with_clue && !tests_late)
            }
            Some(Change::NotADigit { cell, value, is_built_on: true }) => {
                (Evidence::NotADigit { cell, value }, !has_answer)
            }
            Some(Change::Clue { cell, clue, value })
                if value != clue.value() && !is_put_back(log, follower.step, cell, clue) =>
            {
                (Evidence::ClueOverwritten { cell, clue, value }, true)
            }
            _ => continue,
        };
        first.get_or_insert(Finding { step: follower.step, evidence });
        if is_certain {
            return first;
        }
    }
    None
}

/// A program may lift a clue to test it, or clear the board and load the puzzle, before it searches on.
fn is_put_back(log: &Log, step: usize, cell: Cell, clue: Digit) -> bool {
    let is_search = |&(other, value): &(Cell, u8)| {
        value != 0 && log.clues.digit(other).map(Digit::value) != Some(value)
    };
    let soon = log.writes_after(step).take(2 * log.clues.shape().cell_count());
    soon.take_while(|write| !is_search(write)).any(|write| write == (cell, clue.value()))
}
