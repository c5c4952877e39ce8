//! The narrow phase: turns the broad phase's pairs into contacts and sensor overlaps.
//!
//! Solid pairs of circles and upright boxes and capsules, which are most of them, are set aside in columns and
//! then worked out [`WIDE`] at a time. That takes the steps of [`contact`](super::contact()) in the
//! same order, in exactly rounded arithmetic, so it gives the same bits.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::{Level, f32x16, u32x16};

use super::contact::{TINY, overlap};
use super::lanes::{WIDE, max, min, unzip};
use super::sensor::Sensors;
use super::slots::Slot;
use super::sweep::BATCH;
use super::{Collider, ColliderId, Contact};
use crate::math::vec2;
use crate::simd::dispatch;

/// Two solid colliders that overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContactPair {
    /// The collider with the lower id.
    pub a: ColliderId,
    /// The other.
    pub b: ColliderId,
    /// How `a` overlaps `b`.
    pub contact: Contact,
}

/// Pairs on their way through. Each array of two holds their first and their second colliders.
pub(super) struct Batch {
    ids: [[ColliderId; 2]; BATCH],
    positions: [[[f32; 2]; BATCH]; 2],
    halves: [[[f32; 2]; BATCH]; 2],
    radii: [[f32; 2]; BATCH],
    /// The normal, the depth and the point, a column for each number.
    results: [[f32; BATCH]; 5],
    /// The places of the pairs that overlap.
    hits: [u32; BATCH],
}

impl Batch {
    pub(super) fn new() -> Self {
        let points = [[0.0; 2]; BATCH];
        Self {
            ids: [[ColliderId::FIRST; 2]; BATCH],
            positions: [points; 2],
            halves: [points; 2],
            radii: points,
            results: [[0.0; BATCH]; 5],
            hits: [0; BATCH],
        }
    }

    /// Tests at most [`BATCH`] pairs of slots, each with the lower index first.
    pub(super) fn test(
        &mut self,
        slots: &[Slot],
        pairs: impl Iterator<Item = (u32, u32)>,
        contacts: &mut Vec<ContactPair>,
        sensors: &mut Sensors,
    ) {
        let mut count = 0;
        for (a, b) in pairs {
            let (a, b) = (&slots[a as usize], &slots[b as usize]);
            let (one, other) = (&a.collider, &b.collider);
            if !one.meets(other) {
                continue;
            }
            if !(is_plain(one) & is_plain(other)) {
                test_alone(a, b, contacts, sensors);
                continue;
            }
            let n = count % BATCH;
            self.ids[n] = [a.id, b.id];
            (self.positions[0][n], self.positions[1][n]) =
                (one.position.into(), other.position.into());
            (self.halves[0][n], self.halves[1][n]) =
                (one.shape.half.into(), other.shape.half.into());
            self.radii[n] = [one.shape.radius, other.shape.radius];
            count += 1;
        }
        let hits = dispatch!(Level::new(), simd => self.solve(simd, count));
        contacts.extend(self.hits[..hits].iter().map(|&n| {
            let n = n as usize % BATCH;
            let ([a, b], at) = (self.ids[n], |column: usize| self.results[column][n]);
            let (normal, depth, point) = (vec2(at(0), at(1)), at(2), vec2(at(3), at(4)));
            ContactPair { a, b, contact: Contact { normal, depth, point } }
        }));
    }

    /// Fills `results` and `hits` for the first `count` pairs, and tells how many hits there are.
    #[inline(always)]
    fn solve<S: Simd>(&mut self, simd: S, count: usize) -> usize {
        let mut hits = 0;
        for n in (0..count.min(BATCH)).step_by(WIDE) {
            let results = self.contacts(simd, n);
            for (column, result) in self.results.iter_mut().zip(results) {
                result.store_slice(&mut column[n..n + WIDE]);
            }
            let places = u32x16::from_fn(simd, |lane| lane as u32) + n as u32;
            let overlaps = results[2].simd_gt(0.0) & places.simd_lt(count as u32);
            places.compress(overlaps).store_slice(&mut self.hits[hits..hits + WIDE]);
            hits += overlaps.to_bitmask().count_ones() as usize;
        }
        hits
    }

    /// The `results` of the pairs from `n`. The scalar `aligned` explains the geometry.
    #[inline(always)]
    fn contacts<S: Simd>(&self, simd: S, n: usize) -> [f32x16<S>; 5] {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let ([ax, ay], [bx, by]) =
            (unzip(simd, &self.positions[0], n), unzip(simd, &self.positions[1], n));
        let ([aw, ah], [bw, bh]) =
            (unzip(simd, &self.halves[0], n), unzip(simd, &self.halves[1], n));
        let [radius_a, radius_b] = unzip(simd, &self.radii, n);

        // Turning by no angle changes only the signs of zeros, but those are bits too.
        let (x, y) = (ax - bx, ay - by);
        let (x, y) = (x + zero * y, y - zero * x);
        let (gap_x, gap_y) = (x.abs() - (aw + bw), y.abs() - (ah + bh));
        let (out_x, out_y) = (max(zero, gap_x), max(zero, gap_y));
        let length = (out_x * out_x + out_y * out_y).sqrt();
        let (is_outside, is_sideways) = (length.simd_gt(TINY), gap_x.simd_ge(gap_y));
        let distance = is_outside.select(length, is_sideways.select(gap_x, gap_y));
        let nx = is_outside.select(out_x / length, is_sideways.select(one, zero))
            * one.copysign(x + zero);
        let ny = is_outside.select(out_y / length, is_sideways.select(zero, one))
            * one.copysign(y + zero);

        let px = (max(-bw, x - aw) + min(bw, x + aw) + nx * (radius_b - radius_a)) * 0.5;
        let py = (max(-bh, y - ah) + min(bh, y + ah) + ny * (radius_b - radius_a)) * 0.5;
        let depth = radius_a + radius_b - distance;
        [nx - zero * ny, zero * nx + ny, depth, bx + (px - zero * py), by + (zero * px + py)]
    }
}

#[inline(always)]
fn is_plain(collider: &Collider) -> bool {
    !collider.sensor & collider.one_way.is_none() & collider.shape.is_upright_box()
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
    let is_blocked = b.collider.blocks(contact.normal) && a.collider.blocks(-contact.normal);
    if !a.collider.sensor && !b.collider.sensor && is_blocked {
        contacts.push(ContactPair { a: a.id, b: b.id, contact });
    }
}
