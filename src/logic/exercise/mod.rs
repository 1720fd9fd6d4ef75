//! "Find it yourself": a position whose simplest step is one technique, and the judge of a learner's answer.

mod flaws;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
use super::{Escape, Evidence, Hint, Position, Technique, UniqueVariant, chains, contradiction};
use crate::board::{Candidate, Cell, CellSet, DigitSet, House, Pencilled};

/// A learner's chain may be longer than the shortest one in its cells, by this many.
const MOST_SPARE_CELLS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub technique: Technique,
    pub puzzle: UniqueVariant,
    /// With every candidate that is left.
    pub board: Pencilled,
}

/// What an answer must name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Placement,
    /// A candidate that leads to a dead end.
    Removal,
    /// A pattern's cells, and then a candidate that it removes.
    PatternAndRemoval,
}

/// Why an answer is not right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miss {
    // Of the marked cells.
    CellCount {
        fewest: usize,
        most: usize,
    },
    NoCommonHouse,
    NoCommonDigit,
    TooManyDigits(DigitSet),
    /// Only these digits have no other place in the house.
    TooFewConfined(House, DigitSet),
    NotTwoCandidates(Cell),
    /// It is the pattern, but there is no candidate for it to remove.
    RemovesNothing,
    /// They belong to a pattern that has this many more.
    Incomplete(usize),
    /// These do not belong to the pattern that the others do.
    Strays(CellSet),
    NoPattern,

    // Of the candidate.
    NotACandidate(Candidate),
    RemovesTheAnswer(Candidate),
    PartOfThePattern(Candidate),
    RemovalNotProved(Candidate),
    WrongDigit(Candidate),
    PlacementNotProved(Candidate),
}

/// One use of the technique, with the cells that an answer must mark, and those that it may.
struct Instance {
    hint: Hint,
    needed: CellSet,
    allowed: CellSet,
}

impl Task {
    pub fn of(technique: Technique) -> Self {
        match technique {
            Technique::FullHouse
            | Technique::HiddenSingle
            | Technique::NakedSingle
            | Technique::InnieOrOutie
            | Technique::BugPlusOne => Self::Placement,
            Technique::Contradiction => Self::Removal,
            _ => Self::PatternAndRemoval,
        }
    }
}

impl Exercise {
    /// The first position on the puzzle's path that needs the technique, with the step from it.
    pub fn on_path_of(puzzle: UniqueVariant, technique: Technique) -> Option<(Self, Hint)> {
        let hint = puzzle.hints().find(|hint| hint.technique() == technique)?;
        Some((Self { technique, puzzle, board: hint.position.board().clone() }, hint))
    }

    /// A use of the technique that has the marked cells and, if one is given, places or removes the candidate.
    pub fn judge(&self, marked: CellSet, candidate: Option<Candidate>) -> Result<Hint, Miss> {
        let position = Position::under(self.puzzle.puzzle(), self.board.clone());
        if let Some(candidate) = candidate
            && !position.digits(candidate.cell).contains(candidate.digit)
        {
            return Err(Miss::NotACandidate(candidate));
        }
        let mut instances = self.instances(&position, marked, candidate);
        if Task::of(self.technique) == Task::PatternAndRemoval {
            if !instances.iter().any(|instance| instance.is_marked_by(marked)) {
                let flaw = flaws::find(self.technique, &position, marked);
                return Err(flaw.unwrap_or_else(|| nearest_miss(&instances, marked)));
            }
            instances.retain(|instance| instance.is_marked_by(marked));
        }
        let concludes = |hint: &&Hint| {
            candidate
                .is_none_or(|own| hint.placement() == Some(own) || hint.removals().contains(&own))
        };
        let right = instances.iter().map(|instance| &instance.hint).find(concludes);
        right.cloned().ok_or_else(|| {
            candidate.map_or(Miss::NoPattern, |candidate| self.why_not(candidate, &instances))
        })
    }

    fn why_not(&self, candidate: Candidate, instances: &[Instance]) -> Miss {
        let is_true = self.puzzle.solution().digit(candidate.cell) == Some(candidate.digit);
        let has_it = |own: &Instance| Drawing::of(&own.hint).pattern.contains(&candidate);
        match Task::of(self.technique) {
            Task::Placement if is_true => Miss::PlacementNotProved(candidate),
            Task::Placement => Miss::WrongDigit(candidate),
            _ if instances.iter().any(has_it) => Miss::PartOfThePattern(candidate),
            _ if is_true => Miss::RemovesTheAnswer(candidate),
            _ => Miss::RemovalNotProved(candidate),
        }
    }

    /// The finders offer only the shortest chains and dead ends, so the learner's own are sought as well.
    fn instances(
        &self,
        position: &Position,
        marked: CellSet,
        candidate: Option<Candidate>,
    ) -> Vec<Instance> {
        let mut instances = Vec::new();
        let mut keep = |deduction| {
            instances.push(Instance::new(Hint { deduction, position: position.clone() }, marked));
            ControlFlow::Continue(())
        };
        let technique = self.technique;
        if matches!(technique, Technique::XChain | Technique::XyChain | Technique::Aic) {
            let _ = chains::find_within(marked, technique, position, &mut keep);
        }
        let _ = match candidate.filter(|_| technique == Technique::Contradiction) {
            Some(supposed) => contradiction::find_for(supposed, position, &mut keep),
            None => technique.find(position, self.puzzle.solution(), &mut keep),
        };
        instances
    }
}

impl Instance {
    fn new(hint: Hint, marked: CellSet) -> Self {
        let cells = Drawing::of(&hint).cells & hint.position.open();
        let all_of = |houses: &[House]| {
            houses.iter().fold(CellSet::EMPTY, |all, &house| all | hint.cells_in(house))
        };
        let (needed, allowed) = match hint.evidence() {
            Evidence::Locked { bases, covers, .. } => (cells, all_of(bases) & all_of(covers)),
            Evidence::Rectangle { corners, escape: Escape::Subset { .. }, .. } => (*corners, cells),
            Evidence::Chain { chain }
                if hint.technique() >= Technique::XChain
                    && (marked - cells).len() <= MOST_SPARE_CELLS =>
            {
                let links = marked
                    & match hint.technique() {
                        Technique::XChain => hint.position.places(chain[0].digit),
                        Technique::XyChain => hint.position.cells_with(2),
                        _ => marked,
                    };
                let is_joined = |&cell: &Cell| !(hint.position.peers(cell) & links).is_empty();
                (cells, cells | links.iter().filter(is_joined).collect())
            }
            _ => (cells, cells),
        };
        Self { hint, needed, allowed }
    }

    fn is_marked_by(&self, marked: CellSet) -> bool {
        (self.needed - marked).is_empty() && (marked - self.allowed).is_empty()
    }
}

/// How the marked cells differ from the pattern that has most of them.
fn nearest_miss(instances: &[Instance], marked: CellSet) -> Miss {
    let distance = |own: &&Instance| ((marked - own.allowed).len(), (own.needed - marked).len());
    match instances.iter().min_by_key(distance) {
        Some(own) if (marked - own.allowed).is_empty() => {
            Miss::Incomplete((own.needed - marked).len())
        }
        Some(own) if 2 * (marked & own.needed).len() > marked.len() => {
            Miss::Strays(marked - own.allowed)
        }
        _ => Miss::NoPattern,
    }
}
