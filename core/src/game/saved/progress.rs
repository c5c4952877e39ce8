//! The levels that have been won.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::Level;
use crate::game::context::Tally;
use crate::save::SaveFormat;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Progress {
    /// By level name. Levels that this game does not have are kept.
    levels: BTreeMap<String, Record>,
}

/// The best of every win of one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Record {
    pub score: u32,
    /// 0 if the file has no time. No level can be won in less than a second.
    pub seconds: u32,
    pub pearls: u32,
    /// What the fish had eaten by the end, which it takes into the next level.
    pub food: u32,
}

impl Record {
    fn best_of(self, other: Self) -> Self {
        let times = [self.seconds, other.seconds].into_iter().filter(|&seconds| seconds > 0);
        Self {
            score: self.score.max(other.score),
            seconds: times.min().unwrap_or(0),
            pearls: self.pearls.max(other.pearls),
            food: self.food.max(other.food),
        }
    }
}

impl SaveFormat for Progress {
    const NAME: &str = "progress.toml";
    const IGNORES_CASE: bool = true;

    fn reconcile(&mut self, base: &Self, ours: &Self, theirs: &Self) {
        let won = ours.levels.iter().filter(|&(level, new)| base.levels.get(level) != Some(new));
        for (level, &ours) in won {
            let theirs = theirs.levels.get(level).copied().unwrap_or_default();
            self.levels.insert(level.clone(), ours.best_of(theirs));
        }
    }
}

impl Progress {
    /// The record of the built-in level at this place in the campaign, if it has been won.
    pub(in crate::game) fn record(&self, index: usize) -> Option<Record> {
        self.levels.get(Level::names().nth(index)?).copied()
    }

    /// How many levels may be played: up to the first that has not been won.
    pub(in crate::game) fn unlocked(&self) -> usize {
        let count = Level::names().count();
        (0..count).rfind(|&index| self.record(index).is_some()).map_or(1, |won| count.min(won + 2))
    }

    pub(in crate::game) fn has_begun(&self) -> bool {
        self.unlocked() > 1
    }

    /// The sum of the best scores, which is what the score table ranks.
    pub(in crate::game) fn total(&self) -> u32 {
        let records = (0..Level::names().count()).filter_map(|index| self.record(index));
        records.fold(0, |total, record| record.score.saturating_add(total))
    }

    pub(in crate::game) fn note_win(&mut self, index: usize, tally: Tally, food: u32) {
        let Some(level) = Level::names().nth(index) else { return };
        let new = Record {
            score: tally.score,
            seconds: tally.time.seconds() as u32,
            pearls: tally.pearls,
            food,
        };
        let best = self.levels.entry(level.to_owned()).or_default();
        *best = best.best_of(new);
    }
}
