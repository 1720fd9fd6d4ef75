//! The line above the keypad: the grade, the timer, and the way to another game.

use gloo::timers::callback::Interval;
use gloo::utils::document;
use yew::prelude::*;

use crate::app::{Action, Advice, Dialog, Play};
use crate::web::controls::styled_button;
use crate::web::hooks::use_change;
use crate::web::{Store, send};
use crate::words::page as words;

/// It stands while the game is not in view.
#[hook]
pub fn use_timer(store: &Store) {
    let (game, is_playable) = (store.game(), store.is_playable());
    let is_running = is_playable
        && store.dialog.is_none()
        && !matches!(store.advice, Advice::Path(..))
        && !game.is_solved();
    use_change(is_running.then_some(*store.grid()), {
        let tick = send(store, Action::Play(Play::Tick));
        move |running| {
            running.map(|_| {
                Interval::new(1000, move || {
                    if !document().hidden() {
                        tick.emit(());
                    }
                })
            })
        }
    });
}

pub fn bar(store: &Store) -> Html {
    let (game, is_playable) = (store.game(), store.is_playable());
    let is_hidden = store.preferences.hides_timer;
    html! {
        <div class="game-bar">
            <p>
                if let Some(rating) = store.finding.rating.filter(|rating| rating.hardest().is_some()) {
                    <strong title={rating.to_string()}>{ words::grade(rating.grade()) }</strong>
                    { format!(" {}", rating.score()) }
                }
            </p>
            if is_playable {
                <button class="quiet timer" title={if is_hidden { "Show the timer" } else { "Hide the timer" }} onclick={send(store, Action::Play(Play::ToggleTimer))}>
                    if is_hidden { { "Timer" } } else { <span role="timer">{ words::clock(game.time()) }</span> }
                </button>
            }
            { styled_button("quiet", "New game", send(store, Action::OpenDialog(Dialog::NewGame))) }
            <button class="quiet more-button" popovertarget="more">{ "More" }</button>
        </div>
    }
}
