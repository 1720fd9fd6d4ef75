//! The Export dialog.

use crate::format::Format;

pub const TITLE: &str = "Export or print";
pub const WHAT: &str = "What to export";
pub const PUZZLE: &str = "Puzzle";
pub const SOLUTION: &str = "Solution";
pub const ONE_OF_ITS_SOLUTIONS: &str = "One of its solutions";
pub const FORMAT: &str = "Format";
pub const TEXT: &str = "Exported text";
pub const COPY: &str = "Copy";
pub const PRINT: &str = "Print";

pub fn format(format: Format) -> &'static str {
    match format {
        Format::Line => "One line",
        Format::Grid => "Grid with separators",
        Format::Rows => "Rows",
        Format::Csv => "CSV",
        Format::Python => "Python list",
        Format::Json => "JSON list",
        Format::Sdk => "SadMan .sdk",
        Format::Ipuz => "ipuz",
        Format::Svg => "SVG picture",
        Format::Iss => "ISS text",
        Format::Fpuzzles => "f-puzzles link",
    }
}
