//! Propagation for a search that runs alone: sweeps, until one places nothing.

use fearless_simd::{Simd, SimdBase, u32x8};

use super::board::{Board, Boards};
use super::slots::Slots;
use super::sweep::Findings;
use super::vector::{LANES_OF_BOARD, array, vectorized};

/// Where propagation has left a board.
#[derive(Clone, Copy)]
pub enum Outcome {
    DeadEnd,
    Solved,
    /// Nothing more follows without a guess.
    Open,
}

impl<S: Simd> Board<S> {
    /// `known` is the outcome, if [`begin_both`] has got that far.
    #[inline(always)]
    pub fn propagate(&mut self, known: Option<Outcome>) -> Outcome {
        if let Some(outcome) = known {
            return outcome;
        }
        vectorized!(self.simd(), {
            // A copy, which can stay in registers.
            let mut board = self.board(0);
            loop {
                let findings = board.sweep();
                if findings.has_stopped(0) {
                    self.copy_board(0, &board, 0);
                    return self.outcome(findings, 0);
                }
            }
        })
    }

    /// Only for a board that has stopped, in this slot.
    #[inline(always)]
    fn outcome(&self, findings: Findings, slot: usize) -> Outcome {
        let stops = findings.stops(Slots::only(slot));
        if stops.open.has(slot) {
            Outcome::Open
        } else if stops.full.has(slot) && self.fills_every_line(0) {
            Outcome::Solved
        } else {
            Outcome::DeadEnd
        }
    }
}

/// If the processor can sweep two boards at once, this sweeps both branches of a guess until one has
/// its outcome. Neither gets a sweep that it would not get alone.
#[inline(always)]
pub fn begin_both<S: Simd>(branches: [&mut Board<S>; 2]) -> [Option<Outcome>; 2] {
    if const { S::u32s::LEN < 2 * LANES_OF_BOARD } {
        return [None, None];
    }
    let simd = branches[0].simd();
    vectorized!(simd, {
        let mut both = Boards::<u32x8<S>>::unused(simd);
        array!(2, |slot| both.copy_board(slot, branches[slot], 0));
        let findings = loop {
            let findings = both.sweep();
            if findings.has_stopped(0) | findings.has_stopped(1) {
                break findings;
            }
        };
        array!(2, |slot| {
            branches[slot].copy_board(0, &both, slot);
            if findings.has_stopped(slot) {
                Some(branches[slot].outcome(findings, slot))
            } else {
                None
            }
        })
    })
}
