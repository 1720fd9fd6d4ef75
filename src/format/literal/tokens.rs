//! The tokens that lists have in common across programming languages.

/// In characters.
const LONGEST_STRING: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Open,
    Close,
    /// Ends a row in MATLAB and Julia, and a cell in OCaml and F#.
    Semicolon,
    /// `=`, `=>` or `:`. What came before was a name or a key, not a cell.
    Assign,
    Comma,
    /// The name before a bracket, as in `array(`.
    Call(&'a str),
    /// What was between quotes.
    Text(&'a str),
    /// A number, a name, or a sign that may be a blank.
    Bare(&'a str),
}

/// The tokens of one line. `in_comment` carries a block comment over from line to line.
pub fn tokens<'a>(mut rest: &'a str, in_comment: &mut bool) -> impl Iterator<Item = Token<'a>> {
    std::iter::from_fn(move || {
        loop {
            if *in_comment {
                rest = rest.split_once("*/")?.1;
                *in_comment = false;
            }
            rest = rest.trim_start();
            if ["//", "-- ", "..."].iter().any(|comment| rest.starts_with(comment)) {
                return None;
            }
            let first = rest.chars().next()?;
            let after = &rest[first.len_utf8()..];
            let (token, after) = match first {
                '#' if after.starts_with('(') || after.starts_with("2A(") => (None, after),
                '#' | '%' => return None,
                '/' if after.starts_with('*') => {
                    *in_comment = true;
                    (None, &after[1..])
                }
                // A sad face opens no list.
                ':' if ["(", "-("].contains(&after.trim_end()) => {
                    (None, after.trim_start_matches(['-', '(']))
                }
                '[' | '{' | '(' => (Some(Token::Open), after),
                ']' | '}' | ')' => (Some(Token::Close), after),
                ';' => (Some(Token::Semicolon), after),
                '=' | ':' => (Some(Token::Assign), after),
                ',' => (Some(Token::Comma), after),
                '"' | '\'' | '`' | '“' | '‘' => quoted(first, after),
                _ if is_bare(first) => bare(rest),
                _ => (None, after),
            };
            rest = after;
            if token.is_some() {
                return token;
            }
        }
    })
}

fn is_bare(sign: char) -> bool {
    sign.is_alphanumeric() || matches!(sign, '.' | '-' | '+' | '_' | '*' | '?')
}

fn quoted(open: char, after: &str) -> (Option<Token<'_>>, &str) {
    let close = match open {
        '“' => '”',
        '‘' => '’',
        straight => straight,
    };
    // An apostrophe is never closed. Looking only so far for the end keeps a line of them linear.
    match after.char_indices().take(LONGEST_STRING).find(|&(_, sign)| sign == close || sign == open)
    {
        Some((end, sign)) => (Some(Token::Text(&after[..end])), &after[end + sign.len_utf8()..]),
        None => (None, after),
    }
}

fn bare(text: &str) -> (Option<Token<'_>>, &str) {
    let (word, after) = text.split_at(text.find(|sign| !is_bare(sign)).unwrap_or(text.len()));
    // The slashes of an address start no comment.
    if after.starts_with("://") {
        let end = after.find([' ', ')', ']', '}']).unwrap_or(after.len());
        return (Some(Token::Bare(word)), &after[end..]);
    }
    // As in `array(`, `vec![`, `List<`, `b'5'` and `new int[]`.
    let is_prefix = word.starts_with(char::is_alphabetic)
        && after.starts_with(['(', '[', '{', '!', '<', '"', '\'']);
    let is_keyword = ["new", "Just", "Some"].contains(&word);
    if is_prefix && after.starts_with('(') {
        return (Some(Token::Call(word)), after);
    }
    if is_prefix || is_keyword { (None, after) } else { (Some(Token::Bare(word)), after) }
}
