//! The link's key `unread`, which keeps a partly read puzzle from getting a bare verdict.
//!
//! Its value is `DRAWINGS~ANSWER~TEXT`, such as `line-2.circle-1~~Green lines are whispers.`

use crate::format::read_line_form;
use crate::rules::Unread;

/// The setter's answer is left out unless it is all the evidence there is, as a link should not spoil it.
pub fn write(unread: &Unread) -> String {
    let drawings =
        Vec::from_iter(unread.drawings.iter().map(|(kind, count)| format!("{kind}-{count}")));
    let answer = unread.solution.filter(|_| drawings.is_empty() && unread.rule_text.is_empty());
    let answer = answer.map(|answer| answer.to_string()).unwrap_or_default();
    format!("{}~{answer}~{}", drawings.join("."), unread.rule_text)
}

/// A value that is damaged still gives a warning: all of it is taken as the rule text.
pub fn read(value: &str) -> Option<Unread> {
    parse(value).unwrap_or_else(|| Unread::new(value, [], None)).if_any()
}

fn parse(value: &str) -> Option<Unread> {
    let (drawings, rest) = value.split_once('~')?;
    let (answer, text) = rest.split_once('~')?;
    let drawing = |item: &str| {
        let (kind, count) = item.split_once('-')?;
        Some((kind.parse().ok()?, count.parse().ok()?))
    };
    let drawings: Vec<_> = drawings.split_terminator('.').map(drawing).collect::<Option<_>>()?;
    let answer = if answer.is_empty() { None } else { Some(read_line_form(answer).ok()?) };
    Some(Unread::new(text, drawings, answer))
}
