//! What each cell shows in the Watch tab.

use crate::board::{Cell, CellSet, DigitSet, Grid, House, Puzzle};
use crate::format::Alphabet;
use crate::trace::{DeadEnd, Step, Stepper};
use crate::web::board::CellView;
use crate::words::{counted, rounded, spaced};

pub fn views(puzzle: &Puzzle, search: &Stepper) -> Vec<CellView> {
    let struck = search.just_struck();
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

    let annotate = |(cell, mut view): (Cell, CellView)| {
        if let Some(index) = search.path().iter().position(|level| level.cell == cell) {
            view.mark("guessed", &format!("guess {}", index + 1));
            view.corner = Some((index + 1).to_string());
            if matches!(step, Step::DeadEnd(_)) && index + 1 == search.path().len() {
                view.mark("current", "about to be undone");
            }
        } else if view.digit.is_none() && search.strategy().keeps_candidates() {
            view.candidates = search.candidates(cell);
            if let Some((digit, _)) = struck.filter(|(_, cells)| cells.contains(cell)) {
                view.struck = DigitSet::only(digit);
            }
            if !view.candidates.is_empty() {
                view.tell(&format!("candidates {}", spaced(view.candidates, Alphabet::Standard)));
            }
        }

        if grid.shape().houses_of(cell).iter().any(|house| houses.contains(house)) {
            view.style("in-house");
        }
        if let Step::DeadEnd(DeadEnd::NoPlace(digit, house)) = step
            && view.digit.is_none()
            && grid.shape().houses_of(cell).contains(&house)
        {
            view.mark("no-place", &format!("no place for {digit}"));
        }
        if clash.is_some_and(|clash| clash.peer == cell) {
            view.mark("clash", "clashes with the tested digit");
        }
        if step.cell() == Some(cell) {
            mark_step(&mut view, step);
        }
        view
    };
    grid.shape().cells().zip(bare(puzzle, search)).map(annotate).collect()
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

/// Shades each cell by how often it has been guessed, on a logarithmic scale.
pub fn add_heat(views: &mut [CellView], search: &Stepper) {
    const SHADES: [&str; 6] = ["heat-1", "heat-2", "heat-3", "heat-4", "heat-5", "heat-6"];
    let guesses = || search.grid().shape().cells().map(|cell| search.wear(cell).guesses);
    let hottest = guesses().max().unwrap_or(0).max(32).ilog2() as usize;
    for (view, guesses) in views.iter_mut().zip(guesses()).filter(|&(_, guesses)| guesses > 0) {
        let shade = SHADES[guesses.ilog2() as usize * (SHADES.len() - 1) / hottest];
        view.mark(shade, &format!("guessed {}", counted(guesses, "time", "times")));
        view.foot = Some(format!("{}×", rounded(guesses)));
        (view.candidates, view.struck) = (DigitSet::EMPTY, DigitSet::EMPTY);
    }
}

/// Points to the cell that the viewer is asked about.
pub fn add_question(views: &mut [CellView], cell: Cell, side: usize) {
    let view = &mut views[cell.row() * side + cell.column()];
    view.mark("asked", "what goes here?");
    view.foot = Some("?".into());
}

/// Clues, guesses and forced digits, with no marks: for a board too small or too fast for more.
pub fn bare(puzzle: &Puzzle, search: &Stepper) -> Vec<CellView> {
    let guessed: CellSet = search.path().iter().map(|level| level.cell).collect();
    let view = |cell: Cell| {
        let mut view = CellView::of_clues(puzzle.grid(), cell, search.grid().digit(cell));
        if view.digit != puzzle.grid().digit(cell) && !guessed.contains(cell) {
            view.mark("forced", "forced");
        }
        view
    };
    puzzle.grid().shape().cells().map(view).collect()
}

/// The board of a puzzle that cannot be searched.
pub fn clashing(grid: &Grid) -> Vec<CellView> {
    grid.shape().cells().map(|cell| CellView::of_clues(grid, cell, None)).collect()
}
