//! The rules of variants: what each means, how a screen reader hears it, and the dialogs that offer them.

use super::Caption;
use crate::board::{Cell, Digit, Shape};
use crate::format::Alphabet;
use crate::rules::{Constraint, Puzzle, Relation, RuleKind};
use crate::words::rules::rule_name;
use crate::words::sentence::listed;
use crate::words::{cells, counted};

pub const KIND: &str = "Kind of puzzle";
pub const CLASSIC: Caption =
    Caption { title: "Classic", text: "Rows, columns and boxes. Choose a size:" };
pub const KILLER: Caption = Caption { title: "Killer", text: "Cages with sums. Choose a size:" };
pub const JIGSAW: Caption =
    Caption { title: "Jigsaw", text: "Regions in place of boxes. Choose a size:" };
pub const DIAGONAL: Caption =
    Caption { title: "Diagonal", text: "No repeats on both diagonals. Choose a size:" };
pub const WINDOKU: Caption =
    Caption { title: "Windoku", text: "No repeats in the windows. Choose a size:" };
pub const OTHER_RULES: Caption =
    Caption { title: "Other rules", text: "Lines, dots and many more. Choose a size:" };
pub const ADD_TO_THIS_BOARD: &str = "Or add rules to the board that you have";
pub const VARIANT_EXAMPLES: &str = "Variants";

pub const RULES: &str = "Rules";
pub const DONE: &str = "Done";
pub const IN_THIS_PUZZLE: &str = "In this puzzle";
pub const TO_DRAW: &str = "Draw on the board";
pub const FOR_THE_WHOLE_BOARD: &str = "For the whole board";
pub const MAY_OVERLAP: &str = "Cages may overlap";
pub const RULE_TEXT: &str = "The setter's rules";
pub const FORGET_UNREAD: &str = "Ignore what was not read";
pub const ABOUT_UNREAD: &str =
    "The puzzle came with text, drawings or an answer that Clew does not apply as rules.";
pub const REMOVE_ALL: &str = "Remove all";

pub fn remove_all(kind: RuleKind) -> String {
    format!("{REMOVE_ALL}: {kind}")
}

/// One sentence.
pub fn meaning(kind: RuleKind, shape: Shape) -> String {
    let side = shape.side();
    let text = match kind {
        RuleKind::Cage => {
            "The digits in a cage are all different, and add up to the sum in its corner."
        }
        RuleKind::Jigsaw => {
            "Regions with a thick border replace the boxes, and each holds every digit."
        }
        RuleKind::Thermometer => "Digits rise from the bulb to the tip, by steps of any size.",
        RuleKind::Arrow => "The digits along an arrow add up to the number in its circle.",
        RuleKind::WhiteDot => "The digits on its two sides differ by 1, or by the number on it.",
        RuleKind::BlackDot => "One digit is twice the other, or as many times as the number on it.",
        RuleKind::X => "The digits on the two sides of an X add up to 10.",
        RuleKind::V => "The digits on the two sides of a V add up to 5.",
        RuleKind::Whisper => {
            let gap = side.div_ceil(2);
            return format!(
                "Neighbours on the line differ by at least {gap}, or by the number beside it."
            );
        }
        RuleKind::Renban => "The line holds a run of consecutive digits, in any order.",
        RuleKind::RegionSumLine => {
            "Each stretch of the line between thick borders has the same total."
        }
        RuleKind::Palindrome => "The line reads the same from either end.",
        RuleKind::Between => "Digits on the line lie strictly between those in its two circles.",
        RuleKind::Odd => "A grey circle holds an odd digit.",
        RuleKind::Even => "A grey square holds an even digit.",
        RuleKind::Greater => "The sign opens towards the larger digit.",
        RuleKind::Maximum => "A maximum is larger than each neighbour that it points at.",
        RuleKind::Minimum => "A minimum is smaller than each neighbour that points into it.",
        RuleKind::Quadruple => "Each digit in the circle is in one of the four cells round it.",
        RuleKind::LittleKiller => {
            "The diagonal that the arrow points along adds up to the clue, and may repeat digits."
        }
        RuleKind::Sandwich => {
            return format!(
                "The digits between the 1 and the {side} in that row or column add up to the clue."
            );
        }
        RuleKind::ExtraRegion => "No digit is twice in a shaded region.",
        RuleKind::Clone => {
            "Areas with the same capital letter hold the same digits in the same places."
        }
        RuleKind::Limit => "The cell holds one of the small digits along its foot.",
        RuleKind::Sum => {
            "The cells in a dotted outline, each times any factor, add up to the number after Σ."
        }
        RuleKind::SameDigits => {
            "Areas with the same small letter hold the same digits, in any order."
        }
        RuleKind::FallingDiagonal => "No digit is twice on the diagonal from the top left.",
        RuleKind::RisingDiagonal => "No digit is twice on the diagonal from the bottom left.",
        RuleKind::Windoku => "Each shaded window holds every digit.",
        RuleKind::DisjointGroups => "No digit is at the same place in two boxes.",
        RuleKind::AntiKnight => "Cells a chess knight's move apart hold different digits.",
        RuleKind::AntiKing => "Cells that touch at a corner hold different digits.",
        RuleKind::NonConsecutive => "Cells that share an edge never differ by 1.",
        RuleKind::AllWhiteDots => "Neighbours with no dot between them do not differ by 1.",
        RuleKind::AllBlackDots => {
            "Of neighbours with no dot between them, neither is twice the other."
        }
        RuleKind::AllXv => "Neighbours with no X or V between them add up to neither 10 nor 5.",
    };
    text.into()
}

