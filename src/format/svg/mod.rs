//! A puzzle as a picture on white paper: for export and for print.

mod canvas;

mod areas;
mod lines;
mod marks;

mod rules;

use super::alphabet::{Alphabet, Sheet};
use crate::board::{Grid, Shape};
use crate::rules::{Puzzle, Regions};
#[cfg(feature = "page")]
pub use areas::outline;
pub use marks::needs_margin;
pub use rules::{RulesDrawing, draw_rules};

/// Half of what it is in the drawing of the rules.
const CELL: usize = 50;
const MARGIN: usize = 4;
/// From the top of a cell to the foot of its digit.
const BASELINE: usize = 35;
/// For each line of the caption.
const LINE_HEIGHT: usize = 20;

/// Paths along the edges of the cells, and along those of the boxes.
pub fn ruling(shape: Shape, cell: usize) -> [String; 2] {
    let length = shape.side() * cell;
    [(1, 1), (shape.box_height(), shape.box_width())].map(|(rows, columns)| {
        let across = (0..=length).step_by(rows * cell).map(|y| format!("M0 {y}H{length}"));
        let down = (0..=length).step_by(columns * cell).map(|x| format!("M{x} 0V{length}"));
        across.chain(down).collect()
    })
}

/// Digits that are not among `clues` are drawn lighter.
pub fn draw(sheet: &Sheet, clues: &Grid) -> String {
    draw_puzzle(&Puzzle::from(*clues), &sheet.grid, sheet.alphabet)
}

/// The puzzle's rules with the digits of `grid`, of which its clues are bold. The rules that have no
/// drawing are named underneath.
pub fn draw_puzzle(puzzle: &Puzzle, grid: &Grid, alphabet: Alphabet) -> String {
    draw_with_notes(puzzle, grid, alphabet, "")
}

/// A game as it stands. Each note has the same place in its cell as on the screen.
#[cfg(feature = "page")]
pub fn draw_pencilled(
    puzzle: &Puzzle,
    board: &crate::board::Pencilled,
    alphabet: Alphabet,
) -> String {
    let shape = puzzle.shape();
    let columns = shape.box_width();
    let width = CELL / columns;
    let height = CELL / shape.box_height();
    let size = width.min(height) * 3 / 4;
    let note = |cell: crate::board::Cell, digit: crate::board::Digit| {
        let x = cell.column() * CELL + digit.index() % columns * width + width / 2 + 1;
        let y = cell.row() * CELL + digit.index() / columns * height + height.midpoint(size);
        format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{}</text>\n",
            alphabet.symbol(digit)
        )
    };
    let cells = board.grid.empty_cells().iter();
    let notes: String = cells
        .flat_map(|cell| board.notes(cell).iter().map(move |digit| note(cell, digit)))
        .collect();
    draw_with_notes(puzzle, &board.grid, alphabet, &notes)
}

fn draw_with_notes(puzzle: &Puzzle, grid: &Grid, alphabet: Alphabet, notes: &str) -> String {
    let (shape, rules) = (grid.shape(), puzzle.rules());
    let length = grid.size() * CELL;
    let margin = if needs_margin(rules) { marks::MARGIN as usize / 2 } else { MARGIN };
    let (caption, caption_height) = caption(puzzle, length / 2, length + margin);
    let width = length + 2 * margin;
    let height = width + caption_height;
    let [thin, mut thick] = ruling(shape, CELL);
    if *rules.regions() != Regions::Boxes {
        thick.clear();
    }
    let RulesDrawing { under, over } = draw_rules(rules, shape, alphabet);
    let [under, over] = [under, over].map(|layer| {
        if rules.is_classic() {
            return String::new();
        }
        format!("<g transform=\"scale(0.5)\" font-family=\"sans-serif\">{layer}</g>\n")
    });
    let digits: String = grid
        .filled()
        .map(|(cell, digit)| {
            let x = cell.column() * CELL + CELL / 2;
            let y = cell.row() * CELL + BASELINE;
            let weight = if puzzle.clues().digit(cell).is_some() { "bold" } else { "normal" };
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-weight=\"{weight}\">{}</text>\n",
                alphabet.symbol(digit)
            )
        })
        .collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-{margin} -{margin} {width} {height}">
<title>{shape} Sudoku</title>
<rect x="-{margin}" y="-{margin}" width="{width}" height="{height}" fill="white"/>
{under}<path d="{thin}" stroke="black" stroke-width="0.6"/>
<path d="{thick}" stroke="black" stroke-width="2.5" stroke-linecap="square"/>
{over}<g fill="black" font-family="sans-serif" font-size="28" text-anchor="middle">
{digits}{notes}{caption}</g>
</svg>"#
    )
}

/// A line for each rule that has no drawing, and their height.
fn caption(puzzle: &Puzzle, middle: usize, top: usize) -> (String, usize) {
    let mut text = String::new();
    let mut height = 0;
    for kind in puzzle.rules().kinds(puzzle.shape()).into_iter().filter(|kind| !kind.is_drawn()) {
        height += LINE_HEIGHT;
        let y = top + height - 5;
        text += &format!("<text x=\"{middle}\" y=\"{y}\" font-size=\"13\">{kind}</text>\n");
    }
    (text, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(text: &str) -> String {
        let puzzle: Puzzle = text.parse().unwrap();
        draw_puzzle(&puzzle, puzzle.clues(), Alphabet::Standard)
    }

    #[test]
    fn no_two_rules_look_alike_without_their_colours() {
        let lines = [
            "Thermo",
            "Arrow",
            "Whisper~5",
            "Whisper~4",
            "Renban",
            "Palindrome",
            "Between",
            "RegionSumLine",
        ];
        let others = [
            "Cage~9",
            "Sum~9",
            "AllDifferent",
            "SameValues~2",
            "WhiteDot",
            "X",
            "V",
            "GreaterThan",
        ];
        let mut shapes = Vec::new();
        for name in lines.iter().chain(&others) {
            let text = picture(&format!(".{name}~R2C2~R2C3"));
            let document = roxmltree::Document::parse(&text).unwrap();
            let look = |node: roxmltree::Node| {
                let form =
                    ["d", "stroke-width", "stroke-dasharray"].map(|name| node.attribute(name));
                format!("{form:?}{:?}", node.text())
            };
            let shape: String = document.descendants().map(look).collect();
            assert!(!shapes.contains(&shape), "{name}");
            shapes.push(shape);
        }
    }

    #[test]
    fn outside_clues_get_a_margin_and_undrawn_rules_a_caption() {
        assert!(picture(".Cage~3~R1C1~R1C2").contains("viewBox=\"-4 -4 458 458\""));
        assert!(picture(".Sandwich~0~R1").contains("viewBox=\"-40 -40 530 530\""));
        let knight = picture(".AntiKnight");
        assert!(knight.contains("458 478\"") && knight.contains(">Anti-knight<"));
    }

    #[test]
    fn a_jigsaw_has_no_boxes() {
        let [_, boxes] = ruling(Shape::Four, CELL);
        assert!(picture(".Shape~4x4.Windoku").contains(&boxes));
        assert!(!picture(".Shape~4x4.NoBoxes.Jigsaw~1112132233243444").contains(&boxes));
    }
}
