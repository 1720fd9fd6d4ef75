//! What stands in a cell's place in a text.

use crate::board::Shape;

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
        let mut chars = token.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Some(Self::NOTHING),
            (Some(only), None, _) => Some(Self::Char(only)),
            (Some(a), Some(b), None) if a == b && is_blank_sign(a) => Some(Self::Char(a)),
            (Some('*'), Some(figure @ '1'..='9'), None) => Some(Self::Char(figure)),
            _ if BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(token)) => {
                Some(Self::BLANK)
            }
            _ => {
                // Without a point, `100` is more likely three cells than one.
                let is_short = token
                    .split(['.', 'e', 'E'])
                    .next()
                    .is_some_and(|whole| (1..=2).contains(&whole.len()));
                Self::from_numeral(token).filter(|_| is_short)
            }
        }
    }

    /// A whole number, perhaps written as a float: `5`, `5.`, `5.0` or `1.2e+01`. Parsing it as one
    /// would bring a table of 12 kB into the worker.
    pub fn from_numeral(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (fraction, shift) =
            (fraction.trim_end_matches('0'), exponent.parse::<u8>().ok()?.into());
        let number = match shift {
            _ if fraction.len() > shift || !fraction.bytes().all(|byte| byte.is_ascii_digit()) => {
                return None;
            }
            0 => whole.parse::<i64>(),
            _ => format!("{whole}{fraction:0<shift$}").parse(),
        };
        match number.ok()? {
            -1 => Some(Self::BLANK),
            ..0 => None,
            number => Some(Self::from_number(number.try_into().unwrap_or(u32::MAX))),
        }
    }

    pub fn from_number(number: u32) -> Self {
        char::from_digit(number, 10).map_or(Self::Number(number), Self::Char)
    }

    /// Zero for a blank. `None` for what is no cell in the standard alphabet.
    pub fn value(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Char(sign) if !is_blank_sign(sign) => sign.to_digit(17),
            Self::Char(_) | Self::Entry | Self::Marks => Some(0),
            Self::Junk(_) => None,
        }
    }

    pub fn is_blank(self) -> bool {
        self.value() == Some(0)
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
    fn a_numeral_is_read_as_a_float_would_be() {
        for text in [
            "5",
            "05",
            "5.",
            "5.00",
            "5.000e+00",
            "1.2e+01",
            "1.6E1",
            "1e1",
            "0.",
            "-1.0",
            "5.5",
            "1.25e1",
            "-2",
            "5e-1",
            "1.x",
            ".",
        ] {
            let whole =
                text.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && *number >= -1.0);
            assert_eq!(
                Symbol::from_numeral(text).and_then(Symbol::value),
                whole.map(|number| number as u32),
                "{text}"
            );
        }
    }
}
