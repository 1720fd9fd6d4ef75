//! Words for a hint: where to look, and then why it holds.

use std::fmt;

use super::{house_kind, listed, listed_with, technique, variant_hints};
use crate::board::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};
use crate::format::Alphabet;
use crate::logic::{Escape, Evidence, Grade, Hint, Need, Rating, Technique};

/// A sentence that points toward a hint without giving it away.
pub fn where_to_look(hint: &Hint, alphabet: Alphabet) -> String {
    let words = Words(alphabet);
    let place = houses(&hint.where_to_look());
    match hint.evidence() {
        Evidence::Single { .. } if hint.technique() == Technique::FullHouse => {
            format!("Only one cell of {place} is empty.")
        }
        Evidence::Single { need: Need::Place(..) } => {
            format!("In {place}, one digit has only one place left.")
        }
        Evidence::Single { need: Need::Digit(_) } => {
            format!("In {place}, one cell has only one digit left.")
        }
        &Evidence::Locked { digit, .. } => {
            format!("Look at where {} can go in {place}.", words.digit(digit))
        }
        Evidence::Rule(evidence) => variant_hints::where_to_look(evidence, hint, words),
        Evidence::Subset { is_naked: true, .. } => {
            format!("Look for cells of {place} that share the same few candidates.")
        }
        Evidence::Subset { .. } => {
            format!("Look for digits that share the same few cells of {place}.")
        }
        Evidence::Wing { .. } => format!(
            "Look for a cell in {place} that sees two others, which share a candidate and have just two each."
        ),
        Evidence::Rectangle { .. } => {
            format!("Look for four corners in {place} that all have the same two candidates.")
        }
        Evidence::BugPlusOne { .. } => {
            format!("Every empty cell has two candidates, but for one in {place}.")
        }
        Evidence::Chain { chain } => {
            format!(
                "Take one {} in {place}, and follow what must be true if it is false.",
                words.digit(chain[0].digit)
            )
        }
        Evidence::Contradiction { .. } => {
            format!("No pattern applies. A candidate in {place} soon leads to a dead end.")
        }
        Evidence::Revealed { .. } => {
            format!("Clew finds no step to explain here, and can only give you a digit in {place}.")
        }
    }
}

/// A hint's reasoning, with what follows from it.
pub fn reason(hint: &Hint, alphabet: Alphabet) -> String {
    let position = &hint.position;
    let words = Words(alphabet);
    let placed = hint.placement().map(|place| words.placement(place)).unwrap_or_default();
    let why = match hint.evidence() {
        &Evidence::Single { need: need @ Need::Place(house, digit) } => {
            let digit = words.digit(digit);
            if hint.technique() == Technique::FullHouse {
                format!("The one digit that {house} lacks is {digit}, so {placed}")
            } else if position.is_plain(need) {
                format!("Nowhere else in {house} can take {digit}, so {placed}")
            } else {
                format!("The notes leave no other place for {digit} in {house}, so {placed}")
            }
        }
        &Evidence::Single { need } if !position.is_plain(need) => {
            format!("The notes leave no other digit there, so {placed}")
        }
        Evidence::Single { .. } => format!("Every other digit is ruled out there, so {placed}"),
        Evidence::Locked { digit, bases, covers } => {
            let digit = words.digit(*digit);
            let place = houses(bases);
            let cover = houses(covers);
            let subject = if bases.len() == 1 { "The" } else { "Each" };
            format!(
                "{subject} {digit} of {place} must be in {cover}, which leaves no {digit} for the rest of {cover}"
            )
        }
        &Evidence::Subset { house, cells, digits, is_naked } => {
            let cells = super::cells(&cells);
            let digits = words.digits(digits, "and");
            if is_naked {
                format!("Only {digits} fit {cells}, so the rest of {house} cannot have them")
            } else {
                format!(
                    "The {digits} of {house} can only go in {cells}, which leaves no room there for other digits"
                )
            }
        }
        &Evidence::Wing { pivot, pincers, digit } => {
            let case = |pincer: Candidate| {
                format!(
                    "{}, {}",
                    words.digit(pincer.digit),
                    words.placement(Candidate { digit, ..pincer })
                )
            };
            let choices = words.digits(position.digits(pivot), "or");
            format!(
                "Cell {pivot} is {choices}. If it is {}; if it is {}. So one of these cells is {}, and no cell that sees them all can be",
                case(pincers[0]),
                case(pincers[1]),
                words.digit(digit)
            )
        }
        Evidence::Rectangle { corners, digits, escape } => {
            words.rectangle(corners, *digits, escape)
        }
        Evidence::BugPlusOne { spare } => format!(
            "Without the {} in {}, every candidate would pair up in every row, column and box, and the puzzle would have two solutions or none. So {placed}",
            words.digit(spare.digit),
            spare.cell
        ),
        Evidence::Rule(evidence) => variant_hints::reason(evidence, hint, words),
        Evidence::Chain { chain } => words.chain(chain),
        Evidence::Contradiction { forced, stuck } => {
            let told = words.contradiction(hint.removals()[0], forced, *stuck);
            if position.is_classic() {
                told
            } else {
                told + ", once the extra rules on each of these cells are applied"
            }
        }
        Evidence::Revealed { .. } => {
            format!("This is from the solution, not from reasoning: {placed}")
        }
    };
    format!("{why}.{}", words.removal(hint.removals()))
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&reason(self, Alphabet::Standard))
    }
}

