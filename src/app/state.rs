//! The page's state, and the one function that changes it.

use std::rc::Rc;

use super::editor::{Edit, Editor};
use super::examples::TEXTBOOK;
use super::history::History;
use super::play::{Advice, Games, Pen, Play, Preferences};
use super::save::{Save, Saving, TheirSave, VERSION};
use super::shelf::Shelf;
use super::{Collection, Finding, Inbox, JobEvent, Link, Mode, Progress};
use crate::board::Grid;
use crate::format::Sheet;
use crate::job::Request;
use crate::trace::Strategy;
use crate::words::page::{Sentence, Tone, as_sentence};

/// What the Solve tab has on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Clues,
    /// The solution with this index.
    Solution(usize),
    /// What each cell can be, over all the solutions.
    AllAtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    New,
    Examples,
    Open,
    Collection,
    Export,
    NewGame,
    PrintPuzzles,
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    // The document.
    pub editor: Editor,
    pub earlier: Shelf,
    pub games: Games,
    pub preferences: Preferences,

    // The view.
    pub mode: Mode,
    pub showing: Showing,
    pub strategy: Strategy,
    /// Where Watch was when it last reported.
    pub step: u64,
    /// Goes up when Watch must start afresh from `step`.
    pub watch_epoch: u32,
    pub tour: Option<usize>,
    pub pen: Pen,
    pub advice: Advice,
    pub dialog: Option<Dialog>,
    pub notice: Option<Sentence>,
    pub saving: Saving,

    // What the workers have found.
    pub finding: Finding,
    pub inbox: Inbox,
    pub collection: Option<Collection>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    Replace(Sheet),
    /// The address's fragment, as it is now.
    OpenLink(String),
    Play(Play),
    /// Starts a game on a puzzle that Clew has made.
    Deal(Grid),

    SetMode(Mode),
    Show(Showing),
    ToggleAnswer,
    SetStrategy(Strategy),
    /// Watch, in the given epoch, is at this step.
    WatchAt {
        epoch: u32,
        step: u64,
    },
    EndTour,
    OpenDialog(Dialog),
    CloseDialog(Dialog),
    Notify(Option<Sentence>),

    /// News of a request about this grid.
    Job(Grid, JobEvent),
    CoachJob(Request, JobEvent),
    CountFurther,
    Stop,
    Retry,

    Receive(Inbox),
    InboxJob(Rc<str>, JobEvent),
    OpenInbox,

    Pick(usize),
    SolveAll(bool),
    BatchJob(JobEvent),

    SetSaving(Saving),
    /// Another tab has saved its work, which must not be lost when this one saves.
    TakeIn(Box<TheirSave>),
}

impl State {
    pub fn open(save: Result<Option<Save>, Saving>, fragment: String) -> Self {
        let saving = save.as_ref().err().copied().unwrap_or_default();
        let save = save.ok().flatten().unwrap_or_else(|| Save {
            version: VERSION,
            puzzle: History::new(TEXTBOOK.grid().into()),
            earlier: Shelf::default(),
            games: Games::default(),
            preferences: Preferences::default(),
            mode: Mode::default(),
            strategy: Strategy::default(),
            step: 0,
        });
        let mut state = Self {
            finding: Finding::at_first_sight(&save.puzzle.present().grid),
            editor: Editor { history: save.puzzle, selection: None },
            earlier: save.earlier,
            games: save.games,
            preferences: save.preferences,
            mode: save.mode,
            showing: Showing::Clues,
            strategy: save.strategy,
            step: save.step,
            watch_epoch: 0,
            tour: None,
            pen: Pen::default(),
            advice: Advice::None,
            dialog: None,
            notice: None,
            saving,
            inbox: Inbox::default(),
            collection: None,
        };
        state.apply(Action::OpenLink(fragment));
        state
    }

    pub fn sheet(&self) -> &Sheet {
        self.editor.history.present()
    }

    pub fn grid(&self) -> &Grid {
        &self.sheet().grid
    }

    /// The solution with this index, if it is known.
    pub fn solution(&self, index: usize) -> Option<&Grid> {
        match (&self.finding.survey, self.finding.report.as_ref()?) {
            (Some(survey), _) => survey.solutions.get(index),
            (None, report) => [&report.solution, &report.second].get(index)?.as_ref(),
        }
    }

    pub fn link(&self) -> Link {
        let Self { mode, strategy, step, tour, .. } = *self;
        Link { puzzle: *self.sheet(), mode, strategy, step, tour }
    }

    pub fn save(&self) -> Save {
        let Self { preferences, mode, strategy, step, .. } = *self;
        Save {
            version: VERSION,
            puzzle: self.editor.history.clone(),
            earlier: self.earlier.clone(),
            games: self.games.clone(),
            preferences,
            mode,
            strategy,
            step,
        }
    }

