//! Grids as text. Every layout but the picture reads back to the same puzzle.

use super::{Alphabet, Sheet, draw};
use crate::board::{Cell, Digit, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "command", derive(clap::ValueEnum))]
pub enum Layout {
    /// One line for each puzzle
    Line,
    /// Rows with lines between the boxes
    Grid,
    /// Rows of digits and spaces
    Rows,
    /// Rows of comma-separated values
    Csv,
    /// A Python list of lists, with 0 for a blank
    Python,
    /// A JSON array of arrays, with 0 for a blank
    Json,
    /// SadMan Sudoku's format
    Sdk,
    /// The open puzzle format
    Ipuz,
    /// A picture
    Svg,
}

impl Layout {
    pub const ALL: [Self; 9] = [
        Self::Line,
        Self::Grid,
        Self::Rows,
        Self::Csv,
        Self::Python,
        Self::Json,
        Self::Sdk,
        Self::Ipuz,
        Self::Svg,
    ];

    /// Its name in a menu, and the extension and media type of its files.
    pub fn describe(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Line => ("One line", "txt", "text/plain"),
            Self::Grid => ("Grid with separators", "txt", "text/plain"),
            Self::Rows => ("Rows", "txt", "text/plain"),
            Self::Csv => ("CSV", "csv", "text/csv"),
            Self::Python => ("Python list", "py", "text/x-python"),
            Self::Json => ("JSON list", "json", "application/json"),
            Self::Sdk => ("SadMan .sdk", "sdk", "application/octet-stream"),
            Self::Ipuz => ("ipuz", "ipuz", "application/x-ipuz"),
            Self::Svg => ("SVG picture", "svg", "image/svg+xml"),
        }
    }

    /// `clues` tells a solution's own digits from those that it was given. There is no final newline.
    pub fn write(self, sheet: &Sheet, clues: &Grid) -> String {
        let Sheet { grid, alphabet } = *sheet;
        // Numbers of two figures need separators.
        let compact = if alphabet == Alphabet::Numbers { Alphabet::Standard } else { alphabet };
        let joined = |rows: Vec<Vec<&str>>, separator| {
            rows.iter().map(|row| row.join(separator)).collect::<Vec<_>>().join("\n")
        };
        match self {
            Self::Line if compact == Alphabet::Standard => grid.to_string(),
            Self::Line => rows(&grid, compact, ".").concat().concat(),
            Self::Grid => with_separators(sheet),
            Self::Rows => {
                padded_rows(sheet).iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
            }
            Self::Csv => joined(
                rows(&grid, alphabet, if alphabet == Alphabet::FromZero { "." } else { "0" }),
                ",",
            ),
            Self::Python => format!("board = {}", list(&grid, "    ", "")),
            Self::Json => list(&grid, "  ", ""),
            Self::Sdk => format!("[Puzzle]\n{}", joined(rows(&grid, compact, "."), "")),
            Self::Ipuz => format!(
                "{{\n  \"version\": \"http://ipuz.org/v2\",\n  \"kind\": [\"http://ipuz.org/sudoku#1\"],\n  \"boxes\": true,\n  \"puzzle\": {}\n}}",
                list(&grid, "    ", "  ")
            ),
            Self::Svg => draw(sheet, clues),
        }
    }

    /// A grid by itself, in the standard alphabet.
    pub fn of(self, grid: &Grid) -> String {
        self.write(&Sheet::from(*grid), grid)
    }
}

fn rows(grid: &Grid, alphabet: Alphabet, blank: &'static str) -> Vec<Vec<&'static str>> {
    let symbol = |digit: Option<Digit>| digit.map_or(blank, |digit| alphabet.symbol(digit));
    (0..grid.size())
        .map(|row| {
            (0..grid.size()).map(|column| symbol(grid.digit(Cell::new(row, column)))).collect()
        })
        .collect()
}

fn padded_rows(Sheet { grid, alphabet }: &Sheet) -> Vec<Vec<String>> {
    let width = if *alphabet == Alphabet::Numbers { 2 } else { 1 };
    rows(grid, *alphabet, ".")
        .iter()
        .map(|row| row.iter().map(|symbol| format!("{symbol:>width$}")).collect())
        .collect()
}

fn list(grid: &Grid, indent: &str, closing_indent: &str) -> String {
    let rows: Vec<String> = rows(grid, Alphabet::Numbers, "0")
        .iter()
        .map(|row| format!("{indent}[{}]", row.join(", ")))
        .collect();
    format!("[\n{}\n{closing_indent}]", rows.join(",\n"))
}

fn with_separators(sheet: &Sheet) -> String {
    let (height, width) = (sheet.grid.shape().box_height(), sheet.grid.shape().box_width());
    let lines: Vec<String> = padded_rows(sheet)
        .iter()
        .map(|row| row.chunks(width).map(|part| part.join(" ")).collect::<Vec<_>>().join(" | "))
        .collect();
    let rule: String = lines[0].chars().map(|sign| if sign == '|' { '+' } else { '-' }).collect();
    lines
        .chunks(height)
        .map(|band| band.join("\n"))
        .collect::<Vec<_>>()
        .join(&format!("\n{rule}\n"))
}
