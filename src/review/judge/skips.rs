//! In a run that has missed the solution: where it first passes over a digit that fits, and why.

use std::iter;

use super::ending::{false_claim, is_search_over};
use super::habits::{Habits, candidates, has_stuck_cell};
use crate::board::{Candidate, Cell, Digit, DigitSet, Grid};
use crate::review::{Evidence, Finding};
use crate::trace::recorded::{Change, Ending, Follower, Log, Operation};

pub fn first(log: &Log, habits: &Habits, solution: &Grid) -> Option<Finding> {
    let is_for_good =
        |sign: Sign| sign.is_fatal && sign.finding.step > habits.last_towards_solution;
    // A run that did not finish is known to be wrong only if it has left the solution behind.
    let is_wrong = log.ending == Ending::Finished
        || habits.stays_with_a_cell && signs(log, habits, solution).any(is_for_good);
    // Writing in one cell until the stack overflows is the exception's story.
    let overflows = !habits.goes_deeper && matches!(log.ending, Ending::Exception { .. });
    if !is_wrong || overflows {
        return None;
    }
    let findings = || signs(log, habits, solution).map(|sign| sign.finding);
    // A search that never tries a second digit has given up, even where a leftover would have blocked one.
    let gave_up = || findings().find(|finding| matches!(finding.evidence, Evidence::GaveUp { .. }));
    let mut first =
        (!habits.tries_a_second_digit).then(gave_up).flatten().or_else(|| findings().next())?;
    // A short run may miss a digit by chance.
    if let Evidence::DigitLeftOut(skipped) = first.evidence {
        let is_at_an_end = [1, log.clues.size()].contains(&skipped.digit.value().into());
        let skips_another = |finding: Finding| matches!(finding.evidence, Evidence::DigitSkipped(other) | Evidence::DigitLeftOut(other) if other.digit != skipped.digit);
        if !is_at_an_end || findings().any(skips_another) {
            first.evidence = Evidence::DigitSkipped(skipped);
        }
    }
    Some(first)
}

struct Sign {
    finding: Finding,
    /// Whether the digit passed over leads to the solution.
    is_fatal: bool,
}

/// The search's stay in one cell, under the same guesses above it.
struct Visit {
    cell: Cell,
    /// The digits that fit, and have been neither tried nor passed over.
    untried: DigitSet,
    /// Without one, the cell is only the one that the program should take next.
    latest: Option<Digit>,
    is_towards_solution: bool,
    /// Whether the program may have seen that this board is hopeless.
    is_hopeless: bool,
    recursion: usize,
    /// The step at which its call returned.
    left_at: Option<usize>,
}

struct Walk<'a> {
    log: &'a Log,
    habits: &'a Habits,
    solution: &'a Grid,
    follower: Follower,
    /// The board before the latest step, which is what the program tested its digits against.
    written: Grid,
    /// One for each guess in force, then one for the cell that comes next.
    visits: Vec<Visit>,
    signs: Vec<Sign>,
}

fn signs<'a>(log: &'a Log, habits: &'a Habits, solution: &'a Grid) -> impl Iterator<Item = Sign> {
    let follower = Follower::new(log.clues);
    let mut walk =
        Walk { log, habits, solution, follower, written: log.clues, visits: vec![], signs: vec![] };
    walk.expect_next_cell();
    iter::from_fn(move || {
        (!walk.follower.is_finished(log)).then(|| {
            walk.advance();
            std::mem::take(&mut walk.signs)
        })
    })
    .flatten()
}

