//! The on-screen keypad. It stands in for a phone's own keyboard, which would cover the board.

use yew::prelude::*;

use crate::board::{Digit, Grid, Shape};
use crate::format::Alphabet;

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub shape: Shape,
    pub alphabet: Alphabet,
    pub on_enter: Callback<Option<Digit>>,
    /// The name of the key that has no digit.
    pub blank: &'static str,
    /// A board, for each key to show how many of its digit that still lacks.
    #[prop_or_default]
    pub counted: Option<Grid>,
    /// Whether a key stays down when pressed.
    #[prop_or_default]
    pub latches: bool,
    #[prop_or_default]
    pub held: Option<Option<Digit>>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Keypad(
    KeypadProps { shape, alphabet, on_enter, blank, counted, latches, held, class, disabled }: &KeypadProps,
) -> Html {
    let key = |key: Option<Digit>| {
        let left = counted.zip(key).map(|(grid, digit)| {
            shape.side().saturating_sub(grid.filled().filter(|filled| filled.1 == digit).count())
        });
        html! {
            <button
                class={classes!(key.is_none().then_some("blank"), (left == Some(0)).then_some("used-up"))}
                aria-pressed={latches.then(|| (*held == Some(key)).to_string())}
                aria-description={left.map(|left| format!("{left} left"))}
                data-left={left.map(|left| left.to_string())}
                disabled={*disabled}
                onclick={on_enter.reform(move |_| key)}
            >{ key.map_or(*blank, |digit| alphabet.symbol(digit)) }</button>
        }
    };
    html! {
        <div class={classes!("keypad", format!("side-{}", shape.side()), class.clone())} role="group" aria-label="Keypad">
            { for shape.digits().iter().map(Some).chain([None]).map(key) }
        </div>
    }
}
