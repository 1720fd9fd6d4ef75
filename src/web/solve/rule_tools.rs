//! The controls for entering rules: the bar, the keypad for numbers, and the board's margin.

use yew::prelude::*;

use crate::app::rule_editor::{Gesture, MarginSpot, RuleAction};
use crate::app::{Dialog, ShellAction};
use crate::board::{Digit, Shape};
use crate::format::Alphabet;
use crate::rules::RuleKind;
use crate::web::board::focus_board;
use crate::web::controls::{IconButton, OneOf};
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::web::keypad::Keypad;
use crate::web::message::changing;
use crate::words::page::{common, rule_editor as words, rules};

#[derive(PartialEq, Properties)]
pub struct RuleBarProps {
    pub tool: Option<RuleKind>,
    pub at_hand: Option<RuleKind>,
    pub can_remove: bool,
}

#[component]
pub fn RuleBar(&RuleBarProps { tool, at_hand, can_remove }: &RuleBarProps) -> Html {
    let dispatch = use_dispatch();
    let mut options = vec![(words::DIGITS.into(), None)];
    options.extend(at_hand.map(|kind| (kind.to_string(), Some(kind))));
    let on_choose = dispatch.callback(|tool| {
        focus_board();
        RuleAction::Take(tool)
    });
    html! {
        <div class="rule-bar">
            { OneOf { label: words::TOOLS, options, chosen: tool, on_choose }.segments() }
            if at_hand.is_some() {
                <IconButton name={words::REMOVE} icon={Icon::Bin} disabled={!can_remove} onclick={dispatch.on(RuleAction::Remove)} />
            }
            <button aria-haspopup="dialog" onclick={dispatch.on(ShellAction::OpenDialog(Dialog::Rules))}>{ rules::RULES }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct RuleKeypadProps {
    pub tool: RuleKind,
    pub shape: Shape,
    pub alphabet: Alphabet,
}

/// A quadruple lists the board's digits. Every other number is typed in figures.
#[component]
pub fn RuleKeypad(&RuleKeypadProps { tool, shape, alphabet }: &RuleKeypadProps) -> Html {
    let dispatch = use_dispatch();
    let on_backspace = dispatch.on(RuleAction::Backspace);
    if tool == RuleKind::Quadruple {
        let on_press =
            dispatch.callback(|key: Option<Digit>| key.map_or(RuleAction::Next, RuleAction::Digit));
        return html!(<Keypad {shape} {alphabet} blank={words::NEXT} {on_press} {on_backspace} />);
    }
    let key = |figure: u8| {
        let onclick = dispatch.on(RuleAction::Figure(figure));
        html!(<button translate="no" disabled={!Gesture::takes_figures(tool)} {onclick}>{ figure }</button>)
    };
    html! {
        <div class="keypad figures" role="group" aria-label={common::KEYPAD}>
            { for [1, 2, 3, 4, 5].map(key) }
            <IconButton name={common::BACKSPACE} icon={Icon::Backspace} onclick={on_backspace} />
            { for [6, 7, 8, 9, 0].map(key) }
            <button class="blank" onclick={dispatch.on(RuleAction::Next)}>{ changing(words::NEXT) }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MarginProps {
    pub shape: Shape,
    pub cursor: MarginSpot,
}

/// The arrows move through it while the board has the focus, so it has no tab stop of its own.
#[component]
pub fn Margin(&MarginProps { shape, cursor }: &MarginProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="margin" role="group" aria-label={words::MARGIN}>
            <div />
            for spot in MarginSpot::all(shape) {
                <button
                    tabindex="-1"
                    aria-label={spot.name(shape)}
                    aria-current={(spot == cursor).then_some("true")}
                    onclick={dispatch.on(RuleAction::TapMargin(spot))}
                />
            }
        </div>
    }
}
