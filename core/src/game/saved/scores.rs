//! The high score table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::save::SaveFormat;

/// Every score is stored; this many are shown.
const SHOWN: usize = 10;

/// The set of levels that the campaign has now.
const EDITION: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Scores {
    #[serde(rename = "scores")]
    entries: Vec<HighScore>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct HighScore {
    pub name: String,
    pub score: u32,
    /// Which set of levels it was made in. The first release's scores have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<u32>,
    /// A list is rewritten whole, so its entries carry their own unknown keys.
    #[serde(flatten)]
    unknown: BTreeMap<String, toml::Value>,
}

impl HighScore {
    pub(in crate::game) fn is_from_earlier_levels(&self) -> bool {
        self.edition.is_none_or(|edition| edition < EDITION)
    }
}

impl SaveFormat for Scores {
    const NAME: &str = "scores.toml";
    const IGNORES_CASE: bool = true;
}

impl Scores {
    /// The best scores, highest first; of equal ones, the earliest first.
    pub(in crate::game) fn table(&self) -> Vec<&HighScore> {
        let mut entries: Vec<&HighScore> = self.entries.iter().collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        entries.truncate(SHOWN);
        entries
    }

    /// Adds a score, and tells its place in the table, counted from 0.
    pub(in crate::game) fn add(&mut self, name: &str, score: u32) -> usize {
        let place = self.entries.iter().filter(|entry| entry.score >= score).count();
        self.entries.push(HighScore {
            name: name.to_owned(),
            score,
            edition: Some(EDITION),
            unknown: BTreeMap::new(),
        });
        place
    }
}
