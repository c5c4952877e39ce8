//! The narrow phase: turns the broad phase's pairs into contacts and sensor overlaps.
//!
//! Solid pairs that lie along one axis, which is most of them, are set aside in columns and then
//! worked out several to an instruction. That runs the very code of [`contact`](super::contact()),
//! in exactly rounded arithmetic, so it gives the same bits.

use fearless_simd::{Level, dispatch};

use super::contact::{Aligned, overlap};
use super::index::BATCH;
use super::sensor::Sensors;
use super::slots::Slot;
use super::{ColliderId, Contact, ContactPair};
use crate::math::Vec2;

/// Pairs on their way through: first their ids and [`Aligned`] fields, then their [`Contact`] fields.
pub(super) struct Batch {
    ids: [[ColliderId; 2]; BATCH],
    origin: [Vec2; BATCH],
    axis: [Vec2; BATCH],
    offset: [Vec2; BATCH],
    halves: [[Vec2; BATCH]; 2],
    radii: [[f32; BATCH]; 2],
    normal: [Vec2; BATCH],
    depth: [f32; BATCH],
    point: [Vec2; BATCH],
}

impl Batch {
    pub(super) fn new() -> Self {
        let (vectors, numbers) = ([Vec2::ZERO; BATCH], [0.0; BATCH]);
        Self {
            ids: [[ColliderId::FIRST; 2]; BATCH],
            origin: vectors,
            axis: vectors,
            offset: vectors,
            halves: [vectors; 2],
            radii: [numbers; 2],
            normal: vectors,
            depth: numbers,
            point: vectors,
        }
    }

    /// Tests at most [`BATCH`] pairs of slots.
    pub(super) fn test(
        &mut self,
        slots: &[Slot],
        pairs: impl Iterator<Item = (u32, u32)>,
        contacts: &mut Vec<ContactPair>,
        sensors: &mut Sensors,
    ) {
        let mut count = 0;
        for (a, b) in pairs {
            let (a, b) = (&slots[a.min(b) as usize], &slots[a.max(b) as usize]);
            let (one, other) = (&a.collider, &b.collider);
            if !one.meets(other) {
                continue;
            }
            if one.sensor | other.sensor || one.shape.axis != other.shape.axis {
                test_alone(a, b, contacts, sensors);
            } else {
                self.put(count % BATCH, [a.id, b.id], &Aligned::new(one, other, one.shape.axis));
                count += 1;
            }
        }
        let count = BATCH.min(count);
        dispatch!(Level::new(), _simd => self.solve(count));
        for n in (0..count).filter(|&n| self.depth[n] > 0.0) {
            let contact =
                Contact { normal: self.normal[n], depth: self.depth[n], point: self.point[n] };
            contacts.push(ContactPair { a: self.ids[n][0], b: self.ids[n][1], contact });
        }
    }

    #[inline]
    fn put(&mut self, n: usize, ids: [ColliderId; 2], pair: &Aligned) {
        self.ids[n] = ids;
        (self.origin[n], self.axis[n], self.offset[n]) = (pair.origin, pair.axis, pair.offset);
        [self.halves[0][n], self.halves[1][n]] = pair.halves;
        [self.radii[0][n], self.radii[1][n]] = pair.radii;
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]
    fn solve(&mut self, count: usize) {
        // Whole vectors only: a scalar tail would cost more than the spare lanes do.
        for n in 0..count.next_multiple_of(16).min(BATCH) {
            let pair = Aligned {
                origin: self.origin[n],
                axis: self.axis[n],
                offset: self.offset[n],
                halves: [self.halves[0][n], self.halves[1][n]],
                radii: [self.radii[0][n], self.radii[1][n]],
            };
            let Contact { normal, depth, point } = pair.contact();
            (self.normal[n], self.depth[n], self.point[n]) = (normal, depth, point);
        }
    }
}

#[inline(never)]
fn test_alone(a: &Slot, b: &Slot, contacts: &mut Vec<ContactPair>, sensors: &mut Sensors) {
    let Some(contact) = overlap(&a.collider, &b.collider) else { return };
    if a.collider.sensor {
        sensors.note(a.id, b.id);
    }
    if b.collider.sensor {
        sensors.note(b.id, a.id);
    }
    if !a.collider.sensor && !b.collider.sensor {
        contacts.push(ContactPair { a: a.id, b: b.id, contact });
    }
}
