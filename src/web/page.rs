//! The root component. It holds the state, and gives each view the part that it shows.

use yew::prelude::*;

use super::banners::Banners;
use super::dialogs::open_dialog;
use super::dispatch::Dispatch;
use super::header::{Header, tab_id};
use super::jobs::Jobs;
use super::message::Notice;
use super::persistence::{LocalStorage, use_persistence};
use super::picture::{PencilledPicture, Printout};
use super::play::PlayTab;
use super::solve::{CollectionBar, SolveTab};
use super::watch::{ProgramRunner, WatchTab, embed_line};
use super::{browser, clipboard, files, keyboard, lost_focus, second_tap};
use crate::app::save::SaveStore;
use crate::app::solve::Showing;
use crate::app::watch::View;
use crate::app::{Clock, Dialog, Keymap, Link, State, Tab};
use crate::board::Pencilled;

#[component]
pub fn Page() -> Html {
    let is_embedded = *use_memo((), |()| Link::view_in(&browser::fragment()) == View::Embed);
    let store = use_mut_ref(|| (!is_embedded).then(|| SaveStore::new(LocalStorage)));
    let state = use_reducer_eq(|| {
        let clock = Clock { stopwatch: browser::now, date: browser::date, today: browser::today };
        let stored = store.borrow_mut().as_mut().map_or(Ok(None), SaveStore::load_unseen);
        State::open(stored, browser::fragment(), clock)
    });
    let dispatch = Dispatch::new(state.dispatcher());
    let on_replace_save = use_persistence(&state, store, &dispatch);
    keyboard::use_keys(Keymap::of(&state), &dispatch);
    lost_focus::use_focus_rescue();
    second_tap::use_second_tap_guard();
    clipboard::use_paste_anywhere(&dispatch);
    files::use_drop_anywhere(state.shell.dialog == Some(Dialog::Open), &dispatch);

    let State { document, analysis, play, import, shell, .. } = &*state;
    let paper = document.paper();
    let has_undrawn =
        paper.rules().kinds(paper.clues().shape()).iter().any(|kind| !kind.is_drawn());
    let own = &state.watch.own;
    // Two dialogs print what is chosen in them. Otherwise the browser's Print gets what is on the board.
    let prints_board = !matches!(shell.dialog, Some(Dialog::Export | Dialog::PrintPuzzles));
    // On a phone, the board makes room for these.
    let extras = classes!(
        shell.notice.is_some().then_some("has-notice"),
        (shell.tab == Tab::Solve && import.collection_on(paper).is_some())
            .then_some("has-collection"),
        (shell.tab == Tab::Solve && state.solve.tool.is_some()).then_some("has-tools"),
        (!paper.is_plain() || state.editor.tool.is_some()).then_some("has-rules"),
        (shell.tab == Tab::Play && play.preferences.has_more_marks).then_some("has-pens"),
        has_undrawn.then_some("has-undrawn"),
    );
    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <div class="page" data-view={state.watch.options.view.to_string()} onmousedown={browser::keep_focus_off_buttons}>
                <Header link={state.link()} />
                if !is_embedded {
                    <Banners saving={shell.saving} has_collection={import.collection.is_some()} {on_replace_save} />
                }
                <main>
                    <div id="tab-panel" role="tabpanel" class={extras} aria-labelledby={tab_id(shell.tab)}>
                        { tab_in_front(&state) }
                    </div>
                </main>
                { open_dialog(&state) }
                if prints_board {
                    <Printout>
                        <PencilledPicture puzzle={paper.puzzle().clone()} alphabet={paper.alphabet()} board={on_board(&state)} />
                    </Printout>
                }
                if own.has_been_opened {
                    <ProgramRunner run={own.python_run().cloned()} review={own.review_request().cloned()} />
                }
                <Jobs
                    analysis={analysis.jobs.clone()}
                    hint={play.advice.hint_request().cloned()}
                    path={play.advice.path_request().cloned()}
                    read={import.draft.request().cloned()}
                    batches={import.collection.as_ref().map_or(Vec::new(), |collection| collection.workers.clone())}
                />
            </div>
        </ContextProvider<Dispatch>>
    }
}

fn tab_in_front(state: &State) -> Html {
    let paper = state.document.paper();
    let analysis = state.analysis.clone();
    let notice = html! {
        <Notice sentence={state.shell.notice.clone()}>
            if let Some(link) = &state.shell.shared { { embed_line(link) } }
        </Notice>
    };
    match state.shell.tab {
        Tab::Solve => html! {
            <SolveTab
                paper={paper.clone()}
                editor={state.editor.clone()}
                {analysis}
                solve={state.solve.clone()}
                can_undo={state.solve.can_undo(&state.document)}
                can_redo={state.document.history.can_redo()}
            >
                { notice }
                if let Some(collection) = state.import.collection_on(paper) {
                    <CollectionBar collection={collection.clone()} />
                }
            </SolveTab>
        },
        Tab::Watch => {
            html!(<WatchTab link={state.link()} watch={state.watch.clone()}>{ notice }</WatchTab>)
        }
        Tab::Play => html! {
            <PlayTab paper={paper.without_entries()} {analysis} play={state.play.clone()} is_covered={state.shell.dialog.is_some()}>
                { notice }
            </PlayTab>
        },
    }
}

fn on_board(state: &State) -> Pencilled {
    let paper = state.document.paper();
    match (state.shell.tab, state.solve.showing) {
        (Tab::Play, _) => state.play.game(paper).board().shown.clone(),
        (_, Showing::Solution(index)) => {
            Pencilled::bare(*state.analysis.solution(index).unwrap_or(paper.clues()))
        }
        (Tab::Solve, _) => Pencilled::bare(*paper.board()),
        (Tab::Watch, _) => Pencilled::bare(*paper.clues()),
    }
}
