//! The search tree round the present guess, with as many nodes as its pane has room for.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};
use yew::prelude::*;

use super::panes::pane_title;
use crate::app::watch::{Control, Pane, Playback};
use crate::trace::StepKind;
use crate::trace::replay::{Goal, Node, NodeState, Room, Tree};
use crate::web::browser;
use crate::web::dispatch::{Dispatch, use_dispatch};
use crate::web::message::changing;
use crate::web::size::{USUAL_FONT_PIXELS, use_size};
use crate::words::page::panes as words;

// In the drawing's units.
const NODE_WIDTH: f64 = 36.0;
const NODE_HEIGHT: f64 = 29.0;
const COLUMN: f64 = 50.0;
const ROW: f64 = 35.0;
/// To the left of the first nodes, where they branch from the root.
const ROOT_GAP: f64 = 12.0;
/// To the right of the last, for the size of a folded branch.
const END_GAP: f64 = 20.0;

#[derive(PartialEq, Properties)]
pub struct SearchTreeProps {
    pub playback: Rc<Playback>,
}

#[component]
pub fn SearchTree(SearchTreeProps { playback }: &SearchTreeProps) -> Html {
    let dispatch = use_dispatch();
    // These two hear for all the nodes, of which there are dozens in every frame.
    let onclick = use_callback(dispatch.clone(), |event: MouseEvent, dispatch| {
        if let Some(node) = node_of(&event) {
            go_to(&node, dispatch);
        }
    });
    let onkeydown = use_callback(dispatch, on_key);
    let canvas = use_node_ref();
    let scroller = use_node_ref();
    let size = use_size(&canvas);
    let room = Room {
        columns: (((size.width - ROOT_GAP - END_GAP) / COLUMN) as usize).max(3),
        rows: ((size.height / ROW) as usize).max(2),
    };
    let frame = &playback.frame;
    let tree = use_memo((frame.clone(), room), |_| playback.tree(room));
    let columns = tree.nodes.iter().map(|node| node.column + 1).max().unwrap_or(0);
    let width = ROOT_GAP + columns as f64 * COLUMN + END_GAP;
    let height = tree.rows as f64 * ROW;
    let overflows = width > size.width || height > size.height;
    // At the end the root matters most, as the failed work branches from near it.
    let follows = (overflows && !frame.is_last).then_some(frame.step.number());
    use_effect_with((follows, scroller.clone()), |(follows, scroller)| {
        if follows.is_some() {
            browser::reveal_within(scroller, ".node:last-of-type");
        }
    });

    let doomed_step =
        frame.calls.last().filter(|_| frame.step.kind() == StepKind::DeadEnd).map(|call| call.step);
    let needs_no_guess = playback.timeline.is_complete() && playback.timeline.deepest() == 0;
    let ems = |units: f64| format!("{:.2}em", units / USUAL_FONT_PIXELS);
    let title = html!(<span class="note">{ changing(words::tree_note(tree.hidden_levels, tree.columns, frame.calls.len(), overflows)) }</span>);
    html! {
        <>
            { pane_title(Pane::Tree, title) }
            <div ref={canvas} class="canvas">
                <div ref={scroller} class="scroller">
                    if tree.nodes.is_empty() {
                        <p class="placeholder">{ changing(if needs_no_guess { words::NO_TREE } else { words::NO_NODE_YET }) }</p>
                    } else if !size.is_empty() {
                        <svg width={ems(width)} height={ems(height)} viewBox={format!("0 0 {width} {height}")} role="group" aria-label={words::ABOUT_THE_TREE} {onclick} {onkeydown}>
                            <path class="edges" d={edges(&tree, false)} />
                            <path class="edges thread" d={edges(&tree, true)} />
                            for (index, each) in tree.nodes.iter().enumerate() {
                                { node(each, index == 0, doomed_step == Some(each.step)) }
                            }
                        </svg>
                    }
                </div>
            </div>
        </>
    }
}

fn left(column: usize) -> f64 {
    ROOT_GAP + column as f64 * COLUMN
}

fn middle(row: usize) -> f64 {
    (row as f64 + 0.5) * ROW
}

fn edges(tree: &Tree, in_force: bool) -> String {
    let edge = |node: &Node| {
        let right = left(node.column);
        let left = (right - (COLUMN - NODE_WIDTH)).max(0.0);
        format!(
            "M{left} {}H{}V{}H{right}",
            middle(node.parent_row),
            left.midpoint(right),
            middle(node.row)
        )
    };
    let nodes = tree.nodes.iter().filter(|node| (node.state == NodeState::InForce) == in_force);
    nodes.map(edge).collect()
}

fn node(node: &Node, is_tab_stop: bool, is_dead_end: bool) -> Html {
    let state = match node.state {
        NodeState::InForce if is_dead_end => "doomed",
        NodeState::InForce => "in-force",
        NodeState::Undone => "undone",
        NodeState::Folded(_) => "undone folded",
    };
    let class = classes!("node", state, node.has_solution.then_some("solving"));
    let transform =
        format!("translate({} {})", left(node.column) + NODE_WIDTH / 2.0, middle(node.row));
    let shape = format!(
        "M{} {}h{NODE_WIDTH}v{NODE_HEIGHT}h-{NODE_WIDTH}z",
        -NODE_WIDTH / 2.0,
        -NODE_HEIGHT / 2.0
    );
    html! {
        <g {class} {transform} role="button" tabindex={if is_tab_stop { "0" } else { "-1" }} data-step={node.step.to_string()}>
            <title>{ words::node(node, is_dead_end) }</title>
            <path d={shape} />
            <text class="cell" y="-4">{ node.cell.to_string() }</text>
            <text y="10.5">{ node.digit.symbol() }</text>
            if let NodeState::Folded(size @ 2..) = node.state {
                <text class="size" x="22" y="4">{ words::folded_away(size - 1) }</text>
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
