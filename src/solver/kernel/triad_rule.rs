//! A rule that the sweep lacks: a triad holds exactly three digits.
//!
//! Four digits that all need one triad are a dead end with a candidate in every cell and a place for
//! every digit, so a search without this rule can meet it again under millions of guesses made elsewhere.

use fearless_simd::Simd;

use super::board::Board;
use super::boxes::Boxes;
use super::propagate::Outcome;
use super::sweep::both_ways;
use super::vector::{Vector, array};

impl<S: Simd> Board<S> {
    /// As [`Board::propagate`], with the triad rule too.
    #[inline(always)]
    pub fn propagate_with_triad_rule(&mut self, mut known: Option<Outcome>) -> Outcome {
        loop {
            let outcome = self.propagate(known.take());
            if !matches!(outcome, Outcome::Open) {
                return outcome;
            }
            let Some(lines) = excluded(both_ways(&self.cells)) else { return Outcome::DeadEnd };
            let rows = array!(3, |row| lines[row].board(0));
            let columns = array!(3, |column| lines[column].board(1));
            let mut gone = Boxes::each(self.simd(), 0);
            self.cells = array!(9, |position| {
                let excluded = self.cells[position] & (rows[position / 3] | columns[position % 3]);
                gone = gone | excluded;
                self.cells[position].without(excluded)
            });
            if !gone.any() {
                return Outcome::Open;
            }
        }
    }
}

/// The digits that each of a box's three parallel triads must lose. `None` if one cannot hold three.
#[inline(always)]
fn excluded<V: Vector>(triads: [Boxes<V>; 3]) -> Option<[Boxes<V>; 3]> {
    // A triad with three candidates holds them all, and one that three digits need holds no other.
    let certain = array!(3, |line| {
        triads[line].without(past_two(triads[line]).without_lowest().all_if_any())
    });
    let confined = array!(3, |line| triads[line].without(in_others(triads, line)));
    let [a, b, c] = array!(3, |line| {
        let too_few =
            Boxes::guards(triads[line].simd()).without(past_two(triads[line]).guard_if_any());
        too_few | past_two(confined[line]).without_lowest()
    });
    if (a | b | c).any() {
        return None;
    }
    Some(array!(3, |line| {
        in_others(certain, line) | past_two(confined[line]).all_if_any().without(confined[line])
    }))
}

#[inline(always)]
fn past_two<V: Vector>(digits: Boxes<V>) -> Boxes<V> {
    digits.without_lowest().without_lowest()
}

#[inline(always)]
fn in_others<V: Vector>(sets: [Boxes<V>; 3], line: usize) -> Boxes<V> {
    sets[(line + 1) % 3] | sets[(line + 2) % 3]
}
