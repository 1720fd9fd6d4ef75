//! Hearing keys wherever the focus is.

use gloo::utils::document;
use yew::prelude::*;

use super::board::focus_board;
use super::browser::{self, is_within, use_listener};
use super::dispatch::Dispatch;
use super::menu::OPEN_MENU;
use crate::app::{KeyPress, Keymap};

#[hook]
pub fn use_keys(keymap: Keymap, dispatch: &Dispatch) {
    use_listener(document().into(), "keydown", (keymap, dispatch.clone()), on_key);
}

fn on_key(event: &KeyboardEvent, (keymap, dispatch): &(Keymap, Dispatch)) {
    if event.default_prevented() || belongs_to_focused_control(event, *keymap) {
        return;
    }
    let press = KeyPress {
        key: event.key(),
        code: event.code(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        shift: event.shift_key(),
        num_lock: event.get_modifier_state("NumLock"),
    };
    let Some(action) = keymap.action(&press) else { return };
    event.prevent_default();
    let is_for_board = matches!(keymap, Keymap::Solve(_) | Keymap::Rules(..) | Keymap::Play(_));
    if (is_for_board || keymap.is_for_dialog()) && !browser::has_focus(".path") {
        focus_board();
    }
    dispatch.send(action);
}

fn belongs_to_focused_control(event: &KeyboardEvent, keymap: Keymap) -> bool {
    let users_of_key = match event.key().as_str() {
        " " | "Enter" if keymap.is_for_dialog() => "button, input",
        _ if keymap.is_for_dialog() => return false,
        " " | "Enter" => "dialog, input:not([type=range]), textarea, select, button, a",
        "Escape" if browser::find(OPEN_MENU).is_some() => return true,
        // A clicker must go on stepping after a slider or a list has been used.
        "Escape" | "PageDown" | "PageUp" => "dialog",
        // A slider has no use for a letter, nor a file's button for any other key.
        key if key.len() == 1 => "dialog, input:not([type=range], [type=file]), textarea, select",
        _ => "dialog, input:not([type=file]), textarea, select",
    };
    is_within(event, users_of_key) || is_within(event, ".editor")
}
