//! The latest move of each platform, for characters to catch up with.

use std::collections::BTreeMap;

use super::ColliderId;
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;

/// Moves are numbered, and a character remembers the last number that it has seen. So nothing has to
/// be cleared between ticks, and a platform that stops carries nobody on.
#[derive(Clone, Debug, Default)]
pub(super) struct Platforms {
    moves: BTreeMap<ColliderId, (u64, Vec2)>,
    count: u64,
}

hashed_struct!(Platforms { moves, count });

impl Platforms {
    pub(super) fn note(&mut self, id: ColliderId, motion: Vec2) {
        self.count += 1;
        self.moves.insert(id, (self.count, motion));
    }

    pub(super) fn forget(&mut self, id: ColliderId) {
        self.moves.remove(&id);
    }

    /// The number of the latest move.
    pub(super) fn latest(&self) -> u64 {
        self.count
    }

    /// Whether the collider has ever moved as a platform.
    pub(super) fn contains(&self, id: ColliderId) -> bool {
        self.moves.contains_key(&id)
    }

    /// How a platform has moved after the move numbered `seen`, if it has.
    pub(super) fn motion(&self, id: ColliderId, seen: u64) -> Option<Vec2> {
        self.moves.get(&id).filter(|(number, _)| *number > seen).map(|&(_, motion)| motion)
    }

    /// The same for all of them, in id order.
    pub(super) fn motions(&self, seen: u64) -> impl Iterator<Item = (ColliderId, Vec2)> {
        let moved = self.moves.iter().filter(move |(_, (number, _))| *number > seen);
        moved.map(|(&id, &(_, motion))| (id, motion))
    }
}
