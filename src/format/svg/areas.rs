//! Rules that cover an area: cages, regions and clones.

use super::canvas::{
    Canvas, DIRECTIONS, Ink, Pen, Point, UNIT, beside, centre, pen, point, square, top_left,
};
use crate::board::{Cell, CellSet};

pub const CAGE: Pen = pen(Ink::Text, 2).dashed("7 7");
pub const SUM: Pen = pen(Ink::Text, 3).dashed("0 8");

const INSET: i32 = 9;
/// Each cage that overlaps another is drawn this much further in.
const FURTHER_IN: i32 = 6;
const LABEL_SIZE: i32 = 28;
const FIGURE_WIDTH: i32 = 17;

/// The straight runs of an area's border, clockwise, `inset` inside it.
fn border(cells: CellSet, inset: i32) -> Vec<[Point; 2]> {
    let inside = |cell, direction| beside(cell, direction).filter(|&next| cells.contains(next));
    let mut runs = Vec::new();
    for outward in DIRECTIONS {
        let along = outward.turned();
        let is_on_border = |&cell: &Cell| inside(cell, outward).is_none();
        let next = |cell, way| inside(cell, way).filter(is_on_border);
        // At an inner corner the run goes past its last cell, and at an outer one it stops short.
        let end = |cell, way: Point| {
            let reach = if inside(cell, way).is_some() { inset } else { -inset };
            centre(cell) + outward * (UNIT / 2 - inset) + way * (UNIT / 2 + reach)
        };
        for first in cells.iter().filter(is_on_border) {
            if next(first, along * -1).is_none() {
                let run = std::iter::successors(Some(first), |&cell| next(cell, along));
                runs.push([end(first, along * -1), end(run.last().unwrap_or(first), along)]);
            }
        }
    }
    runs
}

fn path_of(runs: &[[Point; 2]]) -> String {
    runs.iter().map(|[from, to]| format!("M{from}L{to}")).collect()
}

pub fn outline(cells: CellSet, inset: i32) -> String {
    path_of(&border(cells, inset))
}

/// The outline tells it from another beside it, and shows it where there are no colours.
pub fn shaded(canvas: &mut Canvas, cells: CellSet, ink: Ink) {
    canvas.fill(&cells.iter().map(|cell| square(centre(cell), UNIT)).collect::<String>(), ink);
    canvas.stroke(&outline(cells, 4), pen(Ink::Pencil, 1));
}

/// The cages drawn so far, so that the next keeps clear of them.
#[derive(Default)]
pub struct Cages {
    /// The cells that are outlined at each depth.
    outlined: [CellSet; 3],
    labelled: CellSet,
}

impl Cages {
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        labels: &mut Canvas,
        cells: CellSet,
        label: &str,
        pen: Pen,
    ) {
        let depth = self.outlined.iter().position(|&taken| (taken & cells).is_empty()).unwrap_or(0);
        self.outlined[depth] = self.outlined[depth] | cells;
        let inset = INSET + FURTHER_IN * depth as i32;
        let mut runs = border(cells, inset);
        if let Some(cell) = (cells - self.labelled).first().or(cells.first())
            && !label.is_empty()
        {
            self.labelled.insert(cell);
            let width = FIGURE_WIDTH * label.chars().count() as i32;
            let middle = top_left(cell) + point(8 + width / 2, 19);
            labels.text(middle, LABEL_SIZE, Ink::Text, label);
            // The outline leaves a gap for the label.
            let corner = top_left(cell) + point(inset, inset);
            for [from, to] in &mut runs {
                if *from == corner {
                    from.x = (middle.x + width / 2 + 6).min(to.x);
                } else if *to == corner {
                    to.y = middle.y + 19;
                }
            }
        }
        canvas.stroke(&path_of(&runs), pen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_l_has_six_sides_that_meet_inside_its_cells() {
        let runs = border(
            [(0, 0), (1, 0), (1, 1)].map(|(r, c)| Cell::new(r, c)).into_iter().collect(),
            10,
        );
        let corners = [(10, 10), (90, 10), (90, 110), (190, 110), (190, 190), (10, 190), (10, 10)];
        assert_eq!(runs.len(), 6);
        for side in corners.map(|(x, y)| point(x, y)).windows(2) {
            assert!(runs.contains(&[side[0], side[1]]), "{side:?}");
        }
    }
}
