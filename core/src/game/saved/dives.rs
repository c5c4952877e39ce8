//! Replays that the game keeps for each level: a dive to go on with, and the fastest win.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::assets::FileError;
use crate::game::Dive;
use crate::replay::Replay;
use crate::sim::{Request, SaveConflict};

/// Each kind's files, in the order of the campaign.
const NAMES: [[&str; 5]; 2] = [
    [
        "checkpoint-reef.replay",
        "checkpoint-narrows.replay",
        "checkpoint-garden.replay",
        "checkpoint-lures.replay",
        "checkpoint-maw.replay",
    ],
    [
        "ghost-reef.replay",
        "ghost-narrows.replay",
        "ghost-garden.replay",
        "ghost-lures.replay",
        "ghost-maw.replay",
    ],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Kept {
    Checkpoint,
    Ghost,
}

/// The files by name. An empty file stands for none, since a game cannot delete one.
#[derive(Clone, Debug, Default)]
pub(in crate::game) struct Dives(BTreeMap<&'static str, Arc<[u8]>>);

impl Dives {
    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().flatten()
    }

    pub(super) fn load(&mut self, name: &'static str, bytes: &[u8]) -> Result<(), FileError> {
        parse(name, bytes)?;
        self.0.insert(name, bytes.into());
        Ok(())
    }

    /// Of two ghosts of one level the faster stays. Otherwise the later save does.
    pub(super) fn merge(conflict: SaveConflict<'_>) -> Result<Vec<u8>, FileError> {
        let both = parse(conflict.name, conflict.ours)?.zip(parse(conflict.name, conflict.theirs)?);
        let is_beaten = NAMES[Kept::Ghost as usize].contains(&conflict.name)
            && both.is_some_and(|(ours, theirs)| {
                theirs.setup().is_same_course(ours.setup()) && theirs.length() < ours.length()
            });
        Ok(if is_beaten { conflict.theirs } else { conflict.ours }.to_vec())
    }

    pub(in crate::game) fn file(&self, kept: Kept, chapter: usize) -> Option<&[u8]> {
        self.0.get(NAMES[kept as usize].get(chapter)?).map(|it| &**it).filter(|it| !it.is_empty())
    }

    pub(in crate::game) fn replay(&self, kept: Kept, chapter: usize) -> Option<Replay<Dive>> {
        parse("", self.file(kept, chapter)?).ok()?
    }

    /// Keeps a replay, or with no `bytes` drops it, and returns the save of that.
    pub(in crate::game) fn keep(&mut self, kept: Kept, chapter: usize, bytes: Vec<u8>) -> Request {
        let name = NAMES[kept as usize][chapter];
        self.0.insert(name, bytes.as_slice().into());
        Request::Save { path: name.to_owned(), bytes }
    }
}

fn parse(name: &str, bytes: &[u8]) -> Result<Option<Replay<Dive>>, FileError> {
    (!bytes.is_empty()).then(|| Replay::from_bytes(name, bytes)).transpose()
}

/// Writes the checksum that ends each file, for state hashes.
impl Serialize for Dives {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, bytes)| (name, bytes.last_chunk::<8>())))
    }
}
