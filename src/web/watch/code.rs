//! The strategy's program, with the line that has just run.

use std::rc::Rc;

use strum::IntoEnumIterator;
use yew::prelude::*;

use super::panes::pane_title;
use crate::app::watch::{Breakpoint, Breakpoints, Pane, Setting, WatchAction};
use crate::board::{Cell, HouseKind};
use crate::job::{JobEvent, ProgramJob, Request};
use crate::rules::Puzzle;
use crate::trace::bug::box_corner;
use crate::trace::listing::{Edition, Language, Listing, Role, tokens};
use crate::trace::replay::{Act, Line};
use crate::trace::{Event, Step, Strategy};
use crate::web::browser;
use crate::web::controls::{OneOf, Switch};
use crate::web::copy_button::CopyButton;
use crate::web::dispatch::{use_action, use_dispatch};
use crate::web::message::changing;
use crate::web::size::use_size;
use crate::web::workers::use_reply;
use crate::words::page::{Tone, breakpoints, lines, own, panes as words, watch};

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub listing: Rc<Listing>,
    pub step: Step,
    pub line: Line,
    pub puzzle: Puzzle,
    pub breakpoints: Breakpoints,
    pub is_by_line: bool,
    pub can_copy: bool,
    /// The tour leaves out what a beginner does not need yet.
    pub is_touring: bool,
}

#[component]
pub fn Code(props: &CodeProps) -> Html {
    let &CodeProps { ref listing, step, line, ref puzzle, is_by_line, can_copy, .. } = props;
    let Edition { language, strategy, bug, .. } = listing.edition;
    let scroller = use_node_ref();
    // It changes when the pane comes to the front.
    let size = use_size(&scroller);
    let wanted = if bug.is_some() && step.number() == 0 { ".faulty" } else { "[aria-current]" };
    use_effect_with(
        (wanted, line.role(), listing.edition, size, scroller.clone()),
        |(wanted, .., scroller)| {
            browser::reveal_within(scroller, wanted);
        },
    );

    let tone =
        lines::narration(&line, listing.edition).unwrap_or_else(|| watch::narration(&step)).tone;
    let failed_tests =
        if matches!(line.act, Act::Step(_)) { Role::of_failed_tests(&step) } else { Vec::new() };
    let corner = cell_whose_box_was_tested(&step).filter(|_| {
        strategy == Strategy::Plain
            && puzzle.is_classic()
            && !props.is_touring
            && line.act == Act::Step(line.role())
    });
    let row = |(index, (role, code)): (usize, &(Option<Role>, String))| {
        let is_marked =
            role.is_some_and(|role| role == line.role() || failed_tests.contains(&role));
        let is_faulty = role.is_some() && *role == bug.map(Role::of_bug);
        let remark = match role {
            _ if is_faulty => Some(own::THE_BUG.into()),
            Some(Role::Call) => lines::about_the_call(&line, language),
            // The gap above `clashes` has room for it.
            None if code.is_empty() => {
                corner.map(|cell| lines::box_corner(cell, box_corner(cell, puzzle.shape(), bug)))
            }
            _ => None,
        };
        html! {
            <CodeLine
                code={code.clone()}
                number={index + 1}
                {language}
                stop={role.filter(|role| role.is_stop())}
                {is_faulty}
                tone={is_marked.then_some(tone)}
                has_breakpoint={role.is_some_and(|role| props.breakpoints.has(Breakpoint::Line(role)))}
                {remark}
            />
        }
    };
    html! {
        <>
            <CodeTitle edition={listing.edition} puzzle={puzzle.clone()} {is_by_line} {can_copy} />
            <div ref={scroller} class="scroller" tabindex="0">
                <ol translate="no">{ for listing.shown.iter().enumerate().map(row) }</ol>
            </div>
        </>
    }
}

/// The box is tested last, so a clash in the row or the column never gets that far.
fn cell_whose_box_was_tested(step: &Step) -> Option<Cell> {
    match step.event {
        Event::Guess { cell, .. } => Some(cell),
        Event::Reject { clash } if clash.house.kind() == HouseKind::Box => Some(clash.cell),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
struct CodeTitleProps {
    edition: Edition,
    puzzle: Puzzle,
    is_by_line: bool,
    can_copy: bool,
}

#[component]
fn CodeTitle(
    &CodeTitleProps { edition, ref puzzle, is_by_line, can_copy }: &CodeTitleProps,
) -> Html {
    let on_choose = use_action(WatchAction::SetLanguage);
    let onclick = use_dispatch().on(WatchAction::Toggle(Setting::ByLine));
    // Asked for beforehand, as some browsers allow copying only during the click.
    let request =
        use_memo(can_copy.then(|| ProgramJob { edition, puzzle: puzzle.clone() }), |job| {
            job.clone().map(Request::new)
        });
    let program = match use_reply((*request).clone()) {
        Some(JobEvent::Done(program)) => program,
        _ => String::new(),
    };
    let languages =
        Vec::from_iter(Language::iter().map(|each| (words::language(each).into(), each)));
    let title = html! {
        <>
            // With all the controls in view, the strategy's button names it.
            <span class="note">if !can_copy { { changing(crate::words::strategy(edition.strategy)) } }</span>
            <Switch name={watch::LINE_BY_LINE} is_on={is_by_line} {onclick} />
            { OneOf { label: words::LANGUAGE, options: languages, chosen: edition.language, on_choose }.select() }
            if can_copy { <CopyButton name={words::COPY_PROGRAM} class="quiet" text={program} /> }
        </>
    };
    pane_title(Pane::Code, title)
}

#[derive(PartialEq, Properties)]
pub struct CodeLineProps {
    pub code: AttrValue,
    pub number: usize,
    pub language: Language,
    /// Present if the line can have a breakpoint.
    pub stop: Option<Role>,
    /// Present if the line is marked.
    pub tone: Option<Tone>,
    pub has_breakpoint: bool,
    #[prop_or_default]
    pub is_faulty: bool,
    pub remark: Option<String>,
}

/// A component of its own, so that a step redraws only the lines that it changes.
#[component]
pub fn CodeLine(props: &CodeLineProps) -> Html {
    let &CodeLineProps {
        ref code,
        number,
        language,
        stop,
        tone,
        has_breakpoint,
        is_faulty,
        ref remark,
    } = props;
    let dispatch = use_dispatch();
    // For the mouse. The keyboard and a screen reader have K, and the Breakpoints dialog.
    let toggle =
        stop.map(|role| dispatch.on(WatchAction::ToggleBreakpoint(Breakpoint::Line(role))));
    let gutter = classes!(
        "number",
        toggle.is_some().then_some("stop"),
        has_breakpoint.then_some("breakpoint")
    );
    html! {
        <li class={classes!(tone.map(<&str>::from), is_faulty.then_some("faulty"))} aria-current={tone.map(|_| "step")}>
            <span class={gutter} data-number={number.to_string()} title={toggle.is_some().then(|| breakpoints::on_line(number))} onclick={toggle} />
            <code>
                for (token, text) in tokens(code, language) {
                    if let Some(token) = token { <span class={<&str>::from(token)}>{ text }</span> } else { { text } }
                }
                if let Some(remark) = remark { <em>{ remark }</em> }
            </code>
        </li>
    }
}
