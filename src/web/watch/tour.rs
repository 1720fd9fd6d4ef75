//! The guided tour: its list of stops, and the card for the present one.

use yew::prelude::*;

use crate::app::watch::{TOUR, WatchAction};
use crate::web::browser::address_with;
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::web::message::changing;
use crate::web::modal::DialogButton;
use crate::words::page::tour as words;

/// The address of the stop with this number, from 1.
fn address_of(number: usize) -> Option<String> {
    let stop = TOUR.get(number.checked_sub(1)?)?;
    Some(address_with(&stop.link(number).to_string()))
}

#[component]
pub fn TourButton() -> Html {
    html! {
        <DialogButton name={words::TOUR} title={words::TITLE}>
            <p class="muted">{ words::INTRODUCTION }</p>
            <ol class="stops">
                for (stop, number) in TOUR.iter().zip(1..) {
                    <li>
                        <a class="closes" href={address_of(number)}>{ stop.caption.title }</a>
                        <p class="muted">{ stop.caption.text }</p>
                    </li>
                }
            </ol>
        </DialogButton>
    }
}

#[derive(PartialEq, Properties)]
pub struct TourCardProps {
    /// From 1. It comes from a link, so there may be no such stop.
    pub number: usize,
}

#[component]
pub fn TourCard(&TourCardProps { number }: &TourCardProps) -> Html {
    let end = use_dispatch().on(WatchAction::EndTour);
    let Some(stop) = number.checked_sub(1).and_then(|index| TOUR.get(index)) else {
        return html!();
    };
    html! {
        <section class="card tour" aria-label={words::TOUR}>
            <div>
                <h2>{ changing(words::heading(number, TOUR.len(), stop.caption.title)) }</h2>
                if let Some(href) = address_of(number - 1) { <a {href}>{ words::PREVIOUS }</a> }
                if let Some(href) = address_of(number + 1) { <a {href}>{ words::NEXT }</a> }
                <IconButton class="quiet" name={words::END} icon={Icon::Close} onclick={end} />
            </div>
            <p>{ changing(stop.caption.text) }</p>
        </section>
    }
}
