//! What each cell shows in the Play tab.

use super::pens::colour_class;
use crate::app::Paper;
use crate::app::play::{Advice, Game, Marks, Pen, PlayState};
use crate::board::{Cell, Pencilled};
use crate::format::Alphabet;
use crate::web::board::{CellView, mark_breaches, rule_states};
use crate::web::hint_marks::draw_hint;
use crate::words::page::{cell as words, play as play_words};

pub fn views(paper: &Paper, play: &PlayState, game: &Game) -> Vec<CellView> {
    let PlayState { advice, selection, .. } = play;
    let (puzzle, alphabet) = (paper.puzzle(), paper.alphabet());
    let board = &board_in_view(advice, game);
    // Clues that clash are marked already, and a variant's clashes are among its breaches.
    let marks_clashes = puzzle.is_classic() && paper.clues().clashes().next().is_none();
    let only_selected = selection.cells.exactly().map(|[cell]| cell);
    let followed_digit = play
        .highlighted
        .or(selection.held_key.flatten().filter(|_| play.pen != Pen::Colour))
        .or(only_selected.and_then(|cell| board.grid.digit(cell)));
    // A cell without notes may hold whatever its peers allow.
    let possible = play.highlighted.map(|digit| (digit, game.board().candidates(&board.grid)));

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

        if advice.hint().is_none() {
            view.is_centred = play.preferences.has_more_marks && !view.candidates.is_empty();
            draw_marks(&mut view, game.board().marks(cell), alphabet);
            if let Some((digit, possible)) = &possible
                && possible.notes(cell).contains(*digit)
                && (view.candidates.is_empty() || view.candidates.contains(*digit))
            {
                view.mark("may-hold", words::may_hold(*digit, alphabet));
            }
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
            view.lit = (view.candidates | view.corner_notes) & followed_digit.into_iter().collect();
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

/// Corner notes and colours. Neither is drawn with a hint, which needs the room and has colours of its own.
fn draw_marks(view: &mut CellView, marks: Marks, alphabet: Alphabet) {
    view.corner_notes = marks.corner;
    if !marks.corner.is_empty() {
        view.is_centred = true;
        view.tell(words::corner_notes(marks.corner, alphabet));
    }
    if let Some(key) = marks.colour {
        view.mark(colour_class(key), play_words::colour(key));
    }
}
