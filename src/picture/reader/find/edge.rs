//! Looking for one side of one cell, near where it should be.

use imageproc::geometric_transformations::Projection;

use super::super::pyramid::{Level, Point, Pyramid};
use super::bend::Bend;
use super::pitch;

/// The greys across an edge are sampled this far apart, in cells.
const STEP: f32 = 0.04;
/// In steps: how far from its place an edge is looked for, and from a line's middle to the ground.
const REACH: usize = 6;
const FLANK: usize = 6;
/// The flanks that are tried, for a line and for a wide gap, with their weights.
const FLANKS: [(usize, f32); 2] = [(3, 1.0), (FLANK, 0.8)];
const SAMPLES: usize = 2 * (REACH + FLANK) + 1;
/// A line must show in each of these stretches, as a digit's stroke does not.
const STRETCHES: [[f32; 2]; 4] = [[0.14, 0.24], [0.35, 0.45], [0.55, 0.65], [0.76, 0.86]];
/// In grey levels. A line this deep counts for half.
const FAINT: f32 = 1.5;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// 0 if it is between two columns, and 1 if it is between two rows.
    pub axis: usize,
    pub line: i32,
    /// The cell that it runs beside.
    pub along: i32,
    /// From its place to where it was seen, in cells.
    pub offset: f32,
    /// In grey levels.
    pub depth: f32,
    /// From 0 to 1.
    pub clarity: f32,
}

impl Edge {
    /// Its clarity, less as it is further from its place.
    pub fn evidence(&self) -> f32 {
        self.clarity * nearness(self.offset, 0.11)
    }

    /// Where its middle was seen, in cells.
    pub fn seen_at(&self) -> Point {
        on_axis(self.axis, self.line as f32 + self.offset, self.along as f32 + 0.5)
    }
}

pub struct EdgeFinder<'a> {
    greys: &'a Pyramid,
    level: &'a Level,
    projection: Projection,
    bend: &'a Bend,
}

impl<'a> EdgeFinder<'a> {
    pub fn new(greys: &'a Pyramid, projection: Projection) -> Self {
        Self {
            greys,
            level: greys.level_for(pitch(projection), 22.0),
            projection,
            bend: &Bend::FLAT,
        }
    }

    pub fn bent(self, bend: &'a Bend) -> Self {
        Self { bend, ..self }
    }

    pub fn edge(&self, axis: usize, line: i32, along: i32) -> Edge {
        let point = |across: f32, further: f32| {
            self.projection
                * self.bend.apply(on_axis(axis, line as f32 + across, along as f32 + further))
        };
        let mut best = Edge { axis, line, along, offset: 0.0, depth: 0.0, clarity: 0.0 };
        let (middle, beside) = (point(0.0, 0.5), point(STEP, 0.5));
        if !self.greys.contains(middle) {
            return best;
        }
        let step = (beside.0 - middle.0, beside.1 - middle.1);
        let profiles = STRETCHES.map(|stretch| {
            let starts = stretch.map(|further| point(0.0, further));
            std::array::from_fn::<f32, SAMPLES, _>(|index| {
                let steps = index as f32 - (REACH + FLANK) as f32;
                let grey =
                    |(x, y): Point| self.level.grey((x + steps * step.0, y + steps * step.1));
                (grey(starts[0]) + grey(starts[1])) / 2.0
            })
        });
        let mut best_merit = 0.0;
        let places = (FLANK..SAMPLES - FLANK).flat_map(|index| FLANKS.map(|flank| (index, flank)));
        for (index, (flank, weight)) in places {
            let dips = profiles.map(|greys| {
                weight * ((greys[index - flank] + greys[index + flank]) / 2.0 - greys[index])
            });
            let (depth, unevenness) = depth(dips);
            let offset = (index as f32 - (REACH + FLANK) as f32) * STEP;
            let merit = depth * nearness(offset, 0.13);
            if merit > best_merit {
                best_merit = merit;
                let clarity = depth / (depth + FAINT + 0.4 * unevenness);
                best = Edge { offset, depth, clarity, ..best };
            }
        }
        best
    }
}

/// How deep a dark or a light line is in all its stretches, and how much that varies. It may miss the
/// first or the last, at a cost, as tiles have gaps.
fn depth(dips: [f32; 4]) -> (f32, f32) {
    let of = |dips: &[f32]| {
        let lowest = dips.iter().copied().fold(f32::MAX, f32::min);
        let highest = dips.iter().copied().fold(f32::MIN, f32::max);
        (lowest.max(-highest), highest - lowest)
    };
    let partial = [&dips[1..], &dips[..3]].map(|dips| {
        let (depth, unevenness) = of(dips);
        (0.4 * depth, unevenness + 0.4 * depth)
    });
    partial.into_iter().fold(of(&dips), |best, other| if other.0 > best.0 { other } else { best })
}

pub fn on_axis(axis: usize, across: f32, along: f32) -> Point {
    if axis == 0 { (across, along) } else { (along, across) }
}

fn nearness(offset: f32, spread: f32) -> f32 {
    (-0.5 * (offset / spread).powi(2)).exp()
}
