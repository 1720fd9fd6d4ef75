//! Which dialog is open, and those that bring a puzzle in or take it out.

mod backup;
mod booklet;
mod choices;
mod collection;
mod daily;
mod export;
mod help;
mod new_game;
mod open;
mod print_puzzles;
mod recipe;
mod record;
mod rules;

use yew::prelude::*;

use super::dispatch::use_dispatch;
use super::learn::{LessonList, LessonView};
use super::modal::Modal;
use super::scan::Scan;
use crate::app::{Dialog, ShellAction, State};
use crate::generate::{Recipe, Variant};
use crate::solver::Verdict;
use crate::words::page as words;
use backup::Backup;
use choices::{Examples, NewBoard};
use collection::CollectionList;
use daily::DailyPuzzles;
use export::Export;
use new_game::NewGame;
use open::Open;
use print_puzzles::PrintPuzzles;
use recipe::Kind;
use rules::RuleList;

/// The dialog that is open, if any, with the part of the state that it shows.
pub fn open_dialog(state: &State) -> Option<Html> {
    let State { document, analysis, import, .. } = state;
    let dialog = state.shell.dialog?;
    let (title, content) = match dialog {
        Dialog::New => {
            (words::shell::NEW_TITLE, html!(<NewBoard earlier={document.earlier.0.clone()} />))
        }
        Dialog::Rules => (
            words::rules::RULES,
            html!(<RuleList puzzle={document.paper().puzzle().clone()} may_overlap={state.editor.may_overlap} />),
        ),
        Dialog::Examples => (words::shell::EXAMPLES, html!(<Examples />)),
        Dialog::Open => (
            words::import::TITLE,
            html!(<Open draft={import.draft.clone()} has_collection={import.collection.is_some()} />),
        ),
        Dialog::Collection => {
            let collection = import.collection.as_ref()?;
            let name = collection.file_name.as_deref().unwrap_or(words::collection::PASTED);
            (name, html!(<CollectionList collection={collection.clone()} />))
        }
        Dialog::Scan => (words::scan::TITLE, html!(<Scan scan={state.scan.clone()} />)),
        Dialog::Export => (
            words::export::TITLE,
            html! {
                <>
                    <Export
                        paper={document.paper().clone()}
                        warning={analysis.warning()}
                        solution={analysis.solution(state.solve.solution_in_view()).copied()}
                        is_one_of_several={analysis.verdict() == Some(Verdict::Multiple)}
                    />
                    <Backup save={state.save()} />
                </>
            },
        ),
        Dialog::NewGame => (
            words::new_puzzle::NEW_GAME,
            html!(<NewGame like={like_the_board(state)} games={state.play.games.clone()} on_board={document.paper().puzzle().clone()} />),
        ),
        Dialog::Daily => (words::record::DAILY, html!(<DailyPuzzles play={state.play.clone()} />)),
        Dialog::Learn => match &state.learn.lesson {
            Some(lesson) => (
                crate::words::technique(lesson.technique),
                html!(<LessonView learn={state.learn.clone()} finds={state.play.record.finds_of(lesson.technique)} />),
            ),
            None => {
                (words::learn::LESSONS, html!(<LessonList record={state.play.record.clone()} />))
            }
        },
        Dialog::PrintPuzzles => {
            (words::booklet::TITLE, html!(<PrintPuzzles like={like_the_board(state)} />))
        }
        Dialog::Help => (words::shell::HELP, help::help(state.shell.tab)),
    };
    let key: &str = dialog.into();
    Some(html!(<Frame {key} {dialog} title={title.to_owned()}>{ content }</Frame>))
}

/// A recipe for another puzzle like the one on the board.
fn like_the_board(state: &State) -> Kind {
    let puzzle = state.document.paper().puzzle();
    let usual = Recipe::new(puzzle.shape());
    let recipe = state.analysis.rating.map_or(usual, |rating| usual.with_grade(rating.grade()));
    (recipe, Variant::of(puzzle))
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    dialog: Dialog,
    title: AttrValue,
    children: Html,
}

#[component]
fn Frame(FrameProps { dialog, title, children }: &FrameProps) -> Html {
    let on_close = use_dispatch().on(ShellAction::CloseDialog(*dialog));
    let is_narrow =
        matches!(dialog, Dialog::NewGame | Dialog::Daily | Dialog::PrintPuzzles | Dialog::Help);
    let is_wide = *dialog == Dialog::Learn;
    let is_tall = matches!(dialog, Dialog::Scan | Dialog::Learn);
    html!(<Modal {title} {is_narrow} {is_wide} {is_tall} {on_close}>{ children.clone() }</Modal>)
}
