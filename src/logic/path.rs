//! The way from a position to the solution, by the simplest step each time.

use std::ops::ControlFlow;

use super::{Deduction, Hint, Position, Technique};
use crate::board::Grid;

/// A new puzzle may need so many contradictions, which are tiring to follow.
const MOST_CONTRADICTIONS: usize = 3;

/// The position has no mistake.
pub fn hints(mut position: Position, solution: Grid) -> impl Iterator<Item = Hint> {
    std::iter::from_fn(move || {
        let deduction = simplest_up_to(Technique::Reveal, &position, &solution)?;
        let hint = Hint { deduction, position: position.clone() };
        position.apply(&hint.deduction);
        Some(hint)
    })
}

/// `None` if the board is full, or needs a technique beyond `hardest`.
pub fn simplest_up_to(
    hardest: Technique,
    position: &Position,
    solution: &Grid,
) -> Option<Deduction> {
    if position.is_full() {
        return None;
    }
    let mut allowed = Technique::all().take_while(|&technique| technique <= hardest);
    allowed.find_map(|technique| {
        let mut first = None;
        let flow = technique.find(position, solution, &mut |deduction| {
            first = Some(deduction);
            ControlFlow::Break(())
        });
        if flow.is_break() { first } else { None }
    })
}

/// The hardest technique that the way needs, or `None` if that is beyond `hardest`. This takes all the
/// steps that a technique finds at once, so it is much quicker than a rating, and nearly always agrees.
pub fn hardest_needed(
    hardest: Technique,
    mut position: Position,
    solution: &Grid,
) -> Option<Technique> {
    let mut needed = Technique::FullHouse;
    let mut contradictions = 0;
    while !position.is_full() {
        let mut steps = Vec::new();
        let mut allowed = Technique::all().take_while(|&technique| technique <= hardest);
        let technique = allowed.find(|technique| {
            let _ = technique.find(&position, solution, &mut |deduction| {
                steps.push(deduction);
                ControlFlow::Continue(())
            });
            !steps.is_empty()
        })?;
        contradictions += usize::from(technique == Technique::Contradiction);
        if contradictions > MOST_CONTRADICTIONS {
            return None;
        }
        needed = needed.max(technique);
        for step in &steps {
            position.apply(step);
        }
    }
    Some(needed)
}
