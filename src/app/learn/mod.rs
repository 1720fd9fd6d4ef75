//! Lessons: a technique's idea and an example, then positions in which to find it.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::effect::Effect;
use super::{Clock, Dialog, ShellAction};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::job::{ExerciseJob, ExplainedHint, JobEvent, JudgeJob, Reply, Slot};
use crate::logic::Technique;
use crate::logic::exercise::{Exercise, Task};
use crate::words::page::{Sentence, learn as words};

/// A lesson's example is the same at every visit.
const EXAMPLE_SEED: u64 = 0;

/// Every technique that has a lesson: the classic ones, simplest first, then those of variants.
pub fn lessons() -> impl Iterator<Item = Technique> {
    let reasoned = Technique::all().filter(|&technique| technique != Technique::Reveal);
    let classic = reasoned.clone().filter(|technique| !technique.is_for_variants());
    classic.chain(reasoned.filter(|technique| technique.is_for_variants()))
}

#[derive(Clone, Debug, PartialEq)]
pub struct LearnState {
    /// `None` while the lessons are listed.
    pub lesson: Option<Lesson>,
    pub making: Slot<ExerciseJob>,
    pub judging: Slot<JudgeJob>,
    last_seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub technique: Technique,
    pub stage: Stage,
    /// The position and one answer to it, once they have been made.
    pub exercise: Option<(Rc<Exercise>, Rc<ExplainedHint>)>,
    pub marked: CellSet,
    pub cursor: Option<Cell>,
    /// Why the last answer was not right, or why there is no position.
    pub trouble: Option<Sentence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Example,
    MarkCells,
    NameCandidate,
    Found,
    /// The learner has asked for the answer.
    Shown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LearnAction {
    List,
    Open(Technique),
    /// A fresh position.
    Practise,
    Tap(Cell),
    TapAtCursor,
    Move {
        down: isize,
        right: isize,
    },
    Name(Digit),
    /// Checks the marked cells or, after an answer, goes on to a fresh position.
    Next,
    ShowAnswer,
    Made(Reply<ExerciseJob>),
    Judged(Reply<JudgeJob>),
}

impl LearnState {
    pub fn new(clock: Clock) -> Self {
        // Far enough apart that a later visit does not repeat this one's positions.
        let last_seed = (clock.date)() * 1000;
        Self { lesson: None, making: Slot::default(), judging: Slot::default(), last_seed }
    }

    pub(super) fn close(&mut self) {
        self.lesson = None;
        self.making.want(None);
        self.judging.want(None);
    }

    pub(super) fn apply(&mut self, action: LearnAction) -> Vec<Effect> {
        let open_dialog = || vec![ShellAction::OpenDialog(Dialog::Learn).into()];
        match action {
            LearnAction::List => {
                self.close();
                open_dialog()
            }
            LearnAction::Open(technique) => {
                self.begin(technique, Stage::Example, EXAMPLE_SEED);
                open_dialog()
            }
            LearnAction::Judged(reply) => self.take_judgement(reply).into_iter().collect(),
            other => {
                self.apply_in_lesson(other);
                Vec::new()
            }
        }
    }

    fn apply_in_lesson(&mut self, action: LearnAction) {
        let Some(lesson) = &mut self.lesson else { return };
        let (technique, stage) = (lesson.technique, lesson.stage);
        match action {
            LearnAction::Practise => self.practise(technique),
            LearnAction::Next if !stage.awaits_answer() => self.practise(technique),
            LearnAction::Made(reply) => match self.making.accept(reply) {
                Some(JobEvent::Done(None)) => lesson.trouble = Some(words::no_position()),
                Some(JobEvent::Done(made)) => lesson.exercise = made,
                Some(JobEvent::Failed(fault)) => lesson.trouble = Some(words::failed(fault)),
                _ => {}
            },
            other if stage.awaits_answer() => {
                let before = (lesson.marked, stage);
                let job = lesson.answer(&other);
                // A judgement that is on its way holds for as long as the answer does.
                if job.is_some() || before != (lesson.marked, lesson.stage) {
                    self.judging.want(job);
                }
            }
            _ => {}
        }
    }

