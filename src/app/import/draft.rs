//! A text on its way to the board. It is kept after a refusal, to be mended in the Open dialog.

use std::rc::Rc;

use super::paper_in;
use crate::app::Paper;
use crate::app::save::{Save, Saving};
use crate::format::MOST_BYTES;
use crate::job::{Contents, JobEvent, ReadJob, Reply, Request};
use crate::words::page::import::{self as words, NoText};
use crate::words::page::{Sentence, backup};

/// What has been pasted, dropped, chosen or typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Incoming {
    pub text: Result<Rc<str>, NoText>,
    /// The clipboard's HTML, if that has a table. Unlike the text, it keeps every empty cell.
    pub table: Option<Rc<str>>,
    pub file_name: Option<String>,
    /// Whether to open it as soon as it is read, or only to preview it.
    pub opens_at_once: bool,
}

impl Incoming {
    /// To be opened at once.
    pub fn new(text: Result<Rc<str>, NoText>) -> Self {
        Self { text, table: None, file_name: None, opens_at_once: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub text: Rc<str>,
    pub file_name: Option<String>,
    pub(super) opens_at_once: bool,
    pub(super) reading: Reading,
    /// Why something that arrived later has not taken its place.
    refusal_of_later: Option<Sentence>,
    /// The typed text that this file replaces. It comes back if the file has no puzzle.
    typed_before: Option<Rc<Self>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Reading {
    #[default]
    NothingToRead,
    Waiting(Request<ReadJob>),
    Puzzles(Rc<Contents>),
    Backup(Rc<Save>),
    Refused(Sentence),
}

impl Draft {
    pub fn request(&self) -> Option<&Request<ReadJob>> {
        match &self.reading {
            Reading::Waiting(request) => Some(request),
            _ => None,
        }
    }

    pub fn first_puzzle(&self) -> Option<Paper> {
        match &self.reading {
            Reading::Puzzles(contents) => paper_in(contents, 0),
            Reading::Backup(save) => Some(save.document.paper().clone()),
            _ => None,
        }
    }

    /// What was found, or why nothing was.
    pub fn summary(&self) -> Option<Sentence> {
        if self.refusal_of_later.is_some() {
            return self.refusal_of_later.clone();
        }
        match &self.reading {
            Reading::NothingToRead | Reading::Waiting(_) => None,
            Reading::Refused(why) => Some(why.clone()),
            Reading::Backup(save) => Some(backup::found(save.games.worth_keeping().count())),
            Reading::Puzzles(contents) => Some(words::found(
                paper_in(contents, 0)?.puzzle(),
                contents.puzzles.len(),
                contents.refused_lines.len() as u64,
                &contents.remarks,
            )),
        }
    }

    /// Takes what has arrived. If that is no text, it keeps its own and returns why.
    pub(super) fn receive(&mut self, incoming: Incoming) -> Result<(), Sentence> {
        let Incoming { text, table, file_name, opens_at_once } = incoming;
        let within_limit =
            |text: Rc<str>| if text.len() > MOST_BYTES { Err(NoText::TooLarge) } else { Ok(text) };
        let text = match text.and_then(within_limit) {
            Ok(text) => text,
            Err(why) => {
                let refusal = words::refused(file_name.is_none() && opens_at_once, why);
                self.refusal_of_later = (!opens_at_once).then(|| refusal.clone());
                return Err(refusal);
            }
        };
        let reading = if text.is_empty() && table.is_none() && file_name.is_none() {
            Reading::NothingToRead
        } else if Save::is_backup(&text) {
            read_backup(&text)
        } else {
            Reading::Waiting(Request::new(ReadJob { text: text.clone(), table }))
        };
        let is_typed = self.file_name.is_none() && !self.opens_at_once && !self.text.is_empty();
        let typed_before = (is_typed && file_name.is_some()).then(|| Rc::new(self.clone()));
        *self =
            Self { text, file_name, opens_at_once, reading, refusal_of_later: None, typed_before };
        Ok(())
    }

    pub(super) fn is_slow(&self, reply: &Reply<ReadJob>) -> bool {
        self.request().and_then(|request| request.accept(reply.clone())) == Some(JobEvent::Slow)
    }

    /// Returns whether the reading has ended.
    pub(super) fn take_reply(&mut self, reply: Reply<ReadJob>) -> bool {
        let was_pasted = self.file_name.is_none() && self.opens_at_once;
        self.reading = match self.request().and_then(|request| request.accept(reply)) {
            Some(JobEvent::Done(contents)) => match contents.refusals.first() {
                Some(why) if contents.puzzles.is_empty() => {
                    Reading::Refused(words::refused(was_pasted, why))
                }
                _ => Reading::Puzzles(contents),
            },
            Some(JobEvent::Failed(fault)) => Reading::Refused(words::refused(was_pasted, fault)),
            _ => return false,
        };
        true
    }

    /// Brings the typed text back if the file that replaced it has been refused.
    pub(super) fn keep_typed_text(&mut self) {
        if let Reading::Refused(why) = &self.reading
            && let Some(typed) = &self.typed_before
        {
            *self = Self { refusal_of_later: Some(why.clone()), ..Self::clone(typed) };
        }
    }
}

fn read_backup(text: &str) -> Reading {
    match Save::decode(text) {
        Ok(save) => Reading::Backup(Rc::new(save)),
        Err(Saving::FromNewerRelease) => Reading::Refused(backup::from_newer_release()),
        Err(_) => Reading::Refused(backup::damaged()),
    }
}
