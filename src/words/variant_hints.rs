//! Words for the hints that only variants have.

use super::hints::{Words, houses};
use super::rules::rule_name;
use super::sentence::capital;
use super::{cells, listed_with};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid};
use crate::logic::{Cage, Finding, Hint, HouseSum, RuleEvidence, Subject};
use crate::rules::{Constraint, Relation};

/// More combinations than this are counted, and not listed.
const MOST_LISTED: usize = 6;

pub(super) fn where_to_look(evidence: &RuleEvidence, hint: &Hint, words: Words) -> String {
    let teller = Teller { evidence, grid: hint.grid(), removals: hint.removals(), words };
    match (&evidence.subject, &evidence.finding) {
        (&Subject::House(house), &Finding::MustHold { digit, .. }) => {
            format!("Look at where {} can go in {house}.", words.digit(digit))
        }
        (Subject::Rule(rule), Finding::MustHold { .. } | Finding::Confined { .. }) => {
            format!("Look for a digit that {} must hold.", teller.rule(rule))
        }
        (Subject::Rule(rule @ Constraint::Cage { .. }), _) => {
            format!("List the ways to fill {}.", teller.rule(rule))
        }
        (Subject::Rule(rule), _) => format!("Look at {}.", teller.rule(rule)),
        (Subject::Sum(sum) | Subject::Split { sum, .. }, _) => format!(
            "Set the total of {}, which is {}, against the cages there.",
            houses(&sum.houses),
            sum.houses_total
        ),
        (&Subject::Cages([a, b]), _) => format!("Look at {} together with {}.", cage(a), cage(b)),
        (Subject::Leftovers(leftovers), _) => {
            format!("Compare {} with the regions that lie mostly there.", houses(&leftovers.lines))
        }
        (Subject::House(house), _) => format!("Look at {house}."),
    }
}

/// Without its full stop, and without the list of removals.
pub(super) fn reason(evidence: &RuleEvidence, hint: &Hint, words: Words) -> String {
    let teller = Teller { evidence, grid: hint.grid(), removals: hint.removals(), words };
    let told = match &evidence.subject {
        Subject::Rule(rule) if evidence.finding == Finding::NoWay => teller.demand(rule),
        Subject::Rule(rule @ Constraint::Pair { .. }) if evidence.cells.len() == 1 => {
            let side = first(evidence.cells).to_string();
            format!("with one side of {} known, {}", teller.rule(rule), teller.finding(&side))
        }
        Subject::Rule(rule) => {
            let is_whole = rule.cells(hint.grid().shape()) == evidence.cells;
            let rest = if is_whole { "" } else { "the rest of " };
            teller.finding(&format!("{rest}{}", teller.rule(rule)))
        }
        &Subject::House(house) => teller.finding(&house.to_string()),
        Subject::Sum(sum) => {
            let then = match hint.placement() {
                Some(place) if sum.cells().len() > 1 => {
                    format!(". With the digits already there, {}", words.placement(place))
                }
                Some(_) => String::new(),
                None => format!(". {}", capital(teller.finding(&teller.empty_cells(sum.cells())))),
            };
            teller.sum(sum) + &then
        }
        &Subject::Split { ref sum, cage: split } => {
            let then = teller.finding(&format!("the rest, {},", cells(&evidence.cells)));
            format!("{}. That splits {}: {then}", teller.sum(sum), cage(split))
        }
        &Subject::Cages([a, b]) => format!(
            "the empty cells of {} and {} all see each other, so they share no digit. {}",
            cage(a),
            cage(b),
            capital(teller.finding("together they"))
        ),
        Subject::Leftovers(leftovers) => {
            let [inside, outside] = leftovers.sides.map(|side| cells(&side));
            let regions = if leftovers.lines.len() == 1 { "one region" } else { "as many regions" };
            let same = if leftovers.sides[0].len() == 1 { "digit" } else { "digits" };
            format!(
                "{} and {regions} cover the same cells, but for {inside} on one side and {outside} on the other. \
                 So those two sides hold the same {same}",
                houses(&leftovers.lines)
            )
        }
    };
    capital(told)
}

