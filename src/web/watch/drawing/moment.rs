//! The present moment as a slide: the board, the sentence, the code and the call stack.

use super::{
    ACCENT, ACCENT_WASH, CAUTION, CAUTION_WASH, FAILURE, FAILURE_WASH, INK, LINE, MUTED, TINT,
    document, filled, rectangle, text,
};
use crate::board::{Cell, Shape};
use crate::format::{Alphabet, RulesDrawing, draw_rules, needs_margin, ruling};
use crate::rules::{Puzzle, Regions};
use crate::web::board::CellView;
use crate::web::size::Size;
use crate::words::page::Sentence;

const SIZE: Size = Size { width: 1280.0, height: 720.0 };
const MARGIN: f64 = 24.0;
const BOARD: usize = 624;
const BOARD_TOP: f64 = 72.0;
const TEXT_LEFT: f64 = 2.0 * MARGIN + BOARD as f64;
const SENTENCE_SIGNS: usize = 58;
const CODE_TOP: f64 = 170.0;
const CODE_LINE: f64 = 20.0;
const MOST_CODE_LINES: usize = 22;
const MONO: &str = r#"font-family="monospace" xml:space="preserve""#;

/// A cell's look, by the class that it has on the page: its wash, and its ink. The first that applies wins.
const LOOKS: [(&str, &str, &str); 12] = [
    ("rejected", FAILURE_WASH, FAILURE),
    ("stuck", FAILURE_WASH, FAILURE),
    ("clash", FAILURE_WASH, FAILURE),
    ("no-place", FAILURE_WASH, FAILURE),
    ("missed", CAUTION_WASH, CAUTION),
    ("leftover", "", CAUTION),
    ("undone", CAUTION_WASH, CAUTION),
    ("current", ACCENT_WASH, ACCENT),
    ("in-house", TINT, ""),
    ("clue", "", INK),
    ("forced", "", MUTED),
    ("guessed", "", ACCENT),
];

pub struct Slide<'a> {
    pub title: &'a str,
    pub cells: &'a [CellView],
    pub sentence: &'a Sentence,
    pub puzzle: &'a Puzzle,
    pub code: Vec<&'a str>,
    /// From 1.
    pub marked_line: usize,
    /// The running call first.
    pub calls: Vec<String>,
}

