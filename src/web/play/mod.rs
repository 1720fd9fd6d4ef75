//! The Play tab: solve the puzzle yourself, with notes, checks and hints.

mod bar;
mod cells;
mod links;
mod path;

use yew::prelude::*;

use super::board::Board;
use super::controls::{button, menu_item, styled_button};
use super::keypad::keypad;
use super::message::{notice, sentence};
use super::{Store, StoreProps, dispatcher, send};
use crate::app::{Action, Advice, Dialog, Mode, Play, Stage};

/// A reason of more characters than these takes the keypad's place: on a phone, and on any screen.
const WORDY: usize = 130;
const LENGTHY: usize = 260;

#[component]
pub fn PlayTab(StoreProps { store }: &StoreProps) -> Html {
    let play = dispatcher(store).reform(Action::Play);
    let (on_select, on_extend) = (play.reform(Play::Select), play.reform(Play::Extend));
    bar::use_timer(store);

    let (game, pen, status) = (store.game(), &store.pen, store.play_status());
    let (board, alphabet, is_playable) =
        (game.board(), store.sheet().alphabet, store.is_playable());
    let (shape, is_solved) = (board.grid.shape(), game.is_solved());
    let is_on_path = matches!(store.advice, Advice::Path(..));
    let is_open = is_playable && !is_solved;
    let act = |name, action, is_enabled: bool| {
        button(name, is_enabled.then(|| send(store, Action::Play(action))))
    };
    let reason = store.advice.lesson().map_or(0, |_| status.detail.len());
    let class = classes!(
        "desk",
        "play",
        pen.is_noting.then_some("noting"),
        store.advice.lesson().map(|_| "teaching"),
        (is_solved && !is_on_path).then_some("solved"),
        (reason > WORDY).then_some("wordy"),
        (reason > LENGTHY).then_some("lengthy"),
    );
    html! {
        <div {class}>
            <Board
                {shape}
                {alphabet}
                cells={cells::views(store, &board)}
                selection={pen.cursor}
                also_selected={pen.selection}
                {on_select}
                on_extend={pen.held.is_none().then_some(on_extend)}
                read_only={!is_open || is_on_path}
            >{ links::links(&store.advice) }</Board>
            <div class="side">
                { bar::bar(store) }
                <div class="messages">
                    <div class="card verdict">
                        <div role="status" tabindex="0" aria-busy={matches!(store.advice, Advice::HintWanted | Advice::PathWanted).to_string()}>{ sentence(&status) }</div>
                        <div class="offers">
                            for (name, action) in offers(store, is_solved, reason > WORDY) { { button(name, send(store, action)) } }
                        </div>
                    </div>
                    { notice(store) }
                </div>
                if let Advice::Path(lessons, index) = &store.advice {
                    <path::Path lessons={lessons.clone()} index={*index} {play} />
                } else {
                    { keypad(store, is_open, &play.reform(Play::Press)) }
                    <div class="actions">
                        { act("Undo", Play::Undo, is_playable && game.can_undo()) }
                        { act("Redo", Play::Redo, is_playable && game.can_redo()) }
                        <button aria-pressed={pen.is_noting.to_string()} disabled={!is_open} onclick={send(store, Action::Play(Play::ToggleNotes))}>{ "Notes" }</button>
                        { act("Check", Play::Check, is_open) }
                        { styled_button("primary", "Hint", is_open.then(|| send(store, Action::Play(Play::Hint)))) }
                    </div>
                }
                { more(store, is_playable && !is_on_path, is_open && !is_on_path) }
            </div>
        </div>
    }
}

/// What can be done about the status.
fn offers(store: &Store, is_solved: bool, hides_keypad: bool) -> Vec<(&'static str, Action)> {
    let next_stage = |name| (name, Action::Play(Play::Hint));
    match store.advice {
        _ if store.finding.is_halted() && store.finding.verdict().is_none() => {
            vec![("Try again", Action::Retry)]
        }
        _ if store.finding.verdict().is_none() => Vec::new(),
        _ if !store.is_playable() => vec![("Go to Solve", Action::SetMode(Mode::Solve))],
        Advice::Hint(_, Stage::WhereToLook) => vec![next_stage("Explain")],
        Advice::Hint(_, Stage::Why) if hides_keypad => {
            vec![next_stage("Apply"), ("Put away", Action::Play(Play::Dismiss))]
        }
        Advice::Hint(_, Stage::Why) => vec![next_stage("Apply")],
        Advice::Wrong { .. } => {
            vec![("Rewind", Action::Play(Play::Rewind)), ("Take out", Action::Play(Play::Mend))]
        }
        Advice::Lost(_) => vec![("Refill", Action::Play(Play::Mend))],
        Advice::Path(..) => Vec::new(),
        _ if is_solved => vec![("Play another", Action::OpenDialog(Dialog::NewGame))],
        _ => Vec::new(),
    }
}

/// A popover on a small screen. On a large one the style sheet lays it out under the other buttons.
fn more(store: &Store, is_playable: bool, is_open: bool) -> Html {
    let item = |name, action, is_enabled: bool| {
        menu_item("more", name, is_enabled.then(|| send(store, action)))
    };
    html! {
        <div id="more" popover="auto">
            { item("Fill notes", Action::Play(Play::FillNotes), is_open) }
            { item("Reveal cell", Action::Play(Play::Reveal), is_open) }
            { item("Restart", Action::Play(Play::Restart), is_playable) }
            { item("Solution path", Action::Play(Play::ShowPath), is_playable) }
            { item("Print puzzles", Action::OpenDialog(Dialog::PrintPuzzles), true) }
            <button
                class="quiet"
                role="switch"
                popovertarget="more"
                popovertargetaction="hide"
                aria-checked={store.preferences.is_digit_first.to_string()}
                disabled={!is_open}
                onclick={send(store, Action::Play(Play::ToggleDigitFirst))}
            >{ "Digit first" }</button>
        </div>
    }
}
