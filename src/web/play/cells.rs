//! What each cell shows in the Play tab.

use crate::app::Paper;
use crate::app::play::{Advice, Game, PlayState, Stage};
use crate::board::{Candidate, Cell, DigitSet, Pencilled};
use crate::format::Alphabet;
use crate::job::ExplainedHint;
use crate::web::board::{CellView, mark_breaches, rule_states};
use crate::words::page::cell as words;

pub fn views(paper: &Paper, play: &PlayState, game: &Game) -> Vec<CellView> {
    let PlayState { advice, selection, .. } = play;
    let (puzzle, alphabet) = (paper.puzzle(), paper.alphabet());
    let board = &board_in_view(advice, game);
    // Clues that clash are marked already, and a variant's clashes are among its breaches.
    let marks_clashes = puzzle.is_classic() && paper.clues().clashes().next().is_none();
    let only_selected = selection.cells.exactly().map(|[cell]| cell);
    let followed_digit =
        selection.held_key.flatten().or(only_selected.and_then(|cell| board.grid.digit(cell)));

    let view = |cell: Cell| {
        let mut view = CellView::of_puzzle(puzzle, cell, board.grid.digit(cell));
        view.candidates = board.notes(cell);
        if paper.clues().digit(cell).is_none() && view.digit.is_some() {
            view.tell(words::ENTRY);
        }
        if !view.candidates.is_empty() {
            view.tell(words::notes(view.candidates, alphabet));
        }
        if marks_clashes
            && view.digit.is_some_and(|digit| board.grid.clash_at(cell, digit).is_some())
        {
            view.mark("clash", words::CLASH);
        }

        if let Some((hint, stage)) = advice.hint() {
            draw_hint(&mut view, cell, hint, stage, alphabet);
        } else if matches!(advice, Advice::WrongEntries { cells, .. } if cells.contains(cell)) {
            view.mark("wrong", words::WRONG);
        } else if matches!(advice, Advice::MissingNotes(cells) if cells.contains(cell)) {
            view.mark("doubtful", words::TRUE_DIGIT_MISSING);
        } else if followed_digit.is_some() && view.digit == followed_digit {
            view.style("same-digit");
        } else {
            view.lit = view.candidates & followed_digit.into_iter().collect();
            if only_selected.is_some_and(|selected| {
                selected == cell || game.board().peers(selected).contains(cell)
            }) {
                view.style("in-house");
            }
        }
        view
    };
    let mut views: Vec<CellView> = puzzle.shape().cells().map(view).collect();
    rule_states(&mut views, puzzle, alphabet);
    if advice.hint().is_none() {
        mark_breaches(&mut views, puzzle, &board.grid);
    }
    views
}

/// The player's board, or the path's, with the candidates that a hint needs in place of the notes.
fn board_in_view(advice: &Advice, game: &Game) -> Pencilled {
    let own = &game.board().shown;
    let Some((hint, _)) = advice.hint() else { return own.clone() };
    let mut board = if advice.is_path() { Pencilled::bare(hint.board.grid) } else { own.clone() };
    let plain = game.board().candidates(&board.grid);
    for cell in board.grid.empty_cells().iter() {
        let candidates = hint.board.notes(cell);
        let is_needed = hint.drawing.noted.contains(cell)
            && (hint.drawing.needs_candidates || advice.is_path());
        if is_needed || (advice.is_path() && candidates != plain.notes(cell)) {
            board.set_notes(cell, candidates);
        }
    }
    board
}

fn draw_hint(
    view: &mut CellView,
    cell: Cell,
    hint: &ExplainedHint,
    stage: Stage,
    alphabet: Alphabet,
) {
    let drawing = &hint.drawing;
    let here = |candidates: &[Candidate]| -> DigitSet {
        let in_cell = candidates.iter().filter(|candidate| candidate.cell == cell);
        in_cell.map(|candidate| candidate.digit).collect()
    };
    if stage == Stage::WhereToLook {
        if drawing.where_to_look.contains(cell) {
            view.mark("look-here", words::LOOK_HERE);
        }
        return;
    }
    if drawing.houses.contains(cell) {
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
