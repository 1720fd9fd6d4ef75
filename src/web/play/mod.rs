//! The Play tab: solve the puzzle yourself, with notes, checks and hints.

mod advice;
mod bar;
mod buttons;
mod cells;
mod finish;
mod path;
mod pens;
mod rules_bar;

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::chain_links::chain_links;
use super::dispatch::use_action;
use super::keypad::Keypad;
use super::menu::use_menu;
use crate::app::play::{Advice, Pen, PlayAction, PlayState, Stage};
use crate::app::{Analysis, Paper};
use crate::words::page::play as words;
use advice::AdviceCard;
use bar::GameBar;
use buttons::{MainButtons, MoreButtons};
use finish::FinishCard;
use path::SolutionPath;
use pens::{Palette, Pens};
use rules_bar::RulesBar;

/// A reason of more characters than these takes the keypad's place: on a phone, and on any screen.
const WORDY: usize = 130;
const LENGTHY: usize = 260;

#[derive(PartialEq, Properties)]
pub struct PlayTabProps {
    pub paper: Paper,
    pub play: Rc<PlayState>,
    pub analysis: Rc<Analysis>,
    /// Whether a dialog is over the game.
    pub is_covered: bool,
    /// Messages to go under the advice.
    pub children: Html,
}

#[component]
pub fn PlayTab(
    PlayTabProps { paper, play, analysis, is_covered, children }: &PlayTabProps,
) -> Html {
    let on_select = use_action(PlayAction::Select);
    let on_extend = use_action(PlayAction::Extend);
    let on_press = use_action(PlayAction::Press);
    let more = use_menu("more");

    let PlayState { selection, advice, preferences, .. } = &**play;
    let game = play.game(paper);
    let board = &game.board().shown;
    let shape = paper.clues().shape();
    let alphabet = paper.alphabet();
    let is_playable = analysis.unique_puzzle().is_some();
    let is_solved = game.is_solved();
    let is_under_way = is_playable && !is_solved && !advice.is_path();

    let shows_progress = is_under_way && matches!(advice, Advice::None | Advice::Said(_));
    let is_highlighting = play.pen == Pen::Highlight;
    let is_finished = is_playable && is_solved && !paper.clues().is_full() && !advice.is_path();

    let status = play.status(paper, analysis);
    let reason_length = if advice.hint().is_some() { status.detail.len() } else { 0 };
    let offers = advice::offers(advice, analysis, is_solved, reason_length > WORDY);
    let class = classes!(
        "desk",
        "play",
        matches!(play.pen, Pen::Note | Pen::Corner).then_some("noting"),
        shows_progress.then_some("shows-progress"),
        advice.hint().is_some().then_some("teaching"),
        (is_solved && !advice.is_path()).then_some("solved"),
        (reason_length > WORDY).then_some("wordy"),
        (reason_length > LENGTHY).then_some("lengthy"),
    );
    html! {
        <div {class}>
            <Board
                {shape}
                {alphabet}
                cells={cells::views(paper, play, &game)}
                rules={paper.rules().clone()}
                selection={selection.cursor}
                also_selected={selection.cells}
                {on_select}
                on_extend={selection.held_key.is_none().then_some(on_extend)}
                read_only={!is_under_way}
            >
                if let Some((hint, Stage::Why)) = advice.hint() { { chain_links(hint, paper.rules()) } }
            </Board>
            <div class="side">
                <GameBar
                    grade={analysis.grade_to_show().map(|rating| rating.grade())}
                    is_daily={game.daily.is_some()}
                    seconds={is_playable.then(|| game.time())}
                    hides_timer={preferences.hides_timer}
                    timing={(is_under_way && !is_covered).then(|| game.name.clone())}
                    more={(!advice.is_path()).then(|| more.clone())}
                />
                <div class="messages">
                    if !paper.is_plain() && advice.hint().is_none() && !is_finished { <RulesBar paper={paper.clone()} game={game.clone()} selected={selection.cells} /> }
                    <AdviceCard {status} technique={advice.hint().map(|(hint, _)| hint.technique)} {offers} is_busy={advice.is_awaited()}>
                        if shows_progress { { advice::progress(&game) } }
                    </AdviceCard>
                    { children.clone() }
                </div>
                if let Advice::Path { hints, index } = advice {
                    <SolutionPath hints={hints.clone()} index={*index} />
                } else {
                    if preferences.has_more_marks && !is_finished { <Pens pen={play.pen} disabled={!is_under_way} /> }
                    if is_finished {
                        <FinishCard paper={paper.clone()} play={play.clone()} rating={analysis.grade_to_show()} />
                    } else if play.pen == Pen::Colour {
                        <Palette keys_stay_down={preferences.is_digit_first} held_key={selection.held_key} />
                    } else {
                        <Keypad
                            {shape}
                            {alphabet}
                            blank={words::ERASE}
                            {on_press}
                            disabled={!is_under_way}
                            counting={board.grid}
                            keys_stay_down={preferences.is_digit_first || is_highlighting}
                            held_key={if is_highlighting { play.highlighted.map(Some) } else { selection.held_key }}
                        />
                    }
                    <MainButtons
                        can_undo={is_playable && game.can_undo()}
                        can_redo={is_playable && game.can_redo()}
                        is_noting={play.pen == Pen::Note}
                        is_hint_explained={matches!(advice, Advice::Hint(_, Stage::Why))}
                        {is_under_way}
                    />
                    <MoreButtons menu={more} has_game={is_playable} {is_under_way} preferences={*preferences} />
                }
            </div>
        </div>
    }
}
