//! What Play says, and what can be done about it.

use yew::prelude::*;

use crate::app::play::{Advice, PlayAction, Stage};
use crate::app::{Action, Analysis, AnalysisAction, Dialog, ShellAction, Tab};
use crate::solver::Verdict;
use crate::web::dispatch::use_dispatch;
use crate::web::message::{changing, sentence};
use crate::words::page::{Sentence, common, play as words};

/// A button's name, and what it does.
type Offer = (&'static str, Action);

#[derive(PartialEq, Properties)]
pub struct AdviceCardProps {
    pub status: Sentence,
    pub offers: Vec<Offer>,
    pub is_busy: bool,
}

#[component]
pub fn AdviceCard(AdviceCardProps { status, offers, is_busy }: &AdviceCardProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="card verdict">
            <div role="status" tabindex="0" aria-busy={is_busy.to_string()}>{ sentence(status) }</div>
            <div class="offers">
                for (name, action) in offers { <button onclick={dispatch.on(action.clone())}>{ changing(*name) }</button> }
            </div>
        </div>
    }
}

pub fn offers(
    advice: &Advice,
    analysis: &Analysis,
    is_solved: bool,
    hides_keypad: bool,
) -> Vec<Offer> {
    match analysis.verdict() {
        None if analysis.is_halted() => vec![(common::TRY_AGAIN, AnalysisAction::Retry.into())],
        None => Vec::new(),
        Some(Verdict::Unique) => offers_in_game(advice, is_solved, hides_keypad),
        Some(_) => vec![(words::GO_TO_SOLVE, ShellAction::ShowTab(Tab::Solve).into())],
    }
}

fn offers_in_game(advice: &Advice, is_solved: bool, hides_keypad: bool) -> Vec<Offer> {
    match advice {
        Advice::Hint(_, Stage::WhereToLook) => vec![(words::EXPLAIN, PlayAction::Hint.into())],
        Advice::Hint(_, Stage::Why) if hides_keypad => vec![
            (words::APPLY, PlayAction::Hint.into()),
            (words::PUT_AWAY, PlayAction::Dismiss.into()),
        ],
        Advice::Hint(_, Stage::Why) => vec![(words::APPLY, PlayAction::Hint.into())],
        Advice::WrongEntries { .. } => vec![
            (words::REWIND, PlayAction::Rewind.into()),
            (words::TAKE_OUT, PlayAction::Mend.into()),
        ],
        Advice::MissingNotes(_) => vec![(words::REFILL, PlayAction::Mend.into())],
        Advice::Path { .. } => Vec::new(),
        _ if is_solved => {
            vec![(words::PLAY_ANOTHER, ShellAction::OpenDialog(Dialog::NewGame).into())]
        }
        _ => Vec::new(),
    }
}
