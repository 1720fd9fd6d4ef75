//! One sentence for each line of the program, and the remarks beside the code.

use super::{Sentence, Tone};
use crate::board::{Candidate, Cell};
use crate::trace::listing::{Edition, Language, Role};
use crate::trace::replay::{Act, Line, Returned};
use crate::trace::{Arc, Need, RuleSet, Strategy};
use crate::words::{counted, refusals};

/// `None` for the line that makes a step, which has the step's own sentence.
pub fn narration(line: &Line, edition: Edition) -> Option<Sentence> {
    let plain = |lead: &str, detail: String| Sentence::new(Tone::Plain, lead, detail);
    let number = line.waiting + 1;
    let is_cover = edition.strategy == Strategy::Cover;
    Some(match line.act {
        Act::Step(_) => return None,
        Act::Call => {
            let detail = format!(
                "solve calls itself on the board that is left. Call {number} waits here for the answer."
            );
            Sentence::new(Tone::Progress, "Call", detail)
        }
        Act::Enter => {
            let detail = format!(
                "It starts from the top, on the same board, with variables of its own. Call {} waits under it.",
                number - 1
            );
            Sentence::new(Tone::Progress, format!("Call {number} begins"), detail)
        }
        Act::Resume(returned) => resumed(returned, line, edition.language),
        Act::NotStuck => plain("Not stuck", not_stuck(edition.strategy).into()),
        Act::FindSingle(Some(single)) => {
            plain("Look for a single", format!("The first is {}.", option(single)))
        }
        Act::FindSingle(None) => plain("Look for a single", "There is none.".into()),
        Act::TestSingle { is_found: true } => {
            plain("A single", "It can be placed without a guess.".into())
        }
        Act::TestSingle { is_found: false } => {
            plain("No single", "Nothing more is forced, so the loop ends.".into())
        }
        Act::CallAc3 => plain(
            "Propagate",
            "Before it chooses a cell, solve calls ac3 to prune the domains.".into(),
        ),
        Act::FillQueue => {
            let changed = if line.waiting == 0 { "each clue" } else { "the cell just guessed" };
            plain("Fill the queue", format!("It starts with an arc from every peer of {changed}."))
        }
        Act::TakeArc(arc) => {
            let detail = format!(
                "Any that would prune nothing are dropped. The next that prunes is {} → {}.",
                arc.from, arc.to
            );
            plain("Take an arc", detail)
        }
        Act::TestDomain { arc: Arc { from: cell, .. }, is_empty: true } => {
            let detail = format!(
                "{cell} has no digit left, so ac3 returns {}.",
                truth(false, edition.language)
            );
            Sentence::new(Tone::Failure, "Empty domain", detail)
        }
        Act::TestDomain { arc: Arc { from: cell, .. }, is_empty: false } => {
            plain("Not empty", format!("{cell} still has a digit, so ac3 goes on."))
        }
        Act::Requeue(Arc { from: cell, .. }) => plain(
            "Queue more arcs",
            format!("{cell} has changed, so its other peers must be checked against it again."),
        ),
        Act::QueueIsEmpty => plain(
            "Consistent",
            format!(
                "No arc in the queue prunes anything, so ac3 returns {}.",
                truth(true, edition.language)
            ),
        ),
        Act::Choose => plain(
            if is_cover { "Choose a need" } else { "Choose a cell" },
            chosen(line.need, edition.strategy),
        ),
        Act::NotSolved => plain(
            "Not solved yet",
            format!(
                "There is still a {}, so this call goes on.",
                if is_cover { "need to meet" } else { "cell to fill" }
            ),
        ),
        Act::TakeOption => match line.option {
            Some(taken) => plain(
                "Loop",
                format!(
                    "Call {number} takes its next {}: {}.",
                    what_is_tried(edition.strategy),
                    option(taken)
                ),
            ),
            None => plain(
                "Loop ends",
                format!("Call {number} has no {} left to try.", what_is_tried(edition.strategy)),
            ),
        },
        Act::Fits => {
            let rules = edition.rules.rule_set();
            let more = if rules == RuleSet::Classic { "" } else { ", and breaks no other rule" };
            let houses = refusals::houses(rules, "or");
            plain("No clash", format!("The digit is not yet in this cell's {houses}{more}."))
        }
    })
}

