//! How far a killer or a jigsaw has been entered. Until it is whole, that takes the verdict's place.

use super::RuleEditor;
use crate::app::{Analysis, Paper};
use crate::board::{CellSet, Shape};
use crate::rules::{Constraint, Puzzle, Regions, RuleKind, house_total};
use crate::solver::Verdict;
use crate::words::page::{Sentence, rule_editor as words};

/// A tally of the cages.
pub(super) struct Cages {
    uncovered: CellSet,
    overlap: bool,
    pub without_sum: usize,
    pub total: u32,
    /// What the digits of a full board add up to.
    pub goal: u32,
}

impl Cages {
    pub fn of(constraints: &[Constraint], shape: Shape) -> Self {
        let mut cages = Self {
            uncovered: shape.cells().collect(),
            overlap: false,
            without_sum: 0,
            total: 0,
            goal: u32::from(house_total(shape)) * shape.side() as u32,
        };
        for constraint in constraints {
            if let Constraint::Cage { cells, sum } = *constraint {
                cages.overlap |= !(cells - cages.uncovered).is_empty();
                cages.uncovered = cages.uncovered - cells;
                cages.without_sum += usize::from(sum.is_none());
                cages.total += u32::from(sum.unwrap_or(0));
            }
        }
        cages
    }

    pub fn cover_once(&self) -> bool {
        self.uncovered.is_empty() && !self.overlap
    }

    fn are_whole(&self) -> bool {
        self.uncovered.is_empty() && self.without_sum == 0
    }
}

pub(super) fn uncovered_by(
    tool: RuleKind,
    regions: &Regions,
    constraints: &[Constraint],
    shape: Shape,
) -> CellSet {
    match tool {
        RuleKind::Cage => Cages::of(constraints, shape).uncovered,
        RuleKind::Jigsaw => {
            regions.areas(shape).into_iter().fold(shape.cells().collect(), |rest, area| rest - area)
        }
        _ => CellSet::EMPTY,
    }
}

pub(super) fn uncovered(tool: Option<RuleKind>, puzzle: &Puzzle) -> CellSet {
    let rules = puzzle.rules();
    let by = |tool| uncovered_by(tool, rules.regions(), rules.constraints(), puzzle.shape());
    tool.map(by).unwrap_or_default()
}

/// Clues are entered last, and a puzzle with a rule text was not entered by hand.
pub(super) fn tool_to_go_on_with(puzzle: &Puzzle) -> Option<RuleKind> {
    if !puzzle.clues().is_blank() || puzzle.rules().unread().is_some() {
        return None;
    }
    let tool = match puzzle.rules().kinds(puzzle.shape())[..] {
        [only @ (RuleKind::Cage | RuleKind::Jigsaw)] => only,
        _ => return None,
    };
    is_unfinished(tool, puzzle).then_some(tool)
}

fn is_unfinished(tool: RuleKind, puzzle: &Puzzle) -> bool {
    match tool {
        RuleKind::Cage => !Cages::of(puzzle.rules().constraints(), puzzle.shape()).are_whole(),
        _ => !uncovered(Some(tool), puzzle).is_empty(),
    }
}

impl RuleEditor {
    pub fn is_half_way(&self, paper: &Paper) -> bool {
        self.tool.is_some_and(|tool| paper.is_blank() || is_unfinished(tool, paper.puzzle()))
    }

    /// What to say in place of the verdict.
    pub fn progress(&self, paper: &Paper, analysis: &Analysis) -> Option<Sentence> {
        let tool = self.tool.filter(|_| self.is_half_way(paper))?;
        let shape = paper.clues().shape();
        let at_cursor = analysis.broken.iter().find(|(cells, _)| cells.contains(self.cursor));
        if let Some((_, why)) = at_cursor.or(analysis.broken.first()) {
            return Some(words::impossible(why));
        }
        let to_cover = uncovered(self.tool, paper.puzzle()).len();
        Some(match tool {
            RuleKind::Cage => {
                let cages = Cages::of(paper.rules().constraints(), shape);
                let goal = (!cages.overlap).then_some(cages.goal);
                let so_far = words::cages_so_far(to_cover, cages.without_sum, cages.total, goal);
                // Cages need not cover the board.
                let is_enough =
                    analysis.verdict() == Some(Verdict::Unique) && analysis.warning().is_none();
                if is_enough { words::with_one_solution(so_far) } else { so_far }
            }
            RuleKind::Jigsaw => {
                let areas = paper.rules().regions().areas(shape);
                let whole = areas.iter().filter(|area| area.len() == shape.side()).count();
                words::regions_so_far(to_cover, whole, shape.side())
            }
            _ => words::nothing_yet(tool, shape),
        })
    }

    /// If cages cover the board once and miss its total: what they come to, and what they should.
    pub fn wrong_total(puzzle: &Puzzle) -> Option<(u32, u32)> {
        let cages = Cages::of(puzzle.rules().constraints(), puzzle.shape());
        let is_wrong = cages.cover_once() && cages.are_whole() && cages.total != cages.goal;
        is_wrong.then_some((cages.total, cages.goal))
    }
}
