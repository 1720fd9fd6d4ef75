//! The guided tour: its list of stops, and the card for the present one.

use yew::prelude::*;

use crate::app::{Action, TOUR};
use crate::web::icons::{Icon, icon};
use crate::web::modal::Menu;
use crate::web::{Store, send};

#[component]
pub fn TourMenu() -> Html {
    html! {
        <Menu name="Tour" title="A tour of backtracking">
            <p class="muted">{ "From a 4×4 to the worst case. Each stop is a link, which you can give to a class." }</p>
            <ol class="stops">
                for (stop, number) in TOUR.iter().zip(1..) {
                    <li>
                        <a class="closes" href={stop.link(number).to_string()}>{ stop.title }</a>
                        <p class="muted">{ stop.paragraph }</p>
                    </li>
                }
            </ol>
        </Menu>
    }
}

pub fn stop_card(store: &Store) -> Html {
    let stop = |number: usize| TOUR.get(number.checked_sub(1)?);
    let Some((number, here)) = store.tour.and_then(|number| Some((number, stop(number)?))) else {
        return html!();
    };
    let link = |number, name: &'static str| {
        stop(number).map(|stop| html!(<a href={stop.link(number).to_string()}>{ name }</a>))
    };
    html! {
        <section class="card tour" aria-label="Tour">
            <div>
                <h2>{ format!("{number} of {}: {}", TOUR.len(), here.title) }</h2>
                { link(number - 1, "Previous") }
                { link(number + 1, "Next") }
                <button class="quiet" aria-label="End the tour" onclick={send(store, Action::EndTour)}>{ icon(Icon::Close) }</button>
            </div>
            <p>{ here.paragraph }</p>
        </section>
    }
}
