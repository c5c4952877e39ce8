//! The narrow phase: turns the broad phase's pairs into contacts and sensor overlaps.
//!
//! Pairs of circles and upright boxes are worked out [`WIDE`] at a time, from the compact copies
//! alone. Of the other pairs, those whose envelopes overlap are put in queues by the formula they need.
//!
//! Invariant: each formula takes the steps of [`contact`](super::contact()) in the same order, in
//! exactly rounded arithmetic, so it gives the same bits.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

mod boxes;
mod cores;
mod queues;
mod results;
mod sums;

use fearless_simd::prelude::*;
use fearless_simd::{Level, f32x16, mask32x16, u32x16};

use self::boxes::{Boxes, aligned};
use self::results::{BATCH, Results};
use super::bounds::Extent;
use super::compact::{COMPLEX, Compact, Details, SELECTIVE};
use super::envelope::Envelope;
use super::lanes::{WIDE, count, counting, fields, pack, points};
use super::sensor::Sensors;
use super::slots::Slot;
use super::{ColliderId, Contact};
use crate::math::vec2;
use crate::radix::{index_of, key_of};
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

/// Tests pairs of slots, and adds their contacts in the same order.
pub(super) fn test(
    slots: &[Slot],
    compact: &mut Compact,
    pairs: &[u64],
    contacts: &mut Vec<ContactPair>,
    sensors: &mut Sensors,
) {
    if pairs.is_empty() {
        return;
    }
    let mut batch = Batch::new();
    for pairs in pairs.chunks(BATCH) {
        batch.gather(compact, pairs);
        dispatch!(Level::new(), simd => batch.test_simple(simd, pairs.len()));
        if batch.complex.len > 0 {
            dispatch!(Level::new(), simd => batch.sift(simd, slots, compact.envelopes(), pairs));
            queues::test(slots, pairs, batch.complex.as_slice(), &mut batch.results);
        }
        batch.select(slots, pairs, sensors);
        dispatch!(Level::new(), simd => batch.find_hits(simd, pairs.len()));
        contacts.extend(batch.hits.as_slice().iter().map(|&place| {
            let place = place as usize % BATCH;
            let (pair, [[.., a], [.., b]]) =
                (pairs[place], [batch.details[0][place], batch.details[1][place]]);
            let (a, b) =
                (ColliderId::new(key_of(pair), a), ColliderId::new(index_of(pair) as u32, b));
            ContactPair { a, b, contact: batch.results.get(place) }
        }));
    }
}

/// Pairs on their way through. Each array of two holds their first and their second colliders.
struct Batch {
    extents: [[Extent; BATCH]; 2],
    details: [[Details; BATCH]; 2],
    results: Results,
    /// The pairs that need more than the compact copies.
    complex: Places,
    /// The pairs with a sensor or a one-way collider.
    selective: Places,
    /// The pairs that have a contact.
    hits: Places,
}

impl Batch {
    fn new() -> Self {
        Self {
            extents: [[[0.0; 4]; BATCH]; 2],
            details: [[[0; 4]; BATCH]; 2],
            results: Results::new(),
            complex: Places::NONE,
            selective: Places::NONE,
            hits: Places::NONE,
        }
    }

    #[inline(never)]
    fn gather(&mut self, compact: &Compact, pairs: &[u64]) {
        let extents = compact.extents();
        let details = &compact.details()[..extents.len()];
        for (n, &pair) in (0..BATCH).zip(pairs) {
            let (a, b) = (key_of(pair) as usize, index_of(pair));
            (self.extents[0][n], self.extents[1][n]) = (extents[a], extents[b]);
            (self.details[0][n], self.details[1][n]) = (details[a], details[b]);
        }
    }

    /// Sorts out the first `len` pairs, and fills `results` for those that are not complex.
    #[inline(always)]
    fn test_simple<S: Simd>(&mut self, simd: S, len: usize) {
        let (mut complex, mut selective) = (0, 0);
        for n in (0..len.min(BATCH)).step_by(WIDE) {
            let (a, [a_form, a_layer, a_mask, _]) = self.boxes(simd, 0, n);
            let (b, [b_form, b_layer, b_mask, _]) = self.boxes(simd, 1, n);
            let places = counting(simd, n);
            let meets = places.simd_lt(len as u32)
                & (a_mask & b_layer).simd_ne(0)
                & (b_mask & a_layer).simd_ne(0);
            let is_simple = (a_form & !SELECTIVE).max(b_form & !SELECTIVE).simd_lt(COMPLEX);
            self.complex.add(&mut complex, places, meets & !is_simple);
            self.selective.add(
                &mut selective,
                places,
                (a_form | b_form).simd_ge(SELECTIVE) & meets,
            );
            let (is_solved, none) = (meets & is_simple, f32x16::splat(simd, 0.0));
            if is_solved.any_true() {
                let mut contacts = aligned(simd, &a, &b);
                contacts.depth = is_solved.select(contacts.depth, none);
                self.results.set_run(n, &contacts);
            } else {
                none.store_slice(&mut self.results.depths()[n..n + WIDE]);
            }
        }
        (self.complex.len, self.selective.len) = (complex, selective);
    }

