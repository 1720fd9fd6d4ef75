//! The code, the call stack and the output of a recorded run.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::watch::{Breakpoint, Breakpoints, Control, Pane, Reviewed};
use crate::trace::listing::{Language, Role};
use crate::trace::recorded::{Log, OpenCall, Operation, Record};
use crate::trace::replay::{Frame, Goal};
use crate::trace::{Event, Step};
use crate::web::browser;
use crate::web::dispatch::use_dispatch;
use crate::web::message::changing;
use crate::web::size::use_size;
use crate::web::watch::code::CodeLine;
use crate::web::watch::panes::pane_title;
use crate::web::watch::stack::{heading, variables};
use crate::words::page::{Tone, cell, own as words, stack, watch};

/// A trace is shown three such blocks of lines at a time.
const TRACE_BLOCK: usize = 40;
const MOST_CHARACTERS_SHOWN: usize = 500;
const MOST_CALLS_SHOWN: usize = 100;
const MOST_OUTPUT_LINES: usize = 200;

#[derive(PartialEq, Properties)]
pub struct OwnCodeProps {
    pub reviewed: Rc<Reviewed>,
    pub step: Step,
    pub breakpoints: Breakpoints,
}

#[component]
pub fn OwnCode(OwnCodeProps { reviewed, step, breakpoints }: &OwnCodeProps) -> Html {
    let marked = match step.event {
        Event::Recorded(step) => step.line as usize,
        _ => 0,
    };
    let skipped =
        if reviewed.is_trace { (marked / TRACE_BLOCK).saturating_sub(1) * TRACE_BLOCK } else { 0 };
    let line_starts = use_memo(reviewed.clone(), |reviewed| {
        let later = reviewed.source.match_indices('\n').map(|(at, _)| at + 1);
        Vec::from_iter([0].into_iter().chain(later))
    });
    let lines = use_memo((reviewed.clone(), skipped), |_| {
        let most = if reviewed.is_trace { 3 * TRACE_BLOCK } else { usize::MAX };
        let rest = line_starts.get(skipped).map_or("", |&start| &reviewed.source[start..]);
        let shown = |line: &str| AttrValue::from(format!("{line:.MOST_CHARACTERS_SHOWN$}"));
        Vec::from_iter(rest.lines().take(most).map(shown))
    });
    let scroller = use_node_ref();
    let size = use_size(&scroller);
    use_effect_with((marked, size, scroller.clone()), |(.., scroller)| {
        browser::reveal_with_neighbours(scroller, "[aria-current]");
    });

    let is_wrong = reviewed.report.wrong_step.is_some_and(|wrong| wrong.number == step.number());
    let tone = if is_wrong { Tone::Failure } else { watch::narration(step).tone };
    let row = |(code, number): (&AttrValue, usize)| {
        let role = Role::Numbered(number as u32);
        html! {
            <CodeLine
                key={number}
                {code}
                {number}
                language={Language::Python}
                stop={reviewed.report.lines.contains(&(number as u32)).then_some(role)}
                tone={(number == marked).then_some(tone)}
                has_breakpoint={breakpoints.has(Breakpoint::Line(role))}
                remark={(is_wrong && number == marked).then(|| words::SHOWS_HERE.to_owned())}
            />
        }
    };
    let name = if reviewed.is_trace { words::YOUR_TRACE } else { words::YOUR_PROGRAM };
    let style = format!("figures-{}", (skipped + lines.len()).max(1).ilog10() + 1);
    html! {
        <>
            { pane_title(Pane::Code, html!(<span class="note">{ changing(name) }</span>)) }
            <div ref={scroller} class="scroller" tabindex="0">
                <ol class={classes!(style, reviewed.is_trace.then_some("trace"))} translate="no">{ for lines.iter().zip(skipped + 1..).map(row) }</ol>
            </div>
        </>
    }
}

