//! What Play says, and what can be done about it.

use yew::prelude::*;

use crate::app::learn::LearnAction;
use crate::app::play::{Advice, Game, PlayAction, Stage};
use crate::app::{Action, Analysis, AnalysisAction, Dialog, ShellAction, Tab};
use crate::logic::Technique;
use crate::solver::Verdict;
use crate::web::dispatch::use_dispatch;
use crate::web::learn::LessonLink;
use crate::web::message::{changing, sentence};
use crate::words::page::{Sentence, common, learn, play as words, record};

/// A button's name, and what it does.
type Offer = (&'static str, Action);

#[derive(PartialEq, Properties)]
pub struct AdviceCardProps {
    pub status: Sentence,
    /// That of the hint which the status is.
    pub technique: Option<Technique>,
    pub offers: Vec<Offer>,
    pub is_busy: bool,
    /// To go between the status and the offers.
    pub children: Html,
}

#[component]
pub fn AdviceCard(
    AdviceCardProps { status, technique, offers, is_busy, children }: &AdviceCardProps,
) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="card verdict">
            <div role="status" tabindex="0" aria-busy={is_busy.to_string()}>
                if let Some(technique) = *technique {
                    <p class="sentence"><strong class="progress"><LessonLink {technique} />{ "." }</strong>{ changing(format!(" {}", status.detail)) }</p>
                } else {
                    { sentence(status) }
                }
            </div>
            { children.clone() }
            <div class="offers">
                for (name, action) in offers { <button onclick={dispatch.on(action.clone())}>{ changing(*name) }</button> }
            </div>
        </div>
    }
}

/// How much of the game is done.
pub fn progress(game: &Game) -> Html {
    let (all, left) =
        (game.puzzle.clues().empty_cells().len(), game.board().grid().empty_cells().len());
    let in_words = words::cells_to_go(left, game.hints.unwrap_or(0));
    html! {
        <p class="standing">
            <progress aria-label={in_words.clone()} max={all.to_string()} value={(all - left).to_string()} />
            <span aria-hidden="true">{ changing(in_words) }</span>
        </p>
    }
}

fn go_to_solve() -> Offer {
    (words::GO_TO_SOLVE, ShellAction::ShowTab(Tab::Solve).into())
}

fn daily() -> Offer {
    (record::DAILY, ShellAction::OpenDialog(Dialog::Daily).into())
}

fn lessons() -> Offer {
    (learn::LESSONS, LearnAction::List.into())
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
        Some(_) => vec![go_to_solve(), daily()],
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
            vec![(words::PLAY_ANOTHER, ShellAction::OpenDialog(Dialog::NewGame).into()), daily()]
        }
        Advice::None => vec![daily(), lessons()],
        _ => Vec::new(),
    }
}