/// A grade's title, such as `Medium`.
pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Easy",
        Grade::Medium => "Medium",
        Grade::Hard => "Hard",
        Grade::Expert => "Expert",
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", grade(self.grade()), self.score())?;
        match self.hardest() {
            Some(hardest) => write!(f, " (hardest step: {})", technique(hardest)),
            None => Ok(()),
        }
    }
}

/// `row 2`, or `rows 2 and 5`, for houses of one kind.
pub(super) fn houses(houses: &[House]) -> String {
    if let [house] = houses {
        return house.to_string();
    }
    let kind = houses.first().map_or(HouseKind::Box, |house| house.kind());
    let plural = if kind == HouseKind::Box { "es" } else { "s" };
    format!("{}{plural} {}", house_kind(kind), listed(houses.iter().map(|house| house.index() + 1)))
}

#[derive(Clone, Copy)]
pub(super) struct Words(Alphabet);

impl Words {
    pub(super) fn digit(self, digit: Digit) -> &'static str {
        self.0.symbol(digit)
    }

    pub(super) fn digits(self, digits: DigitSet, joint: &str) -> String {
        listed_with(joint, digits.iter().map(|digit| self.digit(digit).into()).collect())
    }

    /// `r1c2 is 5`.
    pub(super) fn placement(self, Candidate { cell, digit }: Candidate) -> String {
        format!("{cell} is {}", self.digit(digit))
    }

    fn removal(self, remove: &[Candidate]) -> String {
        let cells_of = |digit| -> CellSet {
            remove.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect()
        };
        let mut left: DigitSet = remove.iter().map(|gone| gone.digit).collect();
        let mut parts = Vec::new();
        while let Some(first) = left.first() {
            let alike = left.iter().filter(|&digit| cells_of(digit) == cells_of(first)).collect();
            parts.push(format!(
                "{} from {}",
                self.digits(alike, "and"),
                super::cells(&cells_of(first))
            ));
            left = left - alike;
        }
        if parts.is_empty() { String::new() } else { format!(" Remove {}.", parts.join("; ")) }
    }

    fn rectangle(self, corners: &CellSet, digits: DigitSet, escape: &Escape) -> String {
        let so = match *escape {
            Escape::OneCorner(cell) => format!("So {cell} is something else"),
            Escape::OneDigit(digit) => format!("So one of them is {}", self.digit(digit)),
            Escape::Subset { house, cells, digits } => format!(
                "So one of them, with {}, uses up {} in {house}",
                super::cells(&cells),
                self.digits(digits, "and")
            ),
            Escape::Confined(house, digit) => format!(
                "One of the two in {house} must be {}, so neither is {}",
                self.digit(digit),
                self.digits(digits - DigitSet::only(digit), "or")
            ),
        };
        format!(
            "If {} were all {}, the digits could be swapped to give a second solution. {so}",
            super::cells(corners),
            self.digits(digits, "or")
        )
    }

    fn chain(self, chain: &[Candidate]) -> String {
        let first = chain[0];
        let last = chain[chain.len() - 1];
        let second = if chain[1].cell == first.cell {
            format!("it is {}", self.digit(chain[1].digit))
        } else {
            self.placement(chain[1])
        };
        let mut text = format!("If {} is not {}, {second}", first.cell, self.digit(first.digit));
        for &[off, on] in chain[2..].as_chunks().0 {
            let joint = if off.cell == on.cell {
                format!("but {}", self.digit(on.digit))
            } else {
                format!("and {}", self.placement(on))
            };
            text += &format!("; then {} is not {} {joint}", off.cell, self.digit(off.digit));
        }
        let so = if first.digit == last.digit {
            format!("{} or {}, and no cell that sees both can be", first.cell, self.placement(last))
        } else {
            format!(
                "{} or {}, and whatever both would rule out is false",
                self.placement(first),
                self.placement(last)
            )
        };
        format!("{text}. So {so}")
    }

    fn contradiction(
        self,
        supposed: Candidate,
        forced: &[(Candidate, Need)],
        stuck: Need,
    ) -> String {
        let end = match stuck {
            Need::Digit(cell) => format!("no digit for {cell}"),
            Need::Place(house, digit) => format!("no place for {} in {house}", self.digit(digit)),
        };
        let step = |&(step, need): &(Candidate, Need)| match need {
            Need::Digit(_) => format!("{} (its last digit)", self.placement(step)),
            Need::Place(house, _) => format!("{} (last place in {house})", self.placement(step)),
        };
        let then = match forced {
            [] => "That".into(),
            _ => format!("Then {}, which", listed(forced.iter().map(step))),
        };
        format!("Suppose {}. {then} leaves {end}", self.placement(supposed))
    }
}
