//! Menus that a button opens. They do not use the `popover` attribute, which older browsers lack.

use gloo::utils::document;
use yew::prelude::*;

use super::browser::{self, is_within, use_listener};

/// Any menu that is open.
pub const OPEN_MENU: &str = ".menu.open";

#[derive(Clone, PartialEq)]
pub struct Menu {
    /// The id of the element that holds its items.
    pub id: &'static str,
    is_open: UseStateHandle<bool>,
}

/// Escape closes the menu, and so does a click anywhere but on its button or in a form within it.
#[hook]
pub fn use_menu(id: &'static str) -> Menu {
    let is_open = use_state_eq(|| false);
    let menu = Menu { id, is_open };
    use_listener(document().into(), "click", menu.clone(), |event: &Event, menu| {
        if *menu.is_open && !is_within(event, &format!("{}, #{} form", menu.button(), menu.id)) {
            menu.close();
        }
    });
    use_listener(document().into(), "keydown", menu.clone(), |event: &KeyboardEvent, menu| {
        if *menu.is_open && event.key() == "Escape" {
            event.prevent_default();
            if browser::has_focus(OPEN_MENU) {
                browser::focus(&menu.button());
            }
            menu.close();
        }
    });
    // The items may be far from the button in the order of the Tab key.
    use_effect_with(menu.clone(), |menu| {
        if *menu.is_open && browser::has_focus(&menu.button()) {
            browser::focus(&format!("#{} button:enabled", menu.id));
        }
    });
    menu
}

impl Menu {
    /// For the element that holds its items.
    pub fn classes(&self) -> Classes {
        classes!("menu", self.is_open.then_some("open"))
    }

    pub fn close(&self) {
        self.is_open.set(false);
    }

    fn button(&self) -> String {
        format!("[aria-controls={}]", self.id)
    }
}

#[derive(PartialEq, Properties)]
pub struct MenuButtonProps {
    pub menu: Menu,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn MenuButton(MenuButtonProps { menu, class, children }: &MenuButtonProps) -> Html {
    let is_open = menu.is_open.clone();
    html! {
        <button
            class={class.clone()}
            aria-controls={menu.id}
            aria-expanded={menu.is_open.to_string()}
            onclick={move |_| is_open.set(!*is_open)}
        >{ children.clone() }</button>
    }
}
