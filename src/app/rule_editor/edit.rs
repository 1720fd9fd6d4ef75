//! One action of a tool, on a copy of the rules. The files beside this one have each gesture.

use std::mem;

use super::{Gesture, RuleAction, RuleEditor, Work};
use crate::app::Paper;
use crate::board::{Cell, CellSet, Shape};
use crate::rules::{Constraint, Puzzle, Regions, RuleKind};
use crate::words::page::{Sentence, rule_editor as words};

pub(super) struct Edit<'a> {
    pub editor: &'a mut RuleEditor,
    pub paper: &'a Paper,
    pub kind: RuleKind,
    pub shape: Shape,
    pub regions: Regions,
    pub constraints: Vec<Constraint>,
}

impl<'a> Edit<'a> {
    /// `None` if there is no tool.
    pub fn new(editor: &'a mut RuleEditor, paper: &'a Paper) -> Option<Self> {
        Some(Self {
            kind: editor.tool?,
            editor,
            paper,
            shape: paper.clues().shape(),
            regions: paper.rules().regions().clone(),
            constraints: paper.rules().constraints().to_vec(),
        })
    }

    /// `None`, with the reason said, if the rules have passed a limit.
    pub fn finish(self) -> Option<Puzzle> {
        let rules =
            self.paper.rules().with_regions(self.regions).with_constraints(self.constraints);
        let puzzle = Puzzle::new(*self.paper.clues(), rules);
        if let Err(error) = &puzzle {
            self.editor.put_down();
            self.editor.said = Some(words::refused(error));
        }
        puzzle.ok()
    }

    pub fn apply(&mut self, action: RuleAction) {
        let cursor = self.editor.cursor;
        match action {
            RuleAction::Tap { cell, down, right } => self.tap(cell, down, right),
            RuleAction::TapMargin(spot) => self.tap_margin(spot),
            RuleAction::Drag { from, to } => self.drag(from, to),
            RuleAction::EndDrag => self.end_drag(),
            RuleAction::CancelDrag => self.editor.drag.clear(),
            RuleAction::Move { down, right } | RuleAction::Extend { down, right }
                if self.gesture() == Gesture::Margin =>
            {
                self.move_in_margin(down, right);
            }
            RuleAction::Move { down, right } => self.move_to(self.shape.moved(cursor, down, right)),
            RuleAction::Extend { down, right } => {
                self.editor.drag.clear();
                self.drag(cursor, self.shape.moved(cursor, down, right));
                self.end_drag();
            }
            RuleAction::Press if self.gesture() == Gesture::Margin => {
                self.tap_margin(self.editor.margin_cursor);
            }
            RuleAction::Press => self.tap(cursor, 0, 0),
            RuleAction::Figure(figure) => self.type_figure(figure),
            RuleAction::Digit(digit) => self.type_digit(digit),
            RuleAction::Backspace => self.backspace(),
            RuleAction::Remove => self.remove_chosen(),
            RuleAction::Next => self.next(),
            RuleAction::Take(_)
            | RuleAction::Switch(_)
            | RuleAction::RemoveAll(_)
            | RuleAction::ToggleOverlap
            | RuleAction::ForgetUnread => {}
        }
    }

    pub fn gesture(&self) -> Gesture {
        Gesture::of(self.kind)
    }

    pub fn say(&mut self, sentence: Sentence) {
        self.editor.said = Some(sentence);
    }

    /// The constraint that is being worked on, whether or not it is among the rules yet.
    pub fn chosen(&self) -> Option<&Constraint> {
        let Work { chosen, draft, .. } = &self.editor.work;
        chosen.and_then(|index| self.constraints.get(index)).or(draft.as_ref())
    }

    pub fn chosen_cells(&self) -> CellSet {
        let cells = self.chosen().map(|constraint| constraint.cells(self.shape));
        cells.unwrap_or_default() | self.editor.work.begun
    }

    /// The latest constraint of the tool's kind that passes the test.
    pub fn find(&self, test: impl Fn(&Constraint) -> bool) -> Option<usize> {
        self.constraints
            .iter()
            .rposition(|own| RuleKind::of(own, self.shape) == self.kind && test(own))
    }

    pub fn rule_at(&self, cell: Cell) -> Option<usize> {
        self.find(|constraint| constraint.cells(self.shape).contains(cell))
    }

    pub fn choose(&mut self, index: usize) {
        self.editor.work = Work { chosen: Some(index), ..Work::default() };
        self.say_chosen();
    }

    pub fn say_chosen(&mut self) {
        let alphabet = self.paper.alphabet();
        self.editor.said = self.chosen().map(|chosen| words::chosen(chosen, self.shape, alphabet));
    }

    /// Adds the constraint and chooses it.
    pub fn add(&mut self, constraint: Constraint) {
        let twin = self.constraints.iter().position(|own| *own == constraint);
        if twin.is_none() {
            self.constraints.push(constraint);
        }
        self.choose(twin.unwrap_or(self.constraints.len() - 1));
    }

