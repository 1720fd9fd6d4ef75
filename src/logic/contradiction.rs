//! The fallback: suppose a candidate, follow the singles that it forces, and meet a dead end.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::deduction::offer;
use super::variant::other_rules::after_placing;
use super::{Evidence, Need, Position, Technique, Visitor};
use crate::board::{Candidate, CellSet, DigitSet, Grid};

/// A bit for each digit placed under the supposition, in order.
type Steps = u64;

/// Offers the one whose dead end depends on fewest digits. The solution only saves trying true candidates.
pub fn find(position: &Position, solution: &Grid, visitor: Visitor) -> ControlFlow<()> {
    let candidates = position.among(position.open(), position.shape().digits());
    let mut causes = vec![0; Candidate::SLOTS];
    let shortest = candidates
        .into_iter()
        .filter(|supposed| solution.digit(supposed.cell) != Some(supposed.digit))
        .filter_map(|supposed| Some((supposed, refute(position, supposed, &mut causes)?)))
        .min_by_key(|(_, (forced, _))| forced.len());
    let Some((supposed, (forced, stuck))) = shortest else { return ControlFlow::Continue(()) };
    offer(visitor, Technique::Contradiction, vec![supposed], || Evidence::Contradiction {
        forced,
        stuck,
    })
}

/// Offers the dead end of one candidate, if it has one.
#[cfg(feature = "worker")]
pub fn find_for(supposed: Candidate, position: &Position, visitor: Visitor) -> ControlFlow<()> {
    let Some((forced, stuck)) = refute(position, supposed, &mut vec![0; Candidate::SLOTS]) else {
        return ControlFlow::Continue(());
    };
    offer(visitor, Technique::Contradiction, vec![supposed], || Evidence::Contradiction {
        forced,
        stuck,
    })
}

/// The forced digits that the dead end depends on, and the need that is stuck. `causes` is room to note
/// the steps behind each candidate's removal.
fn refute(
    start: &Position,
    supposed: Candidate,
    causes: &mut [Steps],
) -> Option<(Vec<(Candidate, Need)>, Need)> {
    let shape = start.shape();
    let mut position = start.clone();
    let mut placed = Vec::new();
    let mut due = VecDeque::from([(supposed, Need::Digit(supposed.cell), 0)]);
    while let Some((candidate @ Candidate { cell, digit }, met, before)) = due.pop_front() {
        if !position.open().contains(cell) {
            continue;
        }
        let steps: Steps = before | Steps::checked_shl(1, placed.len() as u32)?;
        placed.push((candidate, met));
        let mut gone = position.among(CellSet::only(cell), shape.digits() - DigitSet::only(digit));
        gone.extend(position.seeing([cell], digit));
        position.place(candidate);
        for gone in &gone {
            causes[gone.slot()] = steps;
        }

        if let Some(variant) = start.variant() {
            for (cells, removals) in after_placing(variant, &position, cell) {
                let before = start.among(cells, shape.digits());
                let lost =
                    before.iter().filter(|own| !position.digits(own.cell).contains(own.digit));
                let lost =
                    lost.filter(|own| position.board().grid.digit(own.cell) != Some(own.digit));
                let because = lost.fold(steps, |steps, own| steps | causes[own.slot()]);
                for removed in removals {
                    if position.digits(removed.cell).contains(removed.digit) {
                        position.strike(removed);
                        causes[removed.slot()] = because;
                        gone.push(removed);
                    }
                }
            }
        }

        for gone in gone {
            let places = start.houses_of(gone.cell).map(|house| Need::Place(house, gone.digit));
            for need in std::iter::once(Need::Digit(gone.cell)).chain(places) {
                let left = match need {
                    Need::Digit(needy) if needy != cell => position.digits(needy).len(),
                    Need::Place(house, needed)
                        if needed != digit || !position.cells_in(house).contains(cell) =>
                    {
                        position.places_in(house, needed).len()
                    }
                    // The digit just placed has met it.
                    _ => continue,
                };
                if left > 1 {
                    continue;
                }
                let last = position.options(need).first().copied();
                let lost = start.options(need).into_iter().filter(|&option| Some(option) != last);
                let because = lost.fold(0, |steps, option| steps | causes[option.slot()]);
                let Some(last) = last else {
                    let used = (1..placed.len()).filter(|step| because >> step & 1 != 0);
                    return Some((used.map(|step| placed[step]).collect(), need));
                };
                due.push_back((last, need, because));
            }
        }
    }
    None
}
