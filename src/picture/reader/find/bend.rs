//! How a grid departs from a flat one, because paper curls.

use super::super::pyramid::Point;
use super::edge::Edge;

/// How far an edge has a say in a crossing's place, in cells.
const REACH: f32 = 0.8;
/// The weight of leaving a crossing where it is.
const STIFFNESS: f32 = 0.25;

/// For each crossing of two lines, by row and column: how far it is from its place, in cells.
#[derive(Clone)]
pub struct Bend([[Point; 10]; 10]);

impl Bend {
    pub const FLAT: Self = Self([[(0.0, 0.0); 10]; 10]);

    pub fn apply(&self, (x, y): Point) -> Point {
        let between = |place: f32| {
            let place = place.clamp(0.0, 8.999);
            (place as usize, place - (place as usize) as f32)
        };
        let ((column, across), (row, down)) = (between(x), between(y));
        let in_row = |row: usize| mix(self.0[row][column], self.0[row][column + 1], across);
        let shift = mix(in_row(row), in_row(row + 1), down);
        (x + shift.0, y + shift.1)
    }

    /// Bent further, towards edges that were looked for with this bend.
    pub fn towards(&self, edges: &[Edge]) -> Self {
        let place = |edge: &Edge| {
            let seen = edge.seen_at();
            let (bent, axis) = (self.apply(seen), edge.axis);
            (seen, axis, [bent.0, bent.1][axis] - edge.line as f32, edge.clarity.powi(3))
        };
        let seen = Vec::from_iter(edges.iter().map(place));
        Self::of(|row, column| {
            let now = self.0[row][column];
            let mut sums = [now.0, now.1].map(|shift| (STIFFNESS * shift, STIFFNESS));
            for &((x, y), axis, shift, weight) in &seen {
                let squared = (x - column as f32).powi(2) + (y - row as f32).powi(2);
                if squared < (3.0 * REACH).powi(2) {
                    let weight = weight * (-0.5 * squared / REACH.powi(2)).exp();
                    sums[axis] = (sums[axis].0 + weight * shift, sums[axis].1 + weight);
                }
            }
            (sums[0].0 / sums[0].1, sums[1].0 / sums[1].1)
        })
    }

    /// With what was its top right corner as its top left.
    pub fn turned(&self) -> Self {
        Self::of(|row, column| {
            let (right, down) = self.0[column][9 - row];
            (down, -right)
        })
    }

    fn of(shift: impl Fn(usize, usize) -> Point) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| shift(row, column))))
    }
}

fn mix(one: Point, other: Point, share: f32) -> Point {
    (one.0 + (other.0 - one.0) * share, one.1 + (other.1 - one.1) * share)
}
