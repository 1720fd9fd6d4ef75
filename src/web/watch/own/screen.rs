//! The screen on which a program is written and run.

use std::rc::Rc;

use yew::prelude::*;

use super::editor::ProgramEditor;
use super::languages::other_languages_button;
use crate::app::watch::{OwnAction, OwnProgram, WatchAction};
use crate::board::Grid;
use crate::format::Alphabet;
use crate::web::board::Board;
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::files::FileButton;
use crate::web::icons::Icon;
use crate::web::message::{changing, sentence};
use crate::web::watch::cells;
use crate::web::watch::finding::remarks;
use crate::words::page::{common, own as words};

#[component]
pub fn YourProgramButton() -> Html {
    let onclick = use_dispatch().on(WatchAction::OpenOwnProgram);
    html!(<button class="quiet" {onclick}>{ words::YOUR_PROGRAM }</button>)
}

#[derive(PartialEq, Properties)]
pub struct EditorScreenProps {
    pub clues: Grid,
    pub own: Rc<OwnProgram>,
    pub children: Html,
}

#[component]
pub fn EditorScreen(EditorScreenProps { clues, own, children }: &EditorScreenProps) -> Html {
    let dispatch = use_dispatch();
    let (name, action) = if own.is_busy() {
        (common::STOP, OwnAction::Stop)
    } else {
        (words::RUN_PROGRAM, OwnAction::Run)
    };
    html! {
        <div class="own-program">
            <div class="given">
                <Board shape={clues.shape()} cells={cells::clues_only(&(*clues).into(), Alphabet::Standard)} read_only=true />
                <p class="muted">{ words::CLEWS_PUZZLE }</p>
            </div>
            <div class="card news" tabindex="0">
                if own.is_report_stale() { <p class="muted">{ words::OF_ANOTHER_TEXT }</p> }
                <div role="status">{ sentence(&own.status()) }</div>
                if let Some(report) = own.shown_report() { { remarks(report) } }
            </div>
            <section class="card pane">
                <div class="pane-title">
                    <h2>{ words::YOUR_PROGRAM }</h2>
                    <button class="quiet" title={words::ABOUT_STARTER} disabled={own.is_starter()} onclick={dispatch.on(OwnAction::UseStarter)}>{ words::STARTER }</button>
                    <FileButton name={words::OPEN_FILE} opens_at_once=true />
                    { other_languages_button(clues) }
                    <IconButton class="quiet leave" name={words::LEAVE} icon={Icon::Close} onclick={dispatch.on(WatchAction::LeaveOwnProgram)} />
                </div>
                <ProgramEditor text={own.text.clone()} revision={own.revision} marked_line={own.refused_line()} />
            </section>
            { children.clone() }
            <div class="run-bar">
                <button class="primary" onclick={dispatch.on(action)}>{ changing(name) }</button>
                if own.log().is_some() && !own.is_busy() {
                    <button onclick={dispatch.on(OwnAction::ShowEditor(false))}>{ words::WATCH_LAST_RUN }</button>
                }
                if let Some(percent) = own.download {
                    <label class="muted">{ changing(words::python_progress(percent)) }<progress max="100" value={percent.to_string()} /></label>
                }
            </div>
        </div>
    }
}
