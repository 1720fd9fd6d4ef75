//! Why a text was refused, and where. `words/reading.rs` has the sentences.

use super::symbol::Symbol;
use crate::board::{Cell, Shape};
use crate::rules::{Constraint, Regions, RuleError, Rules};

/// Why a text could not be read as a puzzle. It displays as a sentence that names the cause and the place.
///
/// ```
/// use clew::format::ReadErrorKind;
///
/// let error = "12.. \n 34.. \n 2.1 \n ....".parse::<clew::Grid>().unwrap_err();
/// assert_eq!((error.line(), error.kind()), (Some(3), ReadErrorKind::WrongSize));
/// assert_eq!(error.to_string(), "line 3: row 3 has 3 cells; it needs 4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadError {
    line: Option<usize>,
    pub(crate) cause: Cause,
}

/// The sort of fault that a [`ReadError`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text, a line or a link holds no puzzle.
    NoPuzzle,
    /// One puzzle was expected, and there are more.
    SeveralPuzzles,
    /// There are too many cells or rows, or too few.
    WrongSize,
    /// A cell holds something that is not a digit of its board, nor a blank.
    BadCell,
    /// The text could be read in more than one way.
    Ambiguous,
    /// The puzzle has other rules or other boxes than Clew knows.
    Unsupported,
    /// A file or a link breaks the rules of its own format.
    Malformed,
    /// The text is larger, or is nested more deeply, than Clew reads.
    TooLarge,
    /// The stream failed.
    Io,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Empty,
    NoPuzzle,
    SecondPuzzle,
    CellCount {
        found: usize,
        shape: Shape,
    },
    RowCount {
        found: usize,
        shape: Shape,
    },
    /// Many rows with nothing between their grids, up to this line, of which some are missing or extra.
    UnevenGrids {
        last_line: usize,
        shape: Shape,
    },
    EmptyRowsAtBothEnds,
    LostEmptyCells,
    RowLength {
        row: usize,
        found: usize,
        shape: Shape,
    },
    /// The rows have this many cells, as no board's have.
    Size(usize),
    NotACell {
        symbol: Symbol,
        cell: Cell,
    },
    OutOfRange {
        symbol: Symbol,
        cell: Cell,
        shape: Shape,
    },
    OtherBoxes {
        height: usize,
        width: usize,
        shape: Shape,
    },
    /// Its caller takes only classic puzzles, or it is of a kind that is not read at all.
    Variant(Variant),
    /// A title or an address names a variant, and only its digits are there.
    RulesMissing(Variant),
    /// The name that its format gives to a type of rule.
    UnknownRule(String),
    Rules(RuleError),
    LabelsInGrid,
    BadLine,
    OnlySolution,
    RoundedNumber,
    KeysOutOfOrder,
    BadTriple,
    TriplesFromZeroOrOne,
    TableIsNoGrid,
    /// What it is, with its article.
    OtherFormat(&'static str),
    LinkWithoutPuzzle,
    ShortLink,
    DamagedLink,
    /// A code went on over another line after its first had been yielded as a puzzle.
    RestCameLate,
    /// The format's name, and what its parser said.
    Malformed(&'static str, String),
    /// A line of this many bytes, with no puzzle in it.
    LongLine(usize),
    TooDeep,
    #[cfg(feature = "page")]
    TooLarge,
    LineTooLarge,
    FormatTooLarge {
        name: &'static str,
        most_bytes: usize,
    },
    TooManyAtOnce,
    TooManyAttributes,
    UnpacksTooLarge,
    LinkUnpacksTooLarge,
    CodeTooLarge,
    /// What the system said.
    Io(String),
}

/// A puzzle with other rules. Solved as a classic one, it would get a false verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Killer,
    Jigsaw,
    Diagonal,
    LatinSquare,
    ExtraRules,
    /// Its drawings or its rule text may hold a rule.
    PartlyRead,
    NotSudoku,
}

impl Variant {
    const NAMES: [(&str, Self); 12] = [
        ("killer", Self::Killer),
        ("calcudoku", Self::Killer),
        ("jigsaw", Self::Jigsaw),
        ("irregular", Self::Jigsaw),
        ("diagonal", Self::Diagonal),
        ("sudokux", Self::Diagonal),
        ("xsudoku", Self::Diagonal),
        ("latinsquare", Self::LatinSquare),
        ("hyper", Self::ExtraRules),
        ("windoku", Self::ExtraRules),
        ("coloursudoku", Self::ExtraRules),
        ("samurai", Self::ExtraRules),
    ];

