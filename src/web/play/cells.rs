//! What each cell shows in the Play tab, and the links that are drawn over them.

use yew::prelude::*;

use crate::app::{Advice, Stage, State};
use crate::board::{Candidate, Cell, DigitSet, Pencilled, Shape};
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
            (Advice::Wrong(cells), _) if cells.contains(cell) => view.mark("wrong", "wrong"),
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
    if drawing.houses.iter().any(|&house| shape.cells_in(house).contains(cell)) {
        match stage {
            Stage::WhereToLook => view.mark("look-here", "look here"),
            Stage::Why => view.style("in-house"),
        }
    }
    if stage == Stage::WhereToLook {
        return;
    }
    (view.lit, view.struck) = (here(&drawing.pattern), here(&lesson.remove));
    if drawing.cells.contains(cell) {
        view.mark("pattern", "in the hint's pattern");
    }
    if !view.struck.is_empty() {
        view.mark("loses", &format!("loses {}", spelled(view.struck, alphabet)));
    }
    if let Some(Candidate { digit, .. }) = lesson.place.filter(|place| place.cell == cell) {
        view.ghost = Some(digit);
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

/// A chain's links as arcs from note to note: solid where strong, dashed where weak.
pub fn links(advice: &Advice) -> Html {
    let Some((lesson, Stage::Why)) = advice.lesson() else { return html!() };
    let shape = lesson.board.grid.shape();
    let path = |strong: bool| -> String {
        let links = lesson
            .drawing
            .links
            .iter()
            .filter(|link| link.2 == strong && link.0.cell != link.1.cell);
        links.map(|&(from, to, _)| arc(middle(from, shape), middle(to, shape))).collect()
    };
    html! {
        <g class="links" transform="scale(.01)">
            <path d={path(true)} />
            <path class="weak" d={path(false)} />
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

/// It stops short of both notes, and bends so as not to run through the others in their row.
fn arc([x0, y0]: [i32; 2], [x1, y1]: [i32; 2]) -> String {
    let length = ((x1 - x0).pow(2) + (y1 - y0).pow(2)).isqrt().max(1);
    let [dx, dy] = [x1 - x0, y1 - y0].map(|delta| delta * 15 / length);
    let bend = (length / 100).clamp(1, 3);
    let (x, y) = ((x0 + x1) / 2 - dy * bend, (y0 + y1) / 2 + dx * bend);
    format!("M{} {}Q{x} {y} {} {}", x0 + dx, y0 + dy, x1 - dx, y1 - dy)
}
