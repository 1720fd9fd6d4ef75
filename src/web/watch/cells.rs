//! What each cell shows in the Watch tab.

use crate::app::watch::{Breakpoint, Playback, WatchState};
use crate::board::{Cell, CellSet, Clash, DigitSet, HouseKind};
use crate::format::Alphabet;
use crate::job::WrongStep;
use crate::rules::Puzzle;
use crate::trace::bug::box_tested;
use crate::trace::recorded::{Change, RecordedStep};
use crate::trace::replay::Frame;
use crate::trace::{Bug, DeadEnd, Event, Refusal, Step, StepKind};
use crate::web::board::{CellView, mark_breaches, rule_states};
use crate::words::page::{breakpoints, cell as words, own, rules as rule_words};

const HEAT_SHADES: [&str; 6] = ["heat-1", "heat-2", "heat-3", "heat-4", "heat-5", "heat-6"];
/// The hottest shade is for at least this many guesses, so that the first few do not glow.
const LEAST_HOTTEST: u64 = 32;

/// The step in view, with whatever the viewer has switched on.
pub fn of_playback(
    puzzle: &Puzzle,
    watch: &WatchState,
    playback: &Playback,
    wrong_step: Option<WrongStep>,
) -> Vec<CellView> {
    let mut views = of_frame(puzzle, &playback.frame);
    rule_states(&mut views, puzzle, Alphabet::Standard);
    if watch.options.shows_heat {
        add_heat(&mut views, &playback.frame);
    }
    let asked = playback.question().map(|question| question.cell());
    for (cell, view) in puzzle.shape().cells().zip(&mut views) {
        if asked == Some(cell) {
            view.mark("asked", words::ASKED);
            view.foot = Some("?".into());
        }
        if let Some(wrong_step) = wrong_step {
            mark_fault(view, cell, wrong_step);
        }
        if watch.breakpoints.has(Breakpoint::Cell(cell)) {
            view.mark("breakpoint", breakpoints::SPOKEN_ON_CELL);
        }
    }
    views
}

fn mark_fault(view: &mut CellView, cell: Cell, WrongStep { missed, culprit, .. }: WrongStep) {
    if let Some(missed) = missed.filter(|missed| missed.cell == cell) {
        view.mark("missed", own::should_have(missed.digit));
        view.foot = Some(own::missed_mark(missed.digit));
    }
    if culprit == Some(cell) {
        view.mark("clash", own::AT_FAULT);
    }
}

fn of_frame(puzzle: &Puzzle, frame: &Frame) -> Vec<CellView> {
    let in_houses = cells_of_houses_concerned(frame);
    let mut views = digits_only(puzzle, frame);
    let broken_rule = frame.step.broken_rule();
    for (cell, view) in puzzle.shape().cells().zip(&mut views) {
        mark_guess_or_candidates(view, cell, frame);
        if in_houses.contains(cell) {
            view.style("in-house");
        }
        if let Some((refusal, cells)) = broken_rule {
            if cells.contains(cell) {
                view.mark("in-house", rule_words::IN_BROKEN_RULE);
            }
            if refusal.other_cell() == Some(cell) {
                view.style("clash");
            }
        }
        match frame.step.event {
            Event::DeadEnd { why: DeadEnd::NoPlace(digit, _), .. }
                if view.digit.is_none() && in_houses.contains(cell) =>
            {
                view.mark("no-place", words::no_place_for(digit));
            }
            Event::Reject { clash }
            | Event::Recorded(RecordedStep {
                change: Some(Change::Reject(clash) | Change::Guess { clash: Some(clash), .. }),
                ..
            }) if clash.peer == cell => {
                view.mark("clash", words::CLASHES_WITH_TESTED);
            }
            Event::Prune { arc, .. } if arc.to == cell => view.mark("pruner", words::PRUNES),
            _ => {}
        }
        if frame.step.cell() == Some(cell) {
            mark_event(view, &frame.step);
        }
    }
    views
}

/// The cells of the houses that the step's reason speaks of.
fn cells_of_houses_concerned(frame: &Frame) -> CellSet {
    let shape = frame.grid().shape();
    match frame.step.event {
        Event::Reject { clash } if clash.house.kind() == HouseKind::Box => {
            box_tested(clash.cell, shape, frame.step.bug)
        }
        Event::Guess { cell, .. } if frame.step.bug == Some(Bug::WrongBoxCorner) => {
            box_tested(cell, shape, frame.step.bug)
        }
        Event::Reject { clash }
        | Event::Recorded(RecordedStep {
            change: Some(Change::Reject(clash) | Change::Guess { clash: Some(clash), .. }),
            ..
        }) => shape.cells_in(clash.house),
        Event::DeadEnd {
            why: DeadEnd::NoPlace(_, house) | DeadEnd::PlacesExhausted(_, house),
            ..
        }
        | Event::Guess { places: Some((house, _)), .. }
        | Event::Forced { hidden_in: Some(house), .. } => frame.cells_in(house),
        Event::DeadEnd {
            why: DeadEnd::NoCandidate(cell) | DeadEnd::Exhausted { cell, had_candidates: false },
            ..
        } => frame.cells_in_houses_of(cell),
        _ => CellSet::EMPTY,
    }
}

