//! The plainest reason why some cells cannot be a technique's pattern.

use super::Miss;
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::{Position, Technique};

/// `None` if they have the pattern's general form.
pub fn find(technique: Technique, position: &Position, cells: CellSet) -> Option<Miss> {
    if let Some((fewest, most)) = cell_count(technique)
        && !(fewest..=most).contains(&cells.len())
    {
        return Some(Miss::CellCount { fewest, most });
    }
    let digits = || cells.iter().map(|cell| position.digits(cell));
    let houses: Vec<House> =
        position.houses().filter(|&house| (cells - position.cells_in(house)).is_empty()).collect();
    match technique {
        Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad => {
            let all = digits().fold(DigitSet::EMPTY, |all, own| all | own);
            Some(match houses[..] {
                [] => Miss::NoCommonHouse,
                _ if all.len() > cells.len() => Miss::TooManyDigits(all),
                _ => Miss::RemovesNothing,
            })
        }
        Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad => {
            let confined = houses.iter().map(|&house| (house, confined_to(cells, house, position)));
            Some(match confined.max_by_key(|(_, digits)| digits.len()) {
                None => Miss::NoCommonHouse,
                Some((_, digits)) if digits.len() >= cells.len() => Miss::RemovesNothing,
                Some((house, digits)) => Miss::TooFewConfined(house, digits),
            })
        }
        Technique::Pointing | Technique::Claiming if houses.is_empty() => Some(Miss::NoCommonHouse),
        Technique::Pointing
        | Technique::Claiming
        | Technique::XWing
        | Technique::Skyscraper
        | Technique::TwoStringKite
        | Technique::XChain => {
            let common = digits().fold(position.shape().digits(), |common, own| common & own);
            common.is_empty().then_some(Miss::NoCommonDigit)
        }
        Technique::XyWing | Technique::XyChain => {
            (cells - position.cells_with(2)).first().map(Miss::NotTwoCandidates)
        }
        _ => None,
    }
}

/// The fewest and the most cells that the pattern has on a 9×9, where that is fixed.
fn cell_count(technique: Technique) -> Option<(usize, usize)> {
    Some(match technique {
        Technique::Pointing | Technique::Claiming => (2, 3),
        Technique::NakedPair | Technique::HiddenPair => (2, 2),
        Technique::NakedTriple
        | Technique::HiddenTriple
        | Technique::XyWing
        | Technique::XyzWing => (3, 3),
        Technique::NakedQuad
        | Technique::HiddenQuad
        | Technique::XWing
        | Technique::Skyscraper
        | Technique::TwoStringKite
        | Technique::WWing => (4, 4),
        _ => return None,
    })
}

/// The digits that the house can have only in these cells.
fn confined_to(cells: CellSet, house: House, position: &Position) -> DigitSet {
    let is_confined = |&digit: &Digit| {
        let places = position.places_in(house, digit);
        !places.is_empty() && (places - cells).is_empty()
    };
    position.shape().digits().iter().filter(is_confined).collect()
}
