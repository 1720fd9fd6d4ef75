//! The search tree. Positions are percentages, so that it fills its pane without being measured.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};
use yew::prelude::*;

use crate::app::watch::Control;
use crate::trace::StepKind;
use crate::trace::replay::{Frame, Goal, Node, NodeState, Tree};
use crate::web::dispatch::{Dispatch, use_dispatch};
use crate::web::message::changing;
use crate::words::page::watch as words;

/// A small tree is not spread over the whole height.
const FEWEST_ROWS: usize = 6;
/// With more rows than this, failed nodes are drawn smaller.
const ROOMY_ROWS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct SearchTreeProps {
    pub tree: Rc<Tree>,
    pub frame: Rc<Frame>,
    pub needs_no_guess: bool,
}

#[component]
pub fn SearchTree(SearchTreeProps { tree, frame, needs_no_guess }: &SearchTreeProps) -> Html {
    let dispatch = use_dispatch();
    // These two hear for all the nodes, of which there are dozens in every frame.
    let onclick = use_callback(dispatch.clone(), |event: MouseEvent, dispatch| {
        if let Some(node) = node_of(&event) {
            go_to(&node, dispatch);
        }
    });
    let onkeydown = use_callback(dispatch, on_key);

    let doomed_step = match frame.calls.last() {
        Some(call) if frame.step.kind() == StepKind::DeadEnd => Some(call.step),
        _ => None,
    };
    html! {
        <>
            <div class="pane-title"><h2>{ words::SEARCH_TREE }</h2><span>{ changing(words::tree_note(tree.hidden_levels)) }</span></div>
            if tree.nodes.is_empty() {
                <p class="placeholder">{ changing(if *needs_no_guess { words::NO_TREE } else { words::NO_NODE_YET }) }</p>
            } else {
                <svg class="drawing" role="group" aria-label={words::ABOUT_THE_TREE} {onclick} {onkeydown}>
                    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                        <path class="edges" d={edges(tree, false)} />
                        <path class="edges thread" d={edges(tree, true)} />
                    </svg>
                    for (index, each) in tree.nodes.iter().enumerate() {
                        { node(tree, each, index == 0, doomed_step == Some(each.step)) }
                    }
                </svg>
            }
        </>
    }
}

/// Column 0 is the root, where the first guesses branch from.
fn x(tree: &Tree, column: usize) -> f32 {
    100.0 * column as f32 / (tree.columns as f32 + 0.5)
}

fn y(tree: &Tree, row: usize) -> f32 {
    100.0 * (row as f32 + 0.5) / tree.rows.max(FEWEST_ROWS) as f32
}

fn edges(tree: &Tree, in_force: bool) -> String {
    let edge = |node: &Node| {
        let left = x(tree, node.column);
        let right = x(tree, node.column + 1);
        let middle = left.midpoint(right);
        let from = y(tree, node.parent_row);
        let to = y(tree, node.row);
        format!("M{left} {from}C{middle} {from} {middle} {to} {right} {to}")
    };
    let nodes = tree.nodes.iter().filter(|node| (node.state == NodeState::InForce) == in_force);
    nodes.map(edge).collect()
}

fn node(tree: &Tree, node: &Node, is_tab_stop: bool, is_dead_end: bool) -> Html {
    let class = match node.state {
        NodeState::InForce if is_dead_end => "node doomed",
        NodeState::InForce => "node in-force",
        NodeState::Failed => "node failed",
        NodeState::Folded(_) => "node failed folded",
    };
    let failed_radius = if tree.rows > ROOMY_ROWS { "6" } else { "7" };
    let radius = if node.state == NodeState::InForce { "9" } else { failed_radius };
    let x = AttrValue::from(format!("{}%", x(tree, node.column + 1)));
    let y = AttrValue::from(format!("{}%", y(tree, node.row)));
    html! {
        <g {class} role="button" tabindex={if is_tab_stop { "0" } else { "-1" }} data-step={node.step.to_string()}>
            <title>{ words::node(node, is_dead_end) }</title>
            <circle cx={&x} cy={&y} r={radius} />
            <text x={&x} y={&y}>{ node.digit.symbol() }</text>
            if let NodeState::Folded(size) = node.state {
                <text class="size" {x} {y} dx="10">{ words::folded_away(size - 1) }</text>
            }
        </g>
    }
}

fn node_of(event: &Event) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(".node").ok()?
}

fn go_to(node: &Element, dispatch: &Dispatch) {
    if let Some(step) = node.get_attribute("data-step").and_then(|step| step.parse().ok()) {
        dispatch.send(Control::GoTo(Goal::Step(step)));
    }
}

/// The tree is one tab stop, within which Up and Down move from node to node.
fn on_key(event: KeyboardEvent, dispatch: &Dispatch) {
    let Some(node) = node_of(&event) else { return };
    match event.key().as_str() {
        "ArrowDown" => focus(node.next_element_sibling()),
        "ArrowUp" => focus(node.previous_element_sibling()),
        "Enter" | " " => go_to(&node, dispatch),
        _ => return,
    }
    event.prevent_default();
}

fn focus(node: Option<Element>) {
    if let Some(node) = node {
        let _ = node.unchecked_into::<SvgElement>().focus();
    }
}
