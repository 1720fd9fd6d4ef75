//! The rules that bind neighbours with no mark between them.

use super::geometry::{edges, neighbours};
use super::{Constraint, Relation, Rules};
use crate::board::{Cell, CellSet, Shape};

/// Edges whose two digits are in none of some relations.
pub struct Ban {
    pub edges: Vec<[Cell; 2]>,
    pub relations: Vec<Relation>,
}

impl Rules {
    /// What a rule such as "all dots are given" forbids. It is empty for a rule of another kind.
    pub fn ban(&self, constraint: &Constraint, shape: Shape) -> Ban {
        let is_xv = |relation| matches!(relation, Relation::X | Relation::V);
        let (edges, relations) = match constraint {
            Constraint::NonConsecutive => (edges(shape).collect(), vec![Relation::WHITE_DOT]),
            Constraint::AllWhiteDots => {
                (self.edges_without(Relation::is_dot, shape), vec![Relation::WHITE_DOT])
            }
            Constraint::AllBlackDots => {
                (self.edges_without(Relation::is_dot, shape), self.ratios())
            }
            Constraint::AllXv => (self.edges_without(is_xv, shape), vec![Relation::X, Relation::V]),
            _ => (Vec::new(), Vec::new()),
        };
        Ban { edges, relations }
    }

    /// The neighbours that a maximum exceeds, or that exceed a minimum. `mark` makes that constraint.
    pub fn unmarked_neighbours(
        &self,
        cell: Cell,
        mark: fn(Cell) -> Constraint,
        shape: Shape,
    ) -> CellSet {
        let is_unmarked = |&other: &Cell| !self.constraints().contains(&mark(other));
        neighbours(cell, shape).iter().filter(is_unmarked).collect()
    }

    /// Whether other rules would forbid more without this one, as "all dots are given" does without a dot.
    pub fn depend_on(&self, constraint: &Constraint) -> bool {
        let is_negative = |other: &Constraint| {
            matches!(other, Constraint::AllWhiteDots | Constraint::AllBlackDots | Constraint::AllXv)
        };
        match constraint {
            Constraint::Pair { .. } => self.constraints().iter().any(is_negative),
            Constraint::Maximum(_) | Constraint::Minimum(_) => true,
            _ => false,
        }
    }

    /// The marks on edges.
    pub fn pairs(&self) -> impl Iterator<Item = ([Cell; 2], Relation)> {
        self.constraints().iter().filter_map(|constraint| match *constraint {
            Constraint::Pair { cells, relation } => Some((cells, relation)),
            _ => None,
        })
    }

    fn edges_without(&self, is_mark: impl Fn(Relation) -> bool, shape: Shape) -> Vec<[Cell; 2]> {
        let marks = self.pairs().filter(|&(_, relation)| is_mark(relation));
        let marked: Vec<[Cell; 2]> = marks.map(|([a, b], _)| [a.min(b), a.max(b)]).collect();
        edges(shape).filter(|edge| !marked.contains(edge)).collect()
    }

    fn ratios(&self) -> Vec<Relation> {
        let relations = self.pairs().map(|(_, relation)| relation);
        let mut ratios: Vec<_> =
            relations.filter(|relation| matches!(relation, Relation::Ratio(_))).collect();
        ratios.sort();
        ratios.dedup();
        if ratios.is_empty() { vec![Relation::BLACK_DOT] } else { ratios }
    }
}
