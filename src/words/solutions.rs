//! Words for how many solutions there are, and for what would leave just one.

use std::fmt;

use super::{counted, grouped};
use crate::diagnose::Fix;
use crate::format::Alphabet;
use crate::solver::{Count, WrongAnswer};

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.solutions(), self.is_complete()) {
            (0, true) => write!(f, "No solution"),
            (1, true) => write!(f, "One solution"),
            (all, true) => write!(f, "{} solutions", grouped(all)),
            (limit, false) => write!(f, "More than {}", counted(limit, "solution", "solutions")),
        }
    }
}

/// `r1c1 should be 5`, or `the 7 in r1c4 belongs in r1c5`.
pub fn fix(fix: &Fix, alphabet: Alphabet) -> String {
    let digit = alphabet.symbol(fix.digit());
    if fix.is_move() {
        format!("the {digit} in {} belongs in {}", fix.from(), fix.to())
    } else {
        format!("{} should be {digit}", fix.from())
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&fix(self, Alphabet::Standard))
    }
}

impl fmt::Display for WrongAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "the solver's answer broke the rules, so it is not shown; this is a fault in Clew",
        )
    }
}
