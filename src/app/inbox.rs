//! Text on its way to the board: pasted, dropped, or in the Open dialog. The worker reads it.

use std::rc::Rc;

use super::{Collection, Dialog, JobEvent, State};
use crate::format::MOST_BYTES;
use crate::job::{Contents, Reply, Request};
use crate::words::page::{Sentence, Tone, as_sentence, counted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inbox {
    /// Kept after a refusal, so that it can be mended in the Open dialog.
    pub text: Rc<str>,
    pub file_name: Option<String>,
    /// Whether to open it as soon as it is read, or only to preview it.
    pub opens_at_once: bool,
    pub contents: Option<Rc<Contents>>,
}

impl Inbox {
    pub fn new(text: String, file_name: Option<String>, opens_at_once: bool) -> Self {
        match text.len() > MOST_BYTES {
            true => Self::too_large(file_name, opens_at_once),
            false => Self { text: text.into(), file_name, opens_at_once, contents: None },
        }
    }

    pub fn too_large(file_name: Option<String>, opens_at_once: bool) -> Self {
        let why = crate::words::page::too_large();
        Self::refused(why, file_name, opens_at_once)
    }

    pub fn refused(why: String, file_name: Option<String>, opens_at_once: bool) -> Self {
        Self {
            text: "".into(),
            file_name,
            opens_at_once,
            contents: Some(Contents::refusal(why).into()),
        }
    }

    pub fn request(&self) -> Option<Request> {
        (self.contents.is_none() && (!self.text.is_empty() || self.file_name.is_some()))
            .then(|| Request::Read(self.text.clone()))
    }

    /// What was found, or why nothing was.
    pub fn summary(&self) -> Option<Sentence> {
        let contents = self.contents.as_ref()?;
        let Some(first) = contents.sheet(0) else {
            let lead = if self.file_name.is_none() && self.opens_at_once {
                "Not pasted"
            } else {
                "Not read"
            };
            return Some(Sentence::new(
                Tone::Failure,
                lead,
                as_sentence(contents.refusals.first()?),
            ));
        };
        let lead = match contents.entries.len() {
            1 => format!(
                "A {} puzzle with {}",
                first.grid.shape(),
                counted(first.grid.filled().count() as u64, "clue", "clues")
            ),
            count => counted(count as u64, "puzzle", "puzzles"),
        };
        let unread = (contents.refusal_count > 0).then(|| {
            format!("{} could not be read.", counted(contents.refusal_count, "other", "others"))
        });
        let details: Vec<String> =
            unread.into_iter().chain(contents.remarks.iter().map(ToString::to_string)).collect();
        Some(Sentence::new(Tone::Plain, lead, details.join(" ")))
    }
}

impl State {
    pub(super) fn inbox_job(&mut self, event: JobEvent) {
        self.inbox.contents = match event {
            JobEvent::Reply(Reply::Read(contents)) => Some(contents),
            JobEvent::Failed(why) => Some(Contents::refusal(why).into()),
            JobEvent::Slow if self.inbox.opens_at_once => {
                return self.notice =
                    Some(Sentence::new(Tone::Plain, "Reading", "This takes a moment."));
            }
            _ => return,
        };
        self.inbox_changed();
    }

    pub(super) fn inbox_changed(&mut self) {
        if self.inbox.opens_at_once {
            self.open_inbox();
        }
    }

    pub(super) fn open_inbox(&mut self) {
        let Some(contents) = self.inbox.contents.clone() else { return };
        let summary = self.inbox.summary();
        match (contents.sheet(0), contents.entries.len() as u64 + contents.refusal_count) {
            (None, _) => return self.notice = summary,
            (Some(sheet), 1) => {
                self.replace(sheet);
                (self.notice, self.dialog) =
                    (summary.filter(|summary| !summary.detail.is_empty()), None);
            }
            (Some(_), _) => {
                let name = self.inbox.file_name.clone().unwrap_or("Pasted puzzles".into());
                self.collection = Some(Collection::new(name, contents));
                (self.notice, self.dialog) = (None, Some(Dialog::Collection));
            }
        }
        self.inbox = Inbox::default();
    }
}
