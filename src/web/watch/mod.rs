//! The Watch tab: a backtracking search, one step at a time, in views that all read one frame.

mod animation;
mod breakpoints;
mod cells;
mod code;
mod download;
mod drawing;
mod embed;
mod finding;
mod legend;
mod map;
mod matrix;
mod more_controls;
mod own;
mod panes;
mod predict;
mod queue;
mod race;
mod search;
mod stack;
mod timeline;
mod tour;
mod transport;
mod tree;

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::dispatch::use_dispatch;
use super::message::sentence;
use super::workers::{use_job, use_worker};
use crate::app::watch::{View, WatchAction, WatchState};
use crate::app::{Link, ShellAction, Tab};
use crate::board::Clash;
use crate::format::Sheet;
use crate::words::page::watch as words;
pub use embed::embed_line;
use own::EditorScreen;
pub use own::ProgramRunner;
use race::RaceView;
use search::SearchView;

#[derive(PartialEq, Properties)]
pub struct WatchTabProps {
    /// To what is in view.
    pub link: Link,
    pub watch: Rc<WatchState>,
    /// Messages about a paste or a link.
    pub children: Html,
}

#[component]
pub fn WatchTab(WatchTabProps { link, watch, children }: &WatchTabProps) -> Html {
    let dispatch = use_dispatch();
    animation::use_animation(watch.has_work(), dispatch.callback(WatchAction::Tick));
    let worker = use_worker();
    let request = watch.playback.as_ref().ok().and_then(|playback| playback.index_request());
    use_job(&worker, request.cloned(), dispatch.callback(WatchAction::Indexed));

    let children = children.clone();
    let sheet = link.puzzle.sheet();
    let can_edit = link.options.view != View::Embed;
    match (&watch.playback, &watch.race) {
        _ if watch.is_editing() => {
            html!(<EditorScreen clues={sheet.grid} own={watch.own.clone()} {children} />)
        }
        (&Err(clash), _) => html!(<ClashingClues {sheet} {clash} {can_edit} {children} />),
        (Ok(_), Some(race)) => html!(<RaceView clues={watch.shown_clues()} race={race.clone()} />),
        (Ok(playback), None) => {
            html!(<SearchView link={link.clone()} watch={watch.clone()} playback={playback.clone()} {children} />)
        }
    }
}

#[derive(PartialEq, Properties)]
struct ClashingCluesProps {
    sheet: Sheet,
    clash: Clash,
    can_edit: bool,
    children: Html,
}

#[component]
fn ClashingClues(
    ClashingCluesProps { sheet, clash, can_edit, children }: &ClashingCluesProps,
) -> Html {
    let edit = use_dispatch().on(ShellAction::ShowTab(Tab::Solve));
    html! {
        <div class="desk">
            <Board shape={sheet.grid.shape()} alphabet={sheet.alphabet} cells={cells::clues_only(&sheet.grid)} read_only=true />
            <div class="side">
                <div class="card verdict">
                    <div role="status">{ sentence(&words::clues_clash(*clash, sheet.alphabet)) }</div>
                    if *can_edit { <button onclick={edit}>{ words::EDIT_THE_CLUES }</button> }
                </div>
                { children.clone() }
            </div>
        </div>
    }
}
