//! Sentences made from the engines' data. The page and the command both speak through this module.

mod hints;
mod numbers;
mod steps;
mod strategies;
mod transcript;
mod verdict;

use std::fmt;

pub use hints::{grade, nudge, rating, reason};
pub use numbers::{clock, counted, duration, grouped, rounded};
pub use steps::{narrate, spaced};
pub use strategies::{idea, title};
pub use transcript::{Entry, Transcript};
pub use verdict::{cells, clash, count, fix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Progress,
    Success,
    Caution,
    Failure,
}

/// A few words that say what happened, then the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub tone: Tone,
    pub lead: String,
    pub detail: String,
}

impl Sentence {
    pub fn new(tone: Tone, lead: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { tone, lead: lead.into(), detail: detail.into() }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.lead, self.detail)
    }
}

/// An error's message, which is written to follow a colon, made to stand alone.
pub fn as_sentence(message: impl fmt::Display) -> String {
    let mut sentence = format!("{message}.");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// `2, 5 and 7`.
fn listed(items: impl Iterator<Item: fmt::Display>) -> String {
    listed_with("and", items.map(|item| item.to_string()).collect())
}

fn listed_with(joint: &str, items: Vec<String>) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
