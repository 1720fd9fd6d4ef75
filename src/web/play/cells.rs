//! What each cell shows in the Play tab, and the links that are drawn over them.

use yew::prelude::*;

use crate::app::{Advice, Stage, State};
use crate::board::{Candidate, Cell, DigitSet, House, Pencilled, Shape};
use crate::format::Alphabet;
use crate::job::Lesson;
use crate::web::board::CellView;

pub fn views(state: &State, own: &Pencilled) -> Vec<CellView> {
    let (lesson, shape, alphabet) =
        (state.advice.lesson(), own.grid.shape(), state.sheet().alphabet);
    let board = match lesson {
        Some((lesson, _))
            if lesson.drawing.needs_candidates || matches!(state.advice, Advice::Path(..)) =>
        {
            &lesson.board
        }
        _ => own,
    };
    let only_cell = state.pen.selection.exactly().map(|[cell]| cell).filter(|_| lesson.is_none());
    let followed = state.pen.held.flatten().or(only_cell.and_then(|cell| board.grid.digit(cell)));

    let view = |cell: Cell| {
        let mut view = CellView::of_clues(state.grid(), cell, board.grid.digit(cell));
        view.candidates = board.notes(cell);
        if state.grid().digit(cell).is_none() && view.digit.is_some() {
            view.tell("entry");
        }
        if !view.candidates.is_empty() {
            view.tell(&format!("notes {}", spelled(view.candidates, alphabet)));
        }
        if view.digit.is_some_and(|digit| board.grid.clash_at(cell, digit).is_some())
            && state.finding.clash.is_none()
        {
            view.mark("clash", "clash");
        }
        match (&state.advice, lesson) {
            (_, Some((lesson, stage))) => teach(&mut view, cell, lesson, stage, alphabet),
            (Advice::Wrong { cells, .. }, _) if cells.contains(cell) => view.mark("wrong", "wrong"),
            (Advice::Lost(cells), _) if cells.contains(cell) => {
                view.mark("doubtful", "true digit missing")
            }
            _ if followed.is_some() && view.digit == followed => view.style("same-digit"),
            _ => {
                view.lit = view.candidates & followed.into_iter().collect();
                if only_cell.is_some_and(|selected| shape.share_a_house(selected, cell)) {
                    view.style("in-house");
                }
            }
        }
        view
    };
    shape.cells().map(view).collect()
}

fn teach(view: &mut CellView, cell: Cell, lesson: &Lesson, stage: Stage, alphabet: Alphabet) {
    let (drawing, shape) = (&lesson.drawing, lesson.board.grid.shape());
    let here = |candidates: &[Candidate]| -> DigitSet {
        candidates
            .iter()
            .filter(|candidate| candidate.cell == cell)
            .map(|candidate| candidate.digit)
            .collect()
    };
    let is_in = |houses: &[House]| houses.iter().any(|&house| shape.cells_in(house).contains(cell));
    if stage == Stage::WhereToLook {
        if is_in(&drawing.houses) {
            view.mark("look-here", "look here");
        }
        return;
    }
    if is_in(&drawing.grounds) {
        view.style("look-here");
    }
    let falsified: Vec<Candidate> =
        drawing.links.iter().filter(|link| link.2).map(|link| link.0).collect();
    (view.struck, view.ringed) = (here(&lesson.remove), here(&falsified));
    view.lit = here(&drawing.pattern) - view.struck - view.ringed;
    if drawing.cells.contains(cell) {
        view.mark("pattern", "in the hint's pattern");
    }
    if !view.struck.is_empty() {
        view.mark("loses", &format!("loses {}", spelled(view.struck, alphabet)));
    }
    if let Some(Candidate { digit, .. }) = lesson.place.filter(|place| place.cell == cell) {
        view.ghost = Some(digit).filter(|_| view.lit.is_empty());
        view.mark("gains", &format!("must be {}", alphabet.symbol(digit)));
    }
    if let Some(step) = drawing.trial.iter().position(|tried| tried.cell == cell) {
        let digit = drawing.trial[step].digit;
        (view.ghost, view.corner) = (Some(digit), Some((step + 1).to_string()));
        view.mark("pattern", &format!("would be {}", alphabet.symbol(digit)));
    } else if drawing.stuck.contains(cell) {
        view.cross = true;
        view.mark("loses", "dead end");
    }
}

fn spelled(digits: DigitSet, alphabet: Alphabet) -> String {
    digits.iter().map(|digit| alphabet.symbol(digit)).collect::<Vec<_>>().join(" ")
}

/// A chain's links as arrows from note to note: solid where strong, dashed where weak.
pub fn links(advice: &Advice) -> Html {
    let Some((lesson, Stage::Why)) = advice.lesson() else { return html!() };
    let shape = lesson.board.grid.shape();
    let links = lesson.drawing.links.iter().filter(|link| link.0.cell != link.1.cell);
    html! {
        <g class="links" transform="scale(.01)">
            for &(from, to, is_strong) in links {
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
