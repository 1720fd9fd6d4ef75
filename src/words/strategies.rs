//! What each strategy is called, and the idea that it adds.

use crate::trace::{RuleSet, Strategy};

/// A strategy's title, such as `Forward checking`.
pub fn strategy(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Plain => "Plain",
        Strategy::Forward => "Forward checking",
        Strategy::Fewest => "Fewest candidates",
        Strategy::Singles => "Singles",
        Strategy::Arc => "Arc consistency",
        Strategy::Cover => "Exact cover",
    }
}

pub fn idea(strategy: Strategy, rules: RuleSet) -> &'static str {
    match strategy {
        Strategy::Plain => {
            "Put the first digit that fits in the first empty cell, and go on. \
             When no digit fits, undo the last guess and try its next digit."
        }
        Strategy::Forward => {
            "Keep each empty cell's candidates, and try only those. \
             Turn back as soon as any cell has none, without waiting to reach it."
        }
        Strategy::Fewest => {
            "Guess in the cell with the fewest candidates, wherever it is. \
             The guess is likelier to be right, and a wrong one shows sooner."
        }
        Strategy::Singles => {
            "First place each digit that is a cell's only candidate, or has only one place in a house. \
             Guess only when nothing is forced."
        }
        Strategy::Arc => {
            "Give each cell a domain: the digits it could still hold. Prune every digit that a \
             peer must have, until none can go. Then guess in the smallest domain."
        }
        Strategy::Cover if rules != RuleSet::Classic => {
            "Each cell needs a digit, and each house, such as a row or a region, needs a place for \
             each digit. Take the need with fewest options, and try each."
        }
        Strategy::Cover => {
            "Each cell needs a digit, and each row, column and box needs a place for each digit. \
             Take the need with fewest options, and try each."
        }
    }
}