pub fn titles(kinds: &[RuleKind]) -> String {
    Vec::from_iter(kinds.iter().map(RuleKind::to_string)).join(" · ")
}

pub fn meanings(kinds: &[RuleKind], shape: Shape) -> String {
    Vec::from_iter(kinds.iter().map(|&kind| meaning(kind, shape))).join(" ")
}

pub fn see_rules(kinds: &[RuleKind]) -> String {
    format!("This puzzle has {} kinds of rule. {RULES} explains each.", kinds.len())
}

/// The rules that the board cannot show.
pub fn undrawn(puzzle: &Puzzle) -> Option<String> {
    let mut kinds = puzzle.rules().kinds(puzzle.shape());
    kinds.retain(|kind| !kind.is_drawn());
    (!kinds.is_empty()).then(|| format!("Rules not drawn: {}", titles(&kinds)))
}

/// `Killer cage · Arrow`. `None` for a classic.
pub fn summary(puzzle: &Puzzle) -> Option<String> {
    const MOST_NAMED: usize = 3;
    let kinds = puzzle.rules().kinds(puzzle.shape());
    match kinds.len() {
        0 => None,
        1..=MOST_NAMED => Some(titles(&kinds)),
        count => Some(counted(count as u64, "kind of rule", "kinds of rule")),
    }
}

// What a screen reader says of a cell.

pub const IN_NO_CAGE: &str = "in no cage";
pub const IN_NO_REGION: &str = "in no region";
pub const CHOSEN: &str = "chosen";
pub const BREAKS_A_RULE: &str = "breaks a rule";
pub const IN_BROKEN_RULE: &str = "in the rule that would break";
pub const IN_WINDOW: &str = "in a window";

pub fn in_region(index: usize) -> String {
    format!("region {}", index + 1)
}

