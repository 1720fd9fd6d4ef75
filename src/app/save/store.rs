//! Writing the save without writing over what another tab has written.

use super::{Save, Saving};
use crate::app::play::Games;

/// One slot of text that outlives the page. Any call may fail with [`Saving::Refused`].
pub trait Storage {
    fn read(&self) -> Result<Option<String>, Saving>;
    fn write(&self, text: &str) -> Result<(), Saving>;
    /// Copies the text to a second slot.
    fn set_aside(&self) -> Result<(), Saving>;
}

/// A save that another tab wrote, and the games that were in storage before it.
#[derive(Clone, Debug, PartialEq)]
pub struct TheirSave {
    pub theirs: Save,
    pub base: Games,
}

pub struct SaveStore<S> {
    storage: S,
    /// The text that this tab last read or wrote, and the games in it.
    known: Option<String>,
    known_games: Games,
}

impl<S: Storage> SaveStore<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, known: None, known_games: Games::default() }
    }

    /// The stored save, if it is not the one that this tab knows.
    pub fn load_unseen(&mut self) -> Result<Option<Save>, Saving> {
        let unseen = self.storage.read()?.filter(|text| Some(text) != self.known.as_ref());
        let Some(text) = unseen else { return Ok(None) };
        let save = Save::decode(&text)?;
        self.remember(text, &save);
        Ok(Some(save))
    }

    /// Writes the save, unless another tab has written since. Then it returns that tab's save, for
    /// the caller to take in before it stores again.
    pub fn store(&mut self, save: &Save) -> Result<Option<Box<TheirSave>>, Saving> {
        let base = self.known_games.clone();
        if let Some(theirs) = self.load_unseen()? {
            return Ok(Some(Box::new(TheirSave { theirs, base })));
        }
        self.write(save)?;
        Ok(None)
    }

    /// Writes over a save that could not be read, once a copy of it is safe.
    pub fn replace(&mut self, save: &Save) -> Result<(), Saving> {
        self.storage.set_aside()?;
        self.write(save)
    }

    fn write(&mut self, save: &Save) -> Result<(), Saving> {
        let text = save.encode();
        self.storage.write(&text)?;
        self.remember(text, save);
        Ok(())
    }

    fn remember(&mut self, text: String, save: &Save) {
        self.known = Some(text);
        self.known_games = save.games.clone();
    }
}
