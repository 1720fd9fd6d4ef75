//! Grids as text.

use crate::board::{Cell, Digit, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "command", derive(clap::ValueEnum))]
pub enum Layout {
    /// Rows with lines between the boxes
    Grid,
    /// Rows of digits and spaces
    Rows,
    /// One line for each puzzle
    Line,
}

impl Layout {
    /// The text has no final newline.
    pub fn write(self, grid: &Grid) -> String {
        match self {
            Self::Grid => with_separators(grid),
            Self::Rows => rows(grid).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n"),
            Self::Line => grid.to_string(),
        }
    }
}

fn rows(grid: &Grid) -> impl Iterator<Item = Vec<String>> {
    let symbol = |cell| grid.digit(cell).map_or('.', Digit::symbol).to_string();
    (0..grid.size())
        .map(move |row| (0..grid.size()).map(|column| symbol(Cell::new(row, column))).collect())
}

fn with_separators(grid: &Grid) -> String {
    let (height, width) = (grid.shape().box_height(), grid.shape().box_width());
    let lines: Vec<String> = rows(grid)
        .map(|row| row.chunks(width).map(|part| part.join(" ")).collect::<Vec<_>>().join(" | "))
        .collect();
    let rule = vec!["-".repeat(2 * width - 1); height].join("-+-");
    lines
        .chunks(height)
        .map(|band| band.join("\n"))
        .collect::<Vec<_>>()
        .join(&format!("\n{rule}\n"))
}
