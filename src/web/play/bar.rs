//! The line above the keypad: the grade, the timer, and the way to another game.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use gloo::utils::document;
use yew::prelude::*;

use crate::app::play::PlayAction;
use crate::app::{Dialog, ShellAction};
use crate::logic::Grade;
use crate::web::dispatch::use_dispatch;
use crate::web::menu::{Menu, MenuButton};
use crate::web::message::changing;
use crate::words::page::{clock, new_puzzle, play as words, record};

#[derive(PartialEq, Properties)]
pub struct GameBarProps {
    pub grade: Option<Grade>,
    pub is_daily: bool,
    /// `None` if there is no game.
    pub seconds: Option<u32>,
    pub hides_timer: bool,
    /// The name of the game whose timer is running. Another game starts a whole second afresh.
    pub timing: Option<Rc<str>>,
    /// What More opens, if it is offered.
    pub more: Option<Menu>,
}

#[component]
pub fn GameBar(
    &GameBarProps { grade, is_daily, seconds, hides_timer, ref timing, ref more }: &GameBarProps,
) -> Html {
    let dispatch = use_dispatch();
    use_effect_with((timing.clone(), dispatch.clone()), |(timing, dispatch)| {
        let dispatch = dispatch.clone();
        let tick = move || {
            if !document().hidden() {
                dispatch.send(PlayAction::Tick);
            }
        };
        let timer = timing.is_some().then(|| Interval::new(1000, tick));
        move || drop(timer)
    });
    html! {
        <div class="game-bar">
            <p>
                if let Some(grade) = grade {
                    <strong>{ changing(if is_daily { record::daily_game(grade) } else { crate::words::grade(grade).into() }) }</strong>
                }
            </p>
            if let Some(seconds) = seconds {
                <button
                    class="quiet timer"
                    title={if hides_timer { words::SHOW_TIMER } else { words::HIDE_TIMER }}
                    onclick={dispatch.on(PlayAction::ToggleTimer)}
                >
                    if hides_timer { { changing(words::TIMER) } } else { <span role="timer" translate="no">{ changing(clock(seconds)) }</span> }
                </button>
            }
            <button class="quiet" onclick={dispatch.on(ShellAction::OpenDialog(Dialog::NewGame))}>{ new_puzzle::NEW_GAME }</button>
            if let Some(menu) = more.clone() { <MenuButton {menu} class="quiet more-button">{ words::MORE }</MenuButton> }
        </div>
    }
}
