//! The saved work: its format, and the care taken not to write over what this tab did not write.

use serde::{Deserialize, Serialize};

use super::Mode;
use super::history::History;
use super::play::{Games, Preferences};
use super::shelf::Shelf;
use crate::format::Sheet;
use crate::trace::Strategy;

/// Raise this when the meaning of a save changes, and migrate the older versions in `decode`.
/// `tests/fixtures/saves` holds one of each version, which must open for ever.
pub const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub puzzle: History<Sheet>,
    pub earlier: Shelf,
    // Version 1 has neither of these.
    #[serde(default)]
    pub games: Games,
    #[serde(default)]
    pub preferences: Preferences,
    pub mode: Mode,
    pub strategy: Strategy,
    pub step: u64,
}

/// A save that another tab wrote, and the games that were in storage before it.
#[derive(Clone, Debug, PartialEq)]
pub struct TheirSave {
    pub theirs: Save,
    pub base: Games,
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
        struct Version {
            version: u32,
        }
        match serde_json::from_str(text) {
            Ok(Version { version: 1..=VERSION }) => {
                serde_json::from_str(text).or(Err(Saving::Damaged))
            }
            Ok(Version { version }) if version > VERSION => Err(Saving::FromNewerRelease),
            _ => Err(Saving::Damaged),
        }
    }

    pub fn encode(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }
}

/// One slot of text that outlives the page. Any call may fail with [`Saving::Refused`].
pub trait Storage {
    fn read(&self) -> Result<Option<String>, Saving>;
    fn write(&self, text: &str) -> Result<(), Saving>;
    /// Copies the text to a second slot.
    fn set_aside(&self) -> Result<(), Saving>;
}

pub struct Keeper<S> {
    storage: S,
    /// The text that this tab last read or wrote, and the games in it.
    known: Option<String>,
    known_games: Games,
}

impl<S: Storage> Keeper<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, known: None, known_games: Games::default() }
    }

    /// The stored save, if it is not the one that this tab knows.
    pub fn load_unseen(&mut self) -> Result<Option<Save>, Saving> {
        let Some(text) = self.storage.read()?.filter(|text| Some(text) != self.known.as_ref())
        else {
            return Ok(None);
        };
        let save = Save::decode(&text)?;
        (self.known, self.known_games) = (Some(text), save.games.clone());
        Ok(Some(save))
    }

    /// Writes the save, unless another tab has written since. Then it returns that tab's save, for
    /// the caller to take in before it stores again.
    pub fn store(&mut self, save: &Save) -> Result<Option<Box<TheirSave>>, Saving> {
        let base = self.known_games.clone();
        match self.load_unseen()? {
            Some(theirs) => Ok(Some(TheirSave { theirs, base }.into())),
            None => self.overwrite(save).map(|()| None),
        }
    }

    /// Writes over a save that could not be read, once a copy of it is safe.
    pub fn replace(&mut self, save: &Save) -> Result<(), Saving> {
        self.storage.set_aside()?;
        self.overwrite(save)
    }

    fn overwrite(&mut self, save: &Save) -> Result<(), Saving> {
        let text = save.encode().ok_or(Saving::Refused)?;
        self.storage.write(&text)?;
        (self.known, self.known_games) = (Some(text), save.games.clone());
        Ok(())
    }
}
