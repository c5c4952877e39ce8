//! The contacts of a batch of pairs, stored field by field.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::collision::Contact;
use crate::collision::lanes::{Points, WIDE};
use crate::math::vec2;

/// The most pairs that are tested at a time. A place among them fits in a byte.
pub(super) const BATCH: usize = 256;

/// A [`Contact`] in each lane. The depth is positive only where there is an overlap.
pub(super) struct Contacts<V> {
    pub(super) normal: Points<V>,
    pub(super) depth: V,
    pub(super) point: Points<V>,
}

impl<V: Copy> Contacts<V> {
    #[inline(always)]
    pub(super) fn fields(&self) -> [V; 5] {
        [self.depth, self.normal.x, self.normal.y, self.point.x, self.point.y]
    }
}

/// A column for each of the [`fields`](Contacts::fields), by the pair's place in its batch.
pub(super) struct Results([[f32; BATCH]; 5]);

impl Results {
    pub(super) fn new() -> Self {
        Self([[0.0; BATCH]; 5])
    }

    /// Sets the places from `start`.
    #[inline(always)]
    pub(super) fn set_run<S: Simd>(&mut self, start: usize, contacts: &Contacts<f32x16<S>>) {
        for (column, field) in self.0.iter_mut().zip(contacts.fields()) {
            field.store_slice(&mut column[start..start + WIDE]);
        }
    }

    /// Sets each of `places` from its lane of `fields`.
    #[inline(always)]
    pub(super) fn scatter<const N: usize>(&mut self, places: &[u8], fields: &[[f32; N]; 5]) {
        for (lane, &place) in (0..N).zip(places) {
            for (column, field) in self.0.iter_mut().zip(fields) {
                column[usize::from(place)] = field[lane];
            }
        }
    }

    pub(super) fn set(&mut self, place: u8, Contact { normal, depth, point }: Contact) {
        self.scatter(&[place], &[[depth], [normal.x], [normal.y], [point.x], [point.y]]);
    }

    #[inline(always)]
    pub(super) fn get(&self, place: usize) -> Contact {
        let at = |column: usize| self.0[column][place % BATCH];
        Contact { depth: at(0), normal: vec2(at(1), at(2)), point: vec2(at(3), at(4)) }
    }

    #[inline(always)]
    pub(super) fn depths(&mut self) -> &mut [f32; BATCH] {
        &mut self.0[0]
    }
}
