//! The saved work.
//!
//! Each version of the stored JSON has types of its own, which never change once released. An old save
//! is migrated a version at a time, and `convert.rs` turns the latest version into the working types.

mod convert;
mod store;
#[cfg(test)]
pub mod tests;
mod version_1;
mod version_2;

use std::rc::Rc;

use serde::Deserialize;

use super::play::{Games, Preferences};
use super::{Document, Tab};
use crate::trace::Strategy;
pub use store::{SaveStore, Storage, TheirSave};
use version_2 as latest;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub document: Rc<Document>,
    pub games: Games,
    pub preferences: Preferences,
    pub tab: Tab,
    pub strategy: Strategy,
    pub step: u64,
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
            1 => parse::<version_1::Save>(text)?.into(),
            2 => parse(text)?,
            _ => return Err(Saving::FromNewerRelease),
        };
        convert::from_stored(stored).ok_or(Saving::Damaged)
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(&convert::to_stored(self)).expect("a save is plain data")
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Saving> {
    serde_json::from_str(text).or(Err(Saving::Damaged))
}