    /// What the solving worker should be doing.
    pub fn request(&self) -> Option<Request> {
        let is_wanted = match self.mode {
            _ if self.dialog == Some(Dialog::Export) => true,
            Mode::Solve => true,
            Mode::Watch => false,
            Mode::Play => self.finding.verdict().is_none(),
        };
        self.finding.request(*self.grid(), self.showing != Showing::Clues).filter(|_| is_wanted)
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => self.change_puzzle(|editor| editor.apply(edit)),
            Action::Replace(sheet) => _ = self.replace(sheet),
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Play(play) => self.play(play),
            Action::Deal(grid) => {
                self.replace(grid.into());
                self.games.open(grid.into()).is_dealt = true;
                (self.mode, self.dialog) = (Mode::Play, None);
            }

            Action::SetMode(mode) => (self.mode, self.notice) = (mode, None),
            Action::Show(showing) => self.showing = showing,
            Action::ToggleAnswer => self.toggle_answer(),
            Action::SetStrategy(strategy) if strategy != self.strategy => {
                self.restart_watch(strategy, 0)
            }
            Action::WatchAt { epoch, step } if epoch == self.watch_epoch => self.step = step,
            Action::EndTour => self.tour = None,
            Action::OpenDialog(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog(dialog) if self.dialog == Some(dialog) => self.dialog = None,
            Action::Notify(notice) => self.notice = notice,

            Action::Job(grid, event) if grid == *self.grid() => self.finding.learn(event),
            Action::CoachJob(request, event) if Some(&request) == self.coach_request().as_ref() => {
                self.coach_job(event)
            }
            Action::CountFurther => self.finding.count_further(),
            Action::Stop if self.request().is_some() => self.finding.stop(),
            Action::Retry => self.finding.progress = Progress::Quiet,

            Action::Receive(inbox) => {
                self.inbox = inbox;
                self.inbox_changed();
            }
            Action::InboxJob(text, event) if text == self.inbox.text => self.inbox_job(event),
            Action::OpenInbox => self.open_inbox(),

            Action::Pick(index) => self.pick(index),
            Action::SolveAll(is_solving) => {
                if let Some(collection) = &mut self.collection {
                    (collection.is_solving, collection.failure) = (is_solving, None);
                }
            }
            Action::BatchJob(event) => self.batch_job(event),

            Action::SetSaving(saving) => self.saving = saving,
            Action::TakeIn(their_save) => self.take_in(&their_save),

            // Each of these is about a moment that has passed.
            Action::SetStrategy(_)
            | Action::WatchAt { .. }
            | Action::CloseDialog(_)
            | Action::Stop
            | Action::Job(..)
            | Action::InboxJob(..)
            | Action::CoachJob(..) => {}
        }
    }

    /// Every change to the puzzle comes through here, and ends whatever was derived from the old one.
    fn change_puzzle(&mut self, change: impl FnOnce(&mut Editor)) {
        let before = *self.grid();
        change(&mut self.editor);
        if *self.grid() != before {
            self.finding = Finding::at_first_sight(self.grid());
            (self.showing, self.notice, self.tour) = (Showing::Clues, None, None);
            (self.pen, self.advice) = Default::default();
            self.restart_watch(self.strategy, 0);
        }
    }

    /// Returns whether it has put the person's own work aside.
    pub(super) fn replace(&mut self, sheet: Sheet) -> bool {
        let before = *self.sheet();
        let picked = self
            .collection
            .as_ref()
            .and_then(|collection| collection.contents.sheet(collection.picked?));
        self.notice = None;
        self.change_puzzle(|editor| editor.replace(sheet));
        if sheet.grid.is_blank() {
            self.mode = Mode::Solve;
        }
        // Neither leafing through a collection nor starting games may fill the shelf.
        let is_own = picked != Some(before)
            && !self.games.of(&before.grid).is_some_and(|game| game.is_dealt);
        before.grid != sheet.grid && is_own && self.earlier.keep(before)
    }

    fn take_in(&mut self, TheirSave { theirs, base }: &TheirSave) {
        let board = self.game().board();
        self.earlier.merge(&self.editor.history, &theirs.earlier, &theirs.puzzle);
        self.games.merge(&theirs.games, base);
        if self.game().board() != board {
            self.advice = Advice::None;
        }
    }

    fn restart_watch(&mut self, strategy: Strategy, step: u64) {
        (self.strategy, self.step) = (strategy, step);
        self.watch_epoch = self.watch_epoch.wrapping_add(1);
    }

    fn toggle_answer(&mut self) {
        let is_shown = self.showing != Showing::Clues && self.solution(0).is_some();
        self.showing = if is_shown { Showing::Clues } else { Showing::Solution(0) };
        self.notice = None;
        if self.finding.is_halted() && !is_shown {
            self.finding.progress = Progress::Quiet;
        }
    }

    fn open_link(&mut self, fragment: &str) {
        match Link::read(fragment) {
            None => {}
            Some(Err(error)) => {
                self.notice =
                    Some(Sentence::new(Tone::Failure, "The link is damaged", as_sentence(error)))
            }
            Some(Ok(link)) => {
                if self.replace(link.puzzle) {
                    self.notice = Some(Sentence::new(
                        Tone::Plain,
                        "Opened the link",
                        "The board you had is kept under New.",
                    ));
                }
                (self.mode, self.tour) = (link.mode, link.tour);
                if link.mode == Mode::Watch {
                    self.restart_watch(link.strategy, link.step);
                }
            }
        }
    }
}
