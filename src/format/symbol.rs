//! What stands in a cell's place in a text.

use crate::board::Shape;

/// The standard alphabet ends at `G`, for 16.
const RADIX: u32 = 17;
const BLANK_WORDS: [&str; 12] = [
    "-1",
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "n/a",
    "undefined",
    "nothing",
    "missing",
    "empty",
    "blank",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Char(char),
    /// A number, where separators make it one cell.
    Number(u32),
    /// A word or other text where a cell should be, by its first character.
    Junk(char),
    /// A digit that a player has entered. To Clew the cell is blank, as it is with `Marks`.
    Entry,
    Marks,
}

impl Symbol {
    pub const BLANK: Self = Self::Char('.');
    /// A cell with nothing in it, as in a spreadsheet.
    pub const NOTHING: Self = Self::Char(' ');
    pub const ZERO: Self = Self::Char('0');

    /// A whole field or word as one cell, if it can be one.
    pub fn from_token(token: &str) -> Option<Self> {
        let mut chars = token.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Some(Self::NOTHING),
            (Some(only), None, _) => Some(Self::Char(only)),
            (Some(a), Some(b), None) if a == b && is_blank_sign(a) => Some(Self::Char(a)),
            (Some('*'), Some(figure @ '1'..='9'), None) => Some(Self::Char(figure)),
            _ => Self::from_word(token),
        }
    }

    /// A field that stands in a cell's place, whatever it holds.
    pub fn from_field(field: &str) -> Self {
        Self::from_token(field).unwrap_or(Self::Junk(field.chars().next().unwrap_or(' ')))
    }

    /// A word for a blank, or a numeral.
    fn from_word(word: &str) -> Option<Self> {
        if BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) {
            return Some(Self::BLANK);
        }
        // Without a point, `100` is more likely three cells than one.
        let whole = word.split(['.', 'e', 'E']).next()?;
        if (1..=2).contains(&whole.len()) { Self::from_numeral(word) } else { None }
    }

    /// A whole number, perhaps written as a float: `5`, `5.`, `5.0` or `1.2e+01`. `-1` is a blank.
    pub fn from_numeral(text: &str) -> Option<Self> {
        // A longer run of figures is many cells, or an identifier.
        const TOO_LARGE: f64 = i64::MAX as f64;
        // `.0` is more likely two blanks.
        if text.trim_start_matches(['+', '-']).starts_with('.') {
            return None;
        }
        let number: f64 = text.parse().ok()?;
        if number == -1.0 {
            return Some(Self::BLANK);
        }
        let is_whole = number.fract() == 0.0 && (0.0..TOO_LARGE).contains(&number);
        is_whole.then(|| Self::from_number(number as u32))
    }

    pub fn from_number(number: u32) -> Self {
        char::from_digit(number, 10).map_or(Self::Number(number), Self::Char)
    }

    /// Zero for a blank. `None` for what is no cell in the standard alphabet.
    pub fn value(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Char(sign) if !is_blank_sign(sign) => sign.to_digit(RADIX),
            Self::Char(_) | Self::Entry | Self::Marks => Some(0),
            Self::Junk(_) => None,
        }
    }

    pub fn is_blank(self) -> bool {
        self.value() == Some(0)
    }

    /// Whether a line of it could be a border or padding as well as a row of blanks.
    pub fn is_filler(self) -> bool {
        matches!(self, Self::Char(' ' | '-' | '_' | '*' | '#' | ':'))
    }

    pub fn fits(self, shape: Shape) -> bool {
        self.value().is_some_and(|value| value as usize <= shape.side())
    }

    pub fn is_char(self, test: impl Fn(&char) -> bool) -> bool {
        matches!(self, Self::Char(sign) if !is_blank_sign(sign) && test(&sign))
    }
}

pub fn is_blank_sign(sign: char) -> bool {
    matches!(sign, ' ' | '.' | '-' | '_' | '*' | '?' | 'x' | 'X' | '·' | '•' | '・' | '□')
}

pub fn chars(text: &str) -> Vec<Symbol> {
    text.chars().map(Symbol::Char).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_may_be_written_as_a_float() {
        for text in ["5", "05", "5.", "5.00", "5.000000000000000000e+00"] {
            assert_eq!(Symbol::from_numeral(text), Some(Symbol::Char('5')), "{text}");
        }
        assert_eq!(Symbol::from_numeral("1.2e+01"), Some(Symbol::Number(12)));
        assert_eq!(Symbol::from_numeral("1.6E1"), Some(Symbol::Number(16)));
        assert_eq!(Symbol::from_numeral("0."), Some(Symbol::ZERO));
        assert_eq!(Symbol::from_numeral("-1.0"), Some(Symbol::BLANK));
    }

    #[test]
    fn fractions_negatives_words_and_long_runs_are_no_numbers() {
        for text in [
            "5.5",
            "1.25e1",
            "5e-1",
            "-2",
            "1.x",
            ".",
            ".0",
            "e6",
            "inf",
            "NaN",
            "12345678901234567890",
        ] {
            assert_eq!(Symbol::from_numeral(text), None, "{text}");
        }
    }
}
