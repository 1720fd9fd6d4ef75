//! Where a 9×9 grid lies.

use imageproc::geometric_transformations::Projection;

use super::super::pyramid::{Point, Pyramid};
use super::edge::{Edge, EdgeFinder};
use super::lattice::{Lattice, Span, edges_in, mean, refit};

#[derive(Clone)]
pub struct Placement {
    /// From cells to pixels, with the grid's top left at the origin.
    pub projection: Projection,
    /// How far each cell is from its place, in cells, because paper bends.
    shifts: [Point; 81],
    pub score: f32,
}

impl Placement {
    pub fn exactly(projection: Projection) -> Self {
        Self { projection, shifts: [(0.0, 0.0); 81], score: 0.0 }
    }

    /// A lattice may have stopped short at a glare, or run on into a keypad.
    pub fn best_in(greys: &Pyramid, lattice: &Lattice) -> Option<Self> {
        let around = lattice
            .spans
            .map(|Span { from, to }| Span { from: from.min(to - 9) - 1, to: to.max(from + 9) + 1 });
        let edges = edges_in(&EdgeFinder::new(greys, lattice.projection), around);
        let windows =
            |span: Span| (span.from..=span.to - 9).map(|from| Span { from, to: from + 9 });
        let all = windows(around[0])
            .flat_map(|across| windows(around[1]).map(move |down| [across, down]));
        let scored = all.map(|spans| (score(greys, lattice.projection, &edges, spans), spans));
        let (_, spans) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Self::fitted(greys, lattice.projection, spans)
    }

    pub fn fitted(
        greys: &Pyramid,
        projection: Projection,
        [across, down]: [Span; 2],
    ) -> Option<Self> {
        let spans = [Span { from: 0, to: 9 }; 2];
        let mut projection =
            Projection::translate(across.from as f32, down.from as f32).and_then(projection);
        let mut edges = edges_in(&EdgeFinder::new(greys, projection), spans);
        for _ in 0..2 {
            projection = refit(projection, &edges)?;
            edges = edges_in(&EdgeFinder::new(greys, projection), spans);
        }
        let shifts = std::array::from_fn(|cell| shift(&edges, middle(cell)));
        Some(Self { projection, shifts, score: score(greys, projection, &edges, spans) })
    }

    /// A point of a cell, given in cells from its middle. Cells are counted in reading order.
    pub fn point(&self, cell: usize, (right, down): Point) -> Point {
        let ((x, y), shift) = (middle(cell), self.shifts[cell]);
        self.projection * (x + shift.0 + right, y + shift.1 + down)
    }

    pub fn corners(&self) -> [Point; 4] {
        [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)].map(|corner| self.projection * corner)
    }

    /// The same grid, with what was its top right corner as its top left.
    pub fn turned(&self) -> Self {
        let turn = Projection::rotate(std::f32::consts::FRAC_PI_2)
            .and_then(Projection::translate(9.0, 0.0));
        let shifts = std::array::from_fn(|cell| {
            let (right, down) = self.shifts[Self::before_turn(cell)];
            (down, -right)
        });
        Self { projection: turn.and_then(self.projection), shifts, score: self.score }
    }

    /// The cell that a turn brings to this place.
    pub fn before_turn(cell: usize) -> usize {
        cell % 9 * 9 + (8 - cell / 9)
    }

    pub fn is_much_like(&self, other: &Self) -> bool {
        let near = |corner: Point| {
            let (x, y) = self.projection.invert() * corner;
            [x, y].iter().all(|place| place.abs().min((place - 9.0).abs()) < 0.6)
        };
        other.corners().into_iter().all(near)
    }
}

fn middle(cell: usize) -> Point {
    ((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5)
}

/// How much the cells within these spans look like a Sudoku.
fn score(greys: &Pyramid, projection: Projection, edges: &[Edge], spans: [Span; 2]) -> f32 {
    let (mut inner, mut border) = (0.0, 0.0);
    let mut depths = [[0.0; 2]; 2];
    for edge in edges.iter().filter(|edge| spans[1 - edge.axis].cells().contains(&edge.along)) {
        let span = spans[edge.axis];
        if span.inner_lines().contains(&edge.line) {
            inner += edge.evidence() / 144.0;
            depths[edge.axis][usize::from((edge.line - span.from) % 3 == 0)] += edge.depth;
        } else if edge.line == span.from || edge.line == span.to {
            border += edge.evidence() / 36.0;
        }
    }
    // There are three thin lines to each thick one.
    let boxes = mean(
        depths.into_iter().map(|[thin, thick]| (3.0 * thick - thin) / (3.0 * thick + thin + 1.0)),
    );
    let is_in_view = |(x, y): (i32, i32), inwards: Point| {
        greys.contains(projection * (x as f32 + inwards.0, y as f32 + inwards.1))
    };
    let [across, down] = spans;
    let corners_in_view = [
        is_in_view((across.from, down.from), (0.5, 0.5)),
        is_in_view((across.to, down.from), (-0.5, 0.5)),
        is_in_view((across.to, down.to), (-0.5, -0.5)),
        is_in_view((across.from, down.to), (0.5, -0.5)),
    ];
    let corners_lost = corners_in_view.iter().filter(|&&is_in_view| !is_in_view).count();
    0.9 * inner + 0.1 * border + 0.2 * boxes - 0.05 * corners_lost as f32
}

/// The mean offset of the edges round a point.
fn shift(edges: &[Edge], (x, y): Point) -> Point {
    let mut sums = [(0.0, 0.3); 2];
    for edge in edges {
        let seen = edge.seen_at();
        let weight =
            edge.clarity.powi(2) * (-((seen.0 - x).powi(2) + (seen.1 - y).powi(2)) / 2.0).exp();
        sums[edge.axis].0 += weight * edge.offset;
        sums[edge.axis].1 += weight;
    }
    (sums[0].0 / sums[0].1, sums[1].0 / sums[1].1)
}
