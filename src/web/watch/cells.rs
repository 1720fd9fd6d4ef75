//! What each cell shows in the Watch tab.

use crate::board::{Cell, CellSet, DigitSet, Grid, House};
use crate::format::Alphabet;
use crate::trace::{DeadEnd, Event, StepKind, replay::Frame};
use crate::web::board::CellView;
use crate::words::page::{counted, rounded, spaced};

pub fn views(puzzle: &Grid, frame: &Frame) -> Vec<CellView> {
    let (grid, step) = (frame.grid(), frame.step.event);
    let clash = match step {
        Event::Reject { clash } => Some(clash),
        _ => None,
    };
    let houses: Vec<House> = match step {
        Event::DeadEnd { why: DeadEnd::NoPlace(_, house), .. }
        | Event::Forced { hidden_in: Some(house), .. } => {
            vec![house]
        }
        Event::DeadEnd { why: DeadEnd::NoCandidate(cell), .. } => {
            grid.shape().houses_of(cell).into()
        }
        _ => clash.map(|clash| clash.house).into_iter().collect(),
    };

    let annotate = |(cell, mut view): (Cell, CellView)| {
        if let Some(index) = frame.calls.iter().position(|level| level.guess.cell == cell) {
            view.mark("guessed", &format!("guess {}", index + 1));
            view.corner = Some((index + 1).to_string());
            if frame.step.kind() == StepKind::DeadEnd && index + 1 == frame.calls.len() {
                view.mark("current", "about to be undone");
            }
        } else if view.digit.is_none() && frame.keeps_candidates {
            view.candidates = frame.board.notes(cell);
            if let Some(digit) = frame.step.digit().filter(|_| frame.just_struck.contains(cell)) {
                view.struck = DigitSet::only(digit);
            }
            if !view.candidates.is_empty() {
                view.tell(&format!("candidates {}", spaced(view.candidates, Alphabet::Standard)));
            }
        }

        if grid.shape().houses_of(cell).iter().any(|house| houses.contains(house)) {
            view.style("in-house");
        }
        if let Event::DeadEnd { why: DeadEnd::NoPlace(digit, house), .. } = step
            && view.digit.is_none()
            && grid.shape().houses_of(cell).contains(&house)
        {
            view.mark("no-place", &format!("no place for {digit}"));
        }
        if clash.is_some_and(|clash| clash.peer == cell) {
            view.mark("clash", "clashes with the tested digit");
        }
        if frame.step.cell() == Some(cell) {
            mark_step(&mut view, step);
        }
        view
    };
    grid.shape().cells().zip(bare(puzzle, frame)).map(annotate).collect()
}

fn mark_step(view: &mut CellView, step: Event) {
    match step {
        Event::Reject { clash: crate::Clash { digit, .. } } => {
            view.ghost = Some(digit);
            view.mark("rejected", &format!("{digit} rejected"));
        }
        Event::Undo { digit, .. } => {
            view.ghost = Some(digit);
            view.mark("undone", &format!("{digit} undone"));
        }
        Event::DeadEnd { .. } => {
            view.cross = true;
            view.mark("stuck", "dead end");
        }
        _ => view.mark("current placed", "just placed"),
    }
}

/// Shades each cell by how often it has been guessed, on a logarithmic scale.
pub fn add_heat(views: &mut [CellView], frame: &Frame) {
    const SHADES: [&str; 6] = ["heat-1", "heat-2", "heat-3", "heat-4", "heat-5", "heat-6"];
    let guesses = || frame.grid().shape().cells().map(|cell| frame.guesses_in(cell));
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
pub fn bare(puzzle: &Grid, frame: &Frame) -> Vec<CellView> {
    let guessed: CellSet = frame.calls.iter().map(|level| level.guess.cell).collect();
    let view = |cell: Cell| {
        let mut view = CellView::of_clues(puzzle, cell, frame.grid().digit(cell));
        if view.digit != puzzle.digit(cell) && !guessed.contains(cell) {
            view.mark("forced", "forced");
        }
        view
    };
    puzzle.shape().cells().map(view).collect()
}

/// The board of a puzzle that cannot be searched.
pub fn clashing(grid: &Grid) -> Vec<CellView> {
    grid.shape().cells().map(|cell| CellView::of_clues(grid, cell, None)).collect()
}
