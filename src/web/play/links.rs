//! A chain's links as arrows from note to note: solid where strong, dashed where weak.

use yew::prelude::*;

use crate::app::{Advice, Stage};
use crate::board::{Candidate, Shape};
use crate::logic::drawing::ChainLink;

pub fn links(advice: &Advice) -> Html {
    let Some((lesson, Stage::Why)) = advice.lesson() else { return html!() };
    let shape = lesson.board.grid.shape();
    let links = lesson.drawing.links.iter().filter(|link| link.from.cell != link.to.cell);
    html! {
        <g class="links" transform="scale(.01)">
            for &ChainLink { from, to, is_strong } in links {
                { for arrow(middle(from, shape), middle(to, shape)).into_iter().zip([is_strong, true]).map(|(d, is_solid)| {
                    html!(<path class={if is_solid { "" } else { "weak" }} {d} />)
                }) }
            }
        </g>
    }
}

/// In hundredths of a cell. The style sheet spreads the notes over its middle nine tenths.
fn middle(Candidate { cell, digit }: Candidate, shape: Shape) -> [i32; 2] {
    let (across, down) = (shape.box_width(), shape.box_height());
    let at = |whole: usize, part: usize, parts: usize| {
        (whole * 100 + 5 + (90 * part + 45) / parts) as i32
    };
    [
        at(cell.column(), digit.index() % across, across),
        at(cell.row(), digit.index() / across, down),
    ]
}

/// A shaft and its head. It stops short of both notes, and bends so as not to run through others.
fn arrow([x0, y0]: [i32; 2], [x1, y1]: [i32; 2]) -> [String; 2] {
    let toward = |[x, y]: [i32; 2], reach: i32| {
        [x, y].map(|part| part * reach / (f64::from(x * x + y * y).sqrt() as i32).max(1))
    };
    let [across, along] =
        toward([x1 - x0, y1 - y0], (x1 - x0).abs().max((y1 - y0).abs()).min(300) / 7);
    let (x, y) = ((x0 + x1) / 2 - along, (y0 + y1) / 2 + across);
    let ([dx0, dy0], [dx1, dy1]) = (toward([x - x0, y - y0], 16), toward([x - x1, y - y1], 17));
    let (tip_x, tip_y, back_x, back_y) = (x1 + dx1, y1 + dy1, dx1 * 2 / 3, dy1 * 2 / 3);
    let barb = |side: i32| {
        format!("M{tip_x} {tip_y}l{} {}", back_x + side * back_y / 2, back_y - side * back_x / 2)
    };
    [format!("M{} {}Q{x} {y} {tip_x} {tip_y}", x0 + dx0, y0 + dy0), barb(1) + &barb(-1)]
}
