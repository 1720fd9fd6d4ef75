//! What each technique is called.

use crate::logic::Technique;

/// A technique's title, such as `Hidden single`.
pub fn technique(technique: Technique) -> &'static str {
    match technique {
        Technique::FullHouse => "Last cell",
        Technique::HiddenSingle => "Hidden single",
        Technique::NakedSingle => "Naked single",
        Technique::ExtraRule => "Extra rule",
        Technique::CageCombinations => "Cage combinations",
        Technique::InnieOrOutie => "Innie or outie",
        Technique::SeenPlaces => "Seen places",
        Technique::RequiredDigit => "Required digit",
        Technique::InniesAndOuties => "Innies and outies",
        Technique::Leftovers => "Leftovers",
        Technique::SplitCage => "Split cage",
        Technique::MergedCages => "Merged cages",
        Technique::LongInniesAndOuties => "Long innies and outies",
        Technique::Pointing => "Pointing",
        Technique::Claiming => "Claiming",
        Technique::NakedPair => "Naked pair",
        Technique::HiddenPair => "Hidden pair",
        Technique::NakedTriple => "Naked triple",
        Technique::HiddenTriple => "Hidden triple",
        Technique::XWing => "X-wing",
        Technique::Skyscraper => "Skyscraper",
        Technique::TwoStringKite => "Two-string kite",
        Technique::XyWing => "XY-wing",
        Technique::Swordfish => "Swordfish",
        Technique::XyzWing => "XYZ-wing",
        Technique::WWing => "W-wing",
        Technique::UniqueRectangle => "Unique rectangle",
        Technique::NakedQuad => "Naked quad",
        Technique::Jellyfish => "Jellyfish",
        Technique::HiddenQuad => "Hidden quad",
        Technique::BugPlusOne => "BUG+1",
        Technique::XChain => "X-chain",
        Technique::XyChain => "XY-chain",
        Technique::Aic => "Alternating inference chain",
        Technique::Contradiction => "Contradiction",
        Technique::Reveal => "Reveal",
    }
}
