//! The part of the address after `#`: `p=LINE`, and optionally `digits`, `mode`, `strategy`, `step` and `tour`.

use std::fmt;

use super::Tab;
use crate::format::{Alphabet, ReadError, Sheet, read_line_form};
use crate::trace::Strategy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub puzzle: Sheet,
    pub tab: Tab,
    pub strategy: Strategy,
    pub step: u64,
    /// The stop of the guided tour whose paragraph is shown, from 1.
    pub tour: Option<usize>,
}

impl Link {
    /// `None` when the fragment names no puzzle. Keys and values that are not known are ignored.
    pub fn read(fragment: &str) -> Option<Result<Self, ReadError>> {
        let value = |key| value_in(fragment, key);
        Some(read_line_form(&value("p")?).map(|grid| Self {
            puzzle: Sheet {
                grid,
                alphabet:
                    value("digits").and_then(|name| Alphabet::named(&name)).unwrap_or_default(),
            },
            tab: Self::tab_in(fragment).unwrap_or_default(),
            strategy: value("strategy").and_then(|name| Strategy::named(&name)).unwrap_or_default(),
            step: value("step").and_then(|step| step.parse().ok()).unwrap_or(0),
            tour: value("tour").and_then(|stop| stop.parse().ok()),
        }))
    }

    /// The tab that a fragment names, with or without a puzzle.
    pub fn tab_in(fragment: &str) -> Option<Tab> {
        value_in(fragment, "mode")?.parse().ok()
    }
}

fn value_in(fragment: &str, wanted: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes());
    pairs.find(|(key, _)| key == wanted).map(|(_, value)| value.into())
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.puzzle.grid.to_string();
        let mut pairs = form_urlencoded::Serializer::new(String::new());
        pairs.append_pair("p", &line);
        if self.puzzle.alphabet != Alphabet::Standard {
            pairs.append_pair("digits", self.puzzle.alphabet.name());
        }
        // Chat and mail programs would take a final dot for the end of the sentence.
        if self.tab != Tab::Solve || line.ends_with('.') {
            pairs.append_pair("mode", &self.tab.to_string());
        }
        if self.tab == Tab::Watch {
            pairs.append_pair("strategy", self.strategy.name());
            pairs.append_pair("step", &self.step.to_string());
            if let Some(stop) = self.tour {
                pairs.append_pair("tour", &stop.to_string());
            }
        }
        write!(f, "#{}", pairs.finish())
    }
}
