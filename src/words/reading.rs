//! Why a text was refused, and what was left out of one that was read.

use std::fmt;

use super::counted;
use super::rules::rule_error;
use crate::board::Cell;
use crate::format::{
    Cause, DEEPEST, MOST_AT_ONCE, MOST_ATTRIBUTES, MOST_BYTES, MOST_DOCUMENT_BYTES,
    MOST_UNPACKED_PER_BYTE, ReadError, Remark, Symbol, Variant,
};

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&cause(&self.cause))
    }
}

pub(super) fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Empty => "there is nothing to read: the input is empty".into(),
        Cause::NoPuzzle => "no puzzle was found in the text".into(),
        Cause::SecondPuzzle => "a second puzzle starts here, and only one was expected".into(),
        Cause::CellCount { found, shape } => {
            format!("found {found} cells; a {shape} puzzle needs {}", shape.cell_count())
        }
        Cause::RowCount { found, shape } => {
            let rows = counted(*found as u64, "row", "rows");
            format!("found {rows}; a {shape} puzzle needs {}", shape.side())
        }
        Cause::UnevenGrids { last_line, shape } => format!(
            "a row is missing, extra or joined to another between here and line {last_line}, \
             so these rows cannot be divided into {shape} grids"
        ),
        Cause::LostEmptyCells => {
            "the rows have lost their empty cells, as when a table is copied from a browser, \
             so the digits' columns are not known; write a dot or a zero for each blank"
                .into()
        }
        Cause::EmptyRowsAtBothEnds => {
            "there are empty rows both above and below, and only some can be the puzzle's; \
             delete the others"
                .into()
        }
        Cause::RowLength { row, found, shape } => {
            format!("row {row} has {found} cells; it needs {}", shape.side())
        }
        Cause::Size(found) => {
            format!("the rows have {found} cells; a puzzle has 4, 6, 9, 12 or 16 in a row")
        }
        &Cause::NotACell { symbol, cell } => {
            format!("{} is not a digit or a blank{}", symbol_at(symbol, cell), lookalike(symbol))
        }
        &Cause::OutOfRange { symbol, cell, shape } => {
            format!("{} is outside 1 to {}", symbol_at(symbol, cell), shape.side())
        }
        Cause::OtherBoxes { height, width, shape } => format!(
            "the boxes are {height} high and {width} wide; \
             in Clew's {shape} they are {} high and {} wide",
            shape.box_height(),
            shape.box_width()
        ),
        Cause::Variant(kind) => format!("this is {}, which is not supported", variant(*kind)),
        Cause::RulesMissing(kind) => format!(
            "this is said to be {}, but only its digits are here; give it in a form that has its rules too",
            variant(*kind)
        ),
        Cause::UnknownRule(name) => {
            format!("this puzzle uses the rule \"{name}\", which is not supported")
        }
        Cause::Rules(error) => rule_error(error),
        Cause::LabelsInGrid => {
            "the first row or column looks like labels, and without it the grid is one short".into()
        }
        Cause::BadLine => "this line is not a puzzle".into(),
        Cause::OnlySolution => {
            "this row has a solution, but its puzzle is missing or damaged".into()
        }
        Cause::RoundedNumber => {
            "a spreadsheet has rounded this puzzle to a number such as 5.3E+80, and its digits \
             are lost; import the original with the column as text"
                .into()
        }
        Cause::BadTriple => "this is not the row, column and digit of one more clue".into(),
        Cause::TriplesFromZeroOrOne => {
            "these look like rows, columns and digits, but do not show whether they count \
             from 0 or from 1"
                .into()
        }
        Cause::TableIsNoGrid => "the table is not a Sudoku grid".into(),
        Cause::OtherFormat(what) => format!("this is {what}, which is not supported"),
        Cause::KeysOutOfOrder => "the rows' keys do not count up by one".into(),
        Cause::LinkWithoutPuzzle => {
            "the link does not contain the puzzle; open it and copy the digits instead".into()
        }
        Cause::ShortLink => "this short link holds no puzzle, only its name on a server; \
             ask for the long link, which has f-puzzles data in it"
            .into(),
        Cause::RestCameLate => {
            "this puzzle went on over more lines after its first had been read, \
             so that answer is wrong; give it on one line, or in a file"
                .into()
        }
        Cause::DamagedLink => "the link is damaged: its puzzle cannot be unpacked".into(),
        Cause::Malformed(format, why) => format!("this is not valid {format}: {why}"),
        Cause::LongLine(bytes) => {
            format!("this line is {bytes} bytes long, and none of its fields is a puzzle")
        }
        Cause::TooDeep => format!("the nesting is deeper than the limit of {DEEPEST}"),
        #[cfg(feature = "page")]
        Cause::TooLarge => {
            format!("the text is larger than the limit of {} MB", MOST_BYTES / 1_000_000)
        }
        Cause::LineTooLarge => {
            format!("this line is longer than the limit of {} MB", MOST_BYTES / 1_000_000)
        }
        Cause::FormatTooLarge { name, most_bytes } => {
            format!("the {name} text is larger than the limit of {} MB", most_bytes / 1_000_000)
        }
        Cause::TooManyAtOnce => format!(
            "one line or document has more than the limit of {}",
            counted(MOST_AT_ONCE as u64, "puzzle", "puzzles")
        ),
        Cause::TooManyAttributes => format!(
            "the XML has more than the limit of {MOST_ATTRIBUTES} namespaces, \
             or attributes in one element"
        ),
        Cause::UnpacksTooLarge => format!(
            "the code unpacks to more than the limit of {MOST_UNPACKED_PER_BYTE} times its length"
        ),
        Cause::LinkUnpacksTooLarge => {
            format!(
                "the link unpacks to more than the limit of {} MB",
                MOST_DOCUMENT_BYTES / 1_000_000
            )
        }
        Cause::CodeTooLarge => {
            format!(
                "the puzzle's text is larger than the limit of {} MB",
                MOST_DOCUMENT_BYTES / 1_000_000
            )
        }
        Cause::Io(why) => why.clone(),
    }
}

