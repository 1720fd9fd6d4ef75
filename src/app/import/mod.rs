//! Bringing puzzles in: text that is pasted, dropped or in the Open dialog, and the collection that it
//! may turn out to be.

mod collection;

use std::rc::Rc;

use super::effect::Effect;
use super::{Dialog, DocumentAction, ShellAction};
use crate::format::{MOST_BYTES, Sheet};
use crate::job::{BatchJob, Contents, JobEvent, ReadJob, Reply, Request};
use crate::words::page::Sentence;
use crate::words::page::import::{self as words, NoText};
pub use collection::Collection;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportState {
    pub draft: Draft,
    pub collection: Option<Rc<Collection>>,
    /// The puzzle that the collection's last pick has replaced, if that was a pick too.
    picked_before: Option<Sheet>,
}

/// A text on its way to the board. It is kept after a refusal, to be mended in the Open dialog.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub text: Rc<str>,
    pub file_name: Option<String>,
    /// Whether to open it as soon as it is read, or only to preview it.
    opens_at_once: bool,
    reading: Reading,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Reading {
    #[default]
    NothingToRead,
    Waiting(Request<ReadJob>),
    Read(Rc<Contents>),
    Refused(NoText),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportAction {
    Receive { text: Result<Rc<str>, NoText>, file_name: Option<String>, opens_at_once: bool },
    Read(Reply<ReadJob>),
    Open,

    Pick(usize),
    SolveAll { workers: usize },
    StopSolving,
    BatchSolved(Reply<BatchJob>),
}

impl ImportAction {
    pub fn pasted(text: Result<Rc<str>, NoText>) -> Self {
        Self::Receive { text, file_name: None, opens_at_once: true }
    }
}

impl Draft {
    fn new(text: Result<Rc<str>, NoText>, file_name: Option<String>, opens_at_once: bool) -> Self {
        let mut draft = Self { file_name, opens_at_once, ..Self::default() };
        match text {
            Err(why) => draft.reading = Reading::Refused(why),
            Ok(text) if text.len() > MOST_BYTES => {
                draft.reading = Reading::Refused(NoText::TooLarge);
            }
            Ok(text) if text.is_empty() && draft.file_name.is_none() => {}
            Ok(text) => {
                draft.reading = Reading::Waiting(Request::new(ReadJob(text.clone())));
                draft.text = text;
            }
        }
        draft
    }

    pub fn request(&self) -> Option<&Request<ReadJob>> {
        match &self.reading {
            Reading::Waiting(request) => Some(request),
            _ => None,
        }
    }

    pub fn first_puzzle(&self) -> Option<Sheet> {
        match &self.reading {
            Reading::Read(contents) => contents.sheet(0),
            _ => None,
        }
    }

    /// What was found, or why nothing was.
    pub fn summary(&self) -> Option<Sentence> {
        let was_pasted = self.file_name.is_none() && self.opens_at_once;
        match &self.reading {
            Reading::NothingToRead | Reading::Waiting(_) => None,
            Reading::Refused(why) => Some(words::refused(was_pasted, why)),
            Reading::Read(contents) => Some(match contents.sheet(0) {
                Some(first) => words::found(
                    &first.grid,
                    contents.puzzles.len(),
                    contents.refusal_count,
                    &contents.remarks,
                ),
                None => words::refused(was_pasted, contents.refusals.first()?),
            }),
        }
    }
}

impl ImportState {
    /// Whether the puzzle came to the board from the collection.
    pub fn was_picked(&self, sheet: &Sheet) -> bool {
        let picked = self.collection.as_ref().and_then(|collection| collection.picked_sheet());
        [picked, self.picked_before].contains(&Some(*sheet))
    }

    pub(super) fn apply(&mut self, action: ImportAction) -> Vec<Effect> {
        match action {
            ImportAction::Receive { text, file_name, opens_at_once } => {
                self.draft = Draft::new(text, file_name, opens_at_once);
                self.open_unless_previewing()
            }
            ImportAction::Read(reply) => self.take_reply(reply),
            ImportAction::Open => self.open(),
            ImportAction::Pick(index) => self.pick(index),
            ImportAction::SolveAll { workers } => {
                self.change_collection(|collection| collection.start_solving(workers))
            }
            ImportAction::StopSolving => self.change_collection(Collection::stop_solving),
            ImportAction::BatchSolved(reply) => {
                self.change_collection(|collection| collection.take_reply(reply))
            }
        }
    }

    fn take_reply(&mut self, reply: Reply<ReadJob>) -> Vec<Effect> {
        self.draft.reading = match self.draft.request().and_then(|request| request.accept(reply)) {
            Some(JobEvent::Done(contents)) => Reading::Read(contents),
            Some(JobEvent::Failed(fault)) => Reading::Refused(NoText::Worker(fault)),
            Some(JobEvent::Slow) if self.draft.opens_at_once => {
                return vec![ShellAction::Notify(words::reading()).into()];
            }
            _ => return Vec::new(),
        };
        self.open_unless_previewing()
    }

    fn open_unless_previewing(&mut self) -> Vec<Effect> {
        if self.draft.opens_at_once { self.open() } else { Vec::new() }
    }

    fn open(&mut self) -> Vec<Effect> {
        let Some(summary) = self.draft.summary() else { return Vec::new() };
        let (Reading::Read(contents), Some(first)) =
            (self.draft.reading.clone(), self.draft.first_puzzle())
        else {
            return vec![ShellAction::Notify(summary).into()];
        };
        let file_name = std::mem::take(&mut self.draft).file_name;
        if contents.puzzles.len() > 1 || contents.refusal_count > 0 {
            self.collection = Some(Rc::new(Collection::new(file_name, contents)));
            return vec![
                ShellAction::DismissNotice.into(),
                ShellAction::OpenDialog(Dialog::Collection).into(),
            ];
        }
        let mut effects =
            vec![DocumentAction::Replace(first).into(), ShellAction::CloseAnyDialog.into()];
        if !contents.remarks.is_empty() {
            effects.push(ShellAction::Notify(summary).into());
        }
        effects
    }

    fn pick(&mut self, index: usize) -> Vec<Effect> {
        let Some(collection) = &mut self.collection else { return Vec::new() };
        let Some(sheet) = collection.contents.sheet(index) else { return Vec::new() };
        self.picked_before = collection.picked_sheet();
        Rc::make_mut(collection).picked = Some(index);
        vec![DocumentAction::Replace(sheet).into()]
    }

    fn change_collection(&mut self, change: impl FnOnce(&mut Collection)) -> Vec<Effect> {
        if let Some(collection) = &mut self.collection {
            change(Rc::make_mut(collection));
        }
        Vec::new()
    }
}
