//! Modal dialogs, and the buttons that open them.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::board::focus_board;
use super::browser::is_within;
use super::controls::setter;
use super::icons::{Icon, icon};
use crate::words::page::common as words;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub is_narrow: bool,
    #[prop_or_default]
    pub is_wide: bool,
    /// It may take the screen's whole height.
    #[prop_or_default]
    pub is_tall: bool,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Open for as long as it is rendered. Escape, a click outside, and a click on anything of the class
/// `closes` end it. The class `chooses` also hands the focus to the board.
#[component]
pub fn Modal(
    ModalProps { title, is_narrow, is_wide, is_tall, on_close, children }: &ModalProps,
) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });
    // A drag that begins inside, to select text, may end outside.
    let was_pressed_outside = use_mut_ref(|| false);
    let onmousedown = {
        let was_pressed_outside = was_pressed_outside.clone();
        move |event: MouseEvent| *was_pressed_outside.borrow_mut() = lands_on(&event, "dialog")
    };
    let onclick = use_callback(node.clone(), move |event: MouseEvent, node| {
        let is_outside = was_pressed_outside.take() && lands_on(&event, "dialog");
        let is_choice = is_within(&event, ".chooses");
        if (is_outside || is_choice || is_within(&event, ".closes"))
            && let Some(dialog) = node.cast::<HtmlDialogElement>()
        {
            dialog.close();
        }
        if is_choice {
            focus_board();
        }
    });
    html! {
        <dialog ref={node} class={classes!(is_narrow.then_some("narrow"), is_wide.then_some("wide"), is_tall.then_some("tall"))} aria-label={title} {onmousedown} {onclick} onclose={on_close.reform(drop)}>
            <div>
                <div class="dialog-title">
                    <h2>{ title }</h2>
                    <button class="quiet closes" aria-label={words::CLOSE}>{ icon(Icon::Close) }</button>
                </div>
                { children.clone() }
            </div>
        </dialog>
    }
}

fn lands_on(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches(selector) == Ok(true))
}

#[derive(PartialEq, Properties)]
pub struct DialogButtonProps {
    pub name: &'static str,
    pub title: &'static str,
    #[prop_or_default]
    pub is_narrow: bool,
    pub children: Html,
}

/// A button that opens a dialog of its own.
#[component]
pub fn DialogButton(props: &DialogButtonProps) -> Html {
    let is_open = use_state(|| false);
    html! {
        <>
            <button class="quiet" aria-haspopup="dialog" onclick={setter(&is_open).reform(|_| true)}>{ props.name }</button>
            if *is_open {
                <Modal title={props.title} is_narrow={props.is_narrow} on_close={setter(&is_open).reform(|()| false)}>
                    { props.children.clone() }
                </Modal>
            }
        </>
    }
}
