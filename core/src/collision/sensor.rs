//! What enters and leaves sensors.

use super::ColliderId;
use super::compact::Compact;
use super::pairs::sort_pairs;
use super::scratch::Scratch;
use crate::radix::{Radix, index_of, key_of, keyed};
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

/// The `(sensor, other)` overlaps of the last update, in id order, and of the one under way.
#[derive(Clone, Debug, Default)]
pub(super) struct Sensors {
    before: Vec<(ColliderId, ColliderId)>,
    /// By their slots, as [`keyed`] words.
    now: Scratch<Vec<u64>>,
    radix: Scratch<Radix>,
    events: Vec<SensorEvent>,
}

hashed_struct!(Sensors { before, events } skipped { now, radix });

impl Sensors {
    /// Notes an overlap between two slots.
    #[inline]
    pub(super) fn note(&mut self, sensor: usize, other: usize) {
        self.now.push(keyed(sensor as u32, other));
    }

    /// Notes again each overlap of the last update whose two slots `is_unchanged` accepts.
    pub(super) fn keep(&mut self, is_unchanged: impl Fn(usize, usize) -> bool) {
        let overlaps = self.before.iter().map(|(sensor, other)| (sensor.index(), other.index()));
        let kept = overlaps.filter(|&(sensor, other)| is_unchanged(sensor, other));
        self.now.extend(kept.map(|(sensor, other)| keyed(sensor as u32, other)));
    }

    /// Turns the overlaps noted since the last call into events.
    pub(super) fn finish(&mut self, compact: &Compact) {
        sort_pairs(&mut self.now, compact.extents().len(), &mut self.radix);
        let now =
            self.now.iter().map(|&it| (compact.id(key_of(it) as usize), compact.id(index_of(it))));
        let before = self.before.iter().copied();
        self.events.clear();
        let left = difference(before.clone(), now.clone());
        self.events.extend(left.map(|(sensor, other)| SensorEvent::Leave { sensor, other }));
        let entered = difference(now.clone(), before);
        self.events.extend(entered.map(|(sensor, other)| SensorEvent::Enter { sensor, other }));
        self.before.clear();
        self.before.extend(now);
        self.now.clear();
    }

    pub(super) fn events(&self) -> &[SensorEvent] {
        &self.events
    }
}

/// The items of one rising sequence that another lacks.
fn difference<T: Ord>(
    these: impl Iterator<Item = T>,
    those: impl Iterator<Item = T>,
) -> impl Iterator<Item = T> {
    let mut those = those.peekable();
    these.filter(move |this| {
        while those.next_if(|that| that < this).is_some() {}
        those.next_if_eq(this).is_none()
    })
}
