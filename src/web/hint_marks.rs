//! A hint as marks in the cells, for Play and for lessons.

use super::board::CellView;
use crate::app::play::Stage;
use crate::board::{Candidate, Cell, DigitSet};
use crate::format::Alphabet;
use crate::job::ExplainedHint;
use crate::words::page::cell as words;

pub fn draw_hint(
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
