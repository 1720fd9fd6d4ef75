//! The welcome, and the guided tour: its list of stops, and the card for the present one.

use yew::prelude::*;

use crate::app::watch::{Stop, TOUR, View, WatchAction};
use crate::web::browser::address_with;
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::web::message::changing;
use crate::web::modal::DialogButton;
use crate::words::page::{race, tour as words};

fn address_of(stop: &Stop, view: View) -> String {
    address_with(&stop.link().with_view(view).to_string())
}

#[component]
pub fn Welcome() -> Html {
    let dismiss = use_dispatch().on(WatchAction::DismissWelcome);
    html! {
        <section class="card tour" aria-label={words::WELCOME.title}>
            <div>
                <h2>{ words::WELCOME.title }</h2>
                <a class="onward" href={address_of(&TOUR[0], View::Page)}>{ words::TAKE_THE_TOUR }</a>
                <IconButton class="quiet" name={words::NOT_NOW} icon={Icon::Close} onclick={dismiss} />
            </div>
            <p>{ words::WELCOME.text }</p>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct TourButtonProps {
    pub view: View,
}

#[component]
pub fn TourButton(&TourButtonProps { view }: &TourButtonProps) -> Html {
    html! {
        <DialogButton name={words::TOUR} title={words::TITLE} is_narrow=true>
            <p class="muted">{ words::INTRODUCTION }</p>
            <ol class="stops">
                for stop in &TOUR { <li><a class="closes" href={address_of(stop, view)}>{ stop.caption.title }</a></li> }
            </ol>
        </DialogButton>
    }
}

#[derive(PartialEq, Properties)]
pub struct TourCardProps {
    pub id: usize,
    pub view: View,
}

#[component]
pub fn TourCard(&TourCardProps { id, view }: &TourCardProps) -> Html {
    let dispatch = use_dispatch();
    let Some(place) = Stop::place_in_tour(id) else { return html!() };
    let caption = TOUR[place].caption;
    html! {
        <section class="card tour" aria-label={words::TOUR}>
            <div>
                <h2>{ changing(words::heading(place + 1, TOUR.len(), caption.title)) }</h2>
                if let Some(previous) = TOUR[..place].last() { <a href={address_of(previous, view)}>{ words::PREVIOUS }</a> }
                if TOUR[place].offers_race {
                    <button class="onward" onclick={dispatch.on(WatchAction::StartRace)}>{ race::TITLE }</button>
                }
                if let Some(next) = TOUR.get(place + 1) { <a class="onward" href={address_of(next, view)}>{ words::NEXT }</a> }
                <IconButton class="quiet" name={words::END} icon={Icon::Close} onclick={dispatch.on(WatchAction::EndTour)} />
            </div>
            <p aria-live="polite">{ changing(caption.text) }</p>
        </section>
    }
}
