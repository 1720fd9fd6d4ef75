//! Painting a jigsaw's regions.

use super::edit::Edit;
use crate::board::{Cell, CellSet};
use crate::rules::Regions;
use crate::words::page::rule_editor as words;

impl Edit<'_> {
    fn region_at(&self, cell: Cell) -> Option<CellSet> {
        self.regions.areas(self.shape).into_iter().find(|area| area.contains(cell))
    }

    pub(super) fn tap_region(&mut self, cell: Cell) {
        let chosen = self.editor.work.begun;
        match self.region_at(cell) {
            None => self.paint(&[cell]),
            Some(region) if region == chosen => self.repaint(region, region - CellSet::only(cell)),
            Some(region) => self.begin(region, words::region(region.len(), self.shape)),
        }
    }

    /// A stroke from inside a region makes that larger, at the cost of others. One from an unpainted cell
    /// goes on with the chosen region, or starts the next, and takes only unpainted cells.
    pub(super) fn paint(&mut self, stroke: &[Cell]) {
        let side = self.shape.side();
        let unpainted = self.uncovered();
        let started_in = stroke.first().and_then(|&cell| self.region_at(cell));
        let chosen = Some(self.editor.work.begun).filter(|region| region.len() < side);
        let old = started_in.or(chosen).unwrap_or_default();
        if old.is_empty() && self.regions.areas(self.shape).len() == side {
            self.say(words::no_region_left(side));
            return;
        }
        let mut new = old;
        for &cell in stroke {
            if new.len() < side && (started_in.is_some() || unpainted.contains(cell)) {
                new.insert(cell);
            }
        }
        self.repaint(old, new);
        self.fill_in_last_region();
    }

    fn repaint(&mut self, old: CellSet, new: CellSet) {
        let others = self.regions.areas(self.shape).into_iter().map(|area| area - old - new);
        self.regions = Regions::of(self.shape, others.chain([new]));
        self.begin(new, words::region(new.len(), self.shape));
    }

    fn fill_in_last_region(&mut self) {
        let (areas, rest) = (self.regions.areas(self.shape), self.uncovered());
        if areas.len() + 1 == self.shape.side() && rest.len() == self.shape.side() {
            self.regions = Regions::of(self.shape, areas.into_iter().chain([rest]));
            self.begin(CellSet::EMPTY, words::last_region());
        }
    }

    pub(super) fn remove_region(&mut self) {
        let chosen = self.editor.work.begun.first().unwrap_or(self.editor.cursor);
        if let Some(region) = self.region_at(chosen) {
            self.repaint(region, CellSet::EMPTY);
        }
    }
}