    fn practise(&mut self, technique: Technique) {
        self.last_seed += 1;
        let has_pattern = Task::of(technique) == Task::PatternAndRemoval;
        let stage = if has_pattern { Stage::MarkCells } else { Stage::NameCandidate };
        self.begin(technique, stage, self.last_seed);
    }

    fn begin(&mut self, technique: Technique, stage: Stage, seed: u64) {
        self.close();
        self.making.want(Some(ExerciseJob { technique, seed }));
        let marked = CellSet::EMPTY;
        self.lesson =
            Some(Lesson { technique, stage, exercise: None, marked, cursor: None, trouble: None });
    }

    fn take_judgement(&mut self, reply: Reply<JudgeJob>) -> Option<Effect> {
        let lesson = self.lesson.as_mut()?;
        match self.judging.accept(reply)? {
            JobEvent::Done(Ok(hint)) => {
                lesson.exercise.as_mut()?.1 = hint;
                if lesson.stage == Stage::NameCandidate {
                    lesson.stage = Stage::Found;
                    return Some(Effect::Found(lesson.technique));
                }
                lesson.stage = Stage::NameCandidate;
            }
            JobEvent::Done(Err(miss)) => lesson.trouble = Some(words::miss(miss, lesson.technique)),
            JobEvent::Failed(fault) => lesson.trouble = Some(words::failed(fault)),
            JobEvent::Slow | JobEvent::Progress(()) => {}
        }
        None
    }
}

impl Stage {
    pub fn awaits_answer(self) -> bool {
        matches!(self, Self::MarkCells | Self::NameCandidate)
    }
}

impl Lesson {
    /// The hint to draw on the board.
    pub fn hint(&self) -> Option<&ExplainedHint> {
        self.exercise.as_ref().filter(|_| !self.stage.awaits_answer()).map(|(_, hint)| &**hint)
    }

    /// Whether every candidate is drawn. The simplest techniques are for boards without notes.
    pub fn shows_candidates(&self) -> bool {
        Task::of(self.technique) != Task::Placement || self.technique == Technique::BugPlusOne
    }

    pub fn status(&self) -> Sentence {
        if let Some(trouble) = &self.trouble {
            return trouble.clone();
        }
        let Some((_, hint)) = &self.exercise else { return words::making() };
        match self.stage {
            Stage::Example => words::example(&hint.reason),
            Stage::MarkCells => words::mark_cells(self.technique),
            Stage::NameCandidate => words::name_candidate(self.technique),
            Stage::Found => words::found(&hint.reason),
            Stage::Shown => words::shown(&hint.reason),
        }
    }

    /// Takes a part of the learner's answer, and returns what there now is to judge.
    fn answer(&mut self, action: &LearnAction) -> Option<JudgeJob> {
        let exercise = self.exercise.as_ref()?.0.clone();
        let grid = exercise.board.grid;
        let marked = self.marked;
        let judge = |candidate| Some(JudgeJob { exercise: exercise.clone(), marked, candidate });
        self.trouble = None;
        match (action, self.stage) {
            (&LearnAction::Tap(cell), _) => {
                self.cursor = Some(cell);
                return self.answer(&LearnAction::TapAtCursor);
            }
            (LearnAction::TapAtCursor, Stage::MarkCells) => {
                let cell = CellSet::only(self.cursor?) & grid.empty_cells();
                self.marked = (marked | cell) - (marked & cell);
            }
            (&LearnAction::Move { down, right }, _) => {
                let moved = |cell| grid.shape().moved(cell, down, right);
                self.cursor = Some(self.cursor.map_or(Cell::FIRST, moved));
            }
            (LearnAction::Next, Stage::MarkCells) if !marked.is_empty() => return judge(None),
            (&LearnAction::Name(digit), Stage::NameCandidate)
                if grid.shape().digits().contains(digit) =>
            {
                match self.cursor.filter(|&cell| grid.digit(cell).is_none()) {
                    Some(cell) => return judge(Some(Candidate { cell, digit })),
                    None => self.trouble = Some(words::no_cell_selected()),
                }
            }
            (LearnAction::ShowAnswer, _) => self.stage = Stage::Shown,
            _ => {}
        }
        None
    }
}