impl Walk<'_> {
    fn advance(&mut self) {
        let operation = self.log.records[self.follower.step].operation;
        let recursion = self.follower.recursion;
        self.written = self.follower.written;
        let change = self.follower.advance(self.log);
        if self.follower.recursion < recursion {
            for visit in self.visits.iter_mut().rev() {
                if visit.latest.is_none() || visit.recursion == recursion {
                    visit.left_at.get_or_insert(self.follower.step);
                }
            }
        }
        let depth = self.follower.path.len();
        match (change, operation) {
            (Some(Change::Guess { guess, .. }), _) => {
                self.leave_visits_from(depth);
                self.try_digit(guess, depth - 1);
                self.expect_next_cell();
            }
            // The digit is lifted only to be tested, so the next cell's turn is still to come.
            (Some(Change::Blank { cell, digit: Some(digit) }), _)
                if self.log.writes_after(self.follower.step).next()
                    == Some((cell, digit.value())) =>
            {
                self.visits.pop_if(|next| next.latest.is_none());
                self.leave_visits_from(depth + 1);
            }
            (_, Operation::End) if depth == 0 && self.has_turned_back_for_good() => {
                self.leave_visits_from(0);
            }
            (_, Operation::End) if self.log.answers.is_none() => self.leave_if_all_is_blocked(),
            _ => self.leave_visits_from(depth + 1),
        }
    }

    /// A trace does not show a search turning back unless it writes. One that undoes nothing may go all
    /// the way back in silence, with each digit that it had left to try blocked by a leftover.
    fn leave_if_all_is_blocked(&mut self) {
        if self.visits.last().is_some_and(|next| next.latest.is_none() && next.untried.is_empty()) {
            self.leave_visits_from(0);
        }
        let is_blocked =
            |sign: &Sign| matches!(sign.finding.evidence, Evidence::LeftoverBlocks { .. });
        if !self.signs.iter().all(is_blocked) {
            self.signs.clear();
        }
    }

    fn has_turned_back_for_good(&self) -> bool {
        is_search_over(self.log) && false_claim(self.log).is_none()
    }

    fn visit(&self, board: &Grid, cell: Cell, untried: DigitSet) -> Visit {
        Visit {
            cell,
            untried,
            latest: None,
            is_towards_solution: board
                .filled()
                .all(|(cell, digit)| self.solution.digit(cell) == Some(digit)),
            is_hopeless: self.habits.looks_ahead && has_stuck_cell(board),
            recursion: self.follower.recursion,
            left_at: None,
        }
    }

    /// With no order to go by, it is the cell whose candidates best explain a dead end.
    fn expect_next_cell(&mut self) {
        let board = &self.follower.meant;
        let next = match self.habits.cell_order() {
            Some(order) => {
                let first = order.first_empty(board);
                candidates(board).find(|&(cell, _)| Some(cell) == first)
            }
            None => candidates(board).min_by_key(|&(_, digits)| {
                ((digits & self.habits.digits_written).len(), digits.len())
            }),
        };
        if let Some((cell, digits)) = next {
            self.visits.push(self.visit(board, cell, digits));
        }
    }

    fn try_digit(&mut self, Candidate { cell, digit }: Candidate, depth: usize) {
        let step = self.follower.step;
        let mut visit = self.visits.drain(depth.min(self.visits.len())..).next();
        let mut visit = visit.take_if(|visit| visit.cell == cell).unwrap_or_else(|| {
            let board = self.follower.meant.with(cell, None);
            let fitting = candidates(&board).find(|&(other, _)| other == cell);
            self.visit(&board, cell, fitting.map_or(DigitSet::EMPTY, |(_, digits)| digits))
        });
        if visit.latest.is_none()
            && !self.habits.refills_leftovers
            && let Some(leftover) = self.follower.leftovers().next()
        {
            let finding = Finding { step, evidence: Evidence::LeftoverKept(leftover) };
            self.signs.push(Sign { finding, is_fatal: false });
        }
        visit.untried = visit.untried - DigitSet::only(digit);
        if self.habits.digits_ascend && self.habits.tries_a_second_digit {
            let later = visit.untried.above(digit);
            self.pass_over(&visit, visit.untried - later, step);
            visit.untried = later;
        }
        let recursion = self.follower.recursion;
        self.visits.push(Visit { latest: Some(digit), recursion, left_at: None, ..visit });
    }

    fn leave_visits_from(&mut self, depth: usize) {
        while self.visits.len() > depth
            && let Some(visit) = self.visits.pop()
        {
            self.pass_over(&visit, visit.untried, visit.left_at.unwrap_or(self.follower.step));
        }
    }

    fn pass_over(&mut self, visit: &Visit, digits: DigitSet, step: usize) {
        for digit in digits.iter() {
            let skipped = Candidate::new(visit.cell, digit);
            let is_fatal =
                visit.is_towards_solution && self.solution.digit(visit.cell) == Some(digit);
            let evidence = self.explain(visit, skipped);
            // A program that chooses its cells may also prune, in ways that its writes do not show.
            let may_be_pruned =
                self.habits.cell_order().is_none() && matches!(evidence, Evidence::DigitSkipped(_));
            if is_fatal || !may_be_pruned && !visit.is_hopeless {
                self.signs.push(Sign { finding: Finding { step, evidence }, is_fatal });
            }
        }
    }

    fn explain(&self, visit: &Visit, skipped: Candidate) -> Evidence {
        let habits = self.habits;
        // A leftover in the cell itself hides it from a program that looks for a blank.
        if let Some(digit) = self.written.digit(visit.cell)
            && visit.latest.is_none()
            && self.follower.meant.digit(visit.cell).is_none()
            && !habits.refills_leftovers
        {
            return Evidence::LeftoverKept(Candidate::new(visit.cell, digit));
        }
        if let Some(clash) = self.written.clash_at(skipped.cell, skipped.digit)
            && !habits.ignores_leftovers
        {
            return Evidence::LeftoverBlocks { skipped, leftover: clash.peer };
        }
        if !habits.goes_deeper
            && habits.tries_a_second_digit
            && let Some(Visit { cell, latest: Some(digit), .. }) = self.visits.last()
        {
            return Evidence::NeverDeeper(Candidate::new(*cell, *digit));
        }
        // An early return comes after the first digit's turn, so it cannot be why a 1 is not tried.
        let stops_after_one =
            habits.digits_written.len() <= 1 && visit.untried.iter().all(|digit| digit.value() > 1);
        let is_ever_written = habits.digits_written.contains(skipped.digit);
        let stops_short =
            !is_ever_written && usize::from(skipped.digit.value()) == self.log.clues.size();
        if !habits.tries_a_second_digit
            && !stops_short
            && (visit.latest.is_some() || stops_after_one)
        {
            return Evidence::GaveUp { untried: Some(skipped) };
        }
        if is_ever_written {
            Evidence::DigitSkipped(skipped)
        } else {
            Evidence::DigitLeftOut(skipped)
        }
    }
}
