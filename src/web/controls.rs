//! Controls that several screens have.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::icons::{Icon, icon};
use super::message::changing;

#[derive(PartialEq, Properties)]
pub struct IconButtonProps {
    pub name: &'static str,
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
        <button class={props.class.clone()} aria-label={props.name} disabled={props.disabled} onclick={&props.onclick}>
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

#[derive(PartialEq, Properties)]
pub struct OneOfProps<T: PartialEq> {
    pub label: &'static str,
    /// Each with its name.
    pub options: Vec<(String, T)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// One of a few, as a row of buttons.
#[component]
pub fn Segments<T: Copy + PartialEq + 'static>(props: &OneOfProps<T>) -> Html {
    html! {
        <div class="segments" role="group" aria-label={props.label}>
            for &(ref name, option) in &props.options {
                <button
                    aria-pressed={(option == props.chosen).to_string()}
                    onclick={props.on_choose.reform(move |_| option)}
                >{ changing(name) }</button>
            }
        </div>
    }
}

/// One of several, as a list that drops down.
#[component]
pub fn Select<T: Copy + PartialEq + 'static>(props: &OneOfProps<T>) -> Html {
    let options: Vec<T> = props.options.iter().map(|&(_, option)| option).collect();
    let onchange = props.on_choose.filter_reform(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        options.get(usize::try_from(index).ok()?).copied()
    });
    html! {
        <select aria-label={props.label} onchange={move |event| { onchange.emit(event); }}>
            for (name, option) in &props.options {
                <option selected={*option == props.chosen}>{ name }</option>
            }
        </select>
    }
}

/// A callback that sets a component's own state to its input.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let state = state.setter();
    Callback::from(move |value| state.set(value))
}
