//! A block of cells that grows from a seed.

use std::ops::Range;

use imageproc::geometric_transformations::Projection;
use nalgebra::{SMatrix, SVector};

use super::super::pyramid::{Point, Pyramid};
use super::edge::{Edge, EdgeFinder};
use super::pitch;

const FEWEST_CELLS: usize = 4;
const MOST_CELLS: usize = 18;
/// A new row's edges must be this clear, and this clear beside those so far.
const LEAST_CLARITY: f32 = 0.27;
const LEAST_SHARE: f32 = 0.55;

/// The lines that bound a run of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub from: i32,
    pub to: i32,
}

impl Span {
    pub const WHOLE: Self = Self { from: 0, to: 9 };

    pub fn cells(self) -> Range<i32> {
        self.from..self.to
    }

    pub fn inner_lines(self) -> Range<i32> {
        self.from + 1..self.to
    }
}

pub struct Lattice {
    /// From cells to pixels.
    pub projection: Projection,
    /// Across, and down.
    pub spans: [Span; 2],
    /// The mean evidence of its edges.
    pub strength: f32,
}

impl Lattice {
    pub fn grow(greys: &Pyramid, seed: Projection) -> Option<Self> {
        let mut lattice =
            Self { projection: seed, spans: [Span { from: 0, to: 1 }; 2], strength: 0.0 };
        loop {
            let edges = edges_in(&EdgeFinder::new(greys, lattice.projection), lattice.spans);
            lattice.strength = mean(edges.iter().map(Edge::evidence));
            lattice.projection = refit(lattice.projection, &edges)?;
            if !lattice.add_rows(greys) {
                let (columns, rows) = lattice.size();
                return (columns.min(rows) >= FEWEST_CELLS).then_some(lattice);
            }
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.spans[0].cells().len(), self.spans[1].cells().len())
    }

    /// Whether this seed is one of its cells. In a large lattice, a part of one counts too.
    pub fn has(&self, seed: Projection) -> bool {
        let least_share = if self.size().0.min(self.size().1) >= 8 { 0.0 } else { 0.7 };
        self.covers(seed * (0.5, 0.5))
            && (least_share..1.4).contains(&(pitch(seed) / pitch(self.projection)))
    }

    pub fn covers(&self, point: Point) -> bool {
        let (x, y) = self.projection.invert() * point;
        let is_within =
            |span: Span, place: f32| (span.from as f32..span.to as f32).contains(&place);
        is_within(self.spans[0], x) && is_within(self.spans[1], y)
    }

    /// Adds a row on each side that has one, and says whether any had.
    fn add_rows(&mut self, greys: &Pyramid) -> bool {
        let finder = EdgeFinder::new(greys, self.projection);
        let before = self.spans;
        for axis in [0, 1] {
            let (Span { from, to }, other) = (self.spans[axis], self.spans[1 - axis]);
            // The lines that run on into the row tell most, as a grid may have no border.
            let is_row = |cell: i32| {
                let lines = other.from..=other.to;
                let clarity = mean(lines.map(|line| finder.edge(1 - axis, line, cell).evidence()));
                before[axis].cells().len() < MOST_CELLS
                    && clarity > LEAST_CLARITY.max(LEAST_SHARE * self.strength)
            };
            self.spans[axis] =
                Span { from: from - i32::from(is_row(from - 1)), to: to + i32::from(is_row(to)) };
        }
        self.spans != before
    }
}

pub fn edges_in(finder: &EdgeFinder, spans: [Span; 2]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for axis in [0, 1] {
        for line in spans[axis].from..=spans[axis].to {
            edges.extend(spans[1 - axis].cells().map(|along| finder.edge(axis, line, along)));
        }
    }
    edges
}

/// The projection that best puts each line through its edges, by reweighted least squares.
///
/// The unknowns are a small correction `[a, b, c, d, e, f, g, h]`, which takes the place `(x, y)` where an
/// edge was seen to `(x + ax + by + c, y + dx + ey + f) / (1 + gx + hy)`.
pub fn refit(projection: Projection, edges: &[Edge]) -> Option<Projection> {
    /// These keep the correction small where few edges speak for it. Perspective is held hardest.
    const STIFFNESS: [f32; 8] = [0.05, 0.3, 0.02, 0.3, 0.05, 0.02, 8.0, 8.0];
    const USUAL_ERROR: f32 = 0.07;

    let mut correction = SVector::<f32, 8>::zeros();
    for _ in 0..4 {
        let mut normal = SMatrix::<f32, 8, 8>::from_diagonal(&STIFFNESS.into());
        let mut target = SVector::<f32, 8>::zeros();
        for edge in edges {
            let ((x, y), line) = (edge.seen_at(), edge.line as f32);
            let terms = SVector::from(match edge.axis {
                0 => [x, y, 1.0, 0.0, 0.0, 0.0, -line * x, -line * y],
                _ => [0.0, 0.0, 0.0, x, y, 1.0, -line * x, -line * y],
            });
            let error = terms.dot(&correction) + edge.offset;
            let weight = edge.clarity.powi(2) / (1.0 + (error / USUAL_ERROR).powi(2));
            normal += terms * terms.transpose() * weight;
            target -= terms * edge.offset * weight;
        }
        correction = normal.cholesky()?.solve(&target);
    }
    let [a, b, c, d, e, f, g, h]: [f32; 8] = correction.into();
    let correction = Projection::from_matrix([1.0 + a, b, c, d, 1.0 + e, f, g, h, 1.0])?;
    Some(correction.invert().and_then(projection))
}

pub fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}
