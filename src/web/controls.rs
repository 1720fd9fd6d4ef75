//! Controls that several screens have.

use yew::prelude::*;

use super::icons::{Icon, icon};

/// Without a callback it is disabled.
pub fn button(name: &str, onclick: impl Into<Option<Callback<MouseEvent>>>) -> Html {
    styled_button("", name, onclick)
}

pub fn styled_button(
    class: &'static str,
    name: &str,
    onclick: impl Into<Option<Callback<MouseEvent>>>,
) -> Html {
    any_button(class, None, name.into(), onclick.into())
}

pub fn icon_button(
    class: &'static str,
    name: &'static str,
    picture: Icon,
    onclick: impl Into<Option<Callback<MouseEvent>>>,
) -> Html {
    any_button(class, Some(name), icon(picture), onclick.into())
}

fn any_button(
    class: &'static str,
    label: Option<&'static str>,
    content: Html,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    html!(<button {class} aria-label={label} disabled={onclick.is_none()} {onclick}>{ content }</button>)
}

/// An item of the popover with this id, which it closes.
pub fn menu_item(menu: &'static str, name: &str, onclick: Option<Callback<MouseEvent>>) -> Html {
    html!(<button class="quiet" popovertarget={menu} popovertargetaction="hide" disabled={onclick.is_none()} {onclick}>{ name }</button>)
}

pub fn muted(text: &str) -> Html {
    html!(<p class="muted">{ text }</p>)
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
