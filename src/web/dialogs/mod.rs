//! The dialogs behind the menu, which bring a puzzle in or take it out.

mod choices;
mod collection;
mod export;
mod open;

use yew::prelude::*;

use super::modal::Modal;
use super::{StoreProps, send};
use crate::app::{Action, Dialog, Showing};

#[component]
pub fn Dialogs(StoreProps { store }: &StoreProps) -> Html {
    let modal = store.dialog.and_then(|dialog| {
        let (title, content): (AttrValue, Html) = match dialog {
            Dialog::New => ("Start an empty board".into(), choices::new(store)),
            Dialog::Examples => ("Examples".into(), choices::examples(store)),
            Dialog::Open => ("Open a puzzle or a collection".into(), open::open(store)),
            Dialog::Collection => (store.collection.as_ref()?.name.clone().into(), html!(<collection::List store={store.clone()} />)),
            Dialog::Export => ("Export or print".into(), html!(<export::Export store={store.clone()} />)),
        };
        Some(html!(<Modal key={dialog as usize} {title} on_close={send(store, Action::CloseDialog(dialog))}>{ content }</Modal>))
    });
    // The Export dialog prints what is chosen there. Otherwise the browser's own Print gets what is on the board.
    let answer = match store.showing {
        Showing::Solution(index) => store.solution(index),
        _ => None,
    };
    html! {
        <>
            { modal }
            if store.dialog != Some(Dialog::Export) {
                <export::Printout clues={*store.sheet()} answer={answer.copied()} />
            }
        </>
    }
}
