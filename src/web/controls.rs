//! Controls that several screens have.

use yew::prelude::*;

pub fn button(name: &str, onclick: Callback<MouseEvent>) -> Html {
    html!(<button {onclick}>{ name }</button>)
}

pub fn switch(name: &'static str, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html!(<button class="quiet" role="switch" aria-checked={is_on.to_string()} {onclick}>{ name }</button>)
}

/// One of a few.
pub fn segments<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(String, T)>,
    chosen: T,
    choose: &Callback<T>,
) -> Html {
    html! {
        <div class="segments" role="group" aria-label={label}>
            for (name, option) in options {
                <button aria-pressed={(option == chosen).to_string()} onclick={choose.reform(move |_| option)}>{ name }</button>
            }
        </div>
    }
}