fn symbol_at(symbol: Symbol, cell: Cell) -> String {
    let what = match symbol {
        Symbol::Number(number) => number.to_string(),
        Symbol::Char(figure @ '0'..='9') => figure.to_string(),
        Symbol::Char(letter) if letter.is_ascii_alphabetic() => format!("the letter {letter}"),
        Symbol::Char(sign) => format!("the sign {sign:?}"),
        Symbol::Junk(first) => format!("the text starting {first:?}"),
        Symbol::Entry | Symbol::Marks => "a player's mark".into(),
    };
    format!("{what} at row {}, column {}", cell.row() + 1, cell.column() + 1)
}

/// For letters that are often typed or scanned in place of a figure.
fn lookalike(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Char('O' | 'o') => "; a zero may have been meant",
        Symbol::Char('I' | 'l') => "; a one may have been meant",
        _ => "",
    }
}

fn variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Killer => "a killer Sudoku (it has cages)",
        Variant::Jigsaw => "a jigsaw Sudoku (its regions are not boxes)",
        Variant::Diagonal => "a diagonal (X) Sudoku",
        Variant::LatinSquare => "a Latin square (it has no boxes)",
        Variant::ExtraRules => "a Sudoku with extra rules",
        Variant::PartlyRead => "a Sudoku whose drawings or rule text may add a rule",
        Variant::NotSudoku => "another kind of puzzle than Sudoku",
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EntriesLeftOut => "A player's entries were left out; only the clues were read.",
            Self::PencilMarksLeftOut => {
                "Cells with one digit were read as clues, and the other pencil marks were left out."
            }
            Self::SolutionLeftOut => "The solution that came with it was left out.",
            Self::ReadByColumn => {
                "The numbers were read down the columns, as R does without byrow = TRUE."
            }
            Self::BoxesMayBeTall => {
                "The clues clash only because Clew's boxes are wider than they are high. \
                 If yours are tall, enter the columns as rows."
            }
        })
    }
}
