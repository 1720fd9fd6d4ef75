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
mod obstacle;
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

use super::dispatch::use_dispatch;
use super::workers::{use_job, use_worker};
use crate::app::Link;
use crate::app::watch::{View, WatchAction, WatchState};
pub use embed::embed_line;
use obstacle::NoSearch;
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
    let paper = link.puzzle.clone();
    let can_edit = link.options.view != View::Embed;
    match (&watch.playback, &watch.race) {
        _ if watch.is_editing() => {
            html!(<EditorScreen clues={*paper.clues()} own={watch.own.clone()} {children} />)
        }
        (&Err(why), _) => html!(<NoSearch {paper} {why} {can_edit} {children} />),
        (Ok(_), Some(race)) => {
            html!(<RaceView puzzle={watch.shown_puzzle()} race={race.clone()} />)
        }
        (Ok(playback), None) => {
            html!(<SearchView link={link.clone()} watch={watch.clone()} playback={playback.clone()} {children} />)
        }
    }
}
