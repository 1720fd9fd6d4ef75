//! The page's state, and the one function that changes it.

use super::editor::{Edit, Editor};
use super::examples::TEXTBOOK;
use super::history::History;
use super::save::{Save, Saving};
use super::{EXAMPLES, Finding, JobEvent, Link, Mode};
use crate::board::Grid;
use crate::format;
use crate::job::Request;
use crate::trace::Strategy;
use crate::words::{Sentence, Tone, as_sentence, grouped};

const MOST_EARLIER: usize = 20;
const LONGEST_PASTE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub editor: Editor,
    /// The person's own boards that another has replaced, latest first.
    pub earlier: Vec<Grid>,

    pub mode: Mode,
    pub strategy: Strategy,
    /// Where Watch last came to rest.
    pub step: u64,
    /// Goes up when Watch must start afresh from `step`.
    pub watch_epoch: u32,
    pub tour: Option<usize>,
    pub answer_wanted: bool,
    pub notice: Option<Sentence>,
    pub saving: Saving,

    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    Replace(Grid),
    Paste(String),
    /// The address's fragment, as it is now.
    OpenLink(String),

    SetMode(Mode),
    SetStrategy(Strategy),
    /// Watch, in the given epoch, has come to rest at this step.
    RestAt {
        epoch: u32,
        step: u64,
    },
    EndTour,
    ToggleAnswer,
    Notify(Option<Sentence>),

    Stop,
    Retry,
    /// News of the request to solve this grid.
    Job(Grid, JobEvent),

    SetSaving(Saving),
    /// Another tab has saved its work, which must not be lost when this one saves.
    TakeIn(Save),
}

impl State {
    pub fn open(save: Result<Option<Save>, Saving>, fragment: String) -> Self {
        let saving = save.as_ref().err().copied().unwrap_or_default();
        let save = save.ok().flatten().unwrap_or_else(|| Save {
            puzzle: History::new(TEXTBOOK.grid()),
            earlier: Vec::new(),
            mode: Mode::default(),
            strategy: Strategy::default(),
            step: 0,
        });
        let mut state = Self {
            finding: Finding::at_first_sight(save.puzzle.present()),
            editor: Editor { history: save.puzzle, selection: None },
            earlier: save.earlier,
            mode: save.mode,
            strategy: save.strategy,
            step: save.step,
            watch_epoch: 0,
            tour: None,
            answer_wanted: false,
            notice: None,
            saving,
        };
        state.apply(Action::OpenLink(fragment));
        state
    }

    pub fn grid(&self) -> &Grid {
        self.editor.grid()
    }

    pub fn link(&self) -> Link {
        Link {
            puzzle: *self.grid(),
            mode: self.mode,
            strategy: self.strategy,
            step: self.step,
            tour: self.tour,
        }
    }

    pub fn save(&self) -> Save {
        let Link { mode, strategy, step, .. } = self.link();
        Save {
            puzzle: self.editor.history.clone(),
            earlier: self.earlier.clone(),
            mode,
            strategy,
            step,
        }
    }

