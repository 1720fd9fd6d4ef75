//! The line that a variant adds to Play: the selection's sum, its cage's combinations, and the rules.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::play::{CageChoices, Game, SelectionSum};
use crate::app::{Dialog, Paper, ShellAction};
use crate::board::CellSet;
use crate::web::dispatch::use_dispatch;
use crate::web::message::changing;
use crate::words::page::{rules as rule_words, sums as words};

#[derive(PartialEq, Properties)]
pub struct RulesBarProps {
    pub paper: Paper,
    pub game: Rc<Game>,
    pub selected: CellSet,
}

#[component]
pub fn RulesBar(&RulesBarProps { ref paper, ref game, selected }: &RulesBarProps) -> Html {
    let onclick = use_dispatch().on(ShellAction::OpenDialog(Dialog::Rules));
    let (shape, alphabet) = (paper.clues().shape(), paper.alphabet());
    let cage = game.cage_choices(selected).map(|CageChoices { sum, rest, empty, combinations }| {
        (words::cage(sum, rest, empty), words::combinations(&combinations, shape, alphabet))
    });
    let sum = game
        .selection_sum(selected)
        .map(|SelectionSum { cells, total, unknown }| words::selection(cells, total, unknown));
    html! {
        <>
            if let Some(undrawn) = rule_words::undrawn(paper.puzzle()) { <p class="undrawn">{ changing(undrawn) }</p> }
            <div class="sums">
                // A long list of combinations scrolls, and the keyboard must be able to do that.
                <p aria-live="polite" aria-label={words::SUMS} role="group" tabindex="0">
                    if cage.is_none() && sum.is_none() {
                        <span class="muted">{ changing(words::invitation(paper.puzzle())) }</span>
                    }
                    if let Some(sum) = sum { <span>{ changing(sum + " ") }</span> }
                    if let Some((cage, combinations)) = cage {
                        <span>{ changing(cage + " ") }</span><b translate="no">{ changing(combinations) }</b>
                    }
                </p>
                <button {onclick}>{ rule_words::RULES }</button>
            </div>
        </>
    }
}
