//! A grid as a picture, black on white: for export and for print.

use super::alphabet::Sheet;
use crate::board::{Grid, Shape};

const CELL: usize = 50;
const MARGIN: usize = 4;
/// From the top of a cell to the foot of its digit.
const BASELINE: usize = 35;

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
    draw_with_notes(sheet, clues, "")
}

/// A game as it stands. Each note has the same place in its cell as on the screen.
#[cfg(feature = "page")]
pub fn draw_pencilled(puzzle: &Sheet, board: &crate::board::Pencilled) -> String {
    let shape = puzzle.grid.shape();
    let columns = shape.box_width();
    let width = CELL / columns;
    let height = CELL / shape.box_height();
    let size = width.min(height) * 3 / 4;
    let note = |cell: crate::board::Cell, digit: crate::board::Digit| {
        let x = cell.column() * CELL + digit.index() % columns * width + width / 2 + 1;
        let y = cell.row() * CELL + digit.index() / columns * height + height.midpoint(size);
        format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{}</text>\n",
            puzzle.alphabet.symbol(digit)
        )
    };
    let cells = board.grid.empty_cells().iter();
    let notes: String = cells
        .flat_map(|cell| board.notes(cell).iter().map(move |digit| note(cell, digit)))
        .collect();
    draw_with_notes(&puzzle.with(board.grid), &puzzle.grid, &notes)
}

fn draw_with_notes(Sheet { grid, alphabet }: &Sheet, clues: &Grid, notes: &str) -> String {
    let shape = grid.shape();
    let length = grid.size() * CELL;
    let whole = length + 2 * MARGIN;
    let [thin, thick] = ruling(shape, CELL);
    let digits: String = grid
        .filled()
        .map(|(cell, digit)| {
            let x = cell.column() * CELL + CELL / 2;
            let y = cell.row() * CELL + BASELINE;
            let weight = if clues.digit(cell).is_some() { "bold" } else { "normal" };
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-weight=\"{weight}\">{}</text>\n",
                alphabet.symbol(digit)
            )
        })
        .collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{whole}" height="{whole}" viewBox="-{MARGIN} -{MARGIN} {whole} {whole}">
<title>{shape} Sudoku</title>
<rect x="-{MARGIN}" y="-{MARGIN}" width="{whole}" height="{whole}" fill="white"/>
<path d="{thin}" stroke="black" stroke-width="0.6"/>
<path d="{thick}" stroke="black" stroke-width="2.5" stroke-linecap="square"/>
<g fill="black" font-family="sans-serif" font-size="28" text-anchor="middle">
{digits}{notes}</g>
</svg>"#
    )
}