    /// What the worker should be doing.
    pub fn request(&self) -> Option<Request> {
        (self.mode == Mode::Solve && self.finding.needs_worker())
            .then(|| Request::Solve(*self.grid()))
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => self.change_puzzle(|editor| editor.apply(edit)),
            Action::Replace(grid) => self.replace(grid),
            Action::Paste(text) => self.paste(&text),
            Action::OpenLink(fragment) => self.open_link(&fragment),

            Action::SetMode(mode) => (self.mode, self.notice) = (mode, None),
            Action::SetStrategy(strategy) if strategy != self.strategy => {
                self.restart_watch(strategy, 0)
            }
            Action::RestAt { epoch, step } if epoch == self.watch_epoch => self.step = step,
            Action::EndTour => self.tour = None,
            Action::ToggleAnswer => self.toggle_answer(),
            Action::Notify(notice) => self.notice = notice,

            Action::Stop if self.finding == Finding::Searching => self.finding = Finding::Stopped,
            Action::Retry => self.finding = Finding::at_first_sight(self.grid()),
            Action::Job(grid, event) if grid == *self.grid() => self.finding.learn(event),

            Action::SetSaving(saving) => self.saving = saving,
            Action::TakeIn(save) => {
                let unknown = save.earlier.into_iter().filter(|grid| !self.earlier.contains(grid));
                let theirs: Vec<Grid> = unknown.rev().chain([*save.puzzle.present()]).collect();
                theirs.into_iter().for_each(|grid| self.set_aside(grid));
            }

            // Each of these is about a moment that has passed.
            Action::SetStrategy(_) | Action::RestAt { .. } | Action::Stop | Action::Job(..) => {}
        }
    }

    /// Every change to the puzzle comes through here, and ends whatever was derived from the old one.
    fn change_puzzle(&mut self, change: impl FnOnce(&mut Editor)) {
        let before = *self.grid();
        change(&mut self.editor);
        if *self.grid() != before {
            self.finding = Finding::at_first_sight(self.grid());
            (self.answer_wanted, self.notice, self.tour) = (false, None, None);
            self.restart_watch(self.strategy, 0);
        }
    }

    fn replace(&mut self, grid: Grid) {
        let before = *self.grid();
        self.notice = None;
        self.change_puzzle(|editor| editor.replace(grid));
        self.set_aside(before);
        if grid.is_blank() {
            self.mode = Mode::Solve;
        }
    }

    fn set_aside(&mut self, grid: Grid) {
        if is_own_work(&grid) && grid != *self.grid() {
            self.earlier.retain(|kept| *kept != grid);
            self.earlier.insert(0, grid);
            self.earlier.truncate(MOST_EARLIER);
        }
    }

    fn restart_watch(&mut self, strategy: Strategy, step: u64) {
        (self.strategy, self.step) = (strategy, step);
        self.watch_epoch = self.watch_epoch.wrapping_add(1);
    }

    fn toggle_answer(&mut self) {
        self.notice = None;
        match self.finding {
            Finding::Stopped | Finding::Failed(_) => {
                (self.finding, self.answer_wanted) = (Finding::Asked, true)
            }
            Finding::Asked | Finding::Searching => self.answer_wanted = true,
            _ => self.answer_wanted = !self.answer_wanted,
        }
    }

    fn paste(&mut self, text: &str) {
        let refusal = |why: String| Some(Sentence::new(Tone::Failure, "Not pasted", why));
        if text.len() > LONGEST_PASTE {
            return self.notice = refusal("The text is longer than the limit of 1 MB.".into());
        }
        let (mut first, mut count) = (None, 0);
        for item in format::read(text) {
            match item {
                Ok(found) => (first, count) = (first.or(Some(found.grid)), count + 1),
                Err(error) => return self.notice = refusal(as_sentence(error)),
            }
        }
        first.into_iter().for_each(|grid| self.replace(grid));
        if count > 1 {
            let detail = format!("The text has {} puzzles, and this is the first.", grouped(count));
            self.notice = Some(Sentence::new(Tone::Plain, "Pasted", detail));
        }
    }

    fn open_link(&mut self, fragment: &str) {
        match Link::read(fragment) {
            None => {}
            Some(Err(error)) => {
                self.notice =
                    Some(Sentence::new(Tone::Failure, "The link is damaged", as_sentence(error)));
            }
            Some(Ok(link)) => {
                let displaces_work = link.puzzle != *self.grid() && is_own_work(self.grid());
                self.replace(link.puzzle);
                (self.mode, self.tour) = (link.mode, link.tour);
                if link.mode == Mode::Watch {
                    self.restart_watch(link.strategy, link.step);
                }
                if displaces_work {
                    let detail = "The board you had is kept under New.";
                    self.notice = Some(Sentence::new(Tone::Plain, "Opened the link", detail));
                }
            }
        }
    }
}

fn is_own_work(grid: &Grid) -> bool {
    !grid.is_blank() && EXAMPLES.iter().all(|example| example.grid() != *grid)
}
