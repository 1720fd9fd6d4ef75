//! What shows each rule: a puzzle for the Examples menu, and a sample for a small picture.

mod puzzles;

use crate::board::{Grid, Shape};
use crate::format::read_text_form;
use crate::rules::{Puzzle, RuleKind};
pub use puzzles::VARIANT_EXAMPLES;

pub struct VariantExample {
    /// The rules that it is an example of.
    pub kinds: &'static [RuleKind],
    text: &'static str,
}

impl VariantExample {
    pub fn puzzle(&self) -> Puzzle {
        read_text_form(self.text).unwrap_or(Grid::empty(Shape::Nine).into())
    }
}

/// A 4×4 with one rule of this kind in its top left corner. `None` for a kind that has no drawing.
pub fn sample_of(kind: RuleKind) -> Option<Puzzle> {
    let rule = match kind {
        RuleKind::Cage => "Cage~7~R1C1~R1C2~R2C1",
        RuleKind::Jigsaw => "NoBoxes.Jigsaw~1112132233243444",
        RuleKind::Thermometer => "Thermo~R2C1~R1C1~R1C2",
        RuleKind::Arrow => "Arrow~R2C1~R1C1~R1C2",
        RuleKind::WhiteDot => "WhiteDot~R1C1~R1C2",
        RuleKind::BlackDot => "BlackDot~R1C1~R1C2",
        RuleKind::X => "X~R1C1~R1C2",
        RuleKind::V => "V~R1C1~R1C2",
        RuleKind::Whisper => "Whisper~2~R2C1~R1C1~R1C2~R2C2",
        RuleKind::Renban => "Renban~R2C1~R1C1~R1C2~R2C2",
        RuleKind::RegionSumLine => "RegionSumLine~R2C1~R1C1~R1C2~R2C2",
        RuleKind::Palindrome => "Palindrome~R2C1~R1C1~R1C2~R2C2",
        RuleKind::Between => "Between~R2C1~R1C1~R1C2",
        RuleKind::Odd => "~R1C1_1_3~R2C2_1_3",
        RuleKind::Even => "~R1C1_2_4~R2C2_2_4",
        RuleKind::Greater => "GreaterThan~R1C1~R1C2",
        RuleKind::Maximum => "GreaterThan~R2C2~R1C2~R2C1~R2C3~R3C2",
        RuleKind::Minimum => "GreaterThan~R1C2~R2C1~R2C3~R3C2~R2C2",
        RuleKind::Quadruple => "Quad~R1C1~1~2~4",
        RuleKind::LittleKiller => "LittleKiller~9~R1C1",
        RuleKind::Sandwich => "Sandwich~5~R1.Sandwich~0~C1",
        RuleKind::ExtraRegion => "AllDifferent~R1C1~R1C2~R2C1",
        RuleKind::Clone => "SameValues~2~R1C1~R2C2",
        RuleKind::Limit => "~R1C1_1_2~R2C2_1_4",
        RuleKind::Sum => "Sum~7~R1C1~R1C2~R2C1",
        RuleKind::SameDigits => "SameValues~2~R1C1~R2C1~R1C2~R2C2",
        RuleKind::FallingDiagonal | RuleKind::RisingDiagonal => "Diagonal~1.Diagonal~-1",
        RuleKind::Windoku => "Windoku",
        _ => return None,
    };
    read_text_form(&format!(".Shape~4x4.{rule}")).ok()
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::app::rule_editor::Gesture;
    use crate::rules::{Regions, Rules};
    use crate::solver::Verdict;

    #[test]
    fn each_example_has_one_solution_and_needs_its_rule_for_that() {
        for example in VARIANT_EXAMPLES {
            let (puzzle, kinds) = (example.puzzle(), example.kinds);
            let own = puzzle.rules().kinds(puzzle.shape());
            assert!(kinds.iter().all(|kind| own.contains(kind)), "{kinds:?}");
            assert_eq!(puzzle.solve().verdict(), Verdict::Unique, "{kinds:?}");

            let mut others = puzzle.rules().constraints().to_vec();
            others.retain(|other| !kinds.contains(&RuleKind::of(other, puzzle.shape())));
            let without = Puzzle::new(*puzzle.clues(), Rules::new(Regions::Boxes, others)).unwrap();
            assert_ne!(without.solve().verdict(), Verdict::Unique, "{kinds:?}");
        }
    }

    #[test]
    fn each_rule_that_can_be_entered_has_an_example_and_each_drawn_one_a_sample() {
        for &kind in RuleKind::VARIANTS {
            let is_entered = Gesture::of(kind) != Gesture::Choice || kind.whole_board().is_some();
            let has_example = VARIANT_EXAMPLES.iter().any(|example| example.kinds.contains(&kind));
            let has_sample =
                sample_of(kind).is_some_and(|own| own.rules().kinds(Shape::Four).contains(&kind));
            assert_eq!((has_example, has_sample), (is_entered, kind.is_drawn()), "{kind:?}");
        }
    }
}
