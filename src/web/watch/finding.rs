//! The card that says what Clew makes of a student's program, or of a deliberate bug.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::watch::{Control, OwnAction, WatchAction};
use crate::board::Grid;
use crate::job::{JobEvent, Report, Request, ReviewJob};
use crate::trace::Bug;
use crate::trace::replay::Goal;
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::web::message::{changing, sentence, with_quoted_parts_as};
use crate::web::workers::use_reply;
use crate::words::page::own as words;

#[hook]
pub fn use_bug_report(puzzle: Grid, bug: Option<Bug>) -> Option<Rc<Report>> {
    let request =
        use_memo((puzzle, bug), |_| Some(Request::new(ReviewJob::Bug { puzzle, bug: bug? })));
    match use_reply((*request).clone())? {
        JobEvent::Done(report) => Some(Rc::new(report)),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
pub struct FindingCardProps {
    pub report: Rc<Report>,
    /// Or else it is of a deliberate bug.
    pub is_own: bool,
    pub is_at_wrong_step: bool,
}

#[component]
pub fn FindingCard(
    &FindingCardProps { ref report, is_own, is_at_wrong_step }: &FindingCardProps,
) -> Html {
    let dispatch = use_dispatch();
    let (leave, action) = if is_own {
        (words::LEAVE, WatchAction::LeaveOwnProgram)
    } else {
        (words::MEND_IT, WatchAction::SetBug(None))
    };
    html! {
        <section class="card finding" aria-label={words::FINDING}>
            <div class="words">
                <div role={is_own.then_some("status")}>{ sentence(&report.finding) }</div>
                { remarks(report) }
                if !report.comparison.is_empty() {
                    <ul class="comparison" aria-label={words::GUESSES} data-title={words::GUESSES}>
                        for (name, guesses) in &report.comparison { <li>{ changing(format!("{name} ")) }<b>{ changing(guesses) }</b></li> }
                    </ul>
                }
            </div>
            <div class="actions">
                if is_own { <button onclick={dispatch.on(OwnAction::ShowEditor(true))}>{ words::EDIT_PROGRAM }</button> }
                if let Some(wrong) = report.wrong_step {
                    <button aria-disabled={is_at_wrong_step.to_string()} onclick={dispatch.on(Control::GoTo(Goal::Step(wrong.number)))}>
                        { changing(words::go_to_wrong_step(wrong.number)) }
                    </button>
                }
                if report.has_own_puzzle { <button onclick={dispatch.on(OwnAction::RunOnClewsPuzzle)}>{ words::RUN_ON_CLEWS_PUZZLE }</button> }
            </div>
            <IconButton class="quiet leave" name={leave} icon={Icon::Close} onclick={dispatch.on(action)} />
        </section>
    }
}

pub fn remarks(report: &Report) -> Html {
    let text = report.remarks.join(" ");
    html!(if !text.is_empty() { <p key={text.as_str()} class="remarks">{ with_quoted_parts_as("code", &text) }</p> })
}
