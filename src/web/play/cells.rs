//! What each cell shows in the Play tab.

use crate::app::play::{Advice, PlayState, Stage};
use crate::board::{Candidate, Cell, DigitSet, House, Pencilled};
use crate::format::{Alphabet, Sheet};
use crate::job::ExplainedHint;
use crate::web::board::CellView;
use crate::words::page::cell as words;

pub fn views(sheet: &Sheet, play: &PlayState, own_board: &Pencilled) -> Vec<CellView> {
    let PlayState { advice, selection, .. } = play;
    let shape = sheet.grid.shape();
    let board = match advice.hint() {
        Some((hint, _)) if hint.drawing.needs_candidates || advice.is_path() => &hint.board,
        _ => own_board,
    };
    let clues_clash = sheet.grid.clashes().next().is_some();
    let only_selected = selection.cells.exactly().map(|[cell]| cell);
    let followed_digit =
        selection.held_key.flatten().or(only_selected.and_then(|cell| board.grid.digit(cell)));

    let view = |cell: Cell| {
        let mut view = CellView::of_clues(&sheet.grid, cell, board.grid.digit(cell));
        view.candidates = board.notes(cell);
        if sheet.grid.digit(cell).is_none() && view.digit.is_some() {
            view.tell(words::ENTRY);
        }
        if !view.candidates.is_empty() {
            view.tell(words::notes(view.candidates, sheet.alphabet));
        }
        // Clues that clash are marked already.
        if !clues_clash
            && view.digit.is_some_and(|digit| board.grid.clash_at(cell, digit).is_some())
        {
            view.mark("clash", words::CLASH);
        }

        if let Some((hint, stage)) = advice.hint() {
            draw_hint(&mut view, cell, hint, stage, sheet.alphabet);
        } else if matches!(advice, Advice::WrongEntries { cells, .. } if cells.contains(cell)) {
            view.mark("wrong", words::WRONG);
        } else if matches!(advice, Advice::MissingNotes(cells) if cells.contains(cell)) {
            view.mark("doubtful", words::TRUE_DIGIT_MISSING);
        } else if followed_digit.is_some() && view.digit == followed_digit {
            view.style("same-digit");
        } else {
            view.lit = view.candidates & followed_digit.into_iter().collect();
            if only_selected.is_some_and(|selected| shape.share_a_house(selected, cell)) {
                view.style("in-house");
            }
        }
        view
    };
    shape.cells().map(view).collect()
}

fn draw_hint(
    view: &mut CellView,
    cell: Cell,
    hint: &ExplainedHint,
    stage: Stage,
    alphabet: Alphabet,
) {
    let drawing = &hint.drawing;
    let shape = hint.board.grid.shape();
    let here = |candidates: &[Candidate]| -> DigitSet {
        let in_cell = candidates.iter().filter(|candidate| candidate.cell == cell);
        in_cell.map(|candidate| candidate.digit).collect()
    };
    let is_in = |houses: &[House]| houses.iter().any(|&house| shape.cells_in(house).contains(cell));
    if stage == Stage::WhereToLook {
        if is_in(&drawing.where_to_look) {
            view.mark("look-here", words::LOOK_HERE);
        }
        return;
    }
    if is_in(&drawing.houses) {
        view.style("look-here");
    }
    let taken_as_false: Vec<Candidate> =
        drawing.links.iter().filter(|link| link.is_strong).map(|link| link.from).collect();
    view.struck = here(&hint.remove) & hint.board.notes(cell);
    view.ringed = here(&taken_as_false);
    view.lit = here(&drawing.pattern) - here(&hint.remove) - view.ringed;
    if drawing.cells.contains(cell) {
        view.mark("pattern", words::IN_PATTERN);
    }
    if !view.struck.is_empty() {
        view.mark("loses", words::loses(view.struck, alphabet));
    }
    if let Some(Candidate { digit, .. }) = hint.place.filter(|place| place.cell == cell) {
        view.ghost = view.lit.is_empty().then_some(digit);
        view.mark("gains", words::must_be(digit, alphabet));
    }
    if let Some(step) = drawing.trial.iter().position(|tried| tried.cell == cell) {
        let digit = drawing.trial[step].digit;
        view.ghost = Some(digit);
        view.corner = Some((step + 1).to_string());
        view.mark("pattern", words::would_be(digit, alphabet));
    } else if drawing.stuck.contains(cell) {
        view.cross = true;
        view.mark("loses", words::DEAD_END);
    }
}
