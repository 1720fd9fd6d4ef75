//! Choosing another board: an example, an empty one, or an earlier one.

use strum::VariantArray;
use yew::prelude::*;

use crate::app::rule_editor::Starter;
use crate::app::{Action, Dialog, DocumentAction, EXAMPLES, Paper, ShellAction, VARIANT_EXAMPLES};
use crate::board::{Grid, Shape};
use crate::rules::{Puzzle, RuleKind};
use crate::web::controls::{OneOf, setter};
use crate::web::dispatch::use_dispatch;
use crate::web::message::changing;
use crate::web::rules_drawing::icon_of;
use crate::words::page::{paper as paper_words, rules as rule_words, shell as words};

/// How much of its line form stands for an earlier board.
const CELLS_SHOWN: usize = 16;

#[component]
pub fn Examples() -> Html {
    let dispatch = use_dispatch();
    let variants = VARIANT_EXAMPLES.iter().map(|example| (example.kinds, example.puzzle()));
    html! {
        <>
            <div class="choices">
                for example in &EXAMPLES {
                    <Choice
                        grid={example.grid()}
                        title={example.caption.title}
                        detail={example.caption.text}
                        onclick={dispatch.on(DocumentAction::Replace(example.grid().into()))}
                    />
                }
            </div>
            <h3>{ rule_words::VARIANT_EXAMPLES }</h3>
            <div class="choices">
                for (kinds, puzzle) in variants {
                    <Choice
                        grid={*puzzle.clues()}
                        kind={first_kind(&puzzle)}
                        title={rule_words::titles(kinds)}
                        detail={rule_words::meanings(kinds, puzzle.shape())}
                        onclick={dispatch.on(DocumentAction::Replace(puzzle.clone().into()))}
                    />
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct NewBoardProps {
    pub earlier: Vec<Paper>,
}

#[component]
pub fn NewBoard(NewBoardProps { earlier }: &NewBoardProps) -> Html {
    let dispatch = use_dispatch();
    let starter = use_state(Starter::default);
    let options =
        Vec::from_iter(Starter::VARIANTS.iter().map(|&each| (each.caption().title.into(), each)));
    let kinds =
        OneOf { label: rule_words::KIND, options, chosen: *starter, on_choose: setter(&starter) };
    let detail = |paper: &Paper| {
        let line = || format!("{}…", &paper.board().to_string()[..CELLS_SHOWN]);
        rule_words::summary(paper.puzzle()).unwrap_or_else(line)
    };
    html! {
        <>
            <div class="starters">{ kinds.segments() }</div>
            <p class="muted">{ changing(starter.caption().text) }</p>
            <div class="sizes">
                for shape in Shape::ALL {
                    <button class="chooses" onclick={dispatch.on(Action::NewBoard(shape, *starter))}>{ shape.to_string() }</button>
                }
            </div>
            if *starter == Starter::OtherRules {
                <button class="quiet" onclick={dispatch.on(ShellAction::OpenDialog(Dialog::Rules))}>{ rule_words::ADD_TO_THIS_BOARD }</button>
            }
            if !earlier.is_empty() {
                <h3>{ words::EARLIER_BOARDS }</h3>
                <div class="choices">
                    for paper in earlier {
                        <Choice
                            grid={*paper.clues()}
                            kind={first_kind(paper.puzzle())}
                            title={paper_words::contents(paper.clues(), paper.entries().len())}
                            detail={detail(paper)}
                            onclick={dispatch.on(DocumentAction::Replace(paper.clone()))}
                        />
                    }
                </div>
            }
        </>
    }
}

pub fn first_kind(puzzle: &Puzzle) -> Option<RuleKind> {
    puzzle.rules().kinds(puzzle.shape()).first().copied()
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub grid: Grid,
    /// A variant is pictured by one of its rules.
    #[prop_or_default]
    pub kind: Option<RuleKind>,
    pub title: AttrValue,
    pub detail: AttrValue,
    pub onclick: Callback<MouseEvent>,
}

/// A puzzle in a list, with the pattern of its clues. Choosing it closes the dialog.
#[component]
pub fn Choice(ChoiceProps { grid, kind, title, detail, onclick }: &ChoiceProps) -> Html {
    let squares: String = grid
        .filled()
        .map(|(cell, _)| format!("M{}.1 {}.1h.8v.8h-.8z", cell.column(), cell.row()))
        .collect();
    html! {
        <button class="choice chooses" {onclick}>
            if let Some(icon) = kind.and_then(icon_of) {
                { icon }
            } else {
                <svg viewBox={format!("0 0 {0} {0}", grid.size())} aria-hidden="true"><path d={squares} /></svg>
            }
            <strong>{ changing(title) }</strong>
            <span>{ changing(detail) }</span>
        </button>
    }
}
