//! What each cell shows in the Solve tab.

use crate::app::solve::{Showing, SolveState};
use crate::app::{Analysis, Paper};
use crate::board::{Cell, CellSet, Digit};
use crate::format::Alphabet;
use crate::web::board::CellView;
use crate::words::page::cell as words;

pub fn views(paper: &Paper, solve: &SolveState, analysis: &Analysis) -> Vec<CellView> {
    let clues = paper.clues();
    let alphabet = paper.puzzle().alphabet;
    let puzzle = analysis.unique_puzzle();
    let wrong = puzzle.map_or(CellSet::EMPTY, |puzzle| paper.wrong_entries(puzzle.solution()));
    let answer = |cell| answer(solve.showing, analysis, cell);
    let selected_digit =
        solve.selection().and_then(|cell| answer(cell).or(paper.board().digit(cell)));
    let suspects: CellSet = solve.offered_fixes(analysis).iter().map(|fix| fix.from()).collect();
    let conflict = match solve.diagnosis(analysis) {
        Some(diagnosis) if analysis.clash.is_none() => diagnosis.conflict(),
        _ => CellSet::EMPTY,
    };

    let view = |cell: Cell| {
        let mut view = if solve.is_answer_shown(analysis) {
            CellView::of_clues(clues, cell, answer(cell))
        } else {
            CellView::of_paper(paper, cell)
        };
        if answer(cell).is_some() && clues.digit(cell).is_none() {
            view.mark("answer", words::ANSWER);
        }
        mark_alternatives(&mut view, cell, solve.showing, analysis, alphabet);
        if suspects.contains(cell) {
            view.mark("doubtful", words::MAY_BE_MISTYPED);
        } else if conflict.contains(cell) {
            view.mark("doubtful", words::IN_CONFLICT);
        }
        if wrong.contains(cell) {
            mark_wrong(&mut view, paper.board().digit(cell), alphabet);
        } else if selected_digit.is_some() && view.digit == selected_digit {
            view.style("same-digit");
        } else if solve
            .selection()
            .is_some_and(|selected| clues.shape().share_a_house(selected, cell))
        {
            view.style("in-house");
        }
        view
    };
    clues.shape().cells().map(view).collect()
}

fn answer(showing: Showing, analysis: &Analysis, cell: Cell) -> Option<Digit> {
    match showing {
        Showing::Clues => None,
        Showing::Solution(index) => analysis.solution(index)?.digit(cell),
        Showing::AllAtOnce => analysis.survey.as_ref()?.possible(cell).single(),
    }
}

/// Where the answer has taken the entry's place, the entry is in the corner.
fn mark_wrong(view: &mut CellView, entry: Option<Digit>, alphabet: Alphabet) {
    match entry {
        Some(entry) if view.digit != Some(entry) => {
            view.mark("doubtful", words::entry_was(entry, alphabet));
            view.corner = Some(alphabet.symbol(entry).into());
        }
        _ => view.mark("wrong", words::WRONG),
    }
}

/// What else the cell is, in other solutions.
fn mark_alternatives(
    view: &mut CellView,
    cell: Cell,
    showing: Showing,
    analysis: &Analysis,
    alphabet: Alphabet,
) {
    match (showing, &analysis.survey) {
        (Showing::Solution(index), _) => {
            if let Some(next) = analysis.solution(index + 1).or(analysis.solution(0))
                && let Some(other) = next.digit(cell)
                && Some(other) != view.digit
            {
                view.mark("doubtful", words::in_next_solution(other, alphabet));
                view.corner = Some(alphabet.symbol(other).into());
            }
        }
        (Showing::AllAtOnce, Some(survey)) if view.digit.is_none() => {
            view.candidates = survey.possible(cell);
            view.mark("undecided", words::can_be(view.candidates, alphabet));
        }
        _ => {}
    }
}
