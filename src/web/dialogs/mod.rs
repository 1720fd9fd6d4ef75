//! The dialogs that bring a puzzle in or take it out, and Help.

mod choices;
mod collection;
mod export;
mod help;
mod new_game;
mod open;
mod print_puzzles;
mod recipe;

use yew::prelude::*;

use super::modal::Modal;
use super::{Store, send};
use crate::app::{Action, Dialog, Mode, Showing};

pub fn dialogs(store: &Store) -> Html {
    let modal = store.dialog.and_then(|dialog| {
        let (title, content): (AttrValue, Html) = match dialog {
            Dialog::New => ("Start an empty board".into(), choices::new(store)),
            Dialog::Examples => ("Examples".into(), choices::examples(store)),
            Dialog::Open => ("Open a puzzle or a collection".into(), open::open(store)),
            Dialog::Collection => (store.collection.as_ref()?.name.clone().into(), html!(<collection::List store={store.clone()} />)),
            Dialog::Export => ("Export or print".into(), html!(<export::Export store={store.clone()} />)),
            Dialog::NewGame => ("New game".into(), html!(<new_game::NewGame store={store.clone()} />)),
            Dialog::PrintPuzzles => ("Print new puzzles".into(), html!(<print_puzzles::PrintPuzzles store={store.clone()} />)),
            Dialog::Help => ("Help".into(), help::help(store.mode)),
        };
        let class = if matches!(dialog, Dialog::NewGame | Dialog::PrintPuzzles | Dialog::Help) { "narrow" } else { "" };
        Some(html!(<Modal key={dialog as usize} {title} {class} on_close={send(store, Action::CloseDialog(dialog))}>{ content }</Modal>))
    });
    // Two dialogs print what is chosen in them. Otherwise the browser's own Print gets what is on the board.
    let answer = match (store.mode, store.showing) {
        (Mode::Play, _) => Some(store.game().board().grid),
        (_, Showing::Solution(index)) => store.solution(index).copied(),
        _ => None,
    };
    html! {
        <>
            { modal }
            if !matches!(store.dialog, Some(Dialog::Export | Dialog::PrintPuzzles)) {
                { export::printout(export::picture(&store.sheet().with(answer.unwrap_or(*store.grid())), store.grid())) }
            }
        </>
    }
}
