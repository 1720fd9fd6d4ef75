//! The page's whole state. It hands each action to its feature, and tells the features when the
//! puzzle changes.

use std::rc::Rc;

use super::analysis::Wanted;
use super::effect::Effect;
use super::import::{ImportAction, ImportState};
use super::learn::{LearnAction, LearnState};
use super::play::{Daily, PlayAction, PlayState};
use super::rule_editor::{RuleAction, RuleEditor, Starter};
use super::save::{Save, Saving, TheirSave};
use super::scan::{ScanAction, ScanState};
use super::shell::Shell;
use super::solve::{Showing, SolveAction, SolveState};
use super::watch::{Control, OwnAction, OwnProgram, View, WatchAction, WatchState};
use super::{
    Analysis, AnalysisAction, Clock, Day, Dialog, Document, DocumentAction, Link, Paper,
    ShellAction, Tab,
};
use crate::board::Shape;
use crate::logic::Grade;
use crate::rules::Puzzle;
use crate::words::page::{backup, own, shell as words, watch as watch_words};

/// Each part is shared, so that an action copies only what it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub document: Rc<Document>,
    pub analysis: Rc<Analysis>,
    pub solve: Rc<SolveState>,
    pub editor: Rc<RuleEditor>,
    pub watch: Rc<WatchState>,
    pub play: Rc<PlayState>,
    pub learn: Rc<LearnState>,
    pub import: Rc<ImportState>,
    pub scan: Rc<ScanState>,
    pub shell: Shell,
}

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Action {
    Document(DocumentAction),
    Analysis(AnalysisAction),
    Solve(SolveAction),
    Rule(RuleAction),
    Watch(WatchAction),
    Play(PlayAction),
    Learn(LearnAction),
    Import(ImportAction),
    Scan(ScanAction),
    Shell(ShellAction),

    // Each of these concerns several features.
    /// The address has this fragment now.
    #[from(skip)]
    OpenLink(String),
    /// An empty board, with the tool that its kind of puzzle is entered by.
    #[from(skip)]
    NewBoard(Shape, Starter),
    /// Starts a game on a puzzle that Clew has made.
    #[from(skip)]
    NewGame(Puzzle, Grade),
    /// Starts a day's puzzle, or goes back to it.
    #[from(skip)]
    DailyGame(Puzzle, Daily),
    /// Goes back to the game on this puzzle.
    #[from(skip)]
    ResumeGame(Paper),
    /// Takes the entries in Solve to Play, and asks for a hint there.
    #[from(skip)]
    HintFromPaper,
    /// Another tab has saved its work, which must not be lost when this one saves.
    #[from(skip)]
    TakeIn(Box<TheirSave>),
}

impl From<Control> for Action {
    fn from(control: Control) -> Self {
        Self::Watch(WatchAction::Control(control))
    }
}

impl From<OwnAction> for Action {
    fn from(action: OwnAction) -> Self {
        Self::Watch(WatchAction::Own(action))
    }
}

impl State {
    pub fn open(stored: Result<Option<Save>, Saving>, fragment: String, clock: Clock) -> Self {
        let saving = stored.as_ref().err().copied().unwrap_or_default();
        let save = stored.ok().flatten().unwrap_or_default();
        let paper = save.document.paper();
        let mut state = Self {
            analysis: Rc::new(Analysis::new(paper)),
            solve: Rc::new(SolveState::new(paper)),
            editor: Rc::new(RuleEditor::new(paper)),
            watch: Rc::new(WatchState::new(&save, clock)),
            play: Rc::new(PlayState::new(&save, clock)),
            learn: Rc::new(LearnState::new(clock)),
            import: Rc::default(),
            scan: Rc::default(),
            shell: Shell { tab: save.tab, saving, ..Shell::default() },
            document: save.document,
        };
        state.apply(Action::OpenLink(fragment));
        state
    }

    pub fn link(&self) -> Link {
        Link {
            puzzle: self.document.paper().without_entries(),
            tab: self.shell.tab,
            strategy: self.watch.strategy(),
            moment: self.watch.position(),
            tour: self.watch.tour_stop,
            language: self.watch.preferences.language,
            pane: self.watch.panes.front(),
            options: self.watch.options,
        }
    }

