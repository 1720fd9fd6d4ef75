//! The controls that More marks adds: the choice of what the keys write, and the keys for colours.

use strum::VariantArray;
use yew::prelude::*;

use crate::app::play::{COLOURS, Pen, PlayAction};
use crate::board::Digit;
use crate::web::controls::OneOf;
use crate::web::dispatch::use_dispatch;
use crate::words::page::{common, play as words};

const COLOUR_CLASSES: [&str; COLOURS as usize] =
    ["colour-1", "colour-2", "colour-3", "colour-4", "colour-5", "colour-6"];

pub fn colour_class(key: Digit) -> &'static str {
    COLOUR_CLASSES[key.index() % COLOUR_CLASSES.len()]
}

#[derive(PartialEq, Properties)]
pub struct PensProps {
    pub pen: Pen,
    pub disabled: bool,
}

#[component]
pub fn Pens(&PensProps { pen, disabled }: &PensProps) -> Html {
    let name = |pen| match pen {
        Pen::Digit => words::DIGIT_PEN,
        Pen::Note => words::CENTRE_PEN,
        Pen::Corner => words::CORNER_PEN,
        Pen::Colour => words::COLOUR_PEN,
        Pen::Highlight => words::HIGHLIGHT_PEN,
    };
    let options = Pen::VARIANTS.iter().map(|&pen| (name(pen).into(), pen)).collect();
    let on_choose = use_dispatch().callback(PlayAction::TakePen);
    html!(<fieldset class="pens" {disabled}>{ OneOf { label: words::PENS, options, chosen: pen, on_choose }.segments() }</fieldset>)
}

#[derive(PartialEq, Properties)]
pub struct PaletteProps {
    /// As a keypad's.
    pub keys_stay_down: bool,
    pub held_key: Option<Option<Digit>>,
}

#[component]
pub fn Palette(&PaletteProps { keys_stay_down, held_key }: &PaletteProps) -> Html {
    let dispatch = use_dispatch();
    let key = |key: Option<Digit>| {
        html! {
            <button
                class={key.map_or("blank", colour_class)}
                aria-label={key.map(|key| format!("{key} {}", words::colour(key)))}
                aria-pressed={keys_stay_down.then(|| (held_key == Some(key)).to_string())}
                onclick={dispatch.on(PlayAction::Press(key))}
            >{ key.map_or(words::ERASE.into(), |key| key.to_string()) }</button>
        }
    };
    html! {
        <div class="keypad palette side-6" role="group" aria-label={common::KEYPAD}>
            { for (1..=COLOURS).map(Digit::new).chain([None]).map(key) }
        </div>
    }
}
