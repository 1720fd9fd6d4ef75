//! The Rules dialog: what the puzzle's rules mean, and every rule that can be added.

use strum::VariantArray;
use yew::prelude::*;

use crate::app::rule_editor::{Gesture, RuleAction};
use crate::rules::{Puzzle, RuleKind};
use crate::web::controls::Switch;
use crate::web::dispatch::use_dispatch;
use crate::web::rules_drawing::icon_of;
use crate::words::page::rules as words;

#[derive(PartialEq, Properties)]
pub struct RuleListProps {
    pub puzzle: Puzzle,
    pub may_overlap: bool,
}

#[component]
pub fn RuleList(RuleListProps { puzzle, may_overlap }: &RuleListProps) -> Html {
    let dispatch = use_dispatch();
    let shape = puzzle.shape();
    let in_use = puzzle.rules().kinds(shape);
    // The lists stay as they were when the dialog opened, so that nothing moves under a finger.
    let at_first = use_memo((), |()| (in_use.clone(), puzzle.rules().unread().cloned()));
    let (used, unread) = &*at_first;
    let others = || RuleKind::VARIANTS.iter().copied().filter(|kind| !used.contains(kind));

    let row = |kind: RuleKind| {
        let caption = html! {
            <><strong>{ kind.to_string() }</strong><span>{ words::meaning(kind, shape) }</span></>
        };
        if kind.whole_board().is_some() {
            let is_on = in_use.contains(&kind).to_string();
            let onclick = dispatch.on(RuleAction::Switch(kind));
            return html!(<button class="choice" role="switch" aria-checked={is_on} {onclick}>{ caption }</button>);
        }
        html! {
            <div class="rule">
                <button class="choice chooses" onclick={dispatch.on(RuleAction::Take(Some(kind)))}>{ icon_of(kind) }{ caption }</button>
                if used.contains(&kind) {
                    <button
                        class="quiet"
                        aria-label={words::remove_all(kind)}
                        disabled={!in_use.contains(&kind)}
                        onclick={dispatch.on(RuleAction::RemoveAll(kind))}
                    >{ words::REMOVE_ALL }</button>
                }
            </div>
        }
    };
    html! {
        <>
            if let Some(unread) = unread {
                <h3>{ words::RULE_TEXT }</h3>
                if !unread.rule_text.is_empty() { <blockquote class="rule-text">{ unread.rule_text.clone() }</blockquote> }
                <div class="row">
                    <p class="muted">{ words::ABOUT_UNREAD }</p>
                    <button disabled={puzzle.rules().unread().is_none()} onclick={dispatch.on(RuleAction::ForgetUnread)}>{ words::FORGET_UNREAD }</button>
                </div>
            }
            if !used.is_empty() {
                <h3>{ words::IN_THIS_PUZZLE }</h3>
                <div class="choices in-use">{ for used.iter().copied().map(&row) }</div>
            }
            if used.contains(&RuleKind::Cage) {
                <div class="row">
                    <Switch name={words::MAY_OVERLAP} is_on={*may_overlap} onclick={dispatch.on(RuleAction::ToggleOverlap)} />
                </div>
            }
            <h3>{ words::TO_DRAW }</h3>
            <div class="choices">{ for others().filter(|&kind| Gesture::of(kind) != Gesture::Choice).map(&row) }</div>
            <h3>{ words::FOR_THE_WHOLE_BOARD }</h3>
            <div class="choices">{ for others().filter(|kind| kind.whole_board().is_some()).map(&row) }</div>
            <button class="primary done chooses">{ words::DONE }</button>
        </>
    }
}
