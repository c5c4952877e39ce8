//! What enters and leaves sensors.

use super::ColliderId;
use crate::stable_hash::{hashed_enum, hashed_struct};

/// A change in what a sensor overlaps, between two calls of [`Space::update`](super::Space::update).
///
/// Each `Enter` is followed in time by one `Leave`, even if either collider is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SensorEvent {
    /// The two have begun to overlap.
    Enter {
        /// The sensor.
        sensor: ColliderId,
        /// What entered it, which may be another sensor.
        other: ColliderId,
    },
    /// The two no longer overlap.
    Leave {
        /// The sensor.
        sensor: ColliderId,
        /// What left it.
        other: ColliderId,
    },
}

hashed_enum!(SensorEvent { 0 => Enter { sensor, other }, 1 => Leave { sensor, other } });

/// The `(sensor, other)` overlaps of the last update and of the one under way.
#[derive(Clone, Debug, Default)]
pub(super) struct Sensors {
    before: Vec<(ColliderId, ColliderId)>,
    now: Vec<(ColliderId, ColliderId)>,
    events: Vec<SensorEvent>,
}

hashed_struct!(Sensors { before, events } skipped { now });

impl Sensors {
    pub(super) fn note(&mut self, sensor: ColliderId, other: ColliderId) {
        self.now.push((sensor, other));
    }

    /// Turns the overlaps noted since the last call into events.
    pub(super) fn finish(&mut self) {
        self.now.sort_unstable();
        let left = self.before.iter().filter(|pair| self.now.binary_search(pair).is_err());
        let entered = self.now.iter().filter(|pair| self.before.binary_search(pair).is_err());
        self.events.clear();
        self.events.extend(left.map(|&(sensor, other)| SensorEvent::Leave { sensor, other }));
        self.events.extend(entered.map(|&(sensor, other)| SensorEvent::Enter { sensor, other }));
        self.before.clone_from(&self.now);
        self.now.clear();
    }

    pub(super) fn events(&self) -> &[SensorEvent] {
        &self.events
    }
}
