//! Entering the rules of a variant: how each tool is used, and what each action has done.

use super::rules::{meaning, name_with_number, place};
use super::{Sentence, Tone, as_sentence};
use crate::board::{Cell, CellSet, Shape};
use crate::format::Alphabet;
use crate::rules::{Constraint, Puzzle, RuleError, RuleKind};
use crate::words::counted;
use crate::words::rules::{rule_error, rule_name};

pub const TOOLS: &str = "What to enter";
pub const DIGITS: &str = "Digits";
pub const REMOVE: &str = "Remove";
pub const NEXT: &str = "Next";
pub const MARGIN: &str = "Margin";

/// What is between backticks is drawn as a key.
pub const TIPS: [&str; 2] = [
    "`Shift` and the arrows draw, and `Space` taps.",
    "`Enter` goes on to the next, `Delete` removes, and `Esc` goes back to digits.",
];

fn plain(lead: impl Into<String>, detail: impl Into<String>) -> Sentence {
    Sentence::new(Tone::Plain, lead, detail)
}

/// A phrase as the lead of a sentence, which gets its full stop later.
fn as_lead(phrase: String) -> String {
    let mut lead = as_sentence(phrase);
    lead.pop();
    lead
}

pub fn how_to_enter(kind: RuleKind) -> Sentence {
    let (lead, detail) = match kind {
        RuleKind::Cage => ("Drag across a cage, then type its sum", "Tap a cage to change it."),
        RuleKind::ExtraRegion => {
            ("Drag across the region", "Tap to add a cell, or to take one out.")
        }
        RuleKind::Jigsaw => ("Drag across each region in turn", "You can lift and go on."),
        RuleKind::Thermometer => ("Drag from the bulb to the tip", "Tap a line to change it."),
        RuleKind::Arrow => ("Drag from the circle to the tip", "Tap an arrow to change it."),
        RuleKind::Whisper
        | RuleKind::Renban
        | RuleKind::RegionSumLine
        | RuleKind::Palindrome
        | RuleKind::Between => ("Drag along the line", "Tap a line to change it."),
        RuleKind::WhiteDot | RuleKind::BlackDot | RuleKind::X | RuleKind::V => {
            ("Tap the edge between two cells", "Another tap takes the mark off.")
        }
        RuleKind::Greater => {
            ("Tap the edge between two cells", "Another tap turns the sign round.")
        }
        RuleKind::Odd | RuleKind::Even | RuleKind::Maximum | RuleKind::Minimum => {
            ("Tap a cell", "Another tap takes the mark off.")
        }
        RuleKind::Quadruple => ("Tap where four cells meet", "Then type its digits."),
        RuleKind::LittleKiller | RuleKind::Sandwich => ("Tap in the margin", "Then type the sum."),
        RuleKind::Clone => ("Drag across the area", "Then tap where its copy starts."),
        _ => ("Tap one to choose it", "It can be removed, but not drawn here."),
    };
    plain(lead, detail)
}

pub fn chosen(constraint: &Constraint, shape: Shape, alphabet: Alphabet) -> Sentence {
    let then = match constraint {
        Constraint::Cage { sum: None, .. } => "Type its sum, or tap cells in or out.",
        Constraint::Cage { .. } => "Drag across the next.",
        Constraint::ExtraRegion(_) => "Tap cells in or out, and then press Next.",
        Constraint::Arrow { .. } => "For a circle of more cells, type 2 or 3.",
        Constraint::Whisper { .. } => "For another difference, type it.",
        Constraint::Thermometer(_)
        | Constraint::Renban(_)
        | Constraint::RegionSumLine(_)
        | Constraint::Palindrome(_)
        | Constraint::Between(_) => "It goes on from its end until you press Next.",
        Constraint::Pair { relation, .. } if relation.is_dot() => "If it has a number, type that.",
        _ => "",
    };
    plain(whole_name(constraint, shape, alphabet), then)
}

fn whole_name(constraint: &Constraint, shape: Shape, alphabet: Alphabet) -> String {
    as_lead(format!(
        "{} {}",
        name_with_number(constraint, shape, alphabet),
        place(constraint, shape)
    ))
}

pub fn removed(constraint: &Constraint, shape: Shape, alphabet: Alphabet) -> Sentence {
    plain("Removed", whole_name(constraint, shape, alphabet) + ".")
}

/// For one that still lacks its number.
pub fn drafted(constraint: &Constraint, shape: Shape) -> Sentence {
    let then = match constraint {
        Constraint::Quadruple { .. } => "Type up to four digits.",
        Constraint::LittleKiller { .. } => "Type its sum, or tap again to turn it.",
        _ => "Type its sum.",
    };
    plain(format!("New {} {}", rule_name(constraint), place(constraint, shape)), then)
}

pub fn begun(kind: RuleKind, cell: Cell) -> Sentence {
    plain(format!("{kind} from {cell}"), "Tap the next cell.")
}

pub fn number_begun(number: u16) -> Sentence {
    plain(format!("{number} so far"), "Type the next figure.")
}

