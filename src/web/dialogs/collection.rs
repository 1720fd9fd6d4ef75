//! A collection as a list, a page at a time, with Solve all.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::choices::{Choice, first_kind};
use crate::app::import::{Collection, ImportAction};
use crate::web::browser::input_of;
use crate::web::controls::{IconButton, Switch, setter};
use crate::web::dispatch::use_dispatch;
use crate::web::files;
use crate::web::icons::Icon;
use crate::web::message::{changing, with_quoted_parts_as};
use crate::words::page::{as_sentence, collection as words, common};

const PUZZLES_A_PAGE: usize = 20;
/// From here on, the command is the better tool.
const MANY_PUZZLES: usize = 100_000;
const MOST_WORKERS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct CollectionProps {
    pub collection: Rc<Collection>,
}

#[component]
pub fn CollectionList(CollectionProps { collection }: &CollectionProps) -> Html {
    let dispatch = use_dispatch();
    let page = use_state(|| {
        let before_picked = collection.listed(0..collection.picked.unwrap_or(0)).count();
        before_picked / PUZZLES_A_PAGE * PUZZLES_A_PAGE
    });
    let contents = &collection.contents;
    let unread = contents.refused_lines.len() as u64;

    let listed = if collection.only_faulty { collection.faulty() } else { collection.len() };
    let first = listed.saturating_sub(1).min(*page);
    let indexes = collection.listed(0..collection.len()).skip(first).take(PUZZLES_A_PAGE);
    let row = |index: usize| {
        let (puzzle, _) = contents.puzzle(index)?;
        Some(html! {
            <Choice
                grid={*puzzle.clues()}
                kind={first_kind(&puzzle)}
                title={words::title(index, contents.puzzles[index].line)}
                detail={words::detail(&puzzle, collection.verdict(index), collection.warning(index))}
                onclick={dispatch.on(ImportAction::Pick(index))}
            />
        })
    };

    let turn_to = setter(&page);
    let on_number = turn_to
        .reform(|event: Event| (input_of(&event).value_as_number() as usize).saturating_sub(1));
    let toggle_faulty = {
        let turn_to = turn_to.clone();
        dispatch.callback(move |_| {
            turn_to.emit(0);
            ImportAction::ToggleOnlyFaulty
        })
    };
    html! {
        <>
            <SolveAll collection={collection.clone()} />
            for remark in &contents.remarks { <p class="muted">{ remark.to_string() }</p> }
            if unread > 0 {
                <section class="refusals" aria-label={words::NOT_READ} tabindex="0">
                    <strong>{ words::unread(unread) }</strong>
                    <ul>for refusal in &contents.refusals { <li>{ as_sentence(refusal) }</li> }</ul>
                </section>
            }
            <div class="row pager">
                <IconButton
                    name={words::PREVIOUS_PAGE}
                    icon={Icon::Back}
                    disabled={first == 0}
                    onclick={turn_to.reform(move |_| first.saturating_sub(PUZZLES_A_PAGE))}
                />
                <label>{ words::FROM }<input type="number" min="1" value={(first + 1).to_string()} onchange={on_number} /></label>
                <IconButton
                    name={words::NEXT_PAGE}
                    icon={Icon::Forward}
                    disabled={first + PUZZLES_A_PAGE >= listed}
                    onclick={turn_to.reform(move |_| first + PUZZLES_A_PAGE)}
                />
                if collection.faulty() > 0 {
                    <Switch name={words::ONLY_THE_FAULTY} is_on={collection.only_faulty} onclick={toggle_faulty} />
                }
            </div>
            <div class="choices">{ for indexes.filter_map(row) }</div>
        </>
    }
}

#[component]
fn SolveAll(CollectionProps { collection }: &CollectionProps) -> Html {
    let dispatch = use_dispatch();
    let solved = collection.solved();
    let count = collection.len();
    let workers = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
    let download = {
        let collection = collection.clone();
        move |_| files::download_csv("results.csv", collection.results())
    };
    let totals = match collection.failure {
        Some(fault) => as_sentence(fault),
        None if solved == 0 => words::INVITATION.into(),
        None => words::totals(|verdict| collection.total(verdict), collection.partly_read()),
    };
    html! {
        <>
            <div class="row">
                <strong>{ common::puzzles(count) }</strong>
                <progress aria-label={words::PROGRESS} max={count.to_string()} value={solved.to_string()} />
                if collection.is_solving() {
                    <button onclick={dispatch.on(ImportAction::StopSolving)}>{ changing(common::STOP) }</button>
                } else if solved < count {
                    <button class="primary" onclick={dispatch.on(ImportAction::SolveAll { workers })}>
                        { changing(if solved == 0 { words::SOLVE_ALL } else { words::SOLVE_THE_REST }) }
                    </button>
                }
                if solved > 0 && !collection.is_solving() {
                    <button onclick={download}>{ words::DOWNLOAD_RESULTS }</button>
                }
            </div>
            <p class="muted totals" aria-live={if collection.is_solving() { "off" } else { "polite" }}>{ changing(totals) }</p>
            if count >= MANY_PUZZLES {
                <p class="muted">{ with_quoted_parts_as("code", words::USE_THE_COMMAND) }</p>
            }
        </>
    }
}
