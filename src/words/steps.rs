//! One sentence for each step of a search, with its reason.

use std::fmt;

use serde::{Serialize, Serializer};

use super::strategies::idea;
use super::{Sentence, Tone, bugs, counted, grouped, listed, recorded, refusals};
use crate::board::{Candidate, Cell, Clash, Digit, DigitSet, House};
use crate::trace::{Arc, Blame, Counts, DeadEnd, Event, RuleSet, Step, StepKind, Strategy};

pub fn narration(step: &Step) -> Sentence {
    if let Some(sentence) = step.bug.and_then(|bug| bugs::narration(step.event, bug)) {
        return sentence;
    }
    match step.event {
        Event::Recorded(recorded) => recorded::narration(&recorded, step.number(), None),
        Event::Start { strategy } => {
            Sentence::new(Tone::Plain, super::strategy(strategy), idea(strategy, step.rules))
        }
        Event::Reject { clash: Clash { digit, cell, peer, house } } => Sentence::new(
            Tone::Failure,
            "Reject",
            format!("{digit} cannot go in {cell}: {house} already has one, at {peer}."),
        ),
        Event::RejectByRule(refusal) => {
            Sentence::new(Tone::Failure, "Reject", refusals::rejected(&refusal) + ".")
        }
        Event::Guess { cell, digit, places: Some((house, places)), .. } => {
            Sentence::new(Tone::Progress, "Guess", guess_of_place(cell, digit, house, places))
        }
        Event::Guess { cell, digit, candidates, strategy, .. } => Sentence::new(
            Tone::Progress,
            "Guess",
            guess(cell, digit, candidates, strategy, step.rules),
        ),
        Event::Forced { cell, digit, hidden_in } => {
            let reason = match hidden_in {
                Some(house) => format!("{cell} is the only place left for {digit} in {house}."),
                None => format!("{digit} is the only candidate left in {cell}."),
            };
            Sentence::new(Tone::Progress, "Forced", reason)
        }
        Event::Prune { arc, digit, left } => {
            Sentence::new(Tone::Progress, "Prune", prune(arc, digit, left))
        }
        Event::DeadEnd { last_guess: None, found: Some(found @ 1..), .. } => {
            let solutions = counted(found, "solution", "solutions");
            let detail = format!("Every possibility has been tried. The puzzle has {solutions}.");
            Sentence::new(Tone::Success, "Finished", detail)
        }
        Event::DeadEnd { why, last_guess, found, blame } => {
            let reason = why_stuck(why, found, blame, step.rules);
            Sentence::new(Tone::Failure, "Dead end", dead_end(&reason, last_guess))
        }
        Event::Undo { cell, digit, house, forced, pruned, next } => {
            let taken_back = taken_back(cell, digit, forced, pruned);
            let detail = format!("{taken_back} {}", next_to_try(digit, house, next));
            Sentence::new(Tone::Caution, "Undo", detail)
        }
        Event::Solved { counts, found } => solved(counts, found, step.depth()),
    }
}

fn solved(counts: Counts, found: Option<u64>, depth: usize) -> Sentence {
    let guesses = counted(counts.guesses, "guess", "guesses");
    let undos = counted(counts.undos, "undo", "undos");
    let totals = format!("The board is full, after {guesses} and {undos}.");
    let Some(number) = found else { return Sentence::new(Tone::Success, "Solved", totals) };
    let next = match depth {
        0 => "It took no guess, so there is no other.",
        _ => "The last guess will be undone, to look for more.",
    };
    Sentence::new(
        Tone::Success,
        format!("Solution {}", grouped(number)),
        format!("{totals} {next}"),
    )
}

fn prune(Arc { from, to }: Arc, digit: Digit, left: DigitSet) -> String {
    let left = match left.len() {
        0 => "Nothing is left".into(),
        1 => format!("Only {} is left", listed(left.iter())),
        count => format!("{count} digits are left"),
    };
    format!("{to} must be {digit}, so {digit} leaves the domain of its peer {from}. {left} there.")
}

fn guess_of_place(cell: Cell, digit: Digit, house: House, places: usize) -> String {
    match places {
        1 => format!("Put {digit} in {cell}: {house} needs {digit}, and this is its only option."),
        _ => format!(
            "Put {digit} in {cell}: {house} needs {digit}, and no need has fewer options than its {places}."
        ),
    }
}

fn guess(
    cell: Cell,
    digit: Digit,
    candidates: DigitSet,
    strategy: Strategy,
    rules: RuleSet,
) -> String {
    let all = listed(candidates.iter());
    if strategy != Strategy::Plain {
        if candidates.len() == 1 {
            return format!("Put {digit} in {cell}: it is that cell's only candidate.");
        }
        if candidates.first() != Some(digit) {
            return format!("Put {digit} in {cell}: it is the next of the candidates {all}.");
        }
    }
    match strategy {
        Strategy::Plain => {
            let houses = refusals::houses(rules, "or");
            let more = if rules == RuleSet::Classic { "" } else { ", and breaks no other rule" };
            format!(
                "{digit} is not yet in the {houses} of {cell}{more}, so put it there and go on."
            )
        }
        Strategy::Forward => {
            format!("Put {digit} in {cell}, the first empty cell. Its candidates are {all}.")
        }
        Strategy::Fewest => {
            format!("Put {digit} in {cell}: no cell has fewer candidates than its {all}.")
        }
        Strategy::Singles => format!(
            "No single is left, so put {digit} in {cell}: no cell has fewer candidates than its {all}."
        ),
        Strategy::Arc => format!(
            "No arc prunes any more, so put {digit} in {cell}: no open domain is smaller than its {all}."
        ),
        Strategy::Cover => {
            format!("Put {digit} in {cell}: no need has fewer options than that cell's {all}.")
        }
    }
}

