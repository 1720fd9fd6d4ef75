//! The search tree. Positions are percentages, so that it fills its pane without being measured.

use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};
use yew::prelude::*;

use crate::app::Control;
use crate::trace::{
    Search, StepKind,
    replay::{Goal, Node, NodeState, Source, Timeline, Tree},
};
use crate::words::page::{counted, grouped, rounded};

/// A small tree is not spread over the whole height.
const FEWEST_ROWS: usize = 6;
/// Positions are whole numbers of this many to the pane.
const UNITS: usize = 1000;

pub fn search_tree(
    search: &Search,
    timeline: &Timeline<Search>,
    control: &Callback<Control>,
) -> Html {
    let tree = Tree::around(search);
    // The root, where the first guesses branch from, is one column to the left of them.
    let x = |column: usize| column * UNITS * 2 / (tree.columns * 2 + 1);
    let y = |row: usize| (row * 2 + 1) * UNITS / (tree.rows.max(FEWEST_ROWS) * 2);
    let percent = |units: usize| format!("{}.{}%", units / 10, units % 10);

    let edges = |in_force: bool| -> String {
        let nodes = tree.nodes.iter().filter(|node| (node.state == NodeState::InForce) == in_force);
        nodes
            .map(|node| {
                let (left, right, from, to) =
                    (x(node.column), x(node.column + 1), y(node.parent_row), y(node.row));
                let middle = left.midpoint(right);
                format!("M{left} {from}C{middle} {from} {middle} {to} {right} {to}")
            })
            .collect()
    };

    let failed_radius = if tree.rows > 8 { "6" } else { "7" };
    let doomed = search
        .frame()
        .calls
        .last()
        .filter(|_| search.step().kind() == StepKind::DeadEnd)
        .map(|call| call.step);
    let nodes = tree.nodes.iter().enumerate().map(|(index, node): (usize, &Node)| {
        let (class, label, fate) = match node.state {
            NodeState::InForce if doomed == Some(node.step) => ("node doomed", None, "a dead end".into()),
            NodeState::InForce => ("node in-force", None, "in force".into()),
            NodeState::Failed => ("node failed", None, "failed".into()),
            NodeState::Folded(size) => ("node failed folded", Some(format!("+{}", rounded(size - 1))), format!("failed after {}", counted(size, "guess", "guesses"))),
        };
        let (x, y) = (percent(x(node.column + 1)), percent(y(node.row)));
        html! {
            <g {class} role="button" tabindex={if index == 0 { "0" } else { "-1" }} data-step={node.step.to_string()}>
                <title>{ format!("{} = {} at step {}: {fate}", node.cell, node.digit, grouped(node.step)) }</title>
                <circle cx={x.clone()} cy={y.clone()} r={if node.state == NodeState::InForce { "9" } else { failed_radius }} />
                <text x={x.clone()} y={y.clone()}>{ node.digit.symbol() }</text>
                if let Some(label) = label { <text class="size" {x} {y} dx="10">{ label }</text> }
            </g>
        }
    });

    let follow = {
        let control = control.clone();
        Callback::from(move |chosen: Option<Control>| {
            chosen.into_iter().for_each(|there| control.emit(there))
        })
    };
    let onclick = follow.reform(|event: MouseEvent| go_to(&node_of(&event)?));
    let onkeydown = follow.reform(on_key);
    let needs_no_guess = timeline.is_complete()
        && timeline.checkpoints().iter().all(|checkpoint| checkpoint.deepest == 0);
    let note = match tree.hidden_levels {
        0 => "click a node to go there".into(),
        hidden => format!("from depth {} · click a node to go there", hidden + 1),
    };
    html! {
        <>
            <div class="pane-title"><h2>{ "Search tree" }</h2><span>{ note }</span></div>
            if tree.nodes.is_empty() {
                <p class="placeholder">{ if needs_no_guess { "This search needs no guess, so it has no tree." } else { "Each guess will add a node." } }</p>
            } else {
                <svg class="drawing" role="group" aria-label="The guesses in force, and the branches that failed" {onclick} {onkeydown}>
                    <svg viewBox={format!("0 0 {UNITS} {UNITS}")} preserveAspectRatio="none">
                        <path class="edges" d={edges(false)} />
                        <path class="edges thread" d={edges(true)} />
                    </svg>
                    { for nodes }
                </svg>
            }
        </>
    }
}

fn node_of(event: &Event) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(".node").ok()?
}

fn go_to(node: &Element) -> Option<Control> {
    Some(Control::GoTo(Goal::Step(node.get_attribute("data-step")?.parse().ok()?)))
}

/// The tree is one tab stop, within which Up and Down move from node to node.
fn on_key(event: KeyboardEvent) -> Option<Control> {
    let node = node_of(&event)?;
    let neighbour = match event.key().as_str() {
        "ArrowDown" => node.next_element_sibling(),
        "ArrowUp" => node.previous_element_sibling(),
        "Enter" | " " => {
            event.prevent_default();
            return go_to(&node);
        }
        _ => return None,
    };
    event.prevent_default();
    _ = neighbour?.unchecked_into::<SvgElement>().focus();
    None
}
