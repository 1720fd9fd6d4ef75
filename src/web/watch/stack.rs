//! The call stack: one line for each guess in force, the latest on top.

use yew::prelude::*;

use crate::app::Control;
use crate::format::Alphabet;
use crate::trace::{Goal, Step, Stepper};
use crate::words::spaced;

pub fn call_stack(search: &Stepper, control: &Callback<Control>) -> Html {
    let levels = search.path().iter().enumerate().rev().map(|(depth, level)| {
        let rest = spaced(search.digits_after(level.digit, level.candidates), Alphabet::Standard);
        let call = format!("{} = ", level.cell);
        html!(<Call key={depth} {call} digit={level.digit.symbol()} {rest} step={search.made_at(level)} control={control.clone()} />)
    });
    html! {
        <>
            <div class="pane-title"><h2>{ "Call stack" }</h2><span>{ format!("depth {}", search.path().len()) }</span></div>
            <div class="scroller">
                <p class="running">{ "solve() " }<span>{ running_call(search) }</span></p>
                <ol>{ for levels }</ol>
            </div>
        </>
    }
}

/// What the innermost call is doing. It has no guess in force, so it is not on the path.
fn running_call(search: &Stepper) -> String {
    match search.step() {
        Step::Start | Step::Guess { .. } => "is called".into(),
        Step::Reject { cell, .. } | Step::Undo { cell, .. } => format!("tries {cell}"),
        Step::Forced { cell, .. } => format!("fills {cell}"),
        Step::DeadEnd(_) => "returns false".into(),
        Step::Solved => "returns true".into(),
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