    /// One side of the pairs from `n`, taken as simple shapes, with the fields of their details.
    #[inline(always)]
    fn boxes<S: Simd>(&self, simd: S, side: usize, n: usize) -> (Boxes<S>, [u32x16<S>; 4]) {
        let [x, y, w, h]: [f32x16<S>; 4] =
            fields(simd, &self.extents[side].as_chunks().0[n / WIDE]);
        let details: [u32x16<S>; 4] = fields(simd, &self.details[side].as_chunks().0[n / WIDE]);
        let radius = f32x16::from_bits(details[0] & !SELECTIVE);
        let axis = points(f32x16::splat(simd, 1.0), f32x16::splat(simd, 0.0));
        (
            Boxes { position: points(x, y), half: points(w - radius, h - radius), axis, radius },
            details,
        )
    }

    /// Leaves in `complex` only the pairs whose envelopes overlap.
    #[inline(always)]
    fn sift<S: Simd>(
        &mut self,
        simd: S,
        slots: &[Slot],
        envelopes: &mut [Envelope],
        pairs: &[u64],
    ) {
        let mut kept = 0;
        for n in 0..self.complex.len.min(BATCH) {
            let place = self.complex.places[n] as usize % BATCH;
            let (a, b) = (key_of(pairs[place]) as usize, index_of(pairs[place]));
            for slot in [a, b] {
                if !envelopes[slot].is_known() {
                    envelopes[slot] = Envelope::around(simd, &slots[slot].collider.shape);
                }
            }
            let ([ax, ay, ..], [bx, by, ..]) = (self.extents[0][place], self.extents[1][place]);
            self.complex.places[kept % BATCH] = place as u32;
            kept +=
                usize::from(envelopes[a].may_overlap(simd, &envelopes[b], vec2(bx - ax, by - ay)));
        }
        self.complex.len = kept;
    }

    /// Notes the overlaps of sensors, and clears the depth of each overlap that is no contact.
    fn select(&mut self, slots: &[Slot], pairs: &[u64], sensors: &mut Sensors) {
        for place in self.selective.as_slice().iter().map(|&place| place as usize) {
            let Contact { normal, depth, .. } = self.results.get(place);
            if depth > 0.0 {
                let (a, b) = (key_of(pairs[place]) as usize, index_of(pairs[place]));
                let (one, other) = (&slots[a].collider, &slots[b].collider);
                if one.sensor {
                    sensors.note(a, b);
                }
                if other.sensor {
                    sensors.note(b, a);
                }
                if one.sensor | other.sensor || !(other.blocks(normal) && one.blocks(-normal)) {
                    self.results.depths()[place] = 0.0;
                }
            }
        }
    }

    #[inline(always)]
    fn find_hits<S: Simd>(&mut self, simd: S, len: usize) {
        let mut hits = 0;
        for n in (0..len.min(BATCH)).step_by(WIDE) {
            let depths = f32x16::from_slice(simd, &self.results.depths()[n..n + WIDE]);
            self.hits.add(&mut hits, counting(simd, n), depths.simd_gt(0.0));
        }
        self.hits.len = hits;
    }
}

/// Some places in a batch, in order.
struct Places {
    places: [u32; BATCH],
    len: usize,
}

impl Places {
    const NONE: Self = Self { places: [0; BATCH], len: 0 };

    /// Adds the lanes of `mask` after the first `len`, which is kept apart to stay in a register.
    #[inline(always)]
    fn add<S: Simd>(&mut self, len: &mut usize, places: u32x16<S>, mask: mask32x16<S>) {
        pack(places, mask, &mut self.places[*len..]);
        *len += count(mask);
    }

    fn as_slice(&self) -> &[u32] {
        &self.places[..self.len]
    }
}
