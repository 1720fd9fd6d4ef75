//! Where a 9×9 grid lies.

use imageproc::geometric_transformations::Projection;

use super::super::pyramid::{Point, Pyramid};
use super::bend::Bend;
use super::edge::{Edge, EdgeFinder};
use super::lattice::{Span, edges_in, mean, refit};

const CLOSE_SCORE: f32 = 0.06;

#[derive(Clone)]
pub struct Placement {
    /// From cells to pixels, with the grid's top left at the origin.
    pub projection: Projection,
    bend: Bend,
    pub score: f32,
}

impl Placement {
    pub fn exactly(projection: Projection) -> Self {
        Self { projection, bend: Bend::FLAT, score: 0.0 }
    }

    /// The best 9×9 that overlaps these cells, and a close second. A lattice may have stopped short at a
    /// glare, or run on into a keypad.
    pub fn best_near(greys: &Pyramid, projection: Projection, spans: [Span; 2]) -> Vec<Self> {
        let around = spans
            .map(|Span { from, to }| Span { from: from.min(to - 9) - 1, to: to.max(from + 9) + 1 });
        let edges = edges_in(&EdgeFinder::new(greys, projection), around);
        let windows =
            |span: Span| (span.from..=span.to - 9).map(|from| Span { from, to: from + 9 });
        let all = windows(around[0])
            .flat_map(|across| windows(around[1]).map(move |down| [across, down]));
        let mut scored =
            Vec::from_iter(all.map(|spans| (score(greys, projection, &edges, spans), spans)));
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        let close = scored.iter().take(2).filter(|window| window.0 > scored[0].0 - CLOSE_SCORE);
        close.filter_map(|&(_, spans)| Self::fitted(greys, projection, spans)).collect()
    }

    pub fn fitted(
        greys: &Pyramid,
        projection: Projection,
        [across, down]: [Span; 2],
    ) -> Option<Self> {
        let spans = [Span::WHOLE; 2];
        let mut projection =
            Projection::translate(across.from as f32, down.from as f32).and_then(projection);
        let mut edges = edges_in(&EdgeFinder::new(greys, projection), spans);
        for _ in 0..2 {
            projection = refit(projection, &edges)?;
            edges = edges_in(&EdgeFinder::new(greys, projection), spans);
        }
        Some(Self { projection, bend: Bend::FLAT, score: score(greys, projection, &edges, spans) })
    }

    /// Each round reaches a little further along a curl.
    pub fn following_its_lines(mut self, greys: &Pyramid) -> Self {
        for _ in 0..4 {
            let finder = EdgeFinder::new(greys, self.projection).bent(&self.bend);
            self.bend = self.bend.towards(&edges_in(&finder, [Span::WHOLE; 2]));
        }
        self
    }

    /// A point of a cell, given in cells from its middle. Cells are counted in reading order.
    pub fn point(&self, cell: usize, (right, down): Point) -> Point {
        let (x, y) = ((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5);
        self.projection * self.bend.apply((x + right, y + down))
    }

    pub fn corners(&self) -> [Point; 4] {
        [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)].map(|corner| self.projection * corner)
    }

    /// The same grid, with what was its top right corner as its top left.
    pub fn turned(&self) -> Self {
        let turn = Projection::rotate(std::f32::consts::FRAC_PI_2)
            .and_then(Projection::translate(9.0, 0.0));
        Self {
            projection: turn.and_then(self.projection),
            bend: self.bend.turned(),
            score: self.score,
        }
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

/// How much the cells within these spans look like a Sudoku.
fn score(greys: &Pyramid, projection: Projection, edges: &[Edge], spans: [Span; 2]) -> f32 {
    let (mut inner, mut border) = (0.0, 0.0);
    let mut depths = [[0.0; 2]; 2];
    let mut in_rows = [[0.0; 9]; 2];
    for edge in edges.iter().filter(|edge| spans[1 - edge.axis].cells().contains(&edge.along)) {
        let span = spans[edge.axis];
        if span.inner_lines().contains(&edge.line) {
            inner += edge.evidence() / 144.0;
            in_rows[edge.axis][(edge.along - spans[1 - edge.axis].from) as usize] +=
                edge.evidence() / 8.0;
            depths[edge.axis][usize::from((edge.line - span.from) % 3 == 0)] += edge.depth;
        } else if edge.line == span.from || edge.line == span.to {
            border += edge.evidence() / 36.0;
        }
    }
    // A glare may hide one row's lines. With more gone, it is a smaller grid.
    let lacks_rows = |rows: &[f32; 9]| rows.iter().filter(|&&row| row < 0.4 * inner).count() > 1;
    if in_rows.iter().any(lacks_rows) {
        inner /= 4.0;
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