    pub fn save(&self) -> Save {
        Save {
            document: self.document.clone(),
            games: self.play.games.clone(),
            preferences: self.play.preferences,
            record: self.play.record.clone(),
            tab: self.shell.tab,
            strategy: self.watch.strategy(),
            step: self.watch.step_to_save(),
            seeks_every_solution: self.watch.options.seeks_every_solution,
            watch: self.watch.preferences,
            program: self.watch.own.to_save.clone(),
        }
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        self.route(action.into());
        self.begin_game_from_paper();
        self.work_on_what_is_in_view();
    }

    fn route(&mut self, action: Action) {
        let mut effects = Vec::new();
        let is_classic = self.document.paper().puzzle().is_classic();
        match action {
            Action::Document(DocumentAction::Replace(paper)) => {
                self.replace_puzzle(paper);
            }
            Action::Document(action) => self.change_document(action),
            Action::Analysis(action) => Rc::make_mut(&mut self.analysis).apply(action),
            Action::Solve(action) => {
                let has_game = self.play.has_unfinished_game(self.document.paper().puzzle());
                let solve = Rc::make_mut(&mut self.solve);
                effects = solve.apply(action, &self.document, &self.analysis, has_game);
            }
            Action::Rule(action) => effects = self.edit_rules(action),
            Action::Watch(WatchAction::OpenOwnProgram) if !is_classic => {
                self.shell.apply(ShellAction::Notify(watch_words::classic_only(own::YOUR_PROGRAM)));
            }
            Action::Watch(WatchAction::SetBug(Some(_))) if !is_classic => {
                self.shell.apply(ShellAction::Notify(watch_words::classic_only(own::BREAK_IT)));
            }
            Action::Watch(action) => Rc::make_mut(&mut self.watch).apply(action),
            Action::Play(action) => {
                effects =
                    Rc::make_mut(&mut self.play).apply(action, &self.document, &self.analysis);
            }
            Action::Learn(action) => effects = Rc::make_mut(&mut self.learn).apply(action),
            Action::Import(ImportAction::Receive(incoming))
                if self.is_watching()
                    && self.watch.options.is_own
                    && OwnProgram::takes(&incoming) =>
            {
                self.route(OwnAction::Receive(incoming).into());
            }
            // An embedded search has no way back to its puzzle.
            Action::Import(_) | Action::Scan(_) if self.watch.options.view == View::Embed => {}
            Action::Import(action) => effects = Rc::make_mut(&mut self.import).apply(action),
            Action::Scan(action) => effects = Rc::make_mut(&mut self.scan).apply(action),
            Action::Shell(action) => self.shell.apply(action),
            Action::OpenLink(fragment) => {
                self.open_link(&fragment);
                self.open_dialog_in(&fragment);
            }
            Action::NewBoard(shape, starter) => self.start_board(shape, starter),
            Action::NewGame(puzzle, grade) => {
                effects = self.start_game(&puzzle.into(), grade, None);
            }
            Action::DailyGame(puzzle, Daily { day, grade }) => {
                effects = self.start_game(&puzzle.into(), grade, Some(day));
            }
            Action::ResumeGame(paper) => {
                self.replace_puzzle(paper);
                self.shell.apply(ShellAction::ShowTab(Tab::Play));
            }
            Action::HintFromPaper => {
                self.shell.apply(ShellAction::ShowTab(Tab::Play));
                let play = Rc::make_mut(&mut self.play);
                effects = play.hint_from(self.document.paper(), &self.analysis);
            }
            Action::TakeIn(save) => {
                Rc::make_mut(&mut self.document).take_in(&save.theirs.document);
                self.take_program(&save.theirs, save.base.program.as_ref());
                effects = Rc::make_mut(&mut self.play).take_in(&save, &self.document);
            }
        }
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Document(action) => self.route(action.into()),
                Effect::Analysis(action) => self.route(action.into()),
                Effect::Shell(action) => self.route(action.into()),
                Effect::PutDownRuleTool => {
                    Rc::make_mut(&mut self.editor)
                        .apply(RuleAction::Take(None), self.document.paper());
                }
                Effect::Found(technique) => Rc::make_mut(&mut self.play).add_find(technique),
                Effect::Restore(backup) => self.restore(&backup),
            }
        }
    }

    fn is_watching(&self) -> bool {
        self.shell.tab == Tab::Watch
    }

    fn edit_rules(&mut self, action: RuleAction) -> Vec<Effect> {
        let paper = self.document.paper();
        let effects = Rc::make_mut(&mut self.editor).apply(action, paper);
        let solve = Rc::make_mut(&mut self.solve);
        solve.deselect();
        if let RuleAction::Take(tool) = action {
            solve.change_tool(tool.is_none() && paper.awaits_clues());
            self.shell.tab = Tab::Solve;
        }
        effects
    }

    fn start_board(&mut self, shape: Shape, starter: Starter) {
        self.replace_puzzle(starter.paper(shape));
        self.shell.apply(ShellAction::ShowTab(Tab::Solve));
        self.route(RuleAction::Take(starter.tool()).into());
        if starter == Starter::OtherRules {
            self.shell.apply(ShellAction::OpenDialog(Dialog::Rules));
        }
    }

    /// Play starts from the entries in Solve, unless the puzzle has a game already.
    fn begin_game_from_paper(&mut self) {
        let paper = self.document.paper();
        if self.shell.tab == Tab::Play
            && paper.has_entries()
            && self.play.game(paper).is_untouched()
        {
            let effects = Rc::make_mut(&mut self.play).take_up(paper, &self.analysis);
            self.carry_out(effects);
        }
    }

    /// Starts the jobs that the screen needs, and drops the rest.
    fn work_on_what_is_in_view(&mut self) {
        let tab = self.shell.tab;
        let shows_details = tab == Tab::Solve || self.shell.dialog == Some(Dialog::Export);
        let is_half_way =
            self.solve.showing == Showing::Clues && self.editor.is_half_way(self.document.paper());
        let is_watching = self.is_watching();
        Rc::make_mut(&mut self.analysis).request_jobs(Wanted {
            verdict: shows_details || tab == Tab::Play,
            details: shows_details && !is_half_way,
            survey: shows_details && self.solve.showing != Showing::Clues,
            // The grade and the hints share a worker, and a hint comes first.
            rating: tab != Tab::Watch && !self.play.advice.is_awaited() && !is_half_way,
        });
        Rc::make_mut(&mut self.watch).set_in_front(is_watching);
        if tab != Tab::Solve {
            Rc::make_mut(&mut self.solve).deselect();
        }
        if self.shell.dialog != Some(Dialog::Scan) && *self.scan != ScanState::default() {
            self.scan = Rc::default();
        }
        if self.shell.dialog != Some(Dialog::Learn) && self.learn.lesson.is_some() {
            Rc::make_mut(&mut self.learn).close();
        }
    }

    /// Every change to the puzzle comes through here, and ends whatever was derived from the old one.
    fn change_document(&mut self, action: DocumentAction) {
        let before = self.document.paper().clone();
        Rc::make_mut(&mut self.document).apply(action.clone());
        let after = self.document.paper();
        Rc::make_mut(&mut self.solve).follow(&action, &before, after);
        Rc::make_mut(&mut self.editor).follow(&action, &before, after);
        if after.puzzle() != before.puzzle() {
            self.analysis = Rc::new(Analysis::new(after));
            Rc::make_mut(&mut self.watch).start_puzzle(after.puzzle());
            Rc::make_mut(&mut self.play).start_puzzle();
        }
        if *after != before {
            self.shell.apply(ShellAction::DismissNotice);
        }
    }

    /// Returns whether it has put the person's own work among the earlier boards.
    fn replace_puzzle(&mut self, paper: Paper) -> bool {
        let before = self.document.paper().clone();
        self.change_document(DocumentAction::Replace(paper.clone()));
        self.shell.apply(ShellAction::DismissNotice);
        // Solve is where clues are entered, and where a warning of unread rules is given in full.
        if paper.without_entries().awaits_clues() || paper.puzzle().has_unread_parts() {
            self.shell.apply(ShellAction::ShowTab(Tab::Solve));
        }
        // Neither leafing through a collection nor starting games may fill the list.
        let was_given = self.import.was_picked(&before) || self.play.was_dealt(before.puzzle());
        let is_own_work = !was_given || before.has_entries();
        Rc::make_mut(&mut self.import).follow_replacement(&paper);
        (before.board() != paper.board() || before.rules() != paper.rules())
            && is_own_work
            && Rc::make_mut(&mut self.document).earlier.keep(before)
    }

    fn start_game(&mut self, paper: &Paper, grade: Grade, daily: Option<Day>) -> Vec<Effect> {
        self.replace_puzzle(paper.clone());
        self.shell.apply(ShellAction::ShowTab(Tab::Play));
        self.shell.apply(ShellAction::CloseAnyDialog);
        Rc::make_mut(&mut self.play).deal(paper, grade, daily)
    }

    /// Takes another save's program, unless the one here has been changed since it was `base`.
    fn take_program(&mut self, other: &Save, base: Option<&Rc<str>>) {
        let own = self.watch.own.to_save.as_ref();
        if let Some(program) = &other.program
            && own == base
            && own != Some(program)
        {
            Rc::make_mut(&mut Rc::make_mut(&mut self.watch).own).replace_text(program.clone());
        }
    }

    fn restore(&mut self, backup: &Save) {
        self.take_program(backup, None);
        let link = backup.link();
        self.replace_puzzle(backup.document.paper().clone());
        Rc::make_mut(&mut self.document).restore(&backup.document);
        Rc::make_mut(&mut self.watch).follow_link(&link);
        Rc::make_mut(&mut self.watch).preferences = backup.watch;
        self.shell.apply(ShellAction::ShowTab(link.tab));
        self.shell.apply(ShellAction::CloseAnyDialog);
        self.shell
            .apply(ShellAction::Notify(backup::restored(backup.games.worth_keeping().count())));
        let effects = Rc::make_mut(&mut self.play).restore(backup, &self.document);
        self.carry_out(effects);
    }

    /// Goes to the tab and the view that a fragment names, with the puzzle that is here.
    fn show_as_asked(&mut self, fragment: &str) {
        if let Some(tab) = Link::tab_in(fragment) {
            self.shell.apply(ShellAction::ShowTab(tab));
            Rc::make_mut(&mut self.watch).apply(WatchAction::SetView(Link::view_in(fragment)));
            let link = Link::read_for(self.document.paper().without_entries(), fragment);
            if !link.options.is_correct_search() {
                Rc::make_mut(&mut self.watch).follow_link(&link);
            }
        }
    }

    fn open_dialog_in(&mut self, fragment: &str) {
        let action: Action = match Link::lesson_in(fragment) {
            Some(lesson) => lesson.into(),
            None if Link::asks_for_daily(fragment) => ShellAction::OpenDialog(Dialog::Daily).into(),
            None => return,
        };
        self.shell.apply(ShellAction::ShowTab(Tab::Play));
        self.route(action);
    }

    fn open_link(&mut self, fragment: &str) {
        match Link::read(fragment) {
            None => self.show_as_asked(fragment),
            Some(Err(error)) => {
                if Link::view_in(fragment) == View::Embed {
                    self.show_as_asked(fragment);
                }
                self.shell.apply(ShellAction::Notify(words::link_damaged(&error)));
            }
            Some(Ok(link)) => {
                let has_kept_a_board = self.replace_puzzle(self.document.paper_of(&link.puzzle));
                self.shell.apply(ShellAction::ShowTab(link.tab));
                if has_kept_a_board {
                    self.shell.apply(ShellAction::Notify(words::link_replaced_a_board()));
                }
                Rc::make_mut(&mut self.watch).follow_link(&link);
            }
        }
    }
}
