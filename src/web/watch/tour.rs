//! The guided tour: its list of stops, and the card for the present one.

use yew::prelude::*;

use crate::app::{Action, TOUR};
use crate::web::browser::address_with;
use crate::web::controls::{icon_button, muted};
use crate::web::icons::Icon;
use crate::web::modal::Menu;
use crate::web::{Store, send};

pub fn menu() -> Html {
    html! {
        <Menu name="Tour" title="A tour of backtracking">
            { muted("From a 4×4 to the worst case. Each stop is a link, which you can give to a class.") }
            <ol class="stops">
                for (stop, number) in TOUR.iter().zip(1..) {
                    <li>
                        <a class="closes" href={address_with(&stop.link(number).to_string())}>{ stop.title }</a>
                        { muted(stop.paragraph) }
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
        stop(number)
            .map(|stop| html!(<a href={address_with(&stop.link(number).to_string())}>{ name }</a>))
    };
    html! {
        <section class="card tour" aria-label="Tour">
            <div>
                <h2>{ format!("{number} of {}: {}", TOUR.len(), here.title) }</h2>
                { link(number - 1, "Previous") }
                { link(number + 1, "Next") }
                { icon_button("quiet", "End the tour", Icon::Close, send(store, Action::EndTour)) }
            </div>
            <p>{ here.paragraph }</p>
        </section>
    }
}
