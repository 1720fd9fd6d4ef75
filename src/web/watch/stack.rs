//! The call stack: one line for each guess in force, the latest on top.

use yew::prelude::*;

use crate::app::Control;
use crate::format::Alphabet;
use crate::trace::{
    Event,
    replay::{Call as Waiting, Frame, Goal},
};
use crate::words::page::spaced;

pub fn call_stack(frame: &Frame, control: &Callback<Control>) -> Html {
    let levels = frame.calls.iter().enumerate().rev().map(|(depth, Waiting { guess, step, untried })| {
        let rest = spaced(untried.iter().map(|next| next.digit).collect(), Alphabet::Standard);
        let call = format!("{} = ", guess.cell);
        html!(<Call key={depth} {call} digit={guess.digit.symbol()} {rest} step={*step} control={control.clone()} />)
    });
    html! {
        <>
            <div class="pane-title"><h2>{ "Call stack" }</h2><span>{ format!("depth {}", frame.calls.len()) }</span></div>
            <div class="scroller">
                <p class="running">{ "solve() " }<span>{ running_call(frame) }</span></p>
                <ol>{ for levels }</ol>
            </div>
        </>
    }
}

/// What the innermost call is doing. It has no guess in force, so it is not on the path.
fn running_call(frame: &Frame) -> String {
    match frame.step.event {
        Event::Start { .. } | Event::Guess { .. } => "is called".into(),
        Event::Reject { clash: crate::Clash { cell, .. } } | Event::Undo { cell, .. } => {
            format!("tries {cell}")
        }
        Event::Forced { cell, .. } => format!("fills {cell}"),
        Event::DeadEnd { .. } => "returns false".into(),
        Event::Solved { .. } => "returns true".into(),
    }
}

#[derive(PartialEq, Properties)]
struct CallProps {
    call: String,
    digit: char,
    rest: String,
    step: u64,
    control: Callback<Control>,
}

#[component]
fn Call(CallProps { call, digit, rest, step, control }: &CallProps) -> Html {
    let there = Control::GoTo(Goal::Step(*step));
    html! {
        <li>
            <button title="A call that waits, with its guess and the digits it has still to try. Click to go there." onclick={control.reform(move |_| there)}>
                { call }<b>{ *digit }</b>
                if !rest.is_empty() { <span>{ format!(" then {rest}") }</span> }
            </button>
        </li>
    }
}
