//! The page: Yew components, and the hooks through which they reach the browser.

mod banners;
mod board;
mod browser;
mod chain_links;
mod clipboard;
mod controls;
mod copy_button;
mod dialogs;
mod dispatch;
mod drag;
mod files;
mod header;
mod hint_marks;
mod icons;
mod jobs;
mod keyboard;
mod keypad;
mod learn;
mod lost_focus;
mod menu;
mod message;
mod modal;
mod page;
mod persistence;
mod picture;
mod play;
mod release;
mod rules_drawing;
mod scan;
mod second_tap;
mod size;
mod solve;
mod tiles;
mod watch;
mod workers;

/// Starts the page, for `src/bin/page.rs`.
pub fn start_page() {
    yew::Renderer::<page::Page>::new().render();
}
