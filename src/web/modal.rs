//! Modal dialogs, and the buttons that open them.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::hooks::{use_change, use_local};
use super::icons::{Icon, icon};

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Open for as long as it is rendered. Escape, a click outside, and a click on anything of the class
/// `closes` end it.
#[component]
pub fn Modal(ModalProps { title, class, on_close, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    use_change(node.clone(), |node: NodeRef| {
        drop(node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()))
    });
    let onclick = {
        let node = node.clone();
        move |event: MouseEvent| {
            let closes =
                |target: Element| target.matches("dialog, .closes, .closes *").unwrap_or(false);
            if let Some(dialog) = node
                .cast::<HtmlDialogElement>()
                .filter(|_| event.target_dyn_into().is_some_and(closes))
            {
                dialog.close();
            }
        }
    };
    html! {
        <dialog ref={node} class={*class} aria-label={title} {onclick} onclose={on_close.reform(drop)}>
            <div>
                <div class="dialog-title">
                    <h2>{ title }</h2>
                    <button class="quiet closes" aria-label="Close">{ icon(Icon::Close) }</button>
                </div>
                { children.clone() }
            </div>
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub name: &'static str,
    pub title: &'static str,
    #[prop_or_default]
    pub class: &'static str,
    pub children: Html,
}

/// A button that opens a dialog.
#[component]
pub fn Menu(MenuProps { name, title, class, children }: &MenuProps) -> Html {
    let is_open = use_local(false);
    let set_open = |open: bool| {
        let is_open = is_open.clone();
        Callback::from(move |()| is_open.set(open))
    };
    html! {
        <>
            <button class="quiet" aria-haspopup="dialog" onclick={set_open(true).reform(drop)}>{ *name }</button>
            if *is_open {
                <Modal title={*title} class={*class} on_close={set_open(false)}>{ children.clone() }</Modal>
            }
        </>
    }
}
