//! What a player has achieved: daily puzzles, best times and lessons.
//!
//! It only ever gains, so two copies can be joined in any order, and as often as need be.

use std::collections::{BTreeMap, BTreeSet};

use super::{Daily, Game};
use crate::app::Day;
use crate::generate::Variant;
use crate::logic::{Grade, Technique};

/// A technique is mastered once it has been found this often in practice.
pub const FINDS_TO_MASTER: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub dailies: BTreeMap<Daily, Finish>,
    /// In seconds, of the games that Clew dealt and that were solved without a hint.
    pub best_times: BTreeMap<GameKind, u32>,
    pub finds: BTreeMap<Technique, u32>,
}

/// The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish {
    pub hints: u32,
    pub seconds: u32,
}

/// Games whose times can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKind {
    /// `None` is a classic.
    pub variant: Option<Variant>,
    pub side: usize,
    pub grade: Grade,
}

impl Game {
    /// `None` for a puzzle that Clew did not make, which may be nearly full.
    pub fn kind(&self) -> Option<GameKind> {
        let puzzle = self.puzzle.puzzle();
        let grade = self.grade.filter(|_| self.is_dealt)?;
        Some(GameKind { variant: Variant::of(puzzle), side: puzzle.shape().side(), grade })
    }
}

impl Record {
    /// A daily puzzle counts for its own day, whenever it is finished, and only the first time.
    /// The time before a restart is included.
    pub(super) fn add_solved(&mut self, game: &Game) {
        let Some(kind) = game.kind() else { return };
        let finish = Finish { hints: game.hints.unwrap_or(0), seconds: game.seconds };
        if let Some(day) = game.daily {
            self.dailies.entry(Daily { day, grade: kind.grade }).or_insert(finish);
        }
        if game.hints == Some(0) {
            keep(&mut self.best_times, kind, game.seconds, Ord::min);
        }
    }

    pub(super) fn add_find(&mut self, technique: Technique) {
        self.finds.insert(technique, self.finds_of(technique).saturating_add(1));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&daily, &finish) in &other.dailies {
            keep(&mut self.dailies, daily, finish, Ord::min);
        }
        for (&kind, &seconds) in &other.best_times {
            keep(&mut self.best_times, kind, seconds, Ord::min);
        }
        for (&technique, &finds) in &other.finds {
            keep(&mut self.finds, technique, finds, Ord::max);
        }
    }

    pub fn finds_of(&self, technique: Technique) -> u32 {
        self.finds.get(&technique).copied().unwrap_or(0)
    }

    pub fn has_mastered(&self, technique: Technique) -> bool {
        self.finds_of(technique) >= FINDS_TO_MASTER
    }

    /// The days on which a daily puzzle of any grade is solved.
    pub fn days(&self) -> BTreeSet<Day> {
        self.dailies.keys().map(|daily| daily.day).collect()
    }

    /// It lasts until a whole day has been missed. After a flight west, it may end tomorrow.
    pub fn streak(&self, today: Day) -> u32 {
        let is_alive = |&(first, last): &(Day, Day)| {
            last.saturating_add(1) >= today && first <= today.saturating_add(1)
        };
        self.runs().into_iter().rfind(is_alive).map_or(0, length)
    }

    pub fn longest_streak(&self) -> u32 {
        self.runs().into_iter().map(length).max().unwrap_or(0)
    }

    /// The first and the last day of each streak.
    fn runs(&self) -> Vec<(Day, Day)> {
        let days = Vec::from_iter(self.days());
        days.chunk_by(|day, next| next - day == 1).map(|run| (run[0], run[run.len() - 1])).collect()
    }
}

fn length((first, last): (Day, Day)) -> u32 {
    last - first + 1
}

fn keep<K: Ord, V: Copy>(map: &mut BTreeMap<K, V>, key: K, value: V, better: fn(V, V) -> V) {
    map.entry(key).and_modify(|own| *own = better(*own, value)).or_insert(value);
}
