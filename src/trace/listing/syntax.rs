//! Syntax colour for one line at a time, of a listing or of a student's Python.

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Token {
    Keyword,
    Constant,
    Function,
    Text,
    Comment,
}

const CONSTANTS: &str = "True False None true false null nullptr nullopt";
const KEYWORDS: &str = "auto bool boolean break const continue else fn for function if in int let \
    loop mut of return static var void while";
const PYTHON_KEYWORDS: &str = "and as assert break class continue def del elif else except finally for \
    from global if import in is lambda nonlocal not or pass raise return try while with yield";
const PSEUDOCODE_KEYWORDS: &str = "for if repeat return while";

/// The line in pieces, each with its colour if it has one.
pub fn tokens(line: &str, language: Language) -> Vec<(Option<Token>, &str)> {
    let is_in_word = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
    let is_quote = |sign: char| language == Language::Python && matches!(sign, '"' | '\'');
    let comment = if language == Language::Python { "#" } else { "//" };
    let mut pieces = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let (token, length) = if rest.starts_with(comment) {
            (Some(Token::Comment), rest.len())
        } else if is_quote(first) {
            (Some(Token::Text), rest[1..].find(first).map_or(rest.len(), |end| end + 2))
        } else if is_in_word(first) {
            let (word, after) =
                rest.split_at(rest.find(|sign| !is_in_word(sign)).unwrap_or(rest.len()));
            (token(word, after, language), word.len())
        } else {
            let starts_piece = |&(at, sign): &(usize, char)| {
                is_in_word(sign) || is_quote(sign) || rest[at..].starts_with(comment)
            };
            (None, rest.char_indices().find(starts_piece).map_or(rest.len(), |(at, _)| at))
        };
        pieces.push((token, &rest[..length]));
        rest = &rest[length..];
    }
    pieces
}

fn token(word: &str, after: &str, language: Language) -> Option<Token> {
    let is_among = |words: &str| words.split(' ').any(|each| each == word);
    let keywords = match language {
        Language::Pseudocode => PSEUDOCODE_KEYWORDS,
        Language::Python => PYTHON_KEYWORDS,
        _ => KEYWORDS,
    };
    if is_among(keywords) {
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
        let line = "  if solve('é #') // 3: return True # don't";
        let pieces = tokens(line, Language::Python);
        assert_eq!(pieces.iter().map(|piece| piece.1).collect::<String>(), line);
        let coloured: Vec<_> =
            pieces.iter().filter_map(|&(token, text)| Some((token?, text))).collect();
        use Token::*;
        assert_eq!(
            coloured,
            [
                (Keyword, "if"),
                (Function, "solve"),
                (Text, "'é #'"),
                (Constant, "3"),
                (Keyword, "return"),
                (Constant, "True"),
                (Comment, "# don't")
            ]
        );
    }
}
