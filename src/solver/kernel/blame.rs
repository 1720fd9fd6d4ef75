//! Choosing guesses by where they have failed, for a search that has gone on suspiciously long.
//!
//! A grid can be impossible in one corner and free everywhere else. Guessing elsewhere then meets the
//! same dead end under every combination of guesses that had nothing to do with it. Going back to the
//! cells where guesses failed at once keeps the search in that corner.

use super::board::{Board, Spot};

pub struct Blame([u64; 81]);

impl Blame {
    pub fn new() -> Self {
        Self([0; 81])
    }

    pub fn add(&mut self, Spot { band, stack, position }: Spot, amount: u64) {
        self.0[band * 27 + stack * 9 + position] += amount;
    }

    /// The open cell with most blame for its number of candidates, if any open cell has blame.
    pub fn worst_cell(&self, board: &Board) -> Option<Spot> {
        let (mut worst, mut most_blame, mut its_candidates) = (None, 0, 1);
        for (index, &blame) in self.0.iter().enumerate() {
            // No open cell has fewer than two candidates.
            if blame * its_candidates > most_blame * 2 {
                let spot = Spot { band: index / 27, stack: index / 9 % 3, position: index % 9 };
                let candidates = u64::from(board.candidates(spot).count_ones());
                if candidates > 1 && blame * its_candidates > most_blame * candidates {
                    (worst, most_blame, its_candidates) = (Some(spot), blame, candidates);
                }
            }
        }
        worst
    }
}