/// The part that a cell has in a constraint.
pub fn part_of(cell: Cell, constraint: &Constraint, shape: Shape, alphabet: Alphabet) -> String {
    let name = name_with_number(constraint, shape, alphabet);
    let first = constraint.cells(shape).first().unwrap_or(cell);
    let along = |line: &[Cell], start: Cell| {
        let place = line.iter().position(|&own| own == cell).unwrap_or(0) + 1;
        format!("{name} from {start}, cell {place} of {}", line.len())
    };
    match constraint {
        Constraint::Arrow { circle, .. } if circle.contains(&cell) => "circle of an arrow".into(),
        Constraint::Arrow { circle, shaft } => {
            along(shaft, circle.first().copied().unwrap_or(cell))
        }
        Constraint::Thermometer(line)
        | Constraint::Whisper { line, .. }
        | Constraint::Renban(line)
        | Constraint::RegionSumLine(line)
        | Constraint::Palindrome(line)
        | Constraint::Between(line) => along(line, line.first().copied().unwrap_or(cell)),
        &Constraint::Pair { cells: [a, b], relation } => match (relation, cell == a) {
            (Relation::Greater, true) => format!("greater than {b}"),
            (Relation::Greater, false) => format!("less than {a}"),
            _ => format!("{name} with {}", if cell == a { b } else { a }),
        },
        Constraint::Clone(pairs) => {
            let twins = pairs.iter().filter(|pair| pair.contains(&cell)).flatten();
            format!("clone of {}", listed(twins.filter(|&&twin| twin != cell)))
        }
        Constraint::LittleKiller { first, .. } => format!("{name} from {first}"),
        Constraint::Sandwich { house, .. } => format!("{name} in {house}"),
        Constraint::Maximum(_)
        | Constraint::Minimum(_)
        | Constraint::Candidates { .. }
        | Constraint::Diagonal(_) => name,
        _ => format!("{name} at {first}"),
    }
}

/// `cage of 15`.
pub(super) fn name_with_number(
    constraint: &Constraint,
    shape: Shape,
    alphabet: Alphabet,
) -> String {
    let name = rule_name(constraint);
    let symbols = |digits: &mut dyn Iterator<Item = Digit>| {
        Vec::from_iter(digits.map(|digit| alphabet.symbol(digit))).join(" ")
    };
    match (constraint, RuleKind::of(constraint, shape)) {
        (_, RuleKind::Odd) => "odd".into(),
        (_, RuleKind::Even) => "even".into(),
        (Constraint::Candidates { digits, .. }, _) => {
            format!("one of {}", symbols(&mut digits.iter()))
        }
        (Constraint::Quadruple { digits, .. }, _) => {
            format!("{name} {}", symbols(&mut digits.iter().copied()))
        }
        (Constraint::Sum { total, .. }, _) => format!("{name} of {total}"),
        (Constraint::Whisper { gap, .. }, _) => format!("{name} of {gap}"),
        (
            Constraint::Pair {
                relation: Relation::Difference(number @ 2..) | Relation::Ratio(number @ 3..),
                ..
            },
            _,
        ) => format!("{name} of {number}"),
        _ => constraint.sum().map_or(name.into(), |sum| format!("{name} of {sum}")),
    }
}

/// Where a constraint is, to follow its name.
pub(super) fn place(constraint: &Constraint, shape: Shape) -> String {
    const MOST_NAMED: usize = 3;
    let all = constraint.cells(shape);
    let first = all.first().unwrap_or(Cell::FIRST);
    let ends = |start: &[Cell], end: &[Cell]| {
        format!("from {} to {}", start.first().unwrap_or(&first), end.last().unwrap_or(&first))
    };
    match constraint {
        Constraint::Arrow { circle, shaft } => ends(circle, shaft),
        Constraint::Thermometer(line)
        | Constraint::Whisper { line, .. }
        | Constraint::Renban(line)
        | Constraint::RegionSumLine(line)
        | Constraint::Palindrome(line)
        | Constraint::Between(line) => ends(line, line),
        Constraint::LittleKiller { first, slant, .. } => {
            let line = Vec::from_iter(slant.cells_from(*first, shape));
            ends(&line, &line)
        }
        Constraint::Sandwich { house, .. } => format!("in {house}"),
        Constraint::Pair { cells: [greater, lesser], relation: Relation::Greater } => {
            format!("with {greater} greater than {lesser}")
        }
        _ if all.len() <= MOST_NAMED => format!("at {}", cells(&all)),
        _ => format!("on {} cells from {first}", all.len()),
    }
}
