//! What each cell shows in the Play tab.

use crate::app::{Advice, Stage, State};
use crate::board::{Candidate, Cell, DigitSet, House, Pencilled};
use crate::format::Alphabet;
use crate::job::Lesson;
use crate::web::board::CellView;
use crate::words::page::spaced;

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
            view.tell(&format!("notes {}", spaced(view.candidates, alphabet)));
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
        if is_in(&drawing.where_to_look) {
            view.mark("look-here", "look here");
        }
        return;
    }
    if is_in(&drawing.houses) {
        view.style("look-here");
    }
    let falsified: Vec<Candidate> =
        drawing.links.iter().filter(|link| link.is_strong).map(|link| link.from).collect();
    (view.struck, view.ringed) = (here(&lesson.remove), here(&falsified));
    view.lit = here(&drawing.pattern) - view.struck - view.ringed;
    if drawing.cells.contains(cell) {
        view.mark("pattern", "in the hint's pattern");
    }
    if !view.struck.is_empty() {
        view.mark("loses", &format!("loses {}", spaced(view.struck, alphabet)));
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
