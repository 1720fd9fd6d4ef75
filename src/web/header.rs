//! The bar at the top: the name, the tabs and the menu.

use strum::VariantArray;
use yew::prelude::*;

use super::dispatch::{Dispatch, use_dispatch};
use super::menu::{MenuButton, use_menu};
use super::{browser, clipboard};
use crate::app::{Dialog, Link, ShellAction, Tab};
use crate::words::page::shell as words;

pub fn tab_id(tab: Tab) -> String {
    format!("tab-{tab}")
}

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    /// What Share copies. It also says which tab is in front.
    pub link: Link,
}

#[component]
pub fn Header(HeaderProps { link }: &HeaderProps) -> Html {
    let dispatch = use_dispatch();
    // With the link in a cell, the menu is not drawn again at each step of Watch.
    let latest_link = use_mut_ref(|| link.clone());
    latest_link.replace(link.clone());
    let on_share =
        use_callback(dispatch, move |_, dispatch| share(latest_link.borrow().clone(), dispatch));
    html! {
        <header class="top">
            <h1>{ words::NAME }</h1>
            <Tabs in_front={link.tab} />
            <MainMenu {on_share} />
        </header>
    }
}

fn share(link: Link, dispatch: &Dispatch) {
    let address = browser::address_with(&link.to_string());
    let on_done = dispatch.callback(move |was_copied| match (was_copied, link.tab) {
        (true, Tab::Watch) => {
            ShellAction::Share(words::link_to_step_copied(link.moment.step), link.clone().into())
        }
        (false, Tab::Watch) => ShellAction::Share(words::link_not_copied(), link.clone().into()),
        (true, _) => ShellAction::Notify(words::link_copied()),
        (false, _) => ShellAction::Notify(words::link_not_copied()),
    });
    clipboard::copy(&address, on_done);
}

#[derive(PartialEq, Properties)]
struct TabsProps {
    in_front: Tab,
}

#[component]
fn Tabs(&TabsProps { in_front }: &TabsProps) -> Html {
    let dispatch = use_dispatch();
    let onkeydown = {
        let dispatch = dispatch.clone();
        move |event: KeyboardEvent| {
            if let Some(tab) = neighbour(in_front, &event.key()) {
                event.prevent_default();
                dispatch.send(ShellAction::ShowTab(tab));
                browser::focus(&format!("#{}", tab_id(tab)));
            }
        }
    };
    html! {
        <div role="tablist" aria-label={words::TABS} {onkeydown}>
            for &tab in Tab::VARIANTS {
                <button
                    id={tab_id(tab)}
                    role="tab"
                    aria-controls="tab-panel"
                    aria-selected={(tab == in_front).to_string()}
                    tabindex={if tab == in_front { "0" } else { "-1" }}
                    onclick={dispatch.on(ShellAction::ShowTab(tab))}
                >{ title(tab) }</button>
            }
        </div>
    }
}

pub fn title(tab: Tab) -> &'static str {
    match tab {
        Tab::Solve => words::SOLVE,
        Tab::Watch => words::WATCH,
        Tab::Play => words::PLAY,
    }
}

/// The tab that an arrow key leads to. The row wraps round.
fn neighbour(tab: Tab, key: &str) -> Option<Tab> {
    let count = Tab::VARIANTS.len();
    let index = Tab::VARIANTS.iter().position(|&other| other == tab)?;
    match key {
        "ArrowRight" => Some(Tab::VARIANTS[(index + 1) % count]),
        "ArrowLeft" => Some(Tab::VARIANTS[(index + count - 1) % count]),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
struct MainMenuProps {
    on_share: Callback<MouseEvent>,
}

/// Behind a button on a narrow screen. On a wide one the style sheet lays it out in the bar.
#[component]
fn MainMenu(MainMenuProps { on_share }: &MainMenuProps) -> Html {
    let dispatch = use_dispatch();
    let menu = use_menu("menu");
    let open = |dialog| dispatch.on(ShellAction::OpenDialog(dialog));
    html! {
        <>
            <MenuButton menu={menu.clone()} class="quiet menu-button">{ words::MENU }</MenuButton>
            <nav id={menu.id} class={menu.classes()}>
                <button class="quiet" onclick={open(Dialog::New)}>{ words::BLANK_BOARD }</button>
                <button class="quiet" onclick={open(Dialog::Examples)}>{ words::EXAMPLES }</button>
                <button class="quiet" onclick={open(Dialog::Open)}>{ words::OPEN }</button>
                <button class="quiet" onclick={on_share}>{ words::SHARE }</button>
                <button class="quiet" onclick={open(Dialog::Export)}>{ words::EXPORT }</button>
                <button class="quiet" onclick={open(Dialog::Help)}>{ words::HELP }</button>
            </nav>
        </>
    }
}
