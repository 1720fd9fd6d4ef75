//! The saved work.
//!
//! Each version of the stored JSON has types of its own, which never change once released. An old save
//! is migrated a version at a time, and `convert.rs` turns the latest version into the working types.

mod convert;
mod papers;
mod record;
mod store;
#[cfg(test)]
pub mod tests;
mod version_1;
mod version_2;
mod version_3;
mod version_4;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::play::{Games, Preferences, Record};
use super::watch::{Moment, Options, WatchPreferences};
use super::{Document, Link, Tab};
use crate::trace::Strategy;
pub use store::{SaveStore, Storage, TheirSave};
use version_4 as latest;

/// An hour's search does not get this far. Version 2 could hold such a step, from a link's endless seek.
const FURTHEST_STEP: u64 = 1 << 42;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub document: Rc<Document>,
    pub games: Games,
    pub preferences: Preferences,
    pub record: Rc<Record>,
    pub tab: Tab,
    pub strategy: Strategy,
    pub step: u64,
    pub seeks_every_solution: bool,
    pub watch: WatchPreferences,
    /// The student's own.
    pub program: Option<Rc<str>>,
}

/// Whether work is being saved, and if not, why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    On,
    Refused,
    Damaged,
    FromNewerRelease,
}

impl Save {
    pub fn decode(text: &str) -> Result<Self, Saving> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u32,
        }
        let stored: latest::Save = match parse::<AnyVersion>(text)?.version {
            0 => return Err(Saving::Damaged),
            1 => {
                let second = version_2::Save::from(parse::<version_1::Save>(text)?);
                version_3::Save::from(second).into()
            }
            2 => version_3::Save::from(parse::<version_2::Save>(text)?).into(),
            3 => parse::<version_3::Save>(text)?.into(),
            4 => parse(text)?,
            _ => return Err(Saving::FromNewerRelease),
        };
        convert::from_stored(stored).ok_or(Saving::Damaged)
    }

    pub fn encode(&self) -> String {
        to_json(&convert::to_stored(self))
    }

    /// Whether a text is meant as a backup of a save, and not as puzzles.
    pub fn is_backup(text: &str) -> bool {
        let start = text.trim_start().strip_prefix('{').map(str::trim_start);
        start.is_some_and(|start| start.starts_with("\"version\"")) && text.contains("\"earlier\"")
    }

    /// What was in view.
    pub fn link(&self) -> Link {
        Link {
            tab: self.tab,
            strategy: self.strategy,
            moment: Moment::at(if self.step > FURTHEST_STEP { 0 } else { self.step }),
            options: Options {
                seeks_every_solution: self.seeks_every_solution,
                ..Options::default()
            },
            ..Link::to(self.document.paper().without_entries())
        }
    }

    fn without_games(&self) -> Self {
        Self { games: Games::default(), ..self.clone() }
    }
}

fn to_json(stored: &impl Serialize) -> String {
    serde_json::to_string(stored).expect("a save is plain data")
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Saving> {
    serde_json::from_str(text).or(Err(Saving::Damaged))
}
