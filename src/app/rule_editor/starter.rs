//! Whole kinds of rule at a time: the boards that New offers, and the switches of the Rules dialog.

use crate::app::Paper;
use crate::board::{Grid, Shape};
use crate::rules::{Constraint, Puzzle, Regions, RuleKind};
use crate::words::page::{Caption, rules as words};

/// A kind of empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Starter {
    #[default]
    Classic,
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
    OtherRules,
}

impl Starter {
    /// For starting again with the same tool.
    pub fn for_tool(tool: Option<RuleKind>) -> Self {
        match tool {
            Some(RuleKind::Cage) => Self::Killer,
            Some(RuleKind::Jigsaw) => Self::Jigsaw,
            _ => Self::Classic,
        }
    }

    pub fn caption(self) -> Caption {
        match self {
            Self::Classic => words::CLASSIC,
            Self::Killer => words::KILLER,
            Self::Jigsaw => words::JIGSAW,
            Self::Diagonal => words::DIAGONAL,
            Self::Windoku => words::WINDOKU,
            Self::OtherRules => words::OTHER_RULES,
        }
    }

    pub fn paper(self, shape: Shape) -> Paper {
        let empty = Puzzle::from(Grid::empty(shape));
        let kinds: &[RuleKind] = match self {
            Self::Diagonal => &[RuleKind::FallingDiagonal, RuleKind::RisingDiagonal],
            Self::Windoku => &[RuleKind::Windoku],
            _ => &[],
        };
        let constraints = kinds.iter().filter_map(|kind| kind.whole_board()).collect();
        let puzzle =
            ready_for(self.tool(), &empty).or_else(|| with_constraints(&empty, constraints));
        puzzle.unwrap_or(empty).into()
    }

    pub fn tool(self) -> Option<RuleKind> {
        match self {
            Self::Killer => Some(RuleKind::Cage),
            Self::Jigsaw => Some(RuleKind::Jigsaw),
            _ => None,
        }
    }
}

/// Boxes make way for a jigsaw's regions. No other tool changes anything by being taken.
pub(super) fn ready_for(tool: Option<RuleKind>, puzzle: &Puzzle) -> Option<Puzzle> {
    if tool != Some(RuleKind::Jigsaw) || *puzzle.rules().regions() != Regions::Boxes {
        return None;
    }
    with_regions(puzzle, Regions::Jigsaw(Vec::new()))
}

pub(super) fn switched(kind: RuleKind, puzzle: &Puzzle) -> Option<Puzzle> {
    let constraint = kind.whole_board()?;
    let constraints = puzzle.rules().constraints();
    if constraints.contains(&constraint) {
        return without(kind, puzzle);
    }
    with_constraints(puzzle, [constraints, &[constraint]].concat())
}

pub(super) fn without(kind: RuleKind, puzzle: &Puzzle) -> Option<Puzzle> {
    if kind == RuleKind::Jigsaw {
        return with_regions(puzzle, Regions::Boxes);
    }
    let mut constraints = puzzle.rules().constraints().to_vec();
    constraints.retain(|constraint| RuleKind::of(constraint, puzzle.shape()) != kind);
    with_constraints(puzzle, constraints)
}

fn with_regions(puzzle: &Puzzle, regions: Regions) -> Option<Puzzle> {
    Puzzle::new(*puzzle.clues(), puzzle.rules().with_regions(regions)).ok()
}

fn with_constraints(puzzle: &Puzzle, constraints: Vec<Constraint>) -> Option<Puzzle> {
    Puzzle::new(*puzzle.clues(), puzzle.rules().with_constraints(constraints)).ok()
}
