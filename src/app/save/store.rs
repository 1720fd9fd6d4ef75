//! The save in the browser's storage.
//!
//! It is spread over several keys, so that a move rewrites only the list of games and its own game's
//! last few moves, however much has been played. Before it writes, a tab looks for another tab's changes.

use std::rc::Rc;

use super::{Save, Saving, convert, latest, parse, to_json};
use crate::app::play::{Game, Games, Move};

/// Everything but the games. Versions 1 and 2 have their whole save here.
const MAIN_KEY: &str = "clew";
/// The games, without their moves.
const GAMES_KEY: &str = "clew-games";
const MOVES_A_KEY: usize = 100;

fn moves_key(name: &str, part: usize) -> String {
    format!("clew-moves-{name}-{part}")
}

/// Texts that outlive the page. Any call may fail with [`Saving::Refused`].
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Saving>;
    /// `None` removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Saving>;
}

/// A save that another tab wrote, and the one that was in storage before it.
#[derive(Clone, Debug, PartialEq)]
pub struct TheirSave {
    pub theirs: Save,
    pub base: Save,
}

/// Keys with their new texts.
type Writes = Vec<(String, Option<String>)>;

pub struct SaveStore<S> {
    storage: S,
    /// What this tab last read or wrote: the two texts, and the save that they stand for.
    main_text: Option<String>,
    games_text: Option<String>,
    known: Save,
    /// The games whose moves are under keys of their own. Those of an older version are not.
    stored_games: Games,
    is_main_text_own: bool,
}

impl<S: Storage> SaveStore<S> {
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            main_text: None,
            games_text: None,
            known: Save::default(),
            stored_games: Games::default(),
            is_main_text_own: false,
        }
    }

    /// The stored save, if it is not the one that this tab knows.
    pub fn load_unseen(&mut self) -> Result<Option<Save>, Saving> {
        let main_text = self.storage.get(MAIN_KEY)?;
        let games_text = self.storage.get(GAMES_KEY)?;
        if main_text == self.main_text && games_text == self.games_text {
            return Ok(None);
        }
        let mut save = match &main_text {
            Some(text) => Save::decode(text)?,
            None => self.known.without_games(),
        };
        self.stored_games = self.read_games(games_text.as_deref())?;
        for game in &self.stored_games.0 {
            if save.games.named(&game.name).is_none() {
                save.games.0.push(game.clone());
            }
        }
        self.is_main_text_own &= main_text == self.main_text;
        self.main_text = main_text;
        self.games_text = games_text;
        self.known = save.clone();
        Ok(Some(save))
    }

    /// Writes the save, unless another tab has written since. Then it returns that tab's save, for
    /// the caller to take in before it stores again.
    pub fn store(&mut self, save: &Save) -> Result<Option<Box<TheirSave>>, Saving> {
        let base = self.known.clone();
        if let Some(theirs) = self.load_unseen()? {
            return Ok(Some(Box::new(TheirSave { theirs, base })));
        }

        // The main text comes first: an older version's is large, and its room may be needed.
        let mut writes = Writes::new();
        let mut main_text = self.main_text.clone();
        if !self.is_main_text_own || save.without_games() != self.known.without_games() {
            main_text = Some(save.without_games().encode());
            writes.push((MAIN_KEY.into(), main_text.clone()));
        }
        let mut games_text = self.games_text.clone();
        if save.games != self.stored_games {
            writes.extend(self.changed_moves(&save.games));
            let list: Vec<_> = save.games.0.iter().map(|game| convert::store_game(game)).collect();
            games_text = Some(to_json(&list));
            writes.push((GAMES_KEY.into(), games_text.clone()));
        }
        self.write_all_or_none(writes)?;

        self.main_text = main_text;
        self.games_text = games_text;
        self.known = save.clone();
        self.stored_games = save.games.clone();
        self.is_main_text_own = true;
        Ok(None)
    }

    /// Moves whichever part of the stored save cannot be read to a key of its own, so that saving can
    /// go on. A part that can be read stays, and is taken in by the next [`Self::store`].
    pub fn set_aside_unreadable(&mut self) -> Result<(), Saving> {
        let mut writes = Writes::new();
        let mut set_aside = |key: &str, text| {
            writes.push((key.into(), None));
            writes.push((format!("{key}-set-aside"), Some(text)));
        };
        if let Some(text) = self.storage.get(MAIN_KEY)?
            && Save::decode(&text).is_err()
        {
            set_aside(MAIN_KEY, text);
        }
        if let Some(text) = self.storage.get(GAMES_KEY)?
            && self.read_games(Some(&text)).is_err()
        {
            set_aside(GAMES_KEY, text);
        }
        self.write_all_or_none(writes)
    }

    fn read_games(&self, text: Option<&str>) -> Result<Games, Saving> {
        let mut games = Games::default();
        for stored in parse::<Vec<latest::Game>>(text.unwrap_or("[]"))? {
            let name = stored.name();
            let moves = match self.stored_games.named(name) {
                Some(known) if known.revision == stored.details.revision => known.moves().to_vec(),
                _ => self.read_moves(name, stored.details.length)?,
            };
            games.0.push(convert::read_game(&stored, moves).ok_or(Saving::Damaged)?);
        }
        Ok(games)
    }

    /// Another tab's writes arrive a key at a time, so for a moment there may be fewer than `length`.
    fn read_moves(&self, name: &str, length: usize) -> Result<Vec<Rc<Move>>, Saving> {
        let mut moves = Vec::new();
        for part in 0..length.div_ceil(MOVES_A_KEY) {
            let Some(text) = self.storage.get(&moves_key(name, part))? else { break };
            let stored: Vec<latest::Move> = parse(&text)?;
            moves.extend(convert::read_moves(&stored).ok_or(Saving::Damaged)?);
        }
        moves.truncate(length);
        Ok(moves)
    }

    fn changed_moves(&self, games: &Games) -> Writes {
        let mut writes = Writes::new();
        for old in self.stored_games.0.iter().filter(|old| games.named(&old.name).is_none()) {
            writes.extend(changed_parts(&old.name, old.moves(), &[]));
        }
        for game in &games.0 {
            let old = self.stored_games.named(&game.name);
            if !old.is_some_and(|old| Rc::ptr_eq(old, game)) {
                let old_moves = old.map_or(&[][..], |old| Game::moves(old));
                writes.extend(changed_parts(&game.name, old_moves, game.moves()));
            }
        }
        writes
    }

    /// If storage fills up part of the way through, what was there before is put back.
    fn write_all_or_none(&self, writes: Writes) -> Result<(), Saving> {
        let mut replaced = Writes::new();
        for (key, text) in writes {
            let before = self.storage.get(&key)?;
            if let Err(refusal) = self.storage.set(&key, text.as_deref()) {
                for (key, text) in replaced.iter().rev() {
                    self.storage.set(key, text.as_deref())?;
                }
                return Err(refusal);
            }
            replaced.push((key, before));
        }
        Ok(())
    }
}

fn changed_parts(name: &str, old: &[Rc<Move>], new: &[Rc<Move>]) -> Writes {
    let mut old_parts = old.chunks(MOVES_A_KEY);
    let mut new_parts = new.chunks(MOVES_A_KEY);
    let mut writes = Writes::new();
    for part in 0..old_parts.len().max(new_parts.len()) {
        let moves = new_parts.next();
        if old_parts.next() != moves {
            let text = moves.map(|moves| to_json(&convert::store_moves(moves)));
            writes.push((moves_key(name, part), text));
        }
    }
    writes
}