pub fn number_does_not_fit(kind: RuleKind, number: u16) -> Sentence {
    let detail = match kind {
        RuleKind::Arrow => {
            "A circle has 1, 2 or 3 cells in a straight line, and the arrow needs one more."
        }
        _ => "No two digits of this board are related in that way.",
    };
    Sentence::new(Tone::Caution, format!("Not {number}"), detail)
}

pub fn last_sum(sum: u16, cells: CellSet, goal: u32) -> Sentence {
    let first = cells.first().unwrap_or(Cell::FIRST);
    let detail = format!("That makes {goal}. If your puzzle has another sum there, type it.");
    plain(format!("Filled in {sum} at {first}"), detail)
}

pub fn clone_begun(area: CellSet) -> Sentence {
    let first = area.first().unwrap_or(Cell::FIRST);
    let lead = format!("{} to clone", counted(area.len() as u64, "cell", "cells"));
    plain(lead, format!("Tap where the copy of {first} goes."))
}

pub fn clone_does_not_fit() -> Sentence {
    Sentence::new(
        Tone::Caution,
        "No room there",
        "The copy must be on the board, and clear of the area.",
    )
}

pub fn region(cells: usize, shape: Shape) -> Sentence {
    match (cells, shape.side()) {
        (0, _) => plain("Removed", "The region's cells are unpainted again."),
        (cells, side) if cells == side => plain(
            format!("This region has all {side} cells"),
            "Tap one to take it out, or paint the next.",
        ),
        (cells, side) => {
            plain(format!("This region has {cells} of {side} cells"), "Paint the rest.")
        }
    }
}

pub fn no_region_left(side: usize) -> Sentence {
    let detail = "Drag from one that is short of cells.";
    Sentence::new(Tone::Caution, format!("There are {side} regions already"), detail)
}

pub fn last_region() -> Sentence {
    plain("Filled in the last region", format!("Choose {DIGITS} to enter the clues."))
}

pub fn no_sandwich_in_corner() -> Sentence {
    plain("A corner", "A sandwich goes beside a row or a column.")
}

/// Rows and columns count from 0, and the margin is at -1 and at the board's size.
pub fn margin_spot(row: isize, column: isize, shape: Shape) -> String {
    let inside = 0..shape.side() as isize;
    let (level, side) =
        (if row < 0 { "Above" } else { "Below" }, if column < 0 { "Left" } else { "Right" });
    if inside.contains(&column) {
        format!("{level} column {}", column + 1)
    } else if inside.contains(&row) {
        format!("{side} of row {}", row + 1)
    } else {
        format!("{level} the {} corner", side.to_ascii_lowercase())
    }
}

pub fn refused(error: &RuleError) -> Sentence {
    Sentence::new(Tone::Failure, "Not added", as_sentence(rule_error(error)))
}

/// After Undo or Redo. It names the constraint that has come or gone, if there is just one.
pub fn stepped(is_undo: bool, before: &Puzzle, after: &Puzzle) -> Sentence {
    let only_in = |own: &Puzzle, other: &Puzzle| {
        let mut constraints = own.rules().constraints().iter();
        let constraint = constraints.find(|&each| !other.rules().constraints().contains(each))?;
        Some(whole_name(constraint, own.shape(), Alphabet::Standard))
    };
    let gone = || only_in(before, after).map(|name| format!("{name} is gone."));
    let detail = only_in(after, before).map(|name| name + ".").or_else(gone);
    plain(if is_undo { "Undone" } else { "Redone" }, detail.unwrap_or_default())
}

// In the verdict's place.

pub fn nothing_yet(kind: RuleKind, shape: Shape) -> Sentence {
    plain(kind.to_string(), meaning(kind, shape))
}

pub fn impossible(why: &str) -> Sentence {
    Sentence::new(Tone::Failure, "Not possible", as_sentence(why))
}

/// Cages that overlap have no `goal`.
pub fn cages_so_far(
    to_cover: usize,
    without_sum: usize,
    total: u32,
    goal: Option<u32>,
) -> Sentence {
    let lead = match to_cover {
        0 => format!("{} to type", counted(without_sum as u64, "sum", "sums")),
        _ => format!("{} to cover", counted(to_cover as u64, "cell", "cells")),
    };
    match goal {
        Some(goal) if total > goal => Sentence::new(
            Tone::Caution,
            lead,
            format!("The sums come to {total}, which is over {goal}."),
        ),
        Some(goal) => {
            Sentence::new(Tone::Progress, lead, format!("The sums come to {total} of {goal}."))
        }
        None => Sentence::new(Tone::Progress, lead, ""),
    }
}

pub fn with_one_solution(mut so_far: Sentence) -> Sentence {
    so_far.detail += " There is just one solution already.";
    so_far
}

pub fn regions_so_far(to_paint: usize, whole: usize, side: usize) -> Sentence {
    let lead = format!("{} to paint", counted(to_paint as u64, "cell", "cells"));
    Sentence::new(Tone::Progress, lead, format!("Whole regions: {whole} of {side}."))
}
