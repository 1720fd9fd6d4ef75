//! What each cell shows in the Watch tab.

use crate::board::{Cell, Grid, House, Puzzle};
use crate::trace::{DeadEnd, Step, Stepper};
use crate::web::board::CellView;

pub fn views(puzzle: &Puzzle, search: &Stepper) -> Vec<CellView> {
    let (grid, step) = (search.grid(), search.step());
    let clash = match step {
        Step::Reject { cell, digit } => grid.clash_at(cell, digit),
        _ => None,
    };
    let houses: Vec<House> = match step {
        Step::DeadEnd(DeadEnd::NoPlace(_, house)) | Step::Forced { hidden_in: Some(house), .. } => {
            vec![house]
        }
        Step::DeadEnd(DeadEnd::NoCandidate(cell)) => grid.shape().houses_of(cell).into(),
        _ => clash.map(|clash| clash.house).into_iter().collect(),
    };

    let view = |cell: Cell| {
        let mut view = CellView::holding(grid.digit(cell));
        if puzzle.grid().digit(cell).is_some() {
            view.mark("clue", "clue");
        } else if let Some(index) = search.path().iter().position(|level| level.cell == cell) {
            view.mark("guessed", &format!("guess {}", index + 1));
            view.corner = Some((index + 1).to_string());
            if matches!(step, Step::DeadEnd(_)) && index + 1 == search.path().len() {
                view.mark("current", "about to be undone");
            }
        } else if view.digit.is_some() {
            view.mark("forced", "forced");
        } else if search.strategy().keeps_candidates() {
            view.candidates = search.candidates(cell);
        }

        if grid.shape().houses_of(cell).iter().any(|house| houses.contains(house)) {
            view.style("in-house");
        }
        if clash.is_some_and(|clash| clash.peer == cell) {
            view.mark("clash", "clashes with the tested digit");
        }
        if step.cell() == Some(cell) {
            mark_step(&mut view, step);
        }
        view
    };
    grid.shape().cells().map(view).collect()
}

fn mark_step(view: &mut CellView, step: Step) {
    match step {
        Step::Reject { digit, .. } => {
            view.ghost = Some(digit);
            view.mark("rejected", &format!("{digit} rejected"));
        }
        Step::Undo { digit, .. } => {
            view.ghost = Some(digit);
            view.mark("undone", &format!("{digit} undone"));
        }
        Step::DeadEnd(_) => {
            view.cross = true;
            view.mark("stuck", "dead end");
        }
        _ => view.mark("current placed", "just placed"),
    }
}

/// The board of a puzzle that cannot be searched.
pub fn clashing(grid: &Grid) -> Vec<CellView> {
    let clashing = grid.clashing_cells();
    let view = |cell: Cell| {
        let mut view = CellView::holding(grid.digit(cell));
        if view.digit.is_some() {
            view.mark("clue", "clue");
        }
        if clashing.contains(cell) {
            view.mark("clash", "clash");
        }
        view
    };
    grid.shape().cells().map(view).collect()
}
