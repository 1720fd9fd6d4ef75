//! The 9×9 solver: backtracking, with propagation done for the whole board at once in SIMD.
//!
//! A board is nine 128-bit vectors. A vector holds one *position* of all nine boxes, so that work
//! within boxes is plain AND and OR between vectors:
//!
//! ```text
//!  positions in a box     one vector: the same position in each box      one field
//!
//!      0 1 2                       stack 2  stack 1  stack 0             guard  digits
//!      3 4 5              lane 0 │  box 3  │ box 2  │ box 1  │ band 0      0   987654321
//!      6 7 8              lane 1 │  box 6  │ box 5  │ box 4  │ band 1    bit 9   bits 8-0
//!                         lane 2 │  box 9  │ box 8  │ box 7  │ band 2
//!                         lane 3 │    0    │   0    │   0    │ idle
//!                           bits   29-20     19-10     9-0
//! ```
//!
//! A wider vector holds two or four boards side by side. The answer is the same at every width.
//! `docs/solver.md` explains the method and credits its ideas.

// A board, and the work on it. This is generic over the width.
mod board;
mod boxes;
mod cell_guess;
mod choice;
mod grids;
mod sweep;
mod vector;

// The quick search, for one grid and for many.
mod alone;
mod batch;
mod propagate;
mod slots;
mod tuning;

// The search that takes over from it.
mod fallback;
mod line_guess;
mod triad_rule;

#[cfg(test)]
mod tests;

use fearless_simd::{Level, Simd, SimdBase, dispatch, u32x4, u32x8, u32x16};

use super::Tally;
use crate::board::Grid;
use batch::Task;
pub use tuning::Tuning;

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("build with `-C target-feature=+simd128`: without it the kernel is scalar code");

#[cfg(target_endian = "big")]
compile_error!("the kernel packs its boards for little-endian processors");

pub fn search(grid: &Grid, tuning: &Tuning, tally: &mut Tally) {
    search_at(Level::new(), grid, tuning, tally);
}

#[inline]
fn search_at(level: Level, grid: &Grid, tuning: &Tuning, tally: &mut Tally) {
    dispatch!(level, simd => alone::search(simd, grid, tuning, tally));
}

/// Gives each tally what [`search`] would, with [`Tuning::FASTEST`].
pub fn search_all<'a>(tasks: impl Iterator<Item = Task<'a>>) {
    dispatch!(Level::new(), simd => search_all_at_full_width(simd, tasks));
}

#[inline(always)]
fn search_all_at_full_width<'a, S: Simd>(simd: S, tasks: impl Iterator<Item = Task<'a>>) {
    // In `const` blocks, so that the other widths are not compiled.
    if const { S::u32s::LEN == 16 } {
        batch::search_all::<u32x16<S>>(simd, tasks);
    } else if const { S::u32s::LEN == 8 } {
        batch::search_all::<u32x8<S>>(simd, tasks);
    } else {
        batch::search_all::<u32x4<S>>(simd, tasks);
    }
}
