//! A row of figures, each over its name.

use yew::prelude::*;

use super::message::changing;

pub fn tiles(figures: impl IntoIterator<Item = (&'static str, String)>) -> Html {
    html! {
        <dl class="tiles">
            for (name, figure) in figures { <div><dt>{ changing(name) }</dt><dd>{ changing(figure) }</dd></div> }
        </dl>
    }
}
