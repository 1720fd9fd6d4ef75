//! What each cell shows in the Solve tab.

use crate::app::rule_editor::{Preview, RuleEditor};
use crate::app::solve::{Showing, SolveState};
use crate::app::{Analysis, Paper};
use crate::board::{Cell, CellSet, Digit};
use crate::format::Alphabet;
use crate::rules::RuleKind;
use crate::web::board::{CellView, rule_states};
use crate::words::page::{cell as words, rules as rule_words};

pub fn views(
    paper: &Paper,
    solve: &SolveState,
    analysis: &Analysis,
    editor: &RuleEditor,
    preview: &Preview,
) -> Vec<CellView> {
    let mut views = digit_views(paper, solve, analysis, editor.tool.is_none());
    rule_states(&mut views, &preview.puzzle, paper.alphabet());
    let broken = analysis.broken.iter().fold(CellSet::EMPTY, |all, (cells, _)| all | *cells);
    let is_jigsaw = editor.tool == Some(RuleKind::Jigsaw);
    for (view, cell) in views.iter_mut().zip(paper.clues().shape().cells()) {
        if broken.contains(cell) {
            view.mark("breach", rule_words::BREAKS_A_RULE);
            if paper.clues().digit(cell).is_some() {
                view.style("clash");
            }
        }
        if preview.chosen.contains(cell) {
            view.mark("chosen", rule_words::CHOSEN);
        } else if preview.uncovered.contains(cell) && !solve.is_answer_shown(analysis) {
            view.mark(
                "uncovered",
                if is_jigsaw { rule_words::IN_NO_REGION } else { rule_words::IN_NO_CAGE },
            );
        }
    }
    views
}

fn digit_views(
    paper: &Paper,
    solve: &SolveState,
    analysis: &Analysis,
    is_typing: bool,
) -> Vec<CellView> {
    let clues = paper.clues();
    let alphabet = paper.alphabet();
    let selection = solve.selection().filter(|_| is_typing);
    let wrong =
        analysis.only_solution().map_or(CellSet::EMPTY, |solution| paper.wrong_entries(solution));
    let answer = |cell| answer(solve.showing, analysis, cell);
    let selected_digit = selection.and_then(|cell| answer(cell).or(paper.board().digit(cell)));
    let suspect_rules =
        solve.offered_rule_fixes(analysis).iter().flat_map(|fix| fix.cells().iter());
    let suspects: CellSet =
        solve.offered_fixes(analysis).iter().map(|fix| fix.from()).chain(suspect_rules).collect();
    let conflict = match solve.diagnosis(analysis) {
        Some(diagnosis) if !analysis.breaks_a_rule() => diagnosis.conflict(),
        _ => CellSet::EMPTY,
    };

    let view = |cell: Cell| {
        let mut view = if solve.is_answer_shown(analysis) {
            CellView::of_puzzle(paper.puzzle(), cell, answer(cell))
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
        } else if selection.is_some_and(|selected| share_a_house(paper, selected, cell)) {
            view.style("in-house");
        }
        view
    };
    clues.shape().cells().map(view).collect()
}

fn share_a_house(paper: &Paper, a: Cell, b: Cell) -> bool {
    let region_of = |cell| paper.rules().regions().index_of(cell, paper.clues().shape());
    a.row() == b.row()
        || a.column() == b.column()
        || (region_of(a).is_some() && region_of(a) == region_of(b))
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
