//! Controls that several screens have.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::icons::{Icon, icon};
use super::message::changing;

#[derive(PartialEq, Properties)]
pub struct IconButtonProps {
    pub name: AttrValue,
    pub icon: Icon,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <button class={props.class.clone()} aria-label={&props.name} title={&props.name} disabled={props.disabled} onclick={&props.onclick}>
            { icon(props.icon) }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub name: &'static str,
    pub is_on: bool,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Switch(SwitchProps { name, is_on, onclick, disabled }: &SwitchProps) -> Html {
    html! {
        <button class="quiet" role="switch" aria-checked={is_on.to_string()} disabled={*disabled} {onclick}>
            { *name }
        </button>
    }
}

/// A choice of one value, to be drawn in either of two ways.
pub struct OneOf<T> {
    pub label: &'static str,
    /// Each with its name.
    pub options: Vec<(String, T)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

impl<T: Copy + PartialEq + 'static> OneOf<T> {
    /// For a few: a row of buttons.
    pub fn segments(self) -> Html {
        segments(self.by_index())
    }

    /// For several: a list that drops down.
    pub fn select(self) -> Html {
        select(self.by_index())
    }

    fn by_index(self) -> OneOf<usize> {
        let (names, values): (Vec<_>, Vec<_>) = self.options.into_iter().unzip();
        OneOf {
            label: self.label,
            options: names.into_iter().zip(0..).collect(),
            chosen: values.iter().position(|&value| value == self.chosen).unwrap_or(usize::MAX),
            on_choose: Callback::from(move |index: usize| {
                if let Some(&value) = values.get(index) {
                    self.on_choose.emit(value);
                }
            }),
        }
    }
}

fn segments(OneOf { label, options, chosen, on_choose }: OneOf<usize>) -> Html {
    html! {
        <div class="segments" role="group" aria-label={label}>
            for (name, index) in options {
                <button aria-pressed={(index == chosen).to_string()} onclick={on_choose.reform(move |_| index)}>{ changing(name) }</button>
            }
        </div>
    }
}

fn select(OneOf { label, options, chosen, on_choose }: OneOf<usize>) -> Html {
    let onchange = on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <select aria-label={label} {onchange}>
            for (name, index) in options { <option selected={index == chosen}>{ name }</option> }
        </select>
    }
}

/// A callback that sets a component's own state to its input.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let state = state.setter();
    Callback::from(move |value| state.set(value))
}
