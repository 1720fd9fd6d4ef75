//! Choosing a template's lines, and filling them in.

use serde::{Deserialize, Serialize};

use super::rules::{RuleLines, with_tables};
use crate::board::Shape;
use crate::format::Format;
use crate::rules::Puzzle;
use crate::trace::{Bug, ExtraRules, Strategy};

/// It displays as its name in links and saves.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    Pseudocode,
    #[default]
    Python,
    Java,
    Cpp,
    JavaScript,
    Rust,
}

/// Which program to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    pub language: Language,
    pub strategy: Strategy,
    pub seeks_every_solution: bool,
    pub bug: Option<Bug>,
    pub rules: RuleLines,
}

/// Each with its role's name.
pub(super) fn shown_lines(edition: Edition, shape: Shape) -> Vec<(&'static str, String)> {
    let template = match edition.language {
        Language::Pseudocode => include_str!("templates/shown/pseudocode.txt"),
        Language::Python => include_str!("templates/shown/python.txt"),
        Language::Java => include_str!("templates/shown/java.txt"),
        Language::Cpp => include_str!("templates/shown/cpp.txt"),
        Language::JavaScript => include_str!("templates/shown/javascript.txt"),
        Language::Rust => include_str!("templates/shown/rust.txt"),
    };
    lines(template, edition, shape)
}

/// The whole program, with its helpers and the puzzle.
pub fn program(edition: Edition, puzzle: &Puzzle) -> String {
    let clues = puzzle.clues();
    let template = match edition.language {
        Language::Pseudocode => include_str!("templates/whole/pseudocode.txt"),
        Language::Python => include_str!("templates/whole/python.txt"),
        Language::Java => include_str!("templates/whole/java.txt"),
        Language::Cpp => include_str!("templates/whole/cpp.txt"),
        Language::JavaScript => include_str!("templates/whole/javascript.txt"),
        Language::Rust => include_str!("templates/whole/rust.txt"),
    };
    let rules = ExtraRules::of(puzzle);
    let rows = |(_, code): (&str, String)| match &rules {
        Some(rules) => with_tables(code, rules, edition.language, edition.strategy),
        None => vec![code],
    };
    let text = |lines: Vec<(&str, String)>| {
        String::from_iter(lines.into_iter().flat_map(rows).map(|code| code + "\n"))
    };
    text(lines(template, edition, clues.shape()))
        .replace("$SHOWN\n", &text(shown_lines(edition, clues.shape())))
        .replace("$PUZZLE", &Format::Rows.write(clues).replace('\n', "\n    "))
}

fn lines(template: &'static str, edition: Edition, shape: Shape) -> Vec<(&'static str, String)> {
    let number = match edition.strategy {
        Strategy::Plain => '1',
        Strategy::Forward => '2',
        Strategy::Fewest => '3',
        Strategy::Singles => '4',
        Strategy::Arc => '5',
        Strategy::Cover => '6',
    };
    let bug_letter = edition.bug.map_or(number, |bug| match bug {
        Bug::NoUndo => 'u',
        Bug::WrongBoxCorner => 'c',
        Bug::EarlyReturn => 'r',
        Bug::StopsAtEight => 's',
    });
    let other_ending = if edition.seeks_every_solution { 'f' } else { 'a' };
    let is_user = |users: &str| {
        users.contains(['*', number, bug_letter])
            && !users.contains(other_ending)
            && edition.rules.need(users)
    };
    let line = |line: &'static str| {
        let (margin, code) = line.split_once('|')?;
        let (users, role) = margin.split_once(' ')?;
        if !users.split(',').any(is_user) {
            return None;
        }
        let code = (code.strip_prefix(' ').unwrap_or(code))
            .replace("$SIZE", &shape.side().to_string())
            .replace("$HEIGHT", &shape.box_height().to_string())
            .replace("$WIDTH", &shape.box_width().to_string());
        Some((role.trim(), code))
    };
    let mut lines: Vec<(&str, String)> = Vec::new();
    for (role, code) in template.lines().filter_map(line) {
        // A bug's line takes the place of the right one.
        lines.pop_if(|last| last.0 == role && !matches!(role, "" | "."));
        lines.push((role, code));
    }
    lines
}
