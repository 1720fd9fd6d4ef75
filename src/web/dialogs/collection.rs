//! A collection as a list, a page at a time, with Solve all.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::choices::{choice, size_and_clues};
use crate::app::{Action, Collection};
use crate::solver::Verdict;
use crate::web::controls::{button, icon_button, muted, styled_button, switch};
use crate::web::hooks::use_local;
use crate::web::icons::Icon;
use crate::web::{Store, StoreProps, files, send};
use crate::words::page::{as_sentence, counted, grouped};

const PAGE: usize = 20;
/// From here on, the command is the better tool.
const MANY: usize = 100_000;

#[component]
pub fn List(StoreProps { store }: &StoreProps) -> Html {
    let first = use_local({
        store.collection.as_ref().and_then(|collection| collection.picked).unwrap_or(0) / PAGE
            * PAGE
    });
    let only_faulty = use_local(false);
    let Some(collection) = &store.collection else { return html!() };
    let contents = &collection.contents;

    let is_faulty = |&index: &usize| {
        collection.verdict(index).is_some_and(|verdict| verdict != Verdict::Unique)
    };
    let faulty = collection.solved() - collection.total(Verdict::Unique);
    let listed = if *only_faulty { faulty } else { collection.len() };
    let start = (*first).min(listed.saturating_sub(1));
    let indexes = (0..collection.len())
        .filter(|index| !*only_faulty || is_faulty(index))
        .skip(start)
        .take(PAGE);
    let row = |index: usize| {
        let grid = contents.sheet(index)?.grid;
        let verdict =
            collection.verdict(index).map(|verdict| format!(", {}", verdict_words(verdict)));
        let detail = format!("{}{}", size_and_clues(&grid), verdict.unwrap_or_default());
        let title = format!(
            "No. {}, line {}",
            grouped(index as u64 + 1),
            grouped(contents.entries[index].line.into())
        );
        Some(choice(&grid, &title, &detail, send(store, Action::Pick(index))))
    };

    let turn_to = {
        let first = first.clone();
        Callback::from(move |index| first.set(index))
    };
    let type_number = turn_to.reform(|event: Event| {
        (event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
            .saturating_sub(1)
    });
    let toggle_faulty = {
        let (only_faulty, turn_to) = (only_faulty.clone(), turn_to.clone());
        move |_| {
            only_faulty.set(!*only_faulty);
            turn_to.emit(0);
        }
    };
    html! {
        <>
            { solve_all(store, collection) }
            for remark in contents.remarks.iter().map(ToString::to_string) { { muted(&remark) } }
            if contents.refusal_count > 0 {
                <section class="refusals" aria-label="Not read" tabindex="0">
                    <strong>{ format!("{} could not be read:", grouped(contents.refusal_count)) }</strong>
                    <ul>for refusal in &contents.refusals { <li>{ as_sentence(refusal) }</li> }</ul>
                </section>
            }
            <div class="row pager">
                { icon_button("", "Previous page", Icon::Back, (start != 0).then(|| turn_to.reform(move |_| start.saturating_sub(PAGE)))) }
                <label>{ "From" }<input type="number" min="1" value={(start + 1).to_string()} onchange={type_number} /></label>
                { icon_button("", "Next page", Icon::Forward, (start + PAGE < listed).then(|| turn_to.reform(move |_| start + PAGE))) }
                if faulty > 0 {
                    { switch("Only the faulty", *only_faulty, toggle_faulty.into()) }
                }
            </div>
            <div class="choices">{ for indexes.filter_map(row) }</div>
        </>
    }
}

fn verdict_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "one solution",
        Verdict::Multiple => "several solutions",
        Verdict::None => "no solution",
    }
}

fn solve_all(store: &Store, collection: &Collection) -> Html {
    let (solved, count) = (collection.solved(), collection.len());
    let totals = [Verdict::Unique, Verdict::Multiple, Verdict::None].map(|verdict| {
        format!("{} with {}", grouped(collection.total(verdict) as u64), verdict_words(verdict))
    });
    let download = {
        let collection = collection.clone();
        move |_| files::download("results.csv", "text/csv", &collection.results())
    };
    html! {
        <>
            <div class="row">
                <strong>{ counted(count as u64, "puzzle", "puzzles") }</strong>
                <progress aria-label="Solved" max={count.to_string()} value={solved.to_string()} />
                if collection.is_solving {
                    { button("Stop", send(store, Action::SolveAll(false))) }
                } else if solved < count {
                    { styled_button("primary", if solved == 0 { "Solve all" } else { "Solve the rest" }, send(store, Action::SolveAll(true))) }
                }
                if solved > 0 && !collection.is_solving { { button("Download results", Callback::from(download)) } }
            </div>
            <p class="muted totals" aria-live={if collection.is_solving { "off" } else { "polite" }}>
                { match &collection.failure {
                    Some(why) => as_sentence(why),
                    None if solved == 0 => "Pick one for the board, or solve them all.".into(),
                    None => format!("{}.", totals.join(", ")),
                } }
            </p>
            if count >= MANY {
                <p class="muted">{ "For files this large, the command " }<code>{ "clew solve FILE" }</code>{ " is quicker and has no limit." }</p>
            }
        </>
    }
}
