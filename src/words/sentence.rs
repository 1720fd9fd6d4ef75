//! The parts that sentences are built from.

use std::fmt;

/// How the page colours a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Plain,
    Progress,
    Success,
    Caution,
    Failure,
}

/// A few words that say what happened, then the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Sentence {
    pub tone: Tone,
    pub lead: String,
    pub detail: String,
}

impl Sentence {
    /// Private to `words`, so that no sentence is made anywhere else.
    pub(super) fn new(tone: Tone, lead: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { tone, lead: lead.into(), detail: detail.into() }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.lead, self.detail)
    }
}

/// `2, 5 and 7`.
pub fn listed(items: impl Iterator<Item: fmt::Display>) -> String {
    listed_with("and", items.map(|item| item.to_string()).collect())
}

pub fn listed_with(joint: &str, items: Vec<String>) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// An error's message, which is written to follow a colon, made to stand alone.
#[cfg(feature = "worker")]
pub fn as_sentence(message: impl fmt::Display) -> String {
    capital(format!("{message}."))
}

/// A cell's name keeps its small letter.
pub fn capital(mut text: String) -> String {
    let starts_with_cell = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = text.get_mut(..1).filter(|_| !starts_with_cell) {
        first.make_ascii_uppercase();
    }
    text
}
