//! Grids and puzzles as text. Every format but the picture reads back to the same puzzle.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::alphabet::{Alphabet, Sheet};
use super::svg::{draw, draw_puzzle};
use super::write_error::{Loss, WriteError};
use super::{fpuzzles, iss};
use crate::board::{Cell, Digit, Grid};
use crate::rules::{Puzzle, Regions};

/// A way to write a grid. It displays as its name.
///
/// ```
/// use clew::format::Format;
///
/// let grid: clew::Grid = "......12.1....3.".parse()?;
/// assert_eq!(Format::Csv.write(&grid), "0,0,0,0\n0,0,1,2\n0,1,0,0\n0,0,3,0");
/// assert_eq!(Format::Python.write(&grid).parse(), Ok(grid));
/// # Ok::<(), clew::ReadError>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// All the cells on one line.
    Line,
    /// Rows, with lines between the boxes.
    Grid,
    /// Rows of digits and spaces.
    Rows,
    /// Rows of comma-separated values.
    Csv,
    /// A Python list of lists, with 0 for a blank.
    Python,
    /// A JSON array of arrays, with 0 for a blank.
    Json,
    /// SadMan Sudoku's format.
    Sdk,
    /// The open puzzle format.
    Ipuz,
    /// A picture. It is the only format that cannot be read back.
    Svg,
    /// The notation of Interactive Sudoku Solver, on one line. It holds every rule.
    Iss,
    /// A link to f-puzzles, which holds most rules.
    Fpuzzles,
}

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Its name in the command, such as `csv`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The usual ending of its files' names, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Grid | Self::Rows | Self::Iss | Self::Fpuzzles => "txt",
            Self::Python => "py",
            Self::Csv | Self::Json | Self::Sdk | Self::Ipuz | Self::Svg => self.name(),
        }
    }

    /// The media type of its files, such as `text/csv`.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Line | Self::Grid | Self::Rows | Self::Iss | Self::Fpuzzles => "text/plain",
            Self::Csv => "text/csv",
            Self::Python => "text/x-python",
            Self::Json => "application/json",
            Self::Sdk => "application/octet-stream",
            Self::Ipuz => "application/x-ipuz",
            Self::Svg => "image/svg+xml",
        }
    }

    /// Writes a grid in the standard alphabet, with no final newline.
    pub fn write(self, grid: &Grid) -> String {
        self.write_with(grid, grid, Alphabet::Standard)
    }

    /// As [`Self::write`], in another alphabet where the format allows one. A picture draws only
    /// the digits of `clues` in bold.
    pub fn write_with(self, grid: &Grid, clues: &Grid, alphabet: Alphabet) -> String {
        let sheet = &Sheet { grid: *grid, alphabet };
        // Numbers of two figures need separators.
        let compact = if alphabet == Alphabet::Numbers { Alphabet::Standard } else { alphabet };
        let joined = |rows: Vec<Vec<&str>>, separator| {
            rows.iter().map(|row| row.join(separator)).collect::<Vec<_>>().join("\n")
        };
        match self {
            Self::Line if compact == Alphabet::Standard => grid.to_string(),
            Self::Line => rows(grid, compact, ".").concat().concat(),
            Self::Grid => with_separators(sheet),
            Self::Rows => {
                padded_rows(sheet).iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
            }
            Self::Csv => joined(
                rows(grid, alphabet, if alphabet == Alphabet::FromZero { "." } else { "0" }),
                ",",
            ),
            Self::Python => format!("board = {}", list(grid, "    ", "")),
            Self::Json => list(grid, "  ", ""),
            Self::Sdk => format!("[Puzzle]\n{}", joined(rows(grid, compact, "."), "")),
            Self::Ipuz => format!(
                "{{\n  \"version\": \"http://ipuz.org/v2\",\n  \"kind\": [\"http://ipuz.org/sudoku#1\"],\n  \"boxes\": true,\n  \"puzzle\": {}\n}}",
                list(grid, "    ", "  ")
            ),
            Self::Svg => draw(sheet, clues),
            Self::Iss => iss::write::text(&Puzzle::from(*grid)),
            Self::Fpuzzles => fpuzzles::write::classic_link(&Puzzle::from(*grid)),
        }
    }

    /// Writes a puzzle with its rules, or refuses if the format would lose one. [`Self::Line`] gives
    /// a variant as ISS text. Show any [warning](crate::words::left_out_in) with the result.
    ///
    /// ```
    /// use clew::format::{Alphabet, Format};
    ///
    /// let puzzle: clew::Puzzle = ".Shape~4x4.Cage~3~R1C1~R1C2".parse()?;
    /// assert_eq!(Format::Fpuzzles.write_puzzle(&puzzle, Alphabet::Standard)?.parse(), Ok(puzzle.clone()));
    /// assert!(Format::Csv.write_puzzle(&puzzle, Alphabet::Standard).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_puzzle(self, puzzle: &Puzzle, alphabet: Alphabet) -> Result<String, WriteError> {
        match self {
            Self::Fpuzzles => fpuzzles::write::link(puzzle),
            _ if puzzle.is_classic() => {
                Ok(self.write_with(puzzle.clues(), puzzle.clues(), alphabet))
            }
            Self::Svg => Ok(draw_puzzle(puzzle, puzzle.clues(), alphabet)),
            Self::Line | Self::Iss => Ok(iss::write::text(puzzle)),
            _ => Err(Loss::OnlyDigits(puzzle.rules().constraints().first().cloned()).into()),
        }
    }

    /// Writes a solution of the puzzle, as digits. Only a picture shows the rules too.
    pub fn write_solution(self, solution: &Grid, puzzle: &Puzzle, alphabet: Alphabet) -> String {
        let clues = puzzle.clues();
        match self {
            Self::Svg if solution.shape() == puzzle.shape() => {
                draw_puzzle(puzzle, solution, alphabet)
            }
            // Its lines would show boxes that the puzzle does not have.
            Self::Grid if *puzzle.rules().regions() != Regions::Boxes => {
                Self::Rows.write_with(solution, clues, alphabet)
            }
            _ => self.write_with(solution, clues, alphabet),
        }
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
    let height = sheet.grid.shape().box_height();
    let width = sheet.grid.shape().box_width();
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
