//! The on-screen keypad. It stands in for a phone's own keyboard, which would cover the board.

use yew::prelude::*;

use crate::board::{Digit, Shape};
use crate::format::Alphabet;

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub shape: Shape,
    pub alphabet: Alphabet,
    pub on_enter: Callback<Option<Digit>>,
}

#[component]
pub fn Keypad(KeypadProps { shape, alphabet, on_enter }: &KeypadProps) -> Html {
    html! {
        <div class={format!("keypad side-{}", shape.side())} role="group" aria-label="Keypad">
            for digit in shape.digits().iter() {
                <button onclick={on_enter.reform(move |_| Some(digit))}>{ alphabet.symbol(digit) }</button>
            }
            <button class="blank" onclick={on_enter.reform(|_| None)}>{ "Blank" }</button>
        </div>
    }
}
