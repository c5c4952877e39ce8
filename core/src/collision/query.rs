//! Questions about a space: what is here, and what is in the way.

use super::bounds::Bounds;
use super::cast::{Crossing, cast, impact};
use super::contact::{approach, overlap};
use super::index::Index;
use super::shape::in_range;
use super::slots::{Slot, Slots};
use super::{Collider, ColliderId, Contact, MAX_COORDINATE, Shape};
use crate::math::{Vec2, max, min};
use crate::stable_hash::hashed_struct;

/// Farther than any two points in range are from each other.
const MAX_RAY: f32 = 8.0 * MAX_COORDINATE;
/// How many overlaps [`Colliders::overlapping`] can put in order on the stack.
const BATCH: usize = 128;

/// The first thing that a ray or a moving shape meets.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// What it meets.
    pub collider: ColliderId,
    /// That collider's [`user`](Collider::user) value.
    pub user: u64,
    /// How much of the way it gets, from 0 to 1.
    pub fraction: f32,
    /// How far it gets.
    pub distance: f32,
    /// Where the two touch.
    pub point: Vec2,
    /// The direction that the collider's surface faces there.
    pub normal: Vec2,
}

/// The least of the values offered to it, by rank and then by the id of their slots.
pub(super) struct Least<'a, T>(Option<(f32, &'a Slot, T)>);

impl<'a, T> Least<'a, T> {
    pub(super) fn new() -> Self {
        Self(None)
    }

    #[inline]
    pub(super) fn offer(&mut self, rank: f32, slot: &'a Slot, value: T) {
        if self.0.as_ref().is_none_or(|(least, holder, _)| (rank, slot.id) < (*least, holder.id)) {
            self.0 = Some((rank, slot, value));
        }
    }

    pub(super) fn into_inner(self) -> Option<(&'a Slot, T)> {
        self.0.map(|(_, slot, value)| (slot, value))
    }
}

/// The colliders of a space with their indexes. [`Space`](super::Space) documents each query.
#[derive(Clone, Debug, Default)]
pub(super) struct Colliders {
    pub slots: Slots,
    /// Every slot, as it was when they were last indexed together.
    pub still: Index,
    /// The slots that have changed since then, as they were at the last update.
    pub moving: Index,
}

hashed_struct!(Colliders { slots } skipped { still, moving });

impl Colliders {
    pub(super) fn ray(
        &self,
        from: Vec2,
        direction: Vec2,
        max_distance: f32,
        mask: u32,
    ) -> Option<Hit> {
        // A square that underflows or overflows would give the wrong length.
        let is_moderate = direction.length_squared().is_normal();
        let scale = if is_moderate { 1.0 } else { max(direction.x.abs(), direction.y.abs()) };
        let direction = (direction / scale).try_normalize()?;
        if !in_range(from) || max_distance < 0.0 || max_distance.is_nan() {
            return None;
        }
        let limit = min(max_distance, MAX_RAY);
        let point = Collider::new(Shape::POINT, from);
        let mut earliest = Least::new();
        self.solids_within(&Bounds::swept(&point, direction * limit), mask, |slot| {
            match cast(&point, direction, limit, &slot.collider) {
                Some(Crossing::At { time, normal }) if slot.collider.blocks(normal) => {
                    earliest.offer(time, slot, (time, normal));
                }
                Some(Crossing::Inside) if slot.collider.one_way.is_none() => {
                    earliest.offer(0.0, slot, (0.0, -direction));
                }
                _ => {}
            }
        });
        earliest.into_inner().map(|(slot, (distance, normal))| Hit {
            collider: slot.id,
            user: slot.collider.user,
            fraction: max(0.0, distance / max_distance),
            distance,
            point: from + direction * distance,
            normal,
        })
    }

    pub(super) fn sweep(&self, shape: Shape, at: Vec2, motion: Vec2, mask: u32) -> Option<Hit> {
        if !in_range(at) || !in_range(motion) {
            return None;
        }
        let mover = Collider::new(shape, at);
        let mut earliest = Least::new();
        self.solids_within(&Bounds::swept(&mover, motion), mask, |slot| {
            if let Some((fraction, normal)) = impact(&mover, motion, &slot.collider) {
                earliest.offer(fraction, slot, (fraction, normal));
            }
        });
        earliest.into_inner().map(|(slot, (fraction, normal))| Hit {
            collider: slot.id,
            user: slot.collider.user,
            fraction,
            distance: motion.length() * fraction,
            point: approach(&Collider::new(shape, at + motion * fraction), &slot.collider).point,
            normal,
        })
    }

    pub(super) fn overlaps(&self, shape: Shape, at: Vec2, mask: u32) -> bool {
        let probe = Collider::new(shape, at);
        let mut found = false;
        if in_range(at) {
            self.within(&Bounds::of(&probe), mask, |slot| {
                found = found || overlap(&probe, &slot.collider).is_some();
            });
        }
        found
    }

    pub(super) fn overlapping(
        &self,
        shape: Shape,
        at: Vec2,
        mask: u32,
        mut visit: impl FnMut(ColliderId, Contact),
    ) {
        if !in_range(at) {
            return;
        }
        let probe = Collider::new(shape, at);
        let mut batch = [0_u32; BATCH];
        let mut count = 0;
        self.within(&Bounds::of(&probe), mask, |slot| {
            batch[count % BATCH] = slot.id.index() as u32;
            count += 1;
        });
        let mut test = |slot: &Slot| {
            if let Some(contact) = overlap(&probe, &slot.collider) {
                visit(slot.id, contact);
            }
        };
        let slots = self.slots.all();
        if let Some(batch) = batch.get_mut(..count) {
            batch.sort_unstable();
            batch.iter().map(|&index| &slots[index as usize]).for_each(&mut test);
        } else {
            // Too many to sort without allocating, but the slots themselves are in order.
            slots.iter().filter(|slot| is_on(slot, mask)).for_each(test);
        }
    }

    /// Visits, once each and in no set order, the slots on a layer in `mask` that may reach `area`.
    #[inline]
    fn within<'a>(&'a self, area: &Bounds, mask: u32, mut visit: impl FnMut(&'a Slot)) {
        let reaches = |slot: &&Slot| is_on(slot, mask) && Bounds::of(&slot.collider).meets(area);
        if self.slots.is_overrun() {
            return self.slots.all().iter().filter(reaches).for_each(visit);
        }
        for index in [&self.still, &self.moving] {
            index.within(area, |number| {
                let slot = &self.slots.all()[number];
                if slot.changed <= index.epoch && slot.collider.layer & mask != 0 {
                    visit(slot);
                }
            });
        }
        let stale = self.slots.stale().iter().map(|&index| &self.slots.all()[index as usize]);
        stale.filter(reaches).for_each(visit);
    }

    /// [`Self::within`], leaving out sensors.
    #[inline]
    pub(super) fn solids_within<'a>(
        &'a self,
        area: &Bounds,
        mask: u32,
        mut visit: impl FnMut(&'a Slot),
    ) {
        self.within(area, mask, |slot| {
            if !slot.collider.sensor {
                visit(slot);
            }
        });
    }
}

fn is_on(slot: &Slot, mask: u32) -> bool {
    slot.collider.layer & mask != 0 && slot.is_present()
}
