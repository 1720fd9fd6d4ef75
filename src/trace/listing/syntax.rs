//! Syntax colour for the shown lines. They have no strings or comments, so words are all that it needs.

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Token {
    Keyword,
    Constant,
    Function,
}

const CONSTANTS: &str = "True False None true false null nullptr nullopt";
const KEYWORDS: &str = "auto bool boolean break const continue def else fn for function if in int is \
    let loop mut not of return static var void while";
const PSEUDOCODE_KEYWORDS: &str = "for if repeat return while";

/// The line in pieces, each with its colour if it has one.
pub fn tokens(line: &str, language: Language) -> Vec<(Option<Token>, &str)> {
    let is_in_word = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
    let mut pieces = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|sign| is_in_word(sign) != is_in_word(first)).unwrap_or(rest.len());
        let (piece, after) = rest.split_at(length);
        pieces.push((is_in_word(first).then(|| token(piece, after, language)).flatten(), piece));
        rest = after;
    }
    pieces
}

fn token(word: &str, after: &str, language: Language) -> Option<Token> {
    let is_among = |words: &str| words.split(' ').any(|each| each == word);
    if is_among(if language == Language::Pseudocode { PSEUDOCODE_KEYWORDS } else { KEYWORDS }) {
        Some(Token::Keyword)
    } else if is_among(CONSTANTS) || word.starts_with(|sign: char| sign.is_ascii_digit()) {
        Some(Token::Constant)
    } else {
        (word == "solve" || after.starts_with('(')).then_some(Token::Function)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_coloured_by_word_and_loses_nothing() {
        let line = "  if solve(board): return True";
        let pieces = tokens(line, Language::Python);
        assert_eq!(pieces.iter().map(|piece| piece.1).collect::<String>(), line);
        let coloured: Vec<_> =
            pieces.iter().filter_map(|&(token, text)| Some((token?, text))).collect();
        use Token::*;
        assert_eq!(
            coloured,
            [(Keyword, "if"), (Function, "solve"), (Keyword, "return"), (Constant, "True")]
        );
    }
}
