//! Finding the grid.
//!
//! Any smooth four-sided patch may be a cell or a box: it is a *seed*. A `Lattice` grows from it a row at
//! a time, for as long as there are lines or changes of shade where the next row's edges should be. That
//! needs no border, and works for light lines and dark ones.

mod edge;
mod lattice;
mod placement;
mod seeds;

use imageproc::geometric_transformations::Projection;

use super::pyramid::{Point, Pyramid};
use lattice::{Lattice, Span};
pub use placement::Placement;

const MOST_SEEDS_A_ROUND: usize = 24;
/// Scores run from 0 to 1.
const LEAST_SCORE: f32 = 0.3;
const GOOD_SCORE: f32 = 0.55;
/// A lattice that goes on for this many cells both ways is no 9×9.
const TOO_MANY_CELLS: usize = 12;

#[derive(Default)]
pub struct Found {
    /// Likeliest first.
    pub nine_by_nine: Vec<Placement>,
    /// The columns and rows of the largest other grid.
    pub other_size: Option<(usize, usize)>,
}

pub fn grids(greys: &Pyramid) -> Found {
    let mut grown: Vec<Lattice> = Vec::new();
    let mut placements: Vec<Placement> = Vec::new();
    for seeds in seeds::rounds(greys) {
        let mut tries = 0;
        for seed in seeds {
            if grown.iter().any(|lattice| lattice.accounts_for(seed)) {
                continue;
            }
            if let Some(lattice) = Lattice::grow(greys, seed) {
                let (columns, rows) = lattice.size();
                if columns.min(rows) < TOO_MANY_CELLS {
                    placements.extend(Placement::best_in(greys, &lattice));
                }
                grown.push(lattice);
            }
            tries += 1;
            if tries == MOST_SEEDS_A_ROUND {
                break;
            }
        }
        let (width, height) = greys.size();
        let is_the_subject = |placement: &Placement| {
            placement.score > GOOD_SCORE
                && 9.0 * pitch(placement.projection) > 0.4 * width.min(height)
        };
        if placements.iter().any(is_the_subject) {
            break;
        }
    }
    // A page may also have yesterday's solution, in a smaller grid.
    let merit = |placement: &Placement| placement.score * pitch(placement.projection).sqrt();
    placements.retain(|placement| placement.score >= LEAST_SCORE);
    placements.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
    let mut found = Found { other_size: other_size(&grown), ..Found::default() };
    for placement in placements {
        if !found.nine_by_nine.iter().any(|better| better.is_much_like(&placement)) {
            found.nine_by_nine.push(placement);
        }
    }
    found
}

/// The grid whose lines are close to those of this projection, or else the projection as it is.
pub fn near(greys: &Pyramid, projection: Projection) -> Placement {
    let given = Placement::exactly(projection);
    let snapped = Placement::fitted(greys, projection, [Span { from: 0, to: 9 }; 2]);
    snapped
        .filter(|snapped| snapped.score >= LEAST_SCORE && snapped.is_much_like(&given))
        .unwrap_or(given)
}

fn other_size(grown: &[Lattice]) -> Option<(usize, usize)> {
    let side = |lattice: &&Lattice| lattice.size().0 as f32 * pitch(lattice.projection);
    let is_clear = |lattice: &&Lattice| lattice.strength > GOOD_SCORE;
    let largest =
        grown.iter().filter(is_clear).max_by(|one, other| side(one).total_cmp(&side(other)))?;
    Some(largest.size()).filter(|&size| size != (9, 9))
}

/// From a square of so many cells to these corners, if they go clockwise round a convex shape.
pub fn projection(corners: [Point; 4], cells: f32) -> Option<Projection> {
    let turns_right = |index: usize| {
        let [before, corner, after] = [0, 1, 2].map(|step| corners[(index + step) % 4]);
        (1.0..1e12).contains(&cross(before, corner, after))
    };
    let square = [(0.0, 0.0), (cells, 0.0), (cells, cells), (0.0, cells)];
    (0..4).all(turns_right).then(|| Projection::from_control_points(square, corners))?
}

/// The side of the first cell, in pixels.
pub fn pitch(projection: Projection) -> f32 {
    let [corner, across, down] =
        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)].map(|place| projection * place);
    cross(corner, across, down).abs().sqrt()
}

/// Twice the triangle's area, which is positive if it goes clockwise.
fn cross(first: Point, second: Point, third: Point) -> f32 {
    (second.0 - first.0) * (third.1 - first.1) - (second.1 - first.1) * (third.0 - first.0)
}

fn distance(one: Point, other: Point) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}