    /// `None` if the rules are classic beyond doubt.
    pub fn of(rules: &Rules) -> Option<Self> {
        let constraints = rules.constraints();
        if constraints.iter().any(|own| matches!(own, Constraint::Cage { .. })) {
            Some(Self::Killer)
        } else if let Regions::Jigsaw(areas) = rules.regions() {
            Some(if areas.is_empty() { Self::LatinSquare } else { Self::Jigsaw })
        } else if constraints.is_empty() {
            let unread = rules.unread()?;
            (!unread.drawings.is_empty() || !unread.rule_text.is_empty())
                .then_some(Self::PartlyRead)
        } else if constraints.iter().all(|own| matches!(own, Constraint::Diagonal(_))) {
            Some(Self::Diagonal)
        } else {
            Some(Self::ExtraRules)
        }
    }

    /// In an identifier, such as an address or an ipuz kind.
    pub fn named_in(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        Self::NAMES.into_iter().find(|(name, _)| text.contains(name)).map(|(_, variant)| variant)
    }

    /// In prose, where a puzzle may be "a killer" without being one: the name must stand by "Sudoku".
    pub fn in_title(title: &str) -> Option<Self> {
        let title = title.to_ascii_lowercase();
        let words: Vec<&str> = title
            .split([' ', '-', ',', ':', '.', '(', ')'])
            .filter(|word| !word.is_empty())
            .collect();
        words.windows(2).find_map(|pair| match pair {
            ["x", "sudoku"] | ["sudoku", "x"] => Some(Self::Diagonal),
            [name, "sudoku"] => Self::named_in(name),
            _ => None,
        })
    }
}

impl std::error::Error for ReadError {}

impl ReadError {
    /// The line at fault, counted from 1. `None` if the fault is the whole text's.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The sort of fault.
    pub fn kind(&self) -> ReadErrorKind {
        match self.cause {
            Cause::Empty
            | Cause::NoPuzzle
            | Cause::BadLine
            | Cause::OnlySolution
            | Cause::RoundedNumber
            | Cause::TableIsNoGrid
            | Cause::LinkWithoutPuzzle
            | Cause::ShortLink
            | Cause::LongLine(_) => ReadErrorKind::NoPuzzle,
            Cause::SecondPuzzle => ReadErrorKind::SeveralPuzzles,
            Cause::CellCount { .. }
            | Cause::RowCount { .. }
            | Cause::UnevenGrids { .. }
            | Cause::RowLength { .. }
            | Cause::Size(_) => ReadErrorKind::WrongSize,
            Cause::NotACell { .. } | Cause::OutOfRange { .. } => ReadErrorKind::BadCell,
            Cause::EmptyRowsAtBothEnds
            | Cause::LostEmptyCells
            | Cause::TriplesFromZeroOrOne
            | Cause::LabelsInGrid
            | Cause::RestCameLate
            | Cause::KeysOutOfOrder => ReadErrorKind::Ambiguous,
            Cause::OtherBoxes { .. }
            | Cause::Variant(_)
            | Cause::RulesMissing(_)
            | Cause::UnknownRule(_)
            | Cause::OtherFormat(_) => ReadErrorKind::Unsupported,
            Cause::Rules(RuleError::TooManyConstraints) => ReadErrorKind::TooLarge,
            Cause::DamagedLink | Cause::Rules(_) | Cause::BadTriple | Cause::Malformed(..) => {
                ReadErrorKind::Malformed
            }
            #[cfg(feature = "page")]
            Cause::TooLarge => ReadErrorKind::TooLarge,
            Cause::TooDeep
            | Cause::LineTooLarge
            | Cause::FormatTooLarge { .. }
            | Cause::TooManyAtOnce
            | Cause::TooManyAttributes
            | Cause::LinkUnpacksTooLarge
            | Cause::CodeTooLarge
            | Cause::UnpacksTooLarge => ReadErrorKind::TooLarge,
            Cause::Io(_) => ReadErrorKind::Io,
        }
    }

    /// Whether the text only looked like rows, of a size that no puzzle has.
    pub(super) fn is_of_no_size(&self) -> bool {
        matches!(self.cause, Cause::Size(_))
    }
}

impl Cause {
    /// The cell at fault, if it is one cell.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::NotACell { cell, .. } | Self::OutOfRange { cell, .. } => Some(*cell),
            _ => None,
        }
    }

    /// Whether a code may be refused for this only because its end is on the next line.
    pub fn may_be_cut_short(&self) -> bool {
        matches!(
            self,
            Self::CellCount { .. } | Self::DamagedLink | Self::Malformed(..) | Self::Rules(_)
        )
    }

    pub fn at_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// The start of someone's text, fit to stand in a message.
pub fn excerpt(text: &str) -> String {
    text.chars().filter(|sign| !sign.is_control()).take(40).collect()
}
