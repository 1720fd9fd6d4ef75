//! A chain's links as arrows from note to note: solid where strong, dashed where weak.

use std::fmt;

use yew::prelude::*;

use crate::app::play::{Advice, Stage};
use crate::board::{Candidate, Shape};
use crate::logic::drawing::ChainLink;

// Lengths are in cells.

/// The style sheet leaves this much free round a cell's notes.
const NOTES_MARGIN: f64 = 0.05;
/// An arrow stops this far short of each note.
const CLEARANCE: f64 = 0.165;
/// An arrow bends by this share of its length, so as not to run through other notes.
const BEND: f64 = 0.14;
const GREATEST_BEND: f64 = 0.43;
const BARB_LENGTH: f64 = 0.125;
const BARB_RADIANS: f64 = 0.46;

pub fn chain_links(advice: &Advice) -> Html {
    let Some((hint, Stage::Why)) = advice.hint() else { return html!() };
    let shape = hint.board.grid.shape();
    let between_cells = hint.drawing.links.iter().filter(|link| link.from.cell != link.to.cell);
    html!(<g class="links">{ for between_cells.map(|link| arrow(link, shape)) }</g>)
}

fn arrow(link: &ChainLink, shape: Shape) -> Html {
    let from = Point::of_note(link.from, shape);
    let to = Point::of_note(link.to, shape);
    let halfway = Point { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) };
    let bend = ((to.x - from.x).abs().max((to.y - from.y).abs()) * BEND).min(GREATEST_BEND);
    let control = halfway.moved(from.direction_of(to) + std::f64::consts::FRAC_PI_2, bend);

    let tail = from.moved(from.direction_of(control), CLEARANCE);
    let backwards = to.direction_of(control);
    let tip = to.moved(backwards, CLEARANCE);
    let left_barb = tip.moved(backwards - BARB_RADIANS, BARB_LENGTH);
    let right_barb = tip.moved(backwards + BARB_RADIANS, BARB_LENGTH);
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
    fn of_note(Candidate { cell, digit }: Candidate, shape: Shape) -> Self {
        let within_cell = |index: usize, count: usize| {
            NOTES_MARGIN + (1.0 - 2.0 * NOTES_MARGIN) * (index as f64 + 0.5) / count as f64
        };
        let across = shape.box_width();
        Self {
            x: cell.column() as f64 + within_cell(digit.index() % across, across),
            y: cell.row() as f64 + within_cell(digit.index() / across, shape.box_height()),
        }
    }

    /// In radians.
    fn direction_of(self, other: Self) -> f64 {
        (other.y - self.y).atan2(other.x - self.x)
    }

    fn moved(self, direction: f64, distance: f64) -> Self {
        Self { x: self.x + distance * direction.cos(), y: self.y + distance * direction.sin() }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} {:.3}", self.x, self.y)
    }
}
