//! Finding the grid.
//!
//! Any smooth four-sided patch may be a cell or a box: it is a *seed*. A `Lattice` grows from it a row at
//! a time, for as long as there are lines or changes of shade where the next row's edges should be. That
//! needs no border, and works for light lines and dark ones. If no clear 9×9 grows, `upright` has a try.

mod bend;
mod edge;
mod lattice;
mod placement;
mod seeds;
mod upright;

use imageproc::geometric_transformations::Projection;

use super::pyramid::{Point, Pyramid};
use lattice::{Lattice, Span};
pub use placement::Placement;

const MOST_SEEDS_A_ROUND: usize = 24;
/// Scores run from 0 to 1.
const LEAST_SCORE: f32 = 0.3;
const GOOD_SCORE: f32 = 0.55;
const MOST_GRIDS: usize = 3;
/// Of the likeliest grid's merit.
const LEAST_SHARE_OF_BEST: f32 = 0.75;
/// A lattice that goes on for this many cells both ways is no 9×9.
const TOO_MANY_CELLS: usize = 12;

pub struct Found {
    /// Likeliest first.
    pub candidates: Vec<Candidate>,
    /// The columns and rows of the largest other grid.
    pub other_size: Option<(usize, usize)>,
}

pub struct Candidate {
    pub placement: Placement,
    /// It may be a part of a 16×16, or be a real 9×9 that is in line with a crossword.
    pub is_in_another_grid: bool,
}

pub fn grids(greys: &Pyramid) -> Found {
    let mut grown: Vec<Lattice> = Vec::new();
    let mut placements: Vec<Placement> = Vec::new();
    let (width, height) = greys.size();
    let is_the_subject = |lattice: &Lattice| {
        lattice.size() == (9, 9)
            && lattice.strength > GOOD_SCORE
            && 9.0 * pitch(lattice.projection) > 0.4 * width.min(height)
    };
    for seeds in seeds::rounds(greys) {
        let mut tries = 0;
        for seed in seeds {
            // A lattice that stopped short gets a second chance.
            let claim = |lattice: &Lattice| if lattice.size() == (9, 9) { 2 } else { 1 };
            if grown.iter().filter(|lattice| lattice.has(seed)).map(claim).sum::<u32>() >= 2 {
                continue;
            }
            if let Some(lattice) = Lattice::grow(greys, seed) {
                placements.extend(Placement::best_near(greys, lattice.projection, lattice.spans));
                grown.push(lattice);
            }
            tries += 1;
            if tries == MOST_SEEDS_A_ROUND {
                break;
            }
        }
        if grown.iter().any(is_the_subject) {
            break;
        }
    }
    if !grown.iter().any(is_the_subject) {
        for projection in upright::grids(greys) {
            placements.extend(Placement::best_near(greys, projection, [Span::WHOLE; 2]));
        }
    }
    placements.retain(|placement| placement.score >= LEAST_SCORE);
    // A page may also have yesterday's solution, in a smaller grid.
    let merit = |placement: &Placement| placement.score * pitch(placement.projection).sqrt();
    placements.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
    let mut nine_by_nine: Vec<Placement> = Vec::new();
    let least = placements.first().map_or(0.0, merit) * LEAST_SHARE_OF_BEST;
    for placement in placements.into_iter().filter(|placement| merit(placement) >= least) {
        if nine_by_nine.len() < MOST_GRIDS
            && !nine_by_nine.iter().any(|better| better.is_much_like(&placement))
        {
            nine_by_nine.push(placement.following_its_lines(greys));
        }
    }
    let candidate = |placement: Placement| Candidate {
        is_in_another_grid: grown.iter().any(|lattice| is_part_of(&placement, lattice)),
        placement,
    };
    let candidates = nine_by_nine.into_iter().map(candidate).collect();
    Found { candidates, other_size: other_size(&grown) }
}

/// The grid whose lines are close to those of this projection, or else the projection as it is.
pub fn near(greys: &Pyramid, projection: Projection) -> Placement {
    let given = Placement::exactly(projection);
    let snapped = Placement::fitted(greys, projection, [Span::WHOLE; 2]);
    snapped
        .filter(|snapped| snapped.score >= LEAST_SCORE && snapped.is_much_like(&given))
        .map_or(given, |snapped| snapped.following_its_lines(greys))
}

/// Whether a clear grid of another size could explain what was taken for a 9×9.
fn is_part_of(placement: &Placement, lattice: &Lattice) -> bool {
    let is_finer = pitch(placement.projection) < 0.75 * pitch(lattice.projection);
    let is_too_large = lattice.size().0.min(lattice.size().1) >= TOO_MANY_CELLS;
    let is_clearer = lattice.strength > placement.score + 0.15;
    lattice.covers(placement.projection * (4.5, 4.5))
        && (is_finer && is_clearer || is_too_large && lattice.strength > GOOD_SCORE)
}

fn other_size(grown: &[Lattice]) -> Option<(usize, usize)> {
    let merit = |lattice: &&Lattice| {
        let (columns, rows) = lattice.size();
        lattice.strength * columns.min(rows) as f32 * pitch(lattice.projection)
    };
    let clear = grown.iter().filter(|lattice| lattice.strength > GOOD_SCORE);
    let largest = clear.max_by(|one, other| merit(one).total_cmp(&merit(other)))?;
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
