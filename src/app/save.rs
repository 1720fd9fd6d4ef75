//! The saved work: its format, and the care taken not to write over what this tab did not write.

use serde::{Deserialize, Serialize};

use super::Mode;
use super::history::History;
use super::shelf::Shelf;
use crate::format::Sheet;
use crate::trace::Strategy;

/// Raise this when the meaning of a save changes, and migrate the older versions in `decode`.
/// `tests/fixtures/saves` holds one of each version, which must open for ever.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub puzzle: History<Sheet>,
    pub earlier: Shelf,
    pub mode: Mode,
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
    pub fn encode(&self) -> Option<String> {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u32,
            #[serde(flatten)]
            save: &'a Save,
        }
        serde_json::to_string(&Versioned { version: VERSION, save: self }).ok()
    }

    pub fn decode(text: &str) -> Result<Self, Saving> {
        #[derive(Deserialize)]
        struct Version {
            version: u32,
        }
        match serde_json::from_str(text) {
            Ok(Version { version: VERSION }) => serde_json::from_str(text).or(Err(Saving::Damaged)),
            Ok(Version { version }) if version > VERSION => Err(Saving::FromNewerRelease),
            _ => Err(Saving::Damaged),
        }
    }
}

/// One slot of text that outlives the page. Either call may fail with [`Saving::Refused`].
pub trait Storage {
    fn read(&self) -> Result<Option<String>, Saving>;
    fn write(&self, text: &str) -> Result<(), Saving>;
}

pub struct Keeper<S> {
    storage: S,
    /// The text that this tab last read or wrote.
    known: Option<String>,
}

impl<S: Storage> Keeper<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, known: None }
    }

    /// The stored save, if it is not the one that this tab knows.
    pub fn load_unseen(&mut self) -> Result<Option<Save>, Saving> {
        let Some(text) = self.storage.read()?.filter(|text| Some(text) != self.known.as_ref())
        else {
            return Ok(None);
        };
        let save = Save::decode(&text)?;
        self.known = Some(text);
        Ok(Some(save))
    }

    /// Writes the save, unless another tab has written since. Then it returns that tab's save, for
    /// the caller to take in before it stores again.
    pub fn store(&mut self, save: &Save) -> Result<Option<Save>, Saving> {
        let unseen = self.load_unseen()?;
        if unseen.is_none() {
            self.overwrite(save)?;
        }
        Ok(unseen)
    }

    pub fn overwrite(&mut self, save: &Save) -> Result<(), Saving> {
        let text = save.encode().ok_or(Saving::Refused)?;
        self.storage.write(&text)?;
        self.known = Some(text);
        Ok(())
    }
}
