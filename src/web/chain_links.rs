//! A chain's links as arrows from note to note: solid where strong, dashed where weak.

use std::fmt;

use yew::prelude::*;

use crate::board::{Candidate, CellSet, Shape};
use crate::job::ExplainedHint;
use crate::logic::drawing::ChainLink;
use crate::rules::Rules;
use crate::web::board::caged_cells;

// Lengths are in cells.

/// The style sheet leaves this much free round a cell's notes: left, right, top and bottom.
const NOTES_MARGINS: [f64; 4] = [0.05; 4];
const MARGINS_IN_A_CAGE: [f64; 4] = [0.13, 0.13, 0.29, 0.11];
/// An arrow stops this far short of each note.
const CLEARANCE: f64 = 0.165;
/// An arrow bends by this share of its length, so as not to run through other notes.
const BEND: f64 = 0.14;
const GREATEST_BEND: f64 = 0.43;
/// A barb ends this far back from the tip, and this far to one side.
const BARB_LENGTH: f64 = 0.112;
const BARB_WIDTH: f64 = 0.055;

pub fn chain_links(hint: &ExplainedHint, rules: &Rules) -> Html {
    let shape = hint.board.grid.shape();
    let caged = caged_cells(rules, shape);
    let between_cells = hint.drawing.links.iter().filter(|link| link.from.cell != link.to.cell);
    html!(<g class="links">{ for between_cells.map(|link| arrow(link, shape, caged)) }</g>)
}

fn arrow(link: &ChainLink, shape: Shape, caged: CellSet) -> Html {
    let from = Point::of_note(link.from, shape, caged);
    let to = Point::of_note(link.to, shape, caged);
    let halfway = Point { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) };
    let bend = ((to.x - from.x).abs().max((to.y - from.y).abs()) * BEND).min(GREATEST_BEND);
    let control = halfway.moved(from.direction_of(to).turned(), bend);

    let tail = from.moved(from.direction_of(control), CLEARANCE);
    let backwards = to.direction_of(control);
    let tip = to.moved(backwards, CLEARANCE);
    let barb = |aside| tip.moved(backwards, BARB_LENGTH).moved(backwards.turned(), aside);
    let left_barb = barb(-BARB_WIDTH);
    let right_barb = barb(BARB_WIDTH);
    html! {
        <>
            <path class={(!link.is_strong).then_some("weak")} d={format!("M{tail}Q{control} {tip}")} />
            <path d={format!("M{tip}L{left_barb}M{tip}L{right_barb}")} />
        </>
    }
}

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn of_note(Candidate { cell, digit }: Candidate, shape: Shape, caged: CellSet) -> Self {
        let [left, right, top, bottom] =
            if caged.contains(cell) { MARGINS_IN_A_CAGE } else { NOTES_MARGINS };
        let share = |index: usize, count: usize| (index as f64 + 0.5) / count as f64;
        let across = shape.box_width();
        Self {
            x: cell.column() as f64
                + left
                + (1.0 - left - right) * share(digit.index() % across, across),
            y: cell.row() as f64
                + top
                + (1.0 - top - bottom) * share(digit.index() / across, shape.box_height()),
        }
    }

    /// As a vector of length 1.
    fn direction_of(self, other: Self) -> Self {
        let x = other.x - self.x;
        let y = other.y - self.y;
        let length = (x * x + y * y).sqrt();
        Self { x: x / length, y: y / length }
    }

    /// By a right angle.
    fn turned(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    fn moved(self, direction: Self, distance: f64) -> Self {
        Self { x: self.x + distance * direction.x, y: self.y + distance * direction.y }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} {:.3}", self.x, self.y)
    }
}
