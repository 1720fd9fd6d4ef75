//! The verdict, and what can be done about it: fixes to try, or solutions to compare.

use yew::prelude::*;

use crate::app::{Action, Dialog, Edit, Mode, Progress, Showing};
use crate::diagnose::Fix;
use crate::web::controls::{button, icon_button, styled_button};
use crate::web::icons::Icon;
use crate::web::message::sentence;
use crate::web::{Store, send};
use crate::words::page::{self as words, Sentence, Tone, grouped};

/// The fixes that are offered, and marked on the board, before the person asks for more.
pub const SHORTLIST: usize = 5;

#[hook]
pub fn use_verdict(store: &Store, fixes: &[Fix], on_more: &Callback<MouseEvent>) -> Html {
    // The last words stay for the moment that the next take, so that typing does not make them blink.
    let said = use_mut_ref(|| Sentence::new(Tone::Plain, "Checking", ""));
    let latest = store.status();
    let is_pending = latest.is_none();
    latest.map(|latest| said.replace(latest));

    let finding = &store.finding;
    let more =
        finding.diagnosis.as_ref().map_or(0, |diagnosis| diagnosis.fixes().len() - fixes.len());
    let way_on = match finding.progress {
        Progress::Slow | Progress::Guessing(_) | Progress::Counting(_) => {
            Some(("Stop", Action::Stop))
        }
        Progress::Stopped | Progress::Failed(_) => Some(("Try again", Action::Retry)),
        Progress::Quiet if finding.can_count_further() && store.has_most_clues() => {
            Some(("Count on", Action::CountFurther))
        }
        Progress::Quiet => None,
    };
    let is_counting = matches!(finding.progress, Progress::Guessing(_) | Progress::Counting(_));
    html! {
        <div class="card verdict">
            <div role="status" aria-busy={(is_pending || is_counting).to_string()}>{ sentence(&said.borrow()) }</div>
            <div class="offers">
                { for fixes.iter().map(|&fix| fix_button(store, fix)) }
                if more > 0 { { styled_button("quiet", &format!("{more} more"), on_more.clone()) } }
                { pager(store) }
                if let Some(rating) = finding.rating.filter(|rating| rating.hardest().is_some()) {
                    <span class="rating">{ rating.to_string() }</span>
                    { button("Play with hints", send(store, Action::SetMode(Mode::Play))) }
                }
                if let Some((name, action)) = way_on { { button(name, send(store, action)) } }
            </div>
        </div>
    }
}

fn fix_button(store: &Store, fix: Fix) -> Html {
    let alphabet = store.sheet().alphabet;
    let becomes =
        if fix.is_move() { fix.to().to_string() } else { alphabet.symbol(fix.digit()).into() };
    let meaning = words::fix(&fix, alphabet);
    html! {
        <button class="fix" title={meaning.clone()} aria-description={meaning} onclick={send(store, Action::Edit(Edit::Fix(fix)))}>
            <span>{ format!("{} → ", fix.from()) }<b>{ becomes }</b></span>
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
        return button("One at a time", show(Showing::Solution(0)));
    };
    html! {
        <>
            { icon_button("", "Previous solution", Icon::Back, show(Showing::Solution((index + count - 1) % count))) }
            <span class="page-number">{ grouped(index as u64 + 1) }</span>
            { icon_button("", "Next solution", Icon::Forward, show(Showing::Solution((index + 1) % count))) }
            { button("All at once", show(Showing::AllAtOnce)) }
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
            { icon_button("", "Previous puzzle", Icon::Back, (index != 0).then(|| send(store, Action::Pick(index.saturating_sub(1))))) }
            { button(&format!("No. {} of {}", grouped(index as u64 + 1), grouped(collection.len() as u64)), send(store, Action::OpenDialog(Dialog::Collection))) }
            { icon_button("", "Next puzzle", Icon::Forward, (index + 1 != collection.len()).then(|| send(store, Action::Pick(index + 1)))) }
        </div>
    }
}
