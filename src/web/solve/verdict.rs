//! The verdict, and what can be done about it: fixes to try, or solutions to compare.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::rule_editor::RuleEditor;
use crate::app::solve::{Showing, SolveAction, SolveState, Tool, has_most_clues};
use crate::app::{
    Action, Analysis, AnalysisAction, DocumentAction, Paper, Progress, ShellAction, Tab,
};
use crate::diagnose::{Fix, RuleFix};
use crate::format::Alphabet;
use crate::web::board::focus_board;
use crate::web::controls::{IconButton, OneOf};
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::web::message::{changing, sentence};
use crate::words::page::{common, grouped, paper as paper_words, solve as words};

#[derive(PartialEq, Properties)]
pub struct VerdictCardProps {
    pub paper: Paper,
    pub solve: Rc<SolveState>,
    pub editor: Rc<RuleEditor>,
    pub analysis: Rc<Analysis>,
    /// The example that a new visitor meets, which is on nobody's paper.
    pub is_first_board: bool,
}

#[component]
pub fn VerdictCard(props: &VerdictCardProps) -> Html {
    let VerdictCardProps { paper, solve, editor, analysis, is_first_board } = props;
    let sheet = paper.sheet();
    let dispatch = use_dispatch();
    // The last words stay until the next are known, so that typing does not make them blink.
    let said = use_mut_ref(words::checking);
    let progress = editor.progress(paper, analysis).filter(|_| solve.showing == Showing::Clues);
    let is_half_way = progress.is_some();
    let status = progress.or_else(|| solve.status(paper, analysis));
    let is_searching = matches!(analysis.progress, Progress::Guessing(_) | Progress::Counting(_));
    let is_busy = status.is_none() || (is_searching && !is_half_way);
    if let Some(status) = status {
        said.replace(status);
    }

    let fixes = solve.offered_fixes(analysis);
    let rule_fixes = solve.offered_rule_fixes(analysis);
    let more_fixes = solve.diagnosis(analysis).map_or(0, |diagnosis| {
        diagnosis.fixes().len() + diagnosis.rule_fixes().len() - fixes.len() - rule_fixes.len()
    });
    // The rule text stays while the next verdict is awaited, as the last words do.
    let is_partly_read = paper.rules().unread().is_some()
        && (analysis.verdict().is_none() || analysis.warning().is_some());
    let can_check = solve.tool.is_none() && !is_first_board;
    let is_drawn = !paper.is_plain() && !paper.awaits_clues() && editor.tool.is_none();
    let looks_complete = is_drawn || has_most_clues(&sheet.grid);
    let way_on = match analysis.progress {
        _ if is_half_way => None,
        Progress::Slow | Progress::Guessing(_) | Progress::Counting(_) => {
            Some((common::STOP, AnalysisAction::Stop))
        }
        Progress::Stopped | Progress::Failed(_) => Some((common::TRY_AGAIN, AnalysisAction::Retry)),
        Progress::Quiet if analysis.can_count_further() && looks_complete => {
            Some((words::COUNT_ON, AnalysisAction::CountFurther))
        }
        Progress::Quiet => None,
    };
    let check_with = |tool| {
        let onclick = dispatch.callback(move |_| {
            focus_board();
            SolveAction::Use(tool)
        });
        html!(<button {onclick}>{ paper_words::CHECK }</button>)
    };
    html! {
        // A long rule text scrolls, and the keyboard must be able to do that.
        <div class={classes!("card", "verdict", is_partly_read.then_some("partly-read"))} tabindex={is_partly_read.then_some("0")}>
            <div role="status" aria-busy={is_busy.to_string()}>{ sentence(&said.borrow()) }</div>
            if let Some(text) = paper.puzzle().rule_text().filter(|_| is_partly_read) {
                <blockquote class="rule-text">{ changing(text) }</blockquote>
            }
            <div class={classes!("offers", analysis.grade_to_show().is_some().then_some("graded"))}>
                if paper.awaits_clues() && editor.tool.is_none() && sheet.grid.size() > 9 && solve.showing == Showing::Clues {
                    <DigitChoice paper={paper.clone()} />
                }
                if solve.suspects_entries(paper, analysis) { { check_with(Tool::Swap) } }
                if solve.holds_back_fixes(analysis) {
                    <button onclick={dispatch.on(SolveAction::SeekTypo)}>{ words::SEEK_TYPO }</button>
                }
                for (index, fix) in rule_fixes.iter().enumerate() { <RuleFixButton {index} fix={fix.clone()} /> }
                for &fix in fixes { <FixButton {fix} alphabet={sheet.alphabet} /> }
                if more_fixes > 0 {
                    <button class="quiet" onclick={dispatch.on(SolveAction::ShowAllFixes)}>{ changing(words::more_fixes(more_fixes)) }</button>
                }
                if let Some(survey) = &analysis.survey {
                    <SolutionPager showing={solve.showing} count={survey.solutions.len()} />
                }
                if paper.has_entries() && let Some(puzzle) = analysis.unique_puzzle() {
                    if paper.board() != puzzle.solution() {
                        <button onclick={dispatch.on(Action::HintFromPaper)}>{ paper_words::HINT }</button>
                    }
                } else if let Some(rating) = analysis.grade_to_show().filter(|_| editor.tool.is_none()) {
                    <span class="rating">{ changing(words::rating(rating)) }</span>
                    <button onclick={dispatch.on(ShellAction::ShowTab(Tab::Watch))}>{ words::WATCH_HOW }</button>
                    <button onclick={dispatch.on(ShellAction::ShowTab(Tab::Play))}>{ words::PLAY_WITH_HINTS }</button>
                    if can_check { { check_with(Tool::Entries) } }
                }
                if let Some((name, action)) = way_on { <button onclick={dispatch.on(action)}>{ changing(name) }</button> }
            </div>
            if editor.tool.is_some() || !paper.is_plain() {
                <div class="tool-advice" aria-live="polite">{ editor.advice().filter(|_| solve.showing == Showing::Clues).as_ref().map(sentence) }</div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DigitChoiceProps {
    paper: Paper,
}

/// Printed puzzles of more than nine digits write them in several ways.
#[component]
fn DigitChoice(DigitChoiceProps { paper }: &DigitChoiceProps) -> Html {
    let (sheet, puzzle) = (paper.sheet(), paper.puzzle().clone());
    let on_choose = use_dispatch().callback(move |alphabet| {
        focus_board();
        DocumentAction::Replace(Paper::new(puzzle.clone(), alphabet))
    });
    let options = [Alphabet::Standard, Alphabet::FromZero, Alphabet::Numbers, Alphabet::Letters]
        .map(|alphabet| (words::digit_range(sheet.grid.shape(), alphabet), alphabet));
    OneOf { label: words::DIGITS, options: options.to_vec(), chosen: sheet.alphabet, on_choose }
        .segments()
}

#[derive(PartialEq, Properties)]
struct FixButtonProps {
    fix: Fix,
    alphabet: Alphabet,
}

#[component]
fn FixButton(&FixButtonProps { fix, alphabet }: &FixButtonProps) -> Html {
    let onclick = use_dispatch().on(SolveAction::Fix(fix));
    let becomes =
        if fix.is_move() { fix.to().to_string() } else { alphabet.symbol(fix.digit()).into() };
    let meaning = crate::words::fix(&fix, alphabet);
    html! {
        <button class="fix" title={meaning.clone()} aria-description={meaning} {onclick}>
            <span key={format!("{}{becomes}", fix.from())} translate="no">{ format!("{} → ", fix.from()) }<b>{ becomes }</b></span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct RuleFixButtonProps {
    index: usize,
    fix: RuleFix,
}

#[component]
fn RuleFixButton(RuleFixButtonProps { index, fix }: &RuleFixButtonProps) -> Html {
    let onclick = use_dispatch().on(SolveAction::FixRule(*index));
    let (was, becomes) = words::rule_fix(fix);
    html! {
        <button class="fix" title={fix.to_string()} aria-description={fix.to_string()} {onclick}>
            <span key={format!("{was}{becomes}")}>{ format!("{was} → ") }<b>{ becomes }</b></span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct SolutionPagerProps {
    showing: Showing,
    count: usize,
}

#[component]
fn SolutionPager(&SolutionPagerProps { showing, count }: &SolutionPagerProps) -> Html {
    let dispatch = use_dispatch();
    let show = |showing| dispatch.on(SolveAction::Show(showing));
    match showing {
        Showing::Clues => html!(),
        Showing::AllAtOnce => {
            html!(<button onclick={show(Showing::Solution(0))}>{ words::ONE_AT_A_TIME }</button>)
        }
        Showing::Solution(index) => html! {
            <>
                <IconButton name={words::PREVIOUS_SOLUTION} icon={Icon::Back} onclick={show(Showing::Solution((index + count - 1) % count))} />
                <span class="page-number">{ changing(grouped(index as u64 + 1)) }</span>
                <IconButton name={words::NEXT_SOLUTION} icon={Icon::Forward} onclick={show(Showing::Solution((index + 1) % count))} />
                <button onclick={show(Showing::AllAtOnce)}>{ words::ALL_AT_ONCE }</button>
            </>
        },
    }
}
