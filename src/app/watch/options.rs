//! How Watch is set up: what a link can say, and what is remembered from visit to visit.

use crate::trace::Bug;
use crate::trace::listing::Language;

/// What a link carries besides the search and the moment, so that an exercise can be set by link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub view: View,
    pub seeks_every_solution: bool,
    pub is_predicting: bool,
    pub shows_heat: bool,
    /// Whether Step goes a line at a time.
    pub is_by_line: bool,
    pub bug: Option<Bug>,
    /// Whether it is the student's own program that is watched.
    pub is_own: bool,
}

impl Options {
    /// Neither a bug nor a student's program goes with the lessons on a correct search.
    pub fn is_correct_search(self) -> bool {
        self.bug.is_none() && !self.is_own
    }

    /// The bugs, and the judge of a student's program, know only the classic rules.
    pub(super) fn without_contradictions(mut self, is_classic: bool) -> Self {
        self.bug = self.bug.filter(|_| is_classic);
        self.is_own &= is_classic;
        Self {
            seeks_every_solution: self.seeks_every_solution && self.is_correct_search(),
            is_predicting: self.is_predicting && self.is_correct_search(),
            is_by_line: self.is_by_line && !self.is_own,
            bug: self.bug.filter(|_| !self.is_own),
            ..self
        }
    }
}

/// What is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WatchPreferences {
    /// `None` until one is chosen.
    pub language: Option<Language>,
    pub shows_all_controls: bool,
    /// Whether the first visit's welcome has been put away.
    pub is_introduced: bool,
}

/// It displays as its name in links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum View {
    #[default]
    Page,
    /// For a projector.
    Present,
    /// For a frame in someone else's page. It neither reads nor writes the save.
    Embed,
}

/// A place in a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub step: u64,
    /// How many lines have run since the one that made the step.
    pub line: usize,
}

impl Moment {
    pub fn at(step: u64) -> Self {
        Self { step, line: 0 }
    }
}
