//! The drawing of a puzzle's rules, as the page shows it: on the board, and as a small picture of one kind.

use yew::prelude::*;

use crate::app::rule_editor::Gesture;
use crate::app::sample_of;
use crate::board::Shape;
use crate::format::{Alphabet, RulesDrawing, draw_rules};
use crate::rules::{RuleKind, Rules};

/// Safe to insert as markup: a drawing holds nothing but numbers, digits and fixed signs.
fn picture(class: &str, view: &str, elements: &str) -> Html {
    let svg = format!(
        r#"<svg class="rules {class}" viewBox="{view}" aria-hidden="true">{elements}</svg>"#
    );
    Html::from_html_unchecked(svg.into())
}

/// What goes under the digits, and what goes over the board's lines.
pub fn layers(rules: &Rules, shape: Shape, alphabet: Alphabet) -> [Html; 2] {
    if rules.is_classic() {
        return Default::default();
    }
    let RulesDrawing { under, over } = draw_rules(rules, shape, alphabet);
    let view = format!("0 0 {0}00 {0}00", shape.side());
    [picture("under", &view, &under), picture("over", &view, &over)]
}

/// A corner of a board with one rule of this kind. `None` for a kind that has no drawing.
pub fn icon_of(kind: RuleKind) -> Option<Html> {
    let sample = sample_of(kind)?;
    let RulesDrawing { under, over } =
        draw_rules(sample.rules(), sample.shape(), Alphabet::Standard);
    let (view, lines) = match kind {
        RuleKind::LittleKiller | RuleKind::Sandwich => {
            ("-90 -90 200 200", "M0 0h200M0 100h200M0 0v200M100 0v200")
        }
        _ if kind == RuleKind::Jigsaw || kind.whole_board().is_some() => {
            ("0 0 400 400", "M0 100h400M0 200h400M0 300h400M100 0v400M200 0v400M300 0v400")
        }
        RuleKind::Quadruple => ("45 45 110 110", "M0 100h200M100 0v200"),
        _ if Gesture::of(kind) == Gesture::Edge => ("50 0 100 100", "M100 0v100"),
        _ => ("0 0 200 200", "M0 100h200M100 0v200"),
    };
    Some(picture(
        "sample-of-rule",
        view,
        &format!(r#"{under}<path class="cells" d="{lines}"/>{over}"#),
    ))
}