fn resumed(returned: Returned, line: &Line, language: Language) -> Sentence {
    let number = line.waiting + 1;
    let guess = line.option.map(option).unwrap_or_default();
    match returned {
        Returned::True => {
            let yes = truth(true, language);
            let next = if number == 1 {
                "That ends the search".into()
            } else {
                format!("Call {} is next", number - 1)
            };
            let detail =
                format!("Call {number} keeps its guess, {guess}, and returns {yes} too. {next}.");
            Sentence::new(Tone::Success, format!("{yes} comes back"), detail)
        }
        Returned::False => {
            let detail = format!(
                "Call {number} goes on where it waited. Its guess, {guess}, led nowhere, so it must be undone."
            );
            Sentence::new(Tone::Caution, format!("{} comes back", truth(false, language)), detail)
        }
        Returned::Nothing => {
            let detail = format!(
                "Call {number} goes on where it waited. All that follows from {guess} has been seen."
            );
            Sentence::new(Tone::Caution, "The call returns", detail)
        }
    }
}

fn not_stuck(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Singles => "Every empty cell has a candidate, and every digit a place.",
        Strategy::Arc => "No domain is empty, so this call goes on.",
        Strategy::Cover => "The need has an option, so this call goes on.",
        _ => "Every empty cell still has a candidate.",
    }
}

fn chosen(need: Option<Need>, strategy: Strategy) -> String {
    match (need.map(self::need), strategy) {
        (None, Strategy::Cover) => "Every need is met, so there is none to choose.".into(),
        (None, _) => "Every cell has its digit, so there is none to choose.".into(),
        (Some(cell), Strategy::Plain | Strategy::Forward) => {
            format!("The first empty cell is {cell}.")
        }
        (Some(cell), Strategy::Fewest | Strategy::Singles) => {
            format!("No cell has fewer candidates than {cell}.")
        }
        (Some(cell), Strategy::Arc) => {
            format!("Of the domains with more than one digit, none is smaller than that of {cell}.")
        }
        (Some(need), Strategy::Cover) => {
            format!("No need has fewer options than this one: {need}.")
        }
    }
}

fn what_is_tried(strategy: Strategy) -> &'static str {
    if strategy == Strategy::Cover { "option" } else { "digit" }
}

/// As the language writes it.
pub(super) fn truth(value: bool, language: Language) -> &'static str {
    match (value, language) {
        (true, Language::Python | Language::Pseudocode) => "True",
        (false, Language::Python | Language::Pseudocode) => "False",
        (true, _) => "true",
        (false, _) => "false",
    }
}

pub fn need(need: Need) -> String {
    match need {
        Need::Cell(cell) => cell.to_string(),
        Need::Place(digit, house) => format!("{digit} in {house}"),
    }
}

pub fn option(Candidate { cell, digit }: Candidate) -> String {
    format!("{digit} in {cell}")
}

/// Beside the recursive call.
pub fn about_the_call(line: &Line, language: Language) -> Option<String> {
    let came_back = |value| format!("got {}", truth(value, language));
    match line.act {
        Act::Step(Role::Guess) => Some("runs next".into()),
        Act::Call => Some("calls itself".into()),
        Act::Resume(Returned::True) => Some(came_back(true)),
        Act::Resume(Returned::False) => Some(came_back(false)),
        Act::Resume(Returned::Nothing) | Act::Step(Role::Undo) => Some("came back".into()),
        Act::Step(Role::Solved) if line.waiting > 0 => Some("returns here next".into()),
        _ if line.waiting == 0 => None,
        _ => Some(format!("{} here", counted(line.waiting as u64, "waits", "wait"))),
    }
}

/// The cell, and the top left cell of its box, as the program counts them.
pub fn box_corner(cell: Cell, corner: Cell) -> String {
    let (top, left) = (corner.row(), corner.column());
    format!("box corner: ({}, {}) → ({top}, {left})", cell.row(), cell.column())
}
