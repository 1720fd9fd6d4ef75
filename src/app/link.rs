//! The part of the address after `#`. `docs/page.md` lists its keys.

use std::fmt;
use std::str::FromStr;

use super::learn::{LearnAction, lessons};
use super::watch::{Moment, Options, Pane, View};
use super::{Paper, Tab, unread_key};
use crate::format::{Alphabet, Format, ReadError, read_text_form};
use crate::logic::Technique;
use crate::trace::Strategy;
use crate::trace::listing::Language;

/// What `strategy` holds for a student's program.
const OWN_PROGRAM: &str = "own";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// It has no entries.
    pub puzzle: Paper,
    pub tab: Tab,
    pub strategy: Strategy,
    pub moment: Moment,
    /// The id of the stop of the guided tour whose paragraph is shown.
    pub tour: Option<usize>,
    /// Without one, visitors keep their own.
    pub language: Option<Language>,
    pub options: Options,
    pub pane: Pane,
}

impl Link {
    /// Opens the daily puzzles, whatever is on the board.
    pub const TO_DAILY: &str = "#daily=1";

    pub fn to_lesson(technique: Technique) -> String {
        format!("#learn={technique}")
    }

    /// A link to the puzzle in the Solve tab.
    pub fn to(puzzle: Paper) -> Self {
        Self {
            puzzle,
            tab: Tab::default(),
            strategy: Strategy::default(),
            moment: Moment::default(),
            tour: None,
            language: None,
            options: Options::default(),
            pane: Pane::default(),
        }
    }

    /// `None` when the fragment names no puzzle. Keys and values that are not known are ignored.
    pub fn read(fragment: &str) -> Option<Result<Self, ReadError>> {
        let alphabet = value_in(fragment, "digits").and_then(|name| Alphabet::named(&name));
        let unread = value_in(fragment, "unread").and_then(|value| unread_key::read(&value));
        Some(read_text_form(&value_in(fragment, "p")?).map(|puzzle| {
            Self::read_for(
                Paper::new(puzzle.with_unread(unread), alphabet.unwrap_or_default()),
                fragment,
            )
        }))
    }

    /// Whether the two papers have the same link.
    pub fn is_shared_by(one: &Paper, other: &Paper) -> bool {
        let link = |paper: &Paper| Self::to(paper.without_entries()).to_string();
        one.clues() == other.clues() && link(one) == link(other)
    }

    /// What a fragment says, for this puzzle in place of any that it names.
    pub fn read_for(puzzle: Paper, fragment: &str) -> Self {
        let is_on = |key| value_in(fragment, key).is_some_and(|value| value == "1");
        let strategy = value_in(fragment, "strategy").unwrap_or_default();
        Self {
            puzzle,
            tab: Self::tab_in(fragment).unwrap_or_default(),
            strategy: Strategy::named(&strategy).unwrap_or_default(),
            moment: Moment {
                step: parsed(fragment, "step").unwrap_or(0),
                line: parsed(fragment, "line").unwrap_or(0),
            },
            tour: parsed(fragment, "tour"),
            language: parsed(fragment, "code"),
            options: Options {
                view: Self::view_in(fragment),
                seeks_every_solution: is_on("all"),
                is_predicting: is_on("predict"),
                shows_heat: is_on("heat"),
                is_by_line: is_on("lines"),
                bug: parsed(fragment, "bug"),
                is_own: strategy.eq_ignore_ascii_case(OWN_PROGRAM),
            },
            pane: parsed(fragment, "pane").unwrap_or_default(),
        }
    }

    /// The tab that a fragment names, with or without a puzzle. Only Watch has other views.
    pub fn tab_in(fragment: &str) -> Option<Tab> {
        if Self::view_in(fragment) == View::Page {
            parsed(fragment, "mode")
        } else {
            Some(Tab::Watch)
        }
    }

    /// The lesson that a fragment names. A name that is not known leads to the list.
    pub fn lesson_in(fragment: &str) -> Option<LearnAction> {
        let name = value_in(fragment, "learn")?;
        let named = lessons().find(|technique| technique.name().eq_ignore_ascii_case(&name));
        Some(named.map_or(LearnAction::List, LearnAction::Open))
    }

    pub fn asks_for_daily(fragment: &str) -> bool {
        value_in(fragment, "daily").is_some_and(|value| value == "1")
    }

    pub fn view_in(fragment: &str) -> View {
        parsed(fragment, "view").unwrap_or_default()
    }

    pub fn with_view(&self, view: View) -> Self {
        Self { options: Options { view, ..self.options }, ..self.clone() }
    }

    /// Watch's keys, of which all but the first two are left out when they say nothing new.
    fn watch_pairs(&self) -> impl Iterator<Item = (&str, String)> {
        let Options {
            view,
            seeks_every_solution,
            is_predicting,
            shows_heat,
            is_by_line,
            bug,
            is_own,
        } = self.options;
        let pane = self.pane;
        let switch = |is_on: bool| is_on.then(|| "1".to_owned());
        let pairs = [
            ("strategy", Some(if is_own { OWN_PROGRAM } else { self.strategy.name() }.into())),
            ("step", Some(self.moment.step.to_string())),
            ("line", (self.moment.line > 0).then(|| self.moment.line.to_string())),
            ("bug", bug.map(|bug| bug.to_string())),
            ("tour", self.tour.map(|id| id.to_string())),
            ("code", self.language.map(|language| language.to_string())),
            ("all", switch(seeks_every_solution)),
            ("predict", switch(is_predicting)),
            ("heat", switch(shows_heat)),
            ("lines", switch(is_by_line)),
            ("pane", (pane != Pane::default()).then(|| pane.to_string())),
            ("view", (view != View::default()).then(|| view.to_string())),
        ];
        pairs.into_iter().filter_map(|(key, value)| Some((key, value?)))
    }
}

fn value_in(fragment: &str, wanted: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes());
    pairs.find(|(key, _)| key == wanted).map(|(_, value)| value.into())
}

fn parsed<T: FromStr>(fragment: &str, key: &str) -> Option<T> {
    value_in(fragment, key)?.parse().ok()
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzle = self.puzzle.puzzle();
        let unread = puzzle.rules().unread();
        // An older page would ignore `unread` and give a bare verdict, but it refuses ISS text.
        let line = if puzzle.is_classic() && unread.is_some() {
            Format::Iss.write(puzzle.clues())
        } else {
            puzzle.to_string()
        };
        let mut pairs = form_urlencoded::Serializer::new(String::new());
        pairs.append_pair("p", &line);
        if self.puzzle.alphabet() != Alphabet::Standard {
            pairs.append_pair("digits", self.puzzle.alphabet().name());
        }
        if let Some(unread) = unread {
            pairs.append_pair("unread", &unread_key::write(unread));
        }
        // Chat and mail programs would take a final dot for the end of the sentence.
        if self.tab != Tab::Solve || line.ends_with('.') || unread.is_some() {
            pairs.append_pair("mode", &self.tab.to_string());
        }
        if self.tab == Tab::Watch {
            pairs.extend_pairs(self.watch_pairs());
        }
        // A variant is full of tildes, which an address may hold as they are.
        write!(f, "#{}", pairs.finish().replace("%7E", "~"))
    }
}
