//! What each cell shows in the Solve tab.

use crate::app::State;
use crate::board::Cell;
use crate::web::board::CellView;

pub fn views(state: &State) -> Vec<CellView> {
    let (clues, selection) = (state.grid(), state.editor.selection);
    let report = state.finding.report().filter(|_| state.answer_wanted);
    let shown = report.and_then(|report| report.solution.as_ref()).unwrap_or(clues);
    let second = report.and_then(|report| report.second.as_ref());
    let selected_digit = selection.and_then(|cell| shown.digit(cell));

    let view = |cell: Cell| {
        let mut view = CellView::of_clues(clues, cell, shown.digit(cell));
        if view.digit != clues.digit(cell) {
            view.mark("answer", "answer");
        }
        if let Some(other) =
            second.and_then(|second| second.digit(cell)).filter(|&other| Some(other) != view.digit)
        {
            view.mark("doubtful", &format!("{other} in a second solution"));
            view.corner = Some(other.to_string());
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
