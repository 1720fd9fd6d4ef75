//! The buttons under Play's keypad.

use yew::prelude::*;

use crate::app::play::{PlayAction, Preferences};
use crate::app::{Dialog, ShellAction};
use crate::web::controls::Switch;
use crate::web::dispatch::use_dispatch;
use crate::web::menu::Menu;
use crate::words::page::{common, play as words};

#[derive(PartialEq, Properties)]
pub struct MainButtonsProps {
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_noting: bool,
    /// Whether Hint would now make the move.
    pub is_hint_explained: bool,
    pub is_under_way: bool,
}

#[component]
pub fn MainButtons(props: &MainButtonsProps) -> Html {
    let dispatch = use_dispatch();
    let disabled = !props.is_under_way;
    html! {
        <div class="actions">
            <button disabled={!props.can_undo} onclick={dispatch.on(PlayAction::Undo)}>{ common::UNDO }</button>
            <button disabled={!props.can_redo} onclick={dispatch.on(PlayAction::Redo)}>{ common::REDO }</button>
            <button {disabled} aria-pressed={props.is_noting.to_string()} onclick={dispatch.on(PlayAction::ToggleNotes)}>{ words::NOTES }</button>
            <button {disabled} onclick={dispatch.on(PlayAction::Check)}>{ words::CHECK }</button>
            <button {disabled} class="primary" data-does={props.is_hint_explained.then_some("apply")} onclick={dispatch.on(PlayAction::Hint)}>{ words::HINT }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MoreButtonsProps {
    pub menu: Menu,
    /// Whether the player's own game is on the board, solved or not.
    pub has_game: bool,
    pub is_under_way: bool,
    pub preferences: Preferences,
}

/// Behind More on a small screen. On a large one the style sheet lays it out under the other buttons.
#[component]
pub fn MoreButtons(props: &MoreButtonsProps) -> Html {
    let &MoreButtonsProps { ref menu, has_game, is_under_way, preferences } = props;
    let dispatch = use_dispatch();
    html! {
        <div id={menu.id} class={menu.classes()}>
            <button class="quiet" disabled={!is_under_way} onclick={dispatch.on(PlayAction::FillNotes)}>{ words::FILL_NOTES }</button>
            <button class="quiet" disabled={!is_under_way} onclick={dispatch.on(PlayAction::Reveal)}>{ words::REVEAL_CELL }</button>
            <button class="quiet" disabled={!has_game} onclick={dispatch.on(PlayAction::Restart)}>{ words::RESTART }</button>
            <button class="quiet" disabled={!has_game} onclick={dispatch.on(PlayAction::ShowPath)}>{ words::SOLUTION_PATH }</button>
            <button class="quiet" onclick={dispatch.on(ShellAction::OpenDialog(Dialog::PrintPuzzles))}>{ words::PRINT_PUZZLES }</button>
            <Switch name={words::DIGIT_FIRST} is_on={preferences.is_digit_first} disabled={!is_under_way} onclick={dispatch.on(PlayAction::ToggleDigitFirst)} />
            <Switch name={words::MORE_MARKS} is_on={preferences.has_more_marks} disabled={!is_under_way} onclick={dispatch.on(PlayAction::ToggleMoreMarks)} />
        </div>
    }
}
