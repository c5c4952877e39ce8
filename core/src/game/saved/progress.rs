//! The levels that have been won, and how far each descent has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::Level;
use crate::save::SaveFormat;

/// Each table is by level name, and keeps levels that this game does not have.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Progress {
    /// Wins of the first release's levels, which had the same names. They still unlock the next.
    #[serde(rename = "levels", skip_serializing_if = "BTreeMap::is_empty")]
    earlier: BTreeMap<String, Record>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    records: BTreeMap<String, Record>,
    /// Wins by two fish. They unlock the next level too, and count for no score table.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    together: BTreeMap<String, Record>,
    /// By seed, as text: TOML's numbers end at 63 bits.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    descents: BTreeMap<String, Descent>,
}

/// The best of every win of one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Record {
    pub score: u32,
    /// 0 if the file has no time. No level can be won in less than a second.
    pub seconds: u32,
    pub pearls: u32,
    #[serde(skip_serializing_if = "Medals::is_empty")]
    pub medals: Medals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Medals {
    /// Within the par time.
    pub swift: bool,
    /// With every pearl.
    pub thorough: bool,
    /// With no death.
    pub unbeaten: bool,
}

/// The run that is under way with one seed, and the best of all its runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Descent {
    /// How many stretches are behind it.
    pub stretches: u32,
    pub score: u32,
    pub deaths: u32,
    pub best_stretches: u32,
    pub best_score: u32,
}

impl Medals {
    pub(in crate::game) fn list(self) -> [bool; 3] {
        [self.swift, self.thorough, self.unbeaten]
    }

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Record {
    fn best_of(self, other: Self) -> Self {
        let times = [self.seconds, other.seconds].into_iter().filter(|&seconds| seconds > 0);
        let [ours, theirs] = [self.medals, other.medals];
        Self {
            score: self.score.max(other.score),
            seconds: times.min().unwrap_or(0),
            pearls: self.pearls.max(other.pearls),
            medals: Medals {
                swift: ours.swift || theirs.swift,
                thorough: ours.thorough || theirs.thorough,
                unbeaten: ours.unbeaten || theirs.unbeaten,
            },
        }
    }
}

impl Descent {
    /// The same run, with the better of its own bests and these.
    fn with_best(self, stretches: u32, score: u32) -> Self {
        Self {
            best_stretches: self.best_stretches.max(stretches),
            best_score: self.best_score.max(score),
            ..self
        }
    }
}

impl SaveFormat for Progress {
    const NAME: &str = "progress.toml";
    const IGNORES_CASE: bool = true;

    fn reconcile(&mut self, base: &Self, ours: &Self, theirs: &Self) {
        let tables = [
            (&mut self.earlier, [base, ours, theirs].map(|it| &it.earlier)),
            (&mut self.records, [base, ours, theirs].map(|it| &it.records)),
            (&mut self.together, [base, ours, theirs].map(|it| &it.together)),
        ];
        for (merged, [base, ours, theirs]) in tables {
            for (level, ours) in changed(base, ours) {
                merged.insert(
                    level.clone(),
                    ours.best_of(theirs.get(level).copied().unwrap_or_default()),
                );
            }
        }
        for (seed, ours) in changed(&base.descents, &ours.descents) {
            let theirs = theirs.descents.get(seed).copied().unwrap_or_default();
            self.descents
                .insert(seed.clone(), ours.with_best(theirs.best_stretches, theirs.best_score));
        }
    }
}

fn changed<'a, T: PartialEq>(
    base: &'a BTreeMap<String, T>,
    ours: &'a BTreeMap<String, T>,
) -> impl Iterator<Item = (&'a String, &'a T)> {
    ours.iter().filter(|&(key, new)| base.get(key) != Some(new))
}

impl Progress {
    /// The record of the built-in level at this place in the campaign, if it has been won.
    pub(in crate::game) fn record(&self, chapter: usize) -> Option<Record> {
        self.records.get(Level::names().nth(chapter)?).copied()
    }

    /// The same of the level that had its name in the first release.
    pub(in crate::game) fn earlier_record(&self, chapter: usize) -> Option<Record> {
        self.earlier.get(Level::names().nth(chapter)?).copied()
    }

    /// How many levels may be played: up to the first that has not been won.
    pub(in crate::game) fn unlocked(&self) -> usize {
        let count = Level::names().count();
        let tables = [&self.records, &self.earlier, &self.together];
        let is_won = |level: &str| tables.iter().any(|table| table.contains_key(level));
        let won = Level::names().enumerate().filter(|(_, level)| is_won(level)).last();
        won.map(|(chapter, _)| chapter).map_or(1, |won| count.min(won + 2))
    }

    /// Those of one fish, or of two.
    pub(in crate::game) fn records(&self, is_for_two: bool) -> impl Iterator<Item = Record> {
        let table = if is_for_two { &self.together } else { &self.records };
        Level::names().filter_map(|level| table.get(level).copied())
    }

    /// The sum of the best scores. That of one fish is what the score table ranks.
    pub(in crate::game) fn total(&self, is_for_two: bool) -> u32 {
        self.records(is_for_two).fold(0, |total, record| record.score.saturating_add(total))
    }

    /// Notes the win of one fish or of two, and says whether it beat the score of an earlier one.
    pub(in crate::game) fn note_win(
        &mut self,
        chapter: usize,
        is_for_two: bool,
        win: Record,
    ) -> bool {
        let Some(level) = Level::names().nth(chapter) else { return false };
        let table = if is_for_two { &mut self.together } else { &mut self.records };
        let best = table.get(level).copied();
        table.insert(level.to_owned(), best.unwrap_or_default().best_of(win));
        best.is_some_and(|best| win.score > best.score)
    }

    pub(in crate::game) fn descent(&self, seed: u64) -> Descent {
        self.descents.get(&seed.to_string()).copied().unwrap_or_default()
    }

    /// Each seed that has been played, the deepest first.
    pub(in crate::game) fn descents(&self) -> Vec<(u64, Descent)> {
        let known = self.descents.iter().filter_map(|(seed, it)| Some((seed.parse().ok()?, *it)));
        let mut descents: Vec<(u64, Descent)> = known.collect();
        descents.sort_by_key(|(_, it)| std::cmp::Reverse((it.best_stretches, it.best_score)));
        descents
    }

    /// Adds a stretch that is won to the run of `seed`.
    pub(in crate::game) fn note_stretch(&mut self, seed: u64, score: u32, deaths: u32) {
        let run = self.descents.entry(seed.to_string()).or_default();
        run.stretches = run.stretches.saturating_add(1);
        run.score = run.score.saturating_add(score);
        run.deaths = run.deaths.saturating_add(deaths);
        *run = run.with_best(run.stretches, run.score);
    }

    /// Counts the deaths in a stretch that is given up.
    pub(in crate::game) fn note_deaths(&mut self, seed: u64, deaths: u32) {
        let run = self.descents.entry(seed.to_string()).or_default();
        run.deaths = run.deaths.saturating_add(deaths);
    }

    /// Ends the run of `seed`, and returns it as it stood.
    pub(in crate::game) fn end_descent(&mut self, seed: u64) -> Descent {
        let run = self.descents.entry(seed.to_string()).or_default();
        std::mem::replace(run, Descent { stretches: 0, score: 0, deaths: 0, ..*run })
    }
}
