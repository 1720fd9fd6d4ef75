//! The on-screen keypad. It stands in for a phone's own keyboard, which would cover the board.

use yew::prelude::*;

use crate::app::{Mode, State};
use crate::board::Digit;

/// In Play each key also counts what the board still lacks of its digit, and may stay down.
pub fn keypad(state: &State, is_enabled: bool, on_press: &Callback<Option<Digit>>) -> Html {
    let (shape, alphabet, is_playing) =
        (state.grid().shape(), state.sheet().alphabet, state.mode == Mode::Play);
    let played = is_playing.then(|| state.game().board().grid);
    let key = |key: Option<Digit>| {
        let left = played.as_ref().zip(key).map(|(grid, digit)| {
            shape.side().saturating_sub(grid.filled().filter(|filled| filled.1 == digit).count())
        });
        html! {
            <button
                class={if key.is_none() { "blank" } else { "" }}
                aria-pressed={(is_playing && state.preferences.is_digit_first).then(|| (state.pen.held == Some(key)).to_string())}
                aria-description={left.map(|left| format!("{left} left"))}
                data-left={left.map(|left| left.to_string())}
                disabled={!is_enabled}
                onclick={on_press.reform(move |_| key)}
            >{ key.map_or(if is_playing { "Erase" } else { "Blank" }, |digit| alphabet.symbol(digit)) }</button>
        }
    };
    html! {
        <div class={format!("keypad side-{}", shape.side())} role="group" aria-label="Keypad">
            { for (1..=shape.side() as u8).chain([0]).map(Digit::new).map(key) }
        </div>
    }
}