fn mark_guess_or_candidates(view: &mut CellView, cell: Cell, frame: &Frame) {
    if let Some(index) = frame.calls.iter().position(|call| call.guess.cell == cell) {
        let number = index + 1;
        view.mark("guessed", words::guess(number));
        view.corner = Some(number.to_string());
        if frame.step.kind() == StepKind::DeadEnd && number == frame.calls.len() {
            view.mark("current", words::ABOUT_TO_BE_UNDONE);
        }
        return;
    }
    view.candidates = frame.board.notes(cell);
    let struck_here = frame.just_struck.iter().filter(|struck| struck.cell == cell);
    view.struck = struck_here.map(|struck| struck.digit).collect();
    if !view.candidates.is_empty() {
        view.tell(words::candidates(view.candidates));
    }
}

fn mark_event(view: &mut CellView, step: &Step) {
    match step.event {
        Event::Recorded(RecordedStep { change: Some(change), .. }) => mark_write(view, change),
        Event::Undo { .. } if step.bug == Some(Bug::NoUndo) => view.style("undone"),
        Event::Reject { clash: Clash { digit, .. } }
        | Event::RejectByRule(Refusal { digit, .. }) => {
            view.ghost = Some(digit);
            view.mark("rejected", words::rejected(digit));
        }
        Event::Undo { digit, .. } => {
            view.ghost = Some(digit);
            view.mark("undone", words::undone(digit));
        }
        Event::DeadEnd { .. } => {
            view.cross = true;
            view.mark("stuck", words::DEAD_END);
        }
        Event::Prune { digit, .. } => view.mark("current", words::pruned(digit)),
        _ => view.mark("current placed", words::JUST_PLACED),
    }
}

fn mark_write(view: &mut CellView, change: Change) {
    match change {
        Change::Guess { clash: None, .. } => view.mark("current placed", words::JUST_PLACED),
        Change::Guess { .. } => view.mark("rejected", words::CLASH),
        Change::Reject(clash) => view.mark("rejected", words::rejected(clash.digit)),
        Change::NotADigit { value, .. } => {
            view.cross = true;
            view.foot = Some(value.to_string());
            view.style("rejected");
        }
        Change::Blank { digit: Some(digit), .. } => {
            view.ghost = Some(digit);
            view.mark("undone", words::undone(digit));
        }
        Change::Blank { digit: None, .. } | Change::Clue { .. } => view.style("current"),
    }
}

/// Shades each cell by how often it has been guessed, on a logarithmic scale.
fn add_heat(views: &mut [CellView], frame: &Frame) {
    let guesses = || frame.grid().shape().cells().map(|cell| frame.guesses_in(cell));
    let hottest = guesses().max().unwrap_or(0).max(LEAST_HOTTEST).ilog2() as usize;
    for (view, guesses) in views.iter_mut().zip(guesses()).filter(|&(_, guesses)| guesses > 0) {
        let shade = HEAT_SHADES[guesses.ilog2() as usize * (HEAT_SHADES.len() - 1) / hottest];
        view.mark(shade, words::guessed(guesses));
        view.foot = Some(words::guessed_mark(guesses));
        view.candidates = DigitSet::EMPTY;
        view.struck = DigitSet::EMPTY;
    }
}

/// Clues, guesses and forced digits, with no marks: for a board too small or too fast for more.
pub fn digits_only(puzzle: &Puzzle, frame: &Frame) -> Vec<CellView> {
    let clues = puzzle.clues();
    let guessed: CellSet = frame.calls.iter().map(|call| call.guess.cell).collect();
    let may_be_faulty = frame.step.bug.is_some() || matches!(frame.step.event, Event::Recorded(_));
    let view = |cell: Cell| {
        let digit = frame.grid().digit(cell);
        let mut view = CellView::of_puzzle(puzzle, cell, digit);
        if view.digit != digit {
            view.digit = digit;
            view.mark("rejected", own::CLUE_CHANGED);
        } else if digit != clues.digit(cell) && !guessed.contains(cell) {
            if !may_be_faulty {
                view.mark("forced", words::FORCED);
            } else if frame.step.kind() != StepKind::Reject || frame.step.cell() != Some(cell) {
                view.mark("leftover", own::LEFTOVER);
            }
        }
        view
    };
    clues.shape().cells().map(view).collect()
}

/// The board of a puzzle that cannot be searched.
pub fn clues_only(puzzle: &Puzzle, alphabet: Alphabet) -> Vec<CellView> {
    let view = |cell| CellView::of_puzzle(puzzle, cell, None);
    let mut views: Vec<CellView> = puzzle.shape().cells().map(view).collect();
    rule_states(&mut views, puzzle, alphabet);
    mark_breaches(&mut views, puzzle, puzzle.clues());
    views
}