fn first(cells: CellSet) -> Cell {
    cells.first().unwrap_or(Cell::FIRST)
}

fn cage((cells, sum): Cage) -> String {
    format!("the {sum} cage at {}", first(cells))
}

struct Teller<'a> {
    evidence: &'a RuleEvidence,
    grid: &'a Grid,
    removals: &'a [Candidate],
    words: Words,
}

impl Teller<'_> {
    /// `the thermometer at r1c1`.
    fn rule(&self, rule: &Constraint) -> String {
        let own = rule.cells(self.grid.shape());
        let name = rule_name(rule);
        match rule {
            &Constraint::Cage { cells, sum: Some(sum) } => cage((cells, sum)),
            Constraint::Sandwich { house, .. } => format!("the {name} in {house}"),
            Constraint::LittleKiller { first, .. } => format!("the {name} from {first}"),
            Constraint::Arrow { circle: line, .. } | Constraint::Thermometer(line) => {
                format!("the {name} from {}", line[0])
            }
            Constraint::Pair { .. } => format!("the {name} between {}", cells(&own)),
            Constraint::Candidates { cell, .. } => format!("the mark in {cell}"),
            _ if own.is_empty() => format!("the neighbours of {}", first(self.evidence.cells)),
            _ => format!("the {name} at {}", first(own)),
        }
    }

    /// What a rule demands, and so why the removed candidates cannot be.
    fn demand(&self, rule: &Constraint) -> String {
        let it = self.rule(rule);
        let cell = first(self.evidence.cells);
        let demand = match rule {
            Constraint::Candidates { digits, .. } => {
                return format!("{it} allows only {}", self.words.digits(*digits, "or"));
            }
            Constraint::Sum { total, .. } => format!("{it} comes to {total}"),
            Constraint::Arrow { .. } => format!("the digits along {it} add up to its circle"),
            Constraint::LittleKiller { sum, .. } => format!("{it} totals {sum}"),
            Constraint::Sandwich { house, sum } => {
                let [low, high] =
                    [self.grid.shape().digits().first(), self.grid.shape().digits().iter().last()]
                        .map(|digit| digit.map_or("", |digit| self.words.digit(digit)));
                format!("the digits between the {low} and the {high} of {house} total {sum}")
            }
            Constraint::RegionSumLine(_) => format!("{it} has the same total in each region"),
            Constraint::Thermometer(_) => format!("the digits rise along {it}"),
            Constraint::Whisper { gap, .. } => {
                format!("neighbours on {it} differ by {gap} or more")
            }
            Constraint::Palindrome(_) => format!("{it} reads the same from both ends"),
            Constraint::Between(_) => format!("the digits on {it} lie between those at its ends"),
            Constraint::Pair { cells: [greater, lesser], relation: Relation::Greater } => {
                format!("the sign makes {greater} greater than {lesser}")
            }
            Constraint::Maximum(_) => format!("{it} is greater than its unmarked neighbours"),
            Constraint::Minimum(_) => format!("{it} is less than its unmarked neighbours"),
            Constraint::Quadruple { digits, .. } => {
                let digits = digits.iter().map(|&digit| self.words.digit(digit).into()).collect();
                format!("the four cells of {it} include {}", listed_with("and", digits))
            }
            Constraint::Clone(_) => format!("{it} and its copy are equal, cell for cell"),
            Constraint::SameDigits(_) => format!("the parts of {it} hold the same digits"),
            Constraint::NonConsecutive => format!("no neighbour of {cell} may differ from it by 1"),
            Constraint::AllWhiteDots => {
                format!("with no dot between, no neighbour of {cell} may differ from it by 1")
            }
            Constraint::AllBlackDots => format!(
                "with no dot between, no neighbour of {cell} may be in a black dot's ratio to it"
            ),
            Constraint::AllXv => {
                format!("with no X or V between, no neighbour of {cell} may total 10 or 5 with it")
            }
            _ => format!("{it} must be met"),
        };
        format!("{demand}, and {}", self.no_way())
    }

    /// The first removal stands for them all.
    fn no_way(&self) -> String {
        let Some(&Candidate { cell, digit }) = self.removals.first() else { return String::new() };
        let example = if self.removals.len() > 1 { ", for one" } else { "" };
        format!(
            "the candidates leave no way to meet that with {} in {cell}{example}",
            self.words.digit(digit)
        )
    }

    /// `Row 1 totals 45, and the cages inside it total 38, which leaves 7 for r1c1 and r1c2`.
    fn sum(&self, sum: &HouseSum) -> String {
        let (verb, them) = if sum.houses.len() == 1 { ("totals", "it") } else { ("total", "them") };
        let start = format!("{} {verb} {}", houses(&sum.houses), sum.houses_total);
        let (total, difference) = (sum.cages_total, sum.difference());
        let (innies, outies) = (cells(&sum.innies), cells(&sum.outies));
        let cages = if sum.skips_a_cage { "some separate cages" } else { "the cages" };
        if sum.outies.is_empty() {
            format!(
                "{start} and {cages} inside {them} total {total}, which leaves {difference} for {innies}"
            )
        } else if sum.innies.is_empty() {
            format!(
                "{start} and {cages} that cover {them} total {total}, which leaves {} for what sticks out: {outies}",
                -difference
            )
        } else {
            let compared = match difference {
                0 => "the same as".into(),
                1.. => format!("{difference} more than"),
                _ => format!("{} less than", -difference),
            };
            format!(
                "{start} and {cages} that nearly match {them} total {total}. \
                 So what they leave out ({innies}) totals {compared} what sticks out ({outies})"
            )
        }
    }

    fn empty_cells(&self, all: CellSet) -> String {
        if all == self.evidence.cells { "these cells".into() } else { "the empty ones".into() }
    }

    /// What follows for some cells, which are called `they`.
    fn finding(&self, they: &str) -> String {
        match &self.evidence.finding {
            Finding::LastCell | Finding::NoWay => self.no_way(),
            Finding::Combinations(sets) => {
                let is_listed = |gone: &&Candidate| sets.iter().any(|set| set.contains(gone.digit));
                let why = self.removals.iter().find(is_listed).map(|&Candidate { cell, digit }| {
                    format!(
                        ". With {} in {cell}, the other cells could not supply the rest",
                        self.words.digit(digit)
                    )
                });
                format!("{they} can only be {}{}", self.combinations(sets), why.unwrap_or_default())
            }
            Finding::Apart(sets) => {
                let [first, second] = sets.each_ref().map(|own| self.combinations(own));
                format!(
                    "those of the first can then only be {first}, and those of the second {second}"
                )
            }
            Finding::MustHold { digit, combinations } if combinations.is_empty() => format!(
                "the {} of {they} is in {}, so no cell that sees them all can have it",
                self.words.digit(*digit),
                listed_with(
                    "or",
                    self.evidence.cells.iter().map(|cell| cell.to_string()).collect()
                )
            ),
            Finding::MustHold { digit, combinations } => {
                let digit = self.words.digit(*digit);
                format!(
                    "{they} can only be {}. So {digit} is there, and no cell that sees all its places can be {digit}",
                    self.combinations(combinations)
                )
            }
            Finding::Confined { house, digit, combinations } => format!(
                "{they} must hold the {} of {house}, and so can only be {}",
                self.words.digit(*digit),
                self.combinations(combinations)
            ),
        }
    }

    /// `1+8 or 2+7`. Digits that are not added up are joined by a dash.
    fn combinations(&self, sets: &[DigitSet]) -> String {
        let mut sets = sets.to_vec();
        sets.sort_by_key(|set| Vec::from_iter(set.iter()));
        sets.dedup();
        if sets.len() > MOST_LISTED {
            return format!("one of {} combinations", sets.len());
        }
        let joint = match self.evidence.subject {
            Subject::Rule(Constraint::Renban(_)) => "–",
            Subject::Rule(Constraint::Pair { relation, .. }) if relation.is_dot() => "–",
            _ => "+",
        };
        let joined = |set: &DigitSet| {
            set.iter().map(|digit| self.words.digit(digit)).collect::<Vec<_>>().join(joint)
        };
        listed_with("or", sets.iter().map(joined).collect())
    }
}