    /// Puts the constraint in the place of the chosen one, or of the draft.
    pub fn rewrite(&mut self, constraint: Constraint) {
        let work = &mut self.editor.work;
        if let Some(chosen) = work.chosen.and_then(|index| self.constraints.get_mut(index)) {
            *chosen = constraint;
        } else {
            work.draft = None;
            work.chosen = Some(self.constraints.len());
            self.constraints.push(constraint);
        }
        self.say_chosen();
    }

    pub fn begin(&mut self, cells: CellSet, advice: Sentence) {
        self.editor.work = Work { begun: cells, ..Work::default() };
        self.say(advice);
    }

    pub fn remove(&mut self, index: usize) {
        let removed = self.constraints.remove(index);
        self.editor.work = Work::default();
        self.say(words::removed(&removed, self.shape, self.paper.alphabet()));
    }

    /// With nothing chosen, a key applies to what is under the cursor.
    pub fn choose_at_cursor(&mut self) {
        if self.editor.work == Work::default()
            && let Some(index) = self.editor.cursor().and_then(|cell| self.rule_at(cell))
        {
            self.choose(index);
        }
    }

    fn tap(&mut self, cell: Cell, down: isize, right: isize) {
        self.editor.cursor = cell;
        self.editor.work.figures.clear();
        match self.gesture() {
            Gesture::Area => self.tap_area(cell),
            Gesture::Region => self.tap_region(cell),
            Gesture::Line => self.tap_line(cell),
            Gesture::Edge => self.tap_edge(cell, down, right),
            Gesture::Cell => self.toggle_cell_mark(cell),
            Gesture::Corner => self.tap_corner(cell, down, right),
            Gesture::Copy => self.tap_clone(cell),
            Gesture::Margin | Gesture::Choice => match self.rule_at(cell) {
                Some(index) => self.choose(index),
                None => self.editor.put_down(),
            },
        }
    }

    /// A quick pointer skips cells, so those on the way are filled in. Going back along a line shortens it.
    fn drag(&mut self, from: Cell, to: Cell) {
        let is_line = self.gesture() == Gesture::Line;
        let drag = &mut self.editor.drag;
        if drag.last() != Some(&from) {
            *drag = vec![from];
        }
        let mut cell = from;
        while cell != to {
            let toward = |from: usize, to: usize| (to as isize - from as isize).signum();
            let (down, right) = (toward(cell.row(), to.row()), toward(cell.column(), to.column()));
            cell = self.shape.moved(cell, down, right);
            match drag[..] {
                [.., before, _] if is_line && before == cell => drag.truncate(drag.len() - 1),
                _ => drag.push(cell),
            }
        }
    }

    pub fn end_drag(&mut self) {
        let stroke = mem::take(&mut self.editor.drag);
        let [first, .., last] = stroke[..] else { return };
        self.editor.cursor = last;
        self.editor.work.figures.clear();
        let cells = stroke.iter().copied().collect();
        match self.gesture() {
            Gesture::Area => self.stroke_area(first, cells),
            Gesture::Region => self.paint(&stroke),
            Gesture::Line => self.stroke_line(&stroke),
            Gesture::Edge => {
                for step in stroke.windows(2) {
                    self.toggle_edge_mark([step[0], step[1]]);
                }
            }
            Gesture::Cell => self.mark_cells(cells),
            Gesture::Copy => self.stroke_clone(first, cells),
            Gesture::Corner | Gesture::Margin | Gesture::Choice => {}
        }
    }

    /// Whatever Space can still add to stays chosen.
    fn move_to(&mut self, cell: Cell) {
        self.editor.cursor = cell;
        self.editor.work.figures.clear();
        let stays = match self.gesture() {
            Gesture::Area => self.may_grow_into(cell),
            Gesture::Region | Gesture::Line => true,
            _ => !self.editor.work.begun.is_empty(),
        };
        if !stays {
            self.editor.work = Work::default();
        }
    }

    fn backspace(&mut self) {
        self.choose_at_cursor();
        if !self.erase_number() && !self.shorten_line() {
            self.remove_chosen();
        }
    }

    fn remove_chosen(&mut self) {
        if self.gesture() == Gesture::Region {
            self.remove_region();
            return;
        }
        self.choose_at_cursor();
        match self.editor.work.chosen.filter(|&index| index < self.constraints.len()) {
            Some(index) => self.remove(index),
            None => self.editor.put_down(),
        }
    }

    fn next(&mut self) {
        self.write_figures();
        self.editor.put_down();
        if let Some(cell) = self.uncovered().first() {
            self.editor.cursor = cell;
        }
    }

    pub fn uncovered(&self) -> CellSet {
        super::progress::uncovered_by(self.kind, &self.regions, &self.constraints, self.shape)
    }
}
