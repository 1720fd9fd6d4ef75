//! The call stack: one line for each guess in force, the latest on top.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::watch::Control;
use crate::trace::replay::{Call, Frame, Goal};
use crate::web::dispatch::use_dispatch;
use crate::web::message::changing;
use crate::words::page::watch as words;

#[derive(PartialEq, Properties)]
pub struct CallStackProps {
    pub frame: Rc<Frame>,
}

#[component]
pub fn CallStack(CallStackProps { frame }: &CallStackProps) -> Html {
    let waiting = frame.calls.iter().enumerate().rev();
    html! {
        <>
            <div class="pane-title"><h2>{ words::CALL_STACK }</h2><span>{ changing(words::depth(frame.calls.len())) }</span></div>
            <div class="scroller">
                <p class="running">{ "solve() " }<span>{ changing(words::running_call(&frame.step)) }</span></p>
                <ol translate="no">{ for waiting.map(|(depth, call)| html!(<WaitingCall key={depth} call={call.clone()} />)) }</ol>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct WaitingCallProps {
    call: Call,
}

#[component]
fn WaitingCall(WaitingCallProps { call }: &WaitingCallProps) -> Html {
    let onclick = use_dispatch().on(Control::GoTo(Goal::Step(call.step)));
    html! {
        <li>
            <button title={words::ABOUT_A_CALL} {onclick}>
                { format!("{} = ", call.guess.cell) }<b>{ call.guess.digit.symbol() }</b>
                if !call.untried.is_empty() { <span>{ changing(format!(" {}", words::untried(&call.untried))) }</span> }
            </button>
        </li>
    }
}
