//! The call stack: one line for each guess in force, the latest on top.

use yew::prelude::*;

use crate::trace::Stepper;

pub fn call_stack(search: &Stepper) -> Html {
    let levels = search.path().iter().enumerate().rev().map(|(index, level)| {
        let rest: Vec<String> = search
            .digits_after(level.digit, level.candidates)
            .iter()
            .map(|digit| digit.to_string())
            .collect();
        html! {
            <li key={index}>
                { format!("{} = ", level.cell) }<b>{ level.digit.symbol() }</b>
                if !rest.is_empty() { <span>{ format!(" then {}", rest.join(" ")) }</span> }
            </li>
        }
    });
    html! {
        <section class="card pane stack" aria-label="Call stack">
            <div class="pane-title"><h2>{ "Call stack" }</h2><span>{ format!("depth {}", search.path().len()) }</span></div>
            <div class="scroller" tabindex="0">
                if search.path().is_empty() {
                    <p class="placeholder">{ "No guess is in force." }</p>
                } else {
                    <ol>{ for levels }</ol>
                }
            </div>
        </section>
    }
}