impl Slide<'_> {
    pub fn file(&self) -> String {
        let contents = format!(
            r#"{}
<g transform="translate({MARGIN} {BOARD_TOP})" text-anchor="middle">{}</g>
<g fill="{INK}">{}
{}</g>"#,
            text(MARGIN, 36.0, 20.0, &format!(r#"fill="{MUTED}""#), self.title),
            self.board(),
            self.sentence(),
            self.code_and_stack(),
        );
        document(SIZE, &self.sentence.to_string(), &contents)
    }

    fn board(&self) -> String {
        let (shape, rules) = (self.puzzle.shape(), self.puzzle.rules());
        let side = BOARD / shape.side();
        let [thin, mut thick] = ruling(shape, side);
        if *rules.regions() != Regions::Boxes {
            thick.clear();
        }
        let (washes, signs): (String, String) =
            shape.cells().zip(self.cells).map(|(cell, view)| square(shape, cell, view)).unzip();
        let RulesDrawing { under, over } = draw_rules(rules, shape, Alphabet::Standard);
        let layer =
            |drawing| format!(r#"<g transform="scale({})">{drawing}</g>"#, side as f64 / 100.0);
        // Outside clues need most of a cell on each side.
        let margin = if needs_margin(rules) { 0.8 * side as f64 } else { 0.0 };
        let scale = BOARD as f64 / (BOARD as f64 + 2.0 * margin);
        format!(
            r#"<g transform="scale({scale}) translate({margin} {margin})">{washes}{}<path d="{thin}" stroke="{LINE}"/><path d="{thick}" stroke="{INK}" stroke-width="2.5" stroke-linecap="square"/>{}{signs}</g>"#,
            layer(under),
            layer(over),
        )
    }

    fn sentence(&self) -> String {
        let mut rows = vec![String::new()];
        for word in self.sentence.to_string().split_inclusive(' ') {
            match rows.last_mut() {
                Some(row) if row.len() + word.len() <= SENTENCE_SIGNS => row.push_str(word),
                _ => rows.push(word.into()),
            }
        }
        let row = |(row, index): (&String, u8)| {
            text(TEXT_LEFT, BOARD_TOP + 10.0 + f64::from(index) * 24.0, 18.0, "", row)
        };
        rows.iter().zip(0..).map(row).collect()
    }

    /// The stack has the rows that the code leaves.
    fn code_and_stack(&self) -> String {
        let skipped = self
            .marked_line
            .saturating_sub(MOST_CODE_LINES / 2)
            .min(self.code.len().saturating_sub(MOST_CODE_LINES));
        let numbered = self.code.iter().zip(1..).skip(skipped).take(MOST_CODE_LINES);
        let code = numbered.map(|(code, number): (_, usize)| format!("{number:>2}  {code}"));
        let marked = self.marked_line - skipped;
        let running_row = self.code.len().min(MOST_CODE_LINES) + 2;

        let mut drawing = String::new();
        let mut top = CODE_TOP;
        for (row, number) in code.chain([String::new()]).chain(self.calls.clone()).zip(1..) {
            if top + CODE_LINE > SIZE.height - 8.0 {
                break;
            }
            if number == marked || number == running_row {
                let band = rectangle(TEXT_LEFT, top, SIZE.width - MARGIN - TEXT_LEFT, CODE_LINE);
                drawing += &filled("marked", ACCENT_WASH, &band);
            }
            drawing += &text(TEXT_LEFT + 4.0, top + CODE_LINE / 2.0, 15.0, MONO, &row);
            top += CODE_LINE;
        }
        drawing
    }
}

/// Its wash, and what is written in it.
fn square(shape: Shape, cell: Cell, view: &CellView) -> (String, String) {
    let side = (BOARD / shape.side()) as f64;
    let left = cell.column() as f64 * side;
    let top = cell.row() as f64 * side;
    let looks = || LOOKS.iter().filter(|(class, ..)| view.has_style(class));
    let wash = looks().map(|look| look.1).find(|wash| !wash.is_empty());
    let ink = looks().map(|look| look.2).find(|ink| !ink.is_empty()).unwrap_or(MUTED);
    let write = |across: f64, down: f64, size: f64, ink: &str, more: &str, sign: &str| {
        text(
            left + across * side,
            top + down * side,
            size * side,
            &format!(r#"fill="{ink}" {more}"#),
            sign,
        )
    };
    let struck = r#"text-decoration="line-through""#;

    let wash =
        wash.map_or(String::new(), |wash| filled("wash", wash, &rectangle(left, top, side, side)));
    // A cage's sum has the top left corner.
    let is_caged = view.has_style("caged");
    let mut drawing = String::new();
    if let Some(digit) = view.digit {
        let weight = if view.has_style("clue") { r#"font-weight="bold""# } else { "" };
        drawing += &write(0.5, 0.5, 0.56, ink, weight, &digit.to_string());
    } else if let Some(digit) = view.ghost {
        drawing += &write(0.5, 0.5, 0.56, ink, struck, &digit.to_string());
    } else if view.cross {
        drawing += &write(0.5, 0.5, 0.7, ink, "", "×");
    } else {
        for digit in (view.candidates | view.struck).iter() {
            let across =
                ((digit.index() % shape.box_width()) as f64 + 0.5) / shape.box_width() as f64;
            let down =
                ((digit.index() / shape.box_width()) as f64 + 0.5) / shape.box_height() as f64;
            let (ink, more) =
                if view.struck.contains(digit) { (FAILURE, struck) } else { (MUTED, "") };
            let (across, down, size) = if is_caged {
                (0.13 + 0.74 * across, 0.29 + 0.6 * down, 0.18)
            } else {
                (across, down, 0.22)
            };
            drawing += &write(across, down, size, ink, more, &digit.to_string());
        }
    }
    let (corner_across, corner_down) = if is_caged { (0.78, 0.22) } else { (0.17, 0.16) };
    for (mark, across, down) in
        [(&view.corner, corner_across, corner_down), (&view.foot, 0.72, 0.86)]
    {
        if let Some(mark) = mark {
            drawing += &write(across, down, 0.18, ink, "", mark);
        }
    }
    (wash, drawing)
}
