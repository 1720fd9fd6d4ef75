//! Choosing another board: an example, an empty one, or an earlier one.

use yew::prelude::*;

use crate::app::{DocumentAction, EXAMPLES, Paper};
use crate::board::{Grid, Shape};
use crate::web::dispatch::use_dispatch;
use crate::web::message::changing;
use crate::words::page::{paper as paper_words, shell as words};

/// How much of its line form stands for an earlier board.
const CELLS_SHOWN: usize = 16;

#[component]
pub fn Examples() -> Html {
    let dispatch = use_dispatch();
    html! {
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
    }
}

#[derive(PartialEq, Properties)]
pub struct NewBoardProps {
    pub earlier: Vec<Paper>,
}

#[component]
pub fn NewBoard(NewBoardProps { earlier }: &NewBoardProps) -> Html {
    let dispatch = use_dispatch();
    let open = |paper| dispatch.on(DocumentAction::Replace(paper));
    html! {
        <>
            <div class="sizes">
                for shape in Shape::ALL {
                    <button class="chooses" onclick={open(Grid::empty(shape).into())}>{ shape.to_string() }</button>
                }
            </div>
            if !earlier.is_empty() {
                <h3>{ words::EARLIER_BOARDS }</h3>
                <div class="choices">
                    for &paper in earlier {
                        <Choice
                            grid={*paper.clues()}
                            title={paper_words::contents(paper.clues(), paper.entries().len())}
                            detail={format!("{}…", &paper.board().to_string()[..CELLS_SHOWN])}
                            onclick={open(paper)}
                        />
                    }
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub grid: Grid,
    pub title: AttrValue,
    pub detail: AttrValue,
    pub onclick: Callback<MouseEvent>,
}

/// A puzzle in a list, with the pattern of its clues. Choosing it closes the dialog.
#[component]
pub fn Choice(ChoiceProps { grid, title, detail, onclick }: &ChoiceProps) -> Html {
    let squares: String = grid
        .filled()
        .map(|(cell, _)| format!("M{}.1 {}.1h.8v.8h-.8z", cell.column(), cell.row()))
        .collect();
    html! {
        <button class="choice chooses" {onclick}>
            <svg viewBox={format!("0 0 {0} {0}", grid.size())} aria-hidden="true"><path d={squares} /></svg>
            <strong>{ changing(title) }</strong>
            <span>{ changing(detail) }</span>
        </button>
    }
}
