//! What each cell shows in the Solve tab.

use crate::app::{Showing, State};
use crate::board::{Cell, Digit};
use crate::diagnose::Fix;
use crate::web::board::CellView;

pub fn views(state: &State, fixes: &[Fix]) -> Vec<CellView> {
    let (clues, selection) = (state.grid(), state.editor.selection);
    let selected_digit = selection.and_then(|cell| clues.digit(cell).or(answer(state, cell)));
    let conflict =
        state.finding.diagnosis.as_ref().map(|diagnosis| diagnosis.conflict()).unwrap_or_default();

    let view = |cell: Cell| {
        let mut view = CellView::of_clues(clues, cell, answer(state, cell));
        if view.digit != clues.digit(cell) {
            view.mark("answer", "answer");
        }
        mark_alternatives(&mut view, state, cell);
        if fixes.iter().any(|fix| fix.from() == cell) {
            view.mark("doubtful", "may be mistyped");
        } else if conflict.contains(cell) && state.finding.clash.is_none() {
            view.mark("doubtful", "in conflict");
        }
        if selected_digit.is_some() && view.digit == selected_digit {
            view.style("same-digit");
        } else if selection.is_some_and(|selected| clues.shape().share_a_house(selected, cell)) {
            view.style("in-house");
        }
        view
    };
    clues.shape().cells().map(view).collect()
}

fn answer(state: &State, cell: Cell) -> Option<Digit> {
    match state.showing {
        Showing::Clues => None,
        Showing::Solution(index) => state.solution(index)?.digit(cell),
        Showing::AllAtOnce => Some(state.finding.survey.as_ref()?.possible(cell))
            .filter(|digits| digits.len() == 1)?
            .first(),
    }
}

/// What else the cell is, in other solutions.
fn mark_alternatives(view: &mut CellView, state: &State, cell: Cell) {
    let alphabet = state.sheet().alphabet;
    match (state.showing, &state.finding.survey) {
        (Showing::Solution(index), _) => {
            let next =
                state.solution(index + 1).or(state.solution(0)).and_then(|next| next.digit(cell));
            if let Some(other) =
                next.filter(|_| next != view.digit).map(|digit| alphabet.symbol(digit))
            {
                view.mark("doubtful", &format!("{other} in the next solution"));
                view.corner = Some(other.into());
            }
        }
        (Showing::AllAtOnce, Some(survey)) if view.digit.is_none() => {
            view.candidates = survey.possible(cell);
            let symbols: Vec<&str> =
                view.candidates.iter().map(|digit| alphabet.symbol(digit)).collect();
            view.mark("undecided", &format!("can be {}", symbols.join(" or ")));
        }
        _ => {}
    }
}
