//! Typing a rule's number: a sum, a whisper's gap, a dot's number or the length of an arrow's circle.

use super::edit::Edit;
use super::{Gesture, lines};
use crate::rules::{CageFault, Constraint, Relation, RuleKind, cage_fault};
use crate::words::page::rule_editor as words;

impl Edit<'_> {
    pub(super) fn type_figure(&mut self, figure: u8) {
        if !Gesture::takes_figures(self.kind) {
            return;
        }
        self.choose_at_cursor();
        if self.chosen().is_none() {
            match self.gesture() {
                Gesture::Area if figure > 0 => self.tap_area(self.editor.cursor),
                Gesture::Margin => self.tap_margin(self.editor.margin_cursor),
                _ => {}
            }
        }
        let Some(longest) = self.chosen().map(|chosen| self.most_figures(chosen)) else { return };
        let figures = &mut self.editor.work.figures;
        if figures.len() >= longest || figures == "0" {
            figures.clear();
        }
        if figure == 0 && figures.is_empty() && self.kind != RuleKind::Sandwich {
            return;
        }
        figures.push(char::from(b'0' + figure));
        let can_go_on = figures.len() < longest;
        let number = self.number().unwrap_or(0);
        if can_go_on && self.is_only_the_start(number) {
            self.say(words::number_begun(number));
            return;
        }
        self.write_figures();
        if !can_go_on || !self.may_be_as_high_as(number * 10) {
            self.fill_in_last_sum();
        }
    }

    fn number(&self) -> Option<u16> {
        self.editor.work.figures.parse().ok()
    }

    fn most_figures(&self, constraint: &Constraint) -> usize {
        let is_large = self.shape.side() > 9;
        match constraint {
            Constraint::Arrow { .. } => 1,
            Constraint::Whisper { .. } | Constraint::Pair { .. } => 1 + usize::from(is_large),
            _ => 2 + usize::from(is_large && self.may_be_as_high_as(100)),
        }
    }

    fn may_be_as_high_as(&self, sum: u16) -> bool {
        let cells = self.chosen_cells().len();
        match self.kind {
            RuleKind::Cage => !matches!(
                cage_fault(cells, Some(sum), self.shape),
                Some(CageFault::SumTooHigh { .. })
            ),
            _ => usize::from(sum) <= cells * self.shape.side(),
        }
    }

    /// The 1 of 15 is too low by itself, and must not be called impossible.
    fn is_only_the_start(&self, number: u16) -> bool {
        let cells = self.chosen_cells().len();
        let is_too_low = match self.kind {
            RuleKind::Cage => {
                matches!(
                    cage_fault(cells, Some(number), self.shape),
                    Some(CageFault::SumTooLow { .. })
                )
            }
            RuleKind::LittleKiller => usize::from(number) < cells,
            RuleKind::Sandwich | RuleKind::BlackDot => number == 1,
            _ => false,
        };
        is_too_low && self.may_be_as_high_as(number * 10)
    }

    /// Gives the chosen rule the number that has been typed, if any.
    pub(super) fn write_figures(&mut self) {
        let Some((number, chosen)) = self.number().zip(self.chosen()) else { return };
        let step = u8::try_from(number).ok().filter(|&step| usize::from(step) <= self.shape.side());
        let written = match chosen {
            Constraint::Arrow { circle, shaft } => lines::with_circle(circle, shaft, number.into()),
            Constraint::Whisper { line, .. } => {
                step.map(|gap| Constraint::Whisper { line: line.clone(), gap })
            }
            &Constraint::Pair { cells, relation } => match relation {
                Relation::Ratio(_) => step.filter(|&ratio| ratio > 1).map(Relation::Ratio),
                _ => step.map(Relation::Difference),
            }
            .map(|relation| Constraint::Pair { cells, relation }),
            _ => Some(chosen.with_sum(number)),
        };
        match written {
            Some(constraint) => self.rewrite(constraint),
            None => {
                self.editor.work.figures.clear();
                self.say(words::number_does_not_fit(self.kind, number));
            }
        }
    }

    /// Takes off a cage's sum, or a quadruple's last digit. Returns whether there was one to take.
    pub(super) fn erase_number(&mut self) -> bool {
        let was_typing = !std::mem::take(&mut self.editor.work.figures).is_empty();
        let erased = match self.chosen() {
            Some(&Constraint::Cage { cells, sum }) if sum.is_some() || was_typing => {
                Constraint::Cage { cells, sum: None }
            }
            Some(Constraint::Quadruple { corner, digits }) if digits.len() > 1 => {
                Constraint::Quadruple {
                    corner: *corner,
                    digits: digits[..digits.len() - 1].to_vec(),
                }
            }
            _ => return false,
        };
        self.rewrite(erased);
        true
    }
}
