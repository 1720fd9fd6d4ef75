//! The steps of a search that has been given a bug, where they differ from the plain search's.

use super::{Sentence, Tone};
use crate::board::{Clash, HouseKind};
use crate::trace::{Bug, DeadEnd, Event};

pub fn narration(event: Event, bug: Bug) -> Option<Sentence> {
    Some(match (event, bug) {
        (Event::Start { .. }, _) => Sentence::new(Tone::Caution, "Plain, with a bug", idea(bug)),
        (Event::Reject { clash: Clash { digit, cell, peer, house } }, Bug::WrongBoxCorner)
            if house.kind() == HouseKind::Box =>
        {
            let detail = format!(
                "The test takes the shaded cells for the box of {cell}, and finds {digit} at {peer}."
            );
            Sentence::new(Tone::Failure, "Reject", detail)
        }
        (Event::Guess { cell, digit, .. }, Bug::WrongBoxCorner) => {
            let detail = format!(
                "{digit} is not in the row or column of {cell}, nor in the shaded cells that the test takes for its box."
            );
            Sentence::new(Tone::Progress, "Guess", detail)
        }
        (Event::Undo { cell, digit, .. }, Bug::NoUndo) => {
            let detail =
                format!("{digit} should come back out of {cell} now, but it stays on the board.");
            Sentence::new(Tone::Failure, "No undo", detail)
        }
        (Event::Undo { cell, digit, .. }, Bug::EarlyReturn) => {
            Sentence::new(Tone::Caution, "Undo", format!("Take {digit} back out of {cell}."))
        }
        (Event::DeadEnd { last_guess: None, .. }, _) => Sentence::new(
            Tone::Failure,
            "The search fails",
            "Its first call returns False, so it reports that there is no solution.",
        ),
        (Event::DeadEnd { why: DeadEnd::Exhausted { cell, .. }, .. }, _) => {
            let detail =
                format!("The loop has no digit left to try in {cell}, so this call returns False.");
            Sentence::new(Tone::Failure, "Dead end", detail)
        }
        (Event::Solved { .. }, Bug::NoUndo | Bug::WrongBoxCorner) => Sentence::new(
            Tone::Caution,
            "The board is full",
            "So the search returns True, whether or not the board keeps the rules.",
        ),
        _ => return None,
    })
}

pub fn idea(bug: Bug) -> &'static str {
    match bug {
        Bug::NoUndo => "A guess that fails is never taken back out of its cell.",
        Bug::WrongBoxCorner => {
            "The box test divides to find the box, but does not multiply to find its corner."
        }
        Bug::EarlyReturn => {
            "A call returns False as soon as its first guess fails, from inside its loop."
        }
        Bug::StopsAtEight => {
            "The loop over the digits stops one short, so the last digit is never tried."
        }
    }
}
