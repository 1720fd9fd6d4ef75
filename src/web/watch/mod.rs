//! The Watch tab: a backtracking search, one step at a time, in views that all read one frame.

mod animation;
mod cells;
mod code;
mod download;
mod panes;
mod predict;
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
use crate::app::watch::{WatchAction, WatchState};
use crate::app::{ShellAction, Tab};
use crate::board::Clash;
use crate::format::Sheet;
use crate::words::page::watch as words;
use race::RaceView;
use search::SearchView;

#[derive(PartialEq, Properties)]
pub struct WatchTabProps {
    pub sheet: Sheet,
    pub watch: Rc<WatchState>,
    /// Messages to go under the step's sentence.
    pub children: Html,
}

#[component]
pub fn WatchTab(&WatchTabProps { sheet, ref watch, ref children }: &WatchTabProps) -> Html {
    let dispatch = use_dispatch();
    animation::use_animation(watch.is_moving(), dispatch.callback(WatchAction::Tick));
    let worker = use_worker();
    let request = watch.playback.as_ref().ok().and_then(|playback| playback.index_request());
    use_job(&worker, request.cloned(), dispatch.callback(WatchAction::Indexed));

    let children = children.clone();
    match (&watch.playback, &watch.race) {
        (&Err(clash), _) => html!(<ClashingClues {sheet} {clash} {children} />),
        (Ok(_), Some(race)) => html!(<RaceView clues={sheet.grid} race={race.clone()} />),
        (Ok(playback), None) => html! {
            <SearchView
                {sheet}
                playback={playback.clone()}
                strategy={watch.strategy()}
                speed={watch.speed}
                language={watch.language}
                shows_heat={watch.shows_heat}
                tour_stop={watch.tour_stop}
                {children}
            />
        },
    }
}

#[derive(PartialEq, Properties)]
struct ClashingCluesProps {
    sheet: Sheet,
    clash: Clash,
    children: Html,
}

#[component]
fn ClashingClues(ClashingCluesProps { sheet, clash, children }: &ClashingCluesProps) -> Html {
    let edit = use_dispatch().on(ShellAction::ShowTab(Tab::Solve));
    html! {
        <div class="watch">
            <div class="stage">
                <Board shape={sheet.grid.shape()} alphabet={sheet.alphabet} cells={cells::clues_only(&sheet.grid)} read_only=true />
                <div class="side">
                    <div class="messages">
                        <div class="card verdict">
                            <div role="status">{ sentence(&words::clues_clash(*clash, sheet.alphabet)) }</div>
                            <button onclick={edit}>{ words::EDIT_THE_CLUES }</button>
                        </div>
                        { children.clone() }
                    </div>
                </div>
            </div>
        </div>
    }
}
