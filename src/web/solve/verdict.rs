//! The verdict, and what can be done about it: fixes to try, or solutions to compare.

use yew::prelude::*;

use crate::app::{Action, Dialog, Edit, Mode, Progress, Showing};
use crate::diagnose::Fix;
use crate::web::icons::{Icon, icon};
use crate::web::message::sentence;
use crate::web::{Store, send};
use crate::words::{self, Sentence, Tone, grouped};

/// The fixes that are offered, and marked on the board, before the person asks for more.
pub const SHORTLIST: usize = 5;

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub store: Store,
    pub fixes: Vec<Fix>,
    pub on_more: Callback<MouseEvent>,
}

#[component]
pub fn Verdict(VerdictProps { store, fixes, on_more }: &VerdictProps) -> Html {
    // The last words stay for the moment that the next take, so that typing does not make them blink.
    let said = use_mut_ref(|| Sentence::new(Tone::Plain, "Checking", ""));
    let latest = store.status();
    let is_pending = latest.is_none();
    latest.map(|latest| said.replace(latest));

    let finding = &store.finding;
    let more =
        finding.diagnosis.as_ref().map_or(0, |diagnosis| diagnosis.fixes.len() - fixes.len());
    let way_on = match finding.progress {
        Progress::Slow | Progress::Guessing(_) | Progress::Counting(_) => {
            Some(("Stop", Action::Stop))
        }
        Progress::Stopped | Progress::Failed(_) => Some(("Try again", Action::Retry)),
        Progress::Prompt if finding.can_count_further() && store.has_most_clues() => {
            Some(("Count on", Action::CountFurther))
        }
        Progress::Prompt => None,
    };
    let is_counting = matches!(finding.progress, Progress::Guessing(_) | Progress::Counting(_));
    html! {
        <div class="card verdict">
            <div role="status" aria-busy={(is_pending || is_counting).to_string()}>{ sentence(&said.borrow()) }</div>
            <div class="offers">
                { for fixes.iter().map(|&fix| fix_button(store, fix)) }
                if more > 0 { <button class="quiet" onclick={on_more}>{ format!("{more} more") }</button> }
                { pager(store) }
                if let Some(rating) = finding.rating.filter(|rating| rating.hardest.is_some()) {
                    <span class="rating">{ words::rating(rating) }</span>
                    <button onclick={send(store, Action::SetMode(Mode::Play))}>{ "Play it, with hints" }</button>
                }
                if let Some((name, action)) = way_on { <button onclick={send(store, action)}>{ name }</button> }
            </div>
        </div>
    }
}

fn fix_button(store: &Store, fix: Fix) -> Html {
    let alphabet = store.sheet().alphabet;
    let becomes =
        if fix.is_move() { fix.to.to_string() } else { alphabet.symbol(fix.digit).into() };
    let meaning = words::fix(fix, alphabet);
    html! {
        <button class="fix" title={meaning.clone()} aria-description={meaning} onclick={send(store, Action::Edit(Edit::Fix(fix)))}>
            <span>{ format!("{} → ", fix.from) }<b>{ becomes }</b></span>
        </button>
    }
}

fn pager(store: &Store) -> Html {
    let Some(survey) = store.finding.survey.as_ref().filter(|_| store.showing != Showing::Clues)
    else {
        return html!();
    };
    let count = survey.solutions.len();
    let show = |showing| send(store, Action::Show(showing));
    let Showing::Solution(index) = store.showing else {
        return html!(<button onclick={show(Showing::Solution(0))}>{ "One at a time" }</button>);
    };
    html! {
        <>
            <button aria-label="Previous solution" onclick={show(Showing::Solution((index + count - 1) % count))}>{ icon(Icon::Back) }</button>
            <span class="page-number">{ grouped(index as u64 + 1) }</span>
            <button aria-label="Next solution" onclick={show(Showing::Solution((index + 1) % count))}>{ icon(Icon::Forward) }</button>
            <button onclick={show(Showing::AllAtOnce)}>{ "All at once" }</button>
        </>
    }
}

/// Leafs through the open collection.
pub fn collection_bar(store: &Store) -> Html {
    let Some((collection, index)) =
        store.collection.as_ref().and_then(|collection| Some((collection, collection.picked?)))
    else {
        return html!();
    };
    if collection.contents.sheet(index) != Some(*store.sheet()) {
        return html!();
    }
    html! {
        <div class="collection-bar">
            <button aria-label="Previous puzzle" disabled={index == 0} onclick={send(store, Action::Pick(index.saturating_sub(1)))}>{ icon(Icon::Back) }</button>
            <button onclick={send(store, Action::OpenDialog(Dialog::Collection))}>
                { format!("No. {} of {}", grouped(index as u64 + 1), grouped(collection.len() as u64)) }
            </button>
            <button aria-label="Next puzzle" disabled={index + 1 == collection.len()} onclick={send(store, Action::Pick(index + 1))}>{ icon(Icon::Forward) }</button>
        </div>
    }
}
