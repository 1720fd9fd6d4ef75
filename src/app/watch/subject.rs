//! What is being watched: a built-in search, one that has been given a bug, or a student's run.

use std::mem;
use std::rc::Rc;

use super::{Moment, Options, OwnAction, Pane, Playback, Quiz, Reviewed, Stop, WatchState};
use crate::board::Grid;
use crate::rules::Puzzle;
use crate::trace::listing::{Edition, Listing, Role};
use crate::trace::{Bug, CannotSearch, Obstacle, Search, Strategy};

impl WatchState {
    pub fn edition(&self) -> Edition {
        Edition {
            language: self.preferences.language.unwrap_or_default(),
            strategy: self.strategy,
            seeks_every_solution: self.options.seeks_every_solution,
            bug: self.options.bug,
            rules: self.rule_lines,
        }
    }

    /// Whether the editor takes the playback's place on the screen.
    pub fn is_editing(&self) -> bool {
        self.options.is_own && self.own.is_editing()
    }

    /// The student's run, if that is what the playback has.
    pub fn reviewed(&self) -> Option<&Rc<Reviewed>> {
        self.own.reviewed.as_ref().filter(|_| self.options.is_own && self.own.log().is_some())
    }

    /// A student's program may have a puzzle of its own.
    pub fn shown_puzzle(&self) -> Puzzle {
        let log = self.own.log().filter(|_| self.options.is_own);
        log.map_or_else(|| self.puzzle.clone(), |log| log.clues.into())
    }

    pub fn shown_clues(&self) -> Grid {
        *self.shown_puzzle().clues()
    }

    /// The lines that can have a breakpoint.
    pub fn stops(&self) -> Vec<Role> {
        if let Some(reviewed) = self.reviewed() {
            return reviewed.report.lines.iter().copied().map(Role::Numbered).collect();
        }
        let listing = Listing::new(self.edition(), self.puzzle.shape());
        listing.shown.iter().filter_map(|(role, _)| role.filter(|role| role.is_stop())).collect()
    }

    pub(super) fn set_subject(&mut self, bug: Option<Bug>, is_own: bool) {
        self.set_search(self.strategy, Options { bug, is_own, ..self.options });
        // On a phone, these controls lie over the finding.
        self.preferences.shows_all_controls &= !is_own;
    }

    /// A new run is shown at its first wrong step.
    pub(super) fn change_own_program(&mut self, action: OwnAction) {
        let before = self.own.reviewed.clone();
        Rc::make_mut(&mut self.own).apply(action, self.puzzle.clues());
        let is_same_run =
            before.as_ref().map(Rc::as_ptr) == self.own.reviewed.as_ref().map(Rc::as_ptr);
        if self.options.is_own && !is_same_run {
            self.start_again();
            self.breakpoints.keep_to(&self.stops(), self.strategy, &self.shown_clues());
        }
    }

    pub(super) fn start_again(&mut self) {
        self.playback = match self.own.log().filter(|_| self.options.is_own) {
            Some(log) => Ok(Rc::new(Playback::of_log(log.clone()))),
            None => playback(&self.puzzle, self.strategy, self.options),
        };
        if let Some(wrong) = self.reviewed().and_then(|reviewed| reviewed.report.wrong_step) {
            self.go_to(Moment::at(wrong.number));
        }
    }

    /// Starts again if this is another search.
    pub(super) fn set_search(&mut self, strategy: Strategy, options: Options) {
        let options = options.without_contradictions(self.puzzle.is_classic());
        let strategy = if options.is_correct_search() { strategy } else { Strategy::Plain };
        let subject = |strategy, options: Options| {
            (strategy, options.seeks_every_solution, options.bug, options.is_own)
        };
        let before =
            (mem::replace(&mut self.strategy, strategy), mem::replace(&mut self.options, options));
        if subject(strategy, options) != subject(before.0, before.1) {
            self.start_again();
        } else if options.is_predicting != before.1.is_predicting
            && let Ok(playback) = &mut self.playback
        {
            Rc::make_mut(playback).quiz = options.is_predicting.then(Quiz::default);
        }
        if (strategy, options.is_own) != (before.0, before.1.is_own) {
            self.panes.set_extra(Pane::extra_for(strategy, options.is_own));
        }
        if !options.is_own && self.own.is_busy() {
            Rc::make_mut(&mut self.own).cancel();
        }
        if options.is_own && !self.own.has_been_opened {
            Rc::make_mut(&mut self.own).has_been_opened = true;
        }
        self.breakpoints.keep_to(&self.stops(), strategy, &self.shown_clues());
        let is_still_true = |&id: &usize| {
            Stop::with_id(id).is_some_and(|stop| stop.is_about(&self.puzzle, strategy, options))
        };
        self.tour_stop =
            self.tour_stop.filter(is_still_true).filter(|_| options.is_correct_search());
    }
}

pub fn search(
    puzzle: &Puzzle,
    strategy: Strategy,
    options: Options,
) -> Result<Search, CannotSearch> {
    let search = Search::of_puzzle(puzzle, strategy)?;
    Ok(if options.seeks_every_solution { search.every_solution() } else { search })
}

pub fn playback(
    puzzle: &Puzzle,
    strategy: Strategy,
    options: Options,
) -> Result<Rc<Playback>, CannotSearch> {
    let start = match options.bug {
        Some(bug) => Search::broken(puzzle.clues(), bug)
            .map_err(|clash| CannotSearch(Obstacle::Clash(clash))),
        None => search(puzzle, strategy, options),
    };
    let mut playback = Playback::new(start?.into());
    playback.quiz = options.is_predicting.then(Quiz::default);
    Ok(Rc::new(playback))
}