/// A call, or a guess in force, as the stack shows it.
#[derive(Clone, PartialEq, Properties)]
pub struct CallRow {
    pub name: String,
    pub number: String,
    state: String,
    pub variables: Vec<(String, String)>,
    step: u64,
    /// Only the running call has one.
    tone: Option<Tone>,
}

/// Innermost first. A trace has no calls, so its guesses stand for them.
pub fn call_rows(log: &Log, frame: &Frame) -> (Vec<CallRow>, String) {
    if log.functions.is_empty() {
        let rows = frame.calls.iter().enumerate().rev().map(|(depth, call)| CallRow {
            name: words::guess(call.guess),
            number: String::new(),
            state: cell::guess(depth + 1),
            variables: Vec::new(),
            step: call.step,
            tone: None,
        });
        return (rows.collect(), words::NO_CALLS_KNOWN.into());
    }
    let step = frame.step.number() as usize;
    let count = log.calls_at(step).count();
    let returns = match frame.step.event {
        Event::Recorded(recorded) => words::returns(&recorded, Some(log)),
        _ => None,
    };
    let row = |(index, call): (usize, OpenCall)| {
        let variable =
            |pair: &str| pair.split_once('=').map(|(name, value)| (name.into(), value.into()));
        CallRow {
            name: words::function(&call),
            number: stack::call_number(count - 1 - index),
            state: match index {
                0 => returns.clone().unwrap_or_else(|| words::at_line(call.line)),
                _ => stack::waits_at(call.line as usize),
            },
            variables: call.variables.split('\t').filter_map(variable).collect(),
            step: call.step as u64,
            tone: (index == 0).then(|| watch::narration(&frame.step).tone),
        }
    };
    (log.calls_at(step).take(MOST_CALLS_SHOWN).enumerate().map(row).collect(), stack::calls(count))
}

pub fn own_stack(log: &Log, frame: &Frame) -> Html {
    let (rows, note) = call_rows(log, frame);
    html! {
        <>
            { pane_title(Pane::Stack, html!(<span class="note">{ changing(note) }</span>)) }
            <div class="scroller" tabindex="0">
                <ol>{ for rows.into_iter().map(|row| html!(<StackedCall key={row.step} ..row.clone() />)) }</ol>
            </div>
        </>
    }
}

#[component]
fn StackedCall(row: &CallRow) -> Html {
    let onclick = use_dispatch().on(Control::GoTo(Goal::Step(row.step)));
    let class = classes!("call", row.tone.map(|tone| ["running", tone.into()].to_vec()));
    let named = row.variables.iter().map(|(name, value)| (name.as_str(), value.clone()));
    html! {
        <li>
            <button {class} title={words::GO_TO_ITS_START} {onclick}>
                { heading(&row.name, &row.number, row.state.clone()) }
                if !row.variables.is_empty() { <span translate="no">{ variables(named.collect()) }</span> }
            </button>
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub struct OutputProps {
    pub log: Rc<Log>,
    pub step: u64,
}

#[component]
pub fn Output(&OutputProps { ref log, step }: &OutputProps) -> Html {
    let prints = use_memo(log.clone(), |log| {
        let print = |(record, step): (&Record, u64)| match record.operation {
            Operation::Print { text } => Some((step, text)),
            _ => None,
        };
        Vec::from_iter(log.records.iter().zip(1..).filter_map(print))
    });
    let count = prints.partition_point(|&(printed_at, _)| printed_at <= step);
    let shown = &prints[count.saturating_sub(MOST_OUTPUT_LINES)..count];
    let text: String = shown.iter().map(|&(_, text)| log.text(text)).collect();
    let scroller = use_node_ref();
    let size = use_size(&scroller);
    use_effect_with((count, size, scroller.clone()), |(.., scroller)| {
        browser::reveal_within(scroller, ".end");
    });
    html! {
        <>
            { pane_title(Pane::Output, html!(<span class="note">{ changing(words::output_note(shown.len(), count, prints.len())) }</span>)) }
            <div ref={scroller} class="scroller" tabindex="0">
                <pre translate="no">{ text }</pre>
                <div class="end" />
            </div>
        </>
    }
}
