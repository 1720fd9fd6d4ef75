//! The call stack: a frame for each call of `solve`, with the running one on top.

use yew::prelude::*;

use super::panes::pane_title;
use crate::app::watch::{Control, Pane};
use crate::trace::listing::{Listing, Role};
use crate::trace::replay::{Act, Call, Frame, Goal, Line};
use crate::trace::{Arc, Event, Strategy};
use crate::web::dispatch::use_dispatch;
use crate::web::message::changing;
use crate::words::page::stack as words;

pub fn call_stack(listing: &Listing, frame: &Frame, line: &Line) -> Html {
    let strategy = listing.edition.strategy;
    let number_of = |role| listing.number_of(role).unwrap_or(0);
    let waits_at = number_of(Role::Call);
    let (doing, tone) = words::doing(line, number_of(line.role()), listing.edition);
    let running = classes!("call", "running", <&str>::from(tone));
    let number = words::call_number(line.waiting);
    let code = listing
        .shown
        .iter()
        .find(|(role, _)| *role == Some(line.role()))
        .map_or("", |(_, code)| code.trim());
    let waiting = frame.calls[..line.waiting].iter().enumerate().rev();
    let title = html! {
        <>
            <span class="note">{ changing(words::calls(line.waiting + 1 + usize::from(line.role().is_in_ac3()))) }</span>
            // For a screen that cannot show the code as well.
            <code translate="no">{ code }</code>
        </>
    };
    html! {
        <>
            { pane_title(Pane::Stack, title) }
            <div class="scroller" tabindex="0">
                if line.role().is_in_ac3() {
                    <div class={running}>
                        { heading(words::AC3, "", doing) }
                        <span translate="no">{ variables(words::ac3_variables(arc_in_hand(line, frame))) }</span>
                    </div>
                    <div class="call">{ heading(words::FUNCTION, &number, words::waits_at(number_of(Role::Stuck))) }</div>
                } else {
                    <div class={running}>
                        { heading(words::FUNCTION, &number, doing) }
                        <span translate="no">{ variables(words::variables(line.need, line.option, strategy)) }</span>
                    </div>
                }
                <ol>{ for waiting.map(|(depth, call)| html!(<WaitingCall key={depth} {depth} call={call.clone()} {strategy} {waits_at} />)) }</ol>
            </div>
        </>
    }
}

fn arc_in_hand(line: &Line, frame: &Frame) -> Option<Arc> {
    match (line.act, frame.step.event) {
        (Act::TakeArc(arc) | Act::TestDomain { arc, .. } | Act::Requeue(arc), _)
        | (Act::Step(_), Event::Prune { arc, .. }) => Some(arc),
        _ => None,
    }
}

pub fn heading(function: &str, number: &str, state: String) -> Html {
    html! {
        <span>
            <code translate="no">{ function }</code>
            { changing(format!(" {number} ")) }
            <i>{ changing(state) }</i>
        </span>
    }
}

pub fn variables(variables: Vec<(&str, String)>) -> Html {
    html!(for (name, value) in variables { <var>{ format!(" {name} = ") }<b>{ value }</b></var> })
}

#[derive(PartialEq, Properties)]
struct WaitingCallProps {
    depth: usize,
    call: Call,
    strategy: Strategy,
    /// The number of the line with the recursive call.
    waits_at: usize,
}

#[component]
fn WaitingCall(
    &WaitingCallProps { depth, ref call, strategy, waits_at }: &WaitingCallProps,
) -> Html {
    let onclick = use_dispatch().on(Control::GoTo(Goal::Step(call.step)));
    html! {
        <li>
            <button class="call" title={words::ABOUT_A_CALL} {onclick}>
                { heading(words::FUNCTION, &words::call_number(depth), words::waits_at(waits_at)) }
                <span translate="no">
                    { variables(words::variables(Some(call.need), Some(call.guess), strategy)) }
                    if !call.untried.is_empty() { <i>{ format!(" {}", words::untried(call.need, &call.untried)) }</i> }
                </span>
            </button>
        </li>
    }
}
