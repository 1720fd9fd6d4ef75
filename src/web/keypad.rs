//! The on-screen keypad. It stands in for a phone's own keyboard, which would cover the board.

use yew::prelude::*;

use super::controls::IconButton;
use super::icons::Icon;
use super::message::changing;
use crate::board::{Digit, Grid, Shape};
use crate::format::Alphabet;
use crate::words::page::common as words;

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub shape: Shape,
    pub alphabet: Alphabet,
    /// The name of the key that has no digit.
    pub blank: &'static str,
    pub on_press: Callback<Option<Digit>>,
    /// With this, there is a key that steps back.
    #[prop_or_default]
    pub on_backspace: Option<Callback<MouseEvent>>,
    #[prop_or_default]
    pub disabled: bool,
    /// With this, each key shows how many of its digit the board still lacks.
    #[prop_or_default]
    pub counting: Option<Grid>,
    /// Whether a key stays down once pressed, and which one is down.
    #[prop_or_default]
    pub keys_stay_down: bool,
    #[prop_or_default]
    pub held_key: Option<Option<Digit>>,
}

#[component]
pub fn Keypad(props: &KeypadProps) -> Html {
    let side = props.shape.side();
    let key = |key: Option<Digit>| {
        let left = props.counting.zip(key).map(|(grid, digit)| {
            side.saturating_sub(grid.filled().filter(|&(_, placed)| placed == digit).count())
        });
        html! {
            <button
                class={key.is_none().then_some("blank")}
                aria-pressed={props.keys_stay_down.then(|| (props.held_key == Some(key)).to_string())}
                aria-description={left.map(words::left_to_place)}
                data-left={left.map(|left| left.to_string())}
                disabled={props.disabled}
                onclick={props.on_press.reform(move |_| key)}
                translate={key.is_some().then_some("no")}
            >{ changing(key.map_or(props.blank, |digit| props.alphabet.symbol(digit))) }</button>
        }
    };
    html! {
        <div class={classes!("keypad", format!("side-{side}"), props.on_backspace.is_some().then_some("with-backspace"))} role="group" aria-label={words::KEYPAD}>
            { for props.shape.digits().iter().map(Some).chain([None]).map(key) }
            if let Some(onclick) = &props.on_backspace {
                <IconButton name={words::BACKSPACE} icon={Icon::Backspace} {onclick} />
            }
        </div>
    }
}
