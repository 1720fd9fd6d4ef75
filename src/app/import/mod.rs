//! Bringing puzzles in: text that is pasted, dropped or in the Open dialog, and the collection that it
//! may turn out to be.

mod collection;
mod draft;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::effect::Effect;
use super::{Dialog, DocumentAction, Paper, ShellAction};
use crate::job::{BatchJob, Contents, ReadJob, Reply};
use crate::words::page::import as words;
pub use collection::Collection;
use draft::Reading;
pub use draft::{Draft, Incoming};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportState {
    pub draft: Draft,
    pub collection: Option<Rc<Collection>>,
    /// The collection's puzzle that the board started from, unless another has replaced it since.
    on_board: Option<Paper>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportAction {
    Receive(Incoming),
    Read(Reply<ReadJob>),
    Open,

    Pick(usize),
    ToggleOnlyFaulty,
    SolveAll { workers: usize },
    StopSolving,
    BatchSolved(Reply<BatchJob>),
}

impl ImportState {
    /// The collection, if the board holds its picked puzzle, as it is or with some clues mended.
    pub fn collection_on(&self, board: &Paper) -> Option<&Rc<Collection>> {
        let collection = self.collection.as_ref()?;
        let picked = collection.picked_paper()?;
        (picked.puzzle() == board.puzzle() || self.on_board == Some(picked)).then_some(collection)
    }

    /// Whether the board is the collection's puzzle, with nothing of the person's own in it.
    pub(super) fn was_picked(&self, board: &Paper) -> bool {
        self.on_board.as_ref().is_some_and(|picked| picked.puzzle() == board.puzzle())
    }

    /// Another puzzle is on the board now.
    pub(super) fn follow_replacement(&mut self, board: &Paper) {
        let picked = self.collection.as_ref().and_then(|collection| collection.picked_paper());
        self.on_board = picked.filter(|picked| picked.puzzle() == board.puzzle());
    }

    pub(super) fn apply(&mut self, action: ImportAction) -> Vec<Effect> {
        match action {
            ImportAction::Receive(incoming) => self.receive(incoming),
            ImportAction::Read(reply) => self.take_reply(reply),
            ImportAction::Open => self.open(),
            ImportAction::Pick(index) => self.pick(index),
            ImportAction::ToggleOnlyFaulty => {
                self.change_collection(Collection::toggle_only_faulty)
            }
            ImportAction::SolveAll { workers } => {
                self.change_collection(|collection| collection.start_solving(workers))
            }
            ImportAction::StopSolving => self.change_collection(Collection::stop_solving),
            ImportAction::BatchSolved(reply) => {
                self.change_collection(|collection| collection.take_reply(reply))
            }
        }
    }

    fn receive(&mut self, incoming: Incoming) -> Vec<Effect> {
        let opens_at_once = incoming.opens_at_once;
        match self.draft.receive(incoming) {
            Ok(()) => self.go_on_with_draft(),
            Err(refusal) if opens_at_once => vec![ShellAction::Notify(refusal).into()],
            Err(_) => Vec::new(),
        }
    }

    fn take_reply(&mut self, reply: Reply<ReadJob>) -> Vec<Effect> {
        if self.draft.opens_at_once && self.draft.is_slow(&reply) {
            vec![ShellAction::Notify(words::reading()).into()]
        } else if self.draft.take_reply(reply) {
            self.go_on_with_draft()
        } else {
            Vec::new()
        }
    }

    fn go_on_with_draft(&mut self) -> Vec<Effect> {
        let effects = if self.draft.opens_at_once { self.open() } else { Vec::new() };
        self.draft.keep_typed_text();
        effects
    }

    fn open(&mut self) -> Vec<Effect> {
        let effects = match self.draft.reading.clone() {
            Reading::NothingToRead | Reading::Waiting(_) => return Vec::new(),
            Reading::Refused(why) => return vec![ShellAction::Notify(why).into()],
            Reading::Backup(save) => vec![Effect::Restore(save)],
            Reading::Puzzles(contents) => self.open_puzzles(contents),
        };
        self.draft = Draft::default();
        effects
    }

    fn open_puzzles(&mut self, contents: Rc<Contents>) -> Vec<Effect> {
        if contents.puzzles.len() == 1
            && contents.refused_lines.is_empty()
            && let Some(only) = paper_in(&contents, 0)
        {
            let mut effects = vec![
                DocumentAction::Replace(only.clone()).into(),
                ShellAction::CloseAnyDialog.into(),
            ];
            if !contents.remarks.is_empty() {
                let remarks = words::found(only.puzzle(), 1, 0, &contents.remarks);
                effects.push(ShellAction::Notify(remarks).into());
            }
            return effects;
        }
        self.collection = Some(Rc::new(Collection::new(self.draft.file_name.clone(), contents)));
        vec![ShellAction::DismissNotice.into(), ShellAction::OpenDialog(Dialog::Collection).into()]
    }

    fn pick(&mut self, index: usize) -> Vec<Effect> {
        let Some(collection) = &mut self.collection else { return Vec::new() };
        let Some(paper) = paper_in(&collection.contents, index) else { return Vec::new() };
        Rc::make_mut(collection).picked = Some(index);
        vec![DocumentAction::Replace(paper).into()]
    }

    fn change_collection(&mut self, change: impl FnOnce(&mut Collection)) -> Vec<Effect> {
        if let Some(collection) = &mut self.collection {
            change(Rc::make_mut(collection));
        }
        Vec::new()
    }
}

fn paper_in(contents: &Contents, index: usize) -> Option<Paper> {
    contents.puzzle(index).map(|(puzzle, alphabet)| Paper::new(puzzle, alphabet))
}