fn why_stuck(why: DeadEnd, found: Option<u64>, blame: Option<Blame>, rules: RuleSet) -> String {
    // Once there has been a solution, some of the options may have led to it.
    let failed = if found.is_some_and(|found| found > 0) { "has been tried" } else { "has failed" };
    match (why, blame) {
        (DeadEnd::NoPlace(digit, house), Some(Blame { example, .. })) => {
            let reason = refusals::reason(&example);
            format!(
                "{house} has no place left for {digit}. In {} it breaks a rule: {reason}",
                example.cell
            )
        }
        (_, Some(Blame { example, .. })) => {
            let reason = refusals::reason(&example);
            format!("no digit fits {}. Each clashes or breaks a rule: {reason}", example.cell)
        }
        (DeadEnd::NoCandidate(cell), None) => {
            let houses = refusals::houses(rules, "and");
            format!("no digit fits {cell}: its {houses} already hold them all")
        }
        (DeadEnd::NoPlace(digit, house), None) => format!("{house} has no place left for {digit}"),
        (DeadEnd::Exhausted { cell, had_candidates: false }, None) => {
            format!("no digit fits {cell}")
        }
        (DeadEnd::Exhausted { cell, had_candidates: true }, None) => {
            format!("every digit that fits {cell} {failed}")
        }
        (DeadEnd::PlacesExhausted(digit, house), None) => {
            format!("every place for {digit} in {house} {failed}")
        }
        (DeadEnd::ReturnsEarly(cell), None) => {
            format!("the loop over the digits for {cell} is left too soon")
        }
        (DeadEnd::EmptyDomain(cell), None) => format!("the domain of {cell} is empty"),
    }
}

fn dead_end(reason: &str, last_guess: Option<Candidate>) -> String {
    match last_guess {
        Some(Candidate { cell, digit }) => {
            format!("After guessing {digit} in {cell}, {reason}. That guess will be undone.")
        }
        None => format!(
            "With no guess left to undo, {reason}. There is no solution: every possibility has been tried."
        ),
    }
}

pub(super) fn taken_back(cell: Cell, digit: Digit, forced: u8, pruned: u16) -> String {
    let digits = |count: u64| counted(count, "digit", "digits");
    let with = match (forced, pruned) {
        (0, 0) => String::new(),
        (0, _) => format!(", and put back the {} pruned since", digits(pruned.into())),
        _ => format!(", with the {} that it forced", digits(forced.into())),
    };
    format!("Take {digit} back out of {cell}{with}.")
}

fn next_to_try(digit: Digit, house: Option<House>, next: Option<Candidate>) -> String {
    match (house, next) {
        (None, Some(next)) => format!("The next digit to try there is {}.", next.digit),
        (None, None) => "No digit is left to try there.".into(),
        (Some(house), Some(next)) => {
            format!("The next place for {digit} in {house} is {}.", next.cell)
        }
        (Some(house), None) => format!("No other place is left for {digit} in {house}."),
    }
}

/// A step's sentence after its number, as a line of a transcript.
pub fn numbered_step(step: &Step) -> String {
    format!("{:>5}  {step}", step.number())
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        narration(self).fmt(f)
    }
}

/// These are the fields of `clew steps --json`, and the columns of Watch's download.
#[derive(Serialize)]
struct StepRecord {
    step: u64,
    kind: StepKind,
    row: Option<usize>,
    column: Option<usize>,
    digit: Option<Digit>,
    depth: usize,
    text: String,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = StepRecord {
            step: self.number(),
            kind: self.kind(),
            row: self.cell().map(|cell| cell.row() + 1),
            column: self.cell().map(|cell| cell.column() + 1),
            digit: self.digit(),
            depth: self.depth(),
            text: self.to_string(),
        };
        record.serialize(serializer)
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, {}, {}, {}",
            counted(self.steps, "step", "steps"),
            counted(self.guesses, "guess", "guesses"),
            counted(self.undos, "undo", "undos"),
            counted(self.rejects, "reject", "rejects"),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{MISTYPED, TEXTBOOK, search};

    fn said(line: &str, strategy: Strategy, step: u64) -> String {
        let mut search = search(line, strategy);
        search.skip_to(step);
        search.last_step().to_string()
    }

    #[test]
    fn a_reject_names_the_house_and_the_peer() {
        assert_eq!(
            said(TEXTBOOK, Strategy::Plain, 2),
            "Reject. 1 cannot go in r1c4: row 1 already has one, at r1c3."
        );
    }

    #[test]
    fn a_dead_end_names_the_stuck_cell_and_the_guess_to_undo() {
        assert_eq!(
            said(TEXTBOOK, Strategy::Forward, 74),
            "Dead end. After guessing 2 in r2c8, no digit fits r2c9: its row, column and box already hold them all. \
             That guess will be undone."
        );
    }

    #[test]
    fn a_pruning_names_its_arc_and_what_is_left() {
        assert_eq!(
            said(TEXTBOOK, Strategy::Arc, 1),
            "Prune. r1c1 must be 5, so 5 leaves the domain of its peer r1c3. 8 digits are left there."
        );
    }

    #[test]
    fn an_unsolvable_puzzle_ends_by_saying_so() {
        for strategy in Strategy::all() {
            assert!(
                said(MISTYPED, strategy, u64::MAX).ends_with("every possibility has been tried.")
            );
        }
    }
}
