//! What a dive starts from.

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::tuning;
use crate::assets::Bundle;

/// All that a dive starts from. A replay stores it.
// So may the replays of a user's game, with no version of ours. It gains no fields: the tuning can.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiveSetup {
    pub(super) seed: u64,
    /// What the fish ate in earlier levels. Only replays of rules 1 bring any.
    pub(super) food: u32,
    pub(super) tuning: String,
    /// The map's path among `files`.
    pub(super) level: String,
    pub(super) files: Bundle,
}

impl DiveSetup {
    pub(super) fn new(level: &Level, seed: u64) -> Self {
        let (tuning, files) = (tuning::BUILT_IN.to_owned(), level.map().files.clone());
        Self { seed, food: 0, tuning, level: level.path().to_owned(), files }
    }

    /// Whether two dives have the same map and balance, so that their times can be compared.
    pub(super) fn is_same_course(&self, other: &Self) -> bool {
        self.files == other.files && self.tuning == other.tuning
    }
}
