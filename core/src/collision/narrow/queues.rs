//! Sorts pairs with a turned shape or a polygon by the formula that they need, and runs each.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{Level, f32x16};

use super::boxes::{Boxes, aligned, crossed};
use super::cores::{Gathered, LANES};
use super::results::{BATCH, Results};
use super::sums::Sums;
use crate::collision::contact::approach;
use crate::collision::lanes::{WIDE, fields, ones, points};
use crate::collision::polygon::MAX_CORNERS;
use crate::collision::slots::Slot;
use crate::collision::{Collider, Shape};
use crate::math::Vec2;
use crate::radix::{index_of, key_of};
use crate::simd::dispatch;

/// The queues of pairs of boxes, named for their formulas.
const ALIGNED: usize = 0;
const CROSSED: usize = 1;
/// The rest go by how many edges their sums have and whether they are rounded, since each lane
/// waits for the one with most to do.
const GENERAL: usize = 2;
const QUEUES: usize = GENERAL + 2 * (2 * MAX_CORNERS + 1);

/// Fills in the results for some `places` in a batch of `pairs`.
pub(super) fn test(slots: &[Slot], pairs: &[u64], places: &[u32], results: &mut Results) {
    let colliders = |place: u8| {
        let pair = pairs[usize::from(place)];
        [&slots[key_of(pair) as usize].collider, &slots[index_of(pair)].collider]
    };
    dispatch!(Level::new(), simd => test_with(simd, places, colliders, results));
}

#[inline(always)]
fn test_with<'a, S: Simd>(
    simd: S,
    places: &[u32],
    colliders: impl Fn(u8) -> [&'a Collider; 2] + Copy,
    results: &mut Results,
) {
    // With 128-bit vectors the sums are no faster than scalar code, and far larger.
    if const { S::f64s::LEN <= 2 } {
        for &place in places {
            test_alone(place as u8, colliders(place as u8), results);
        }
    } else {
        let mut sorted = [0; BATCH];
        let [in_line, at_angles, others] = sort(places, colliders, &mut sorted);
        for (queue, places) in [(ALIGNED, in_line), (CROSSED, at_angles)] {
            test_boxes(simd, queue, places, colliders, results);
        }
        if !others.is_empty() {
            test_general(simd, others, colliders, results);
        }
    }
}

/// The places in [`ALIGNED`], those in [`CROSSED`], and the rest in order of their queues.
#[inline(never)]
fn sort<'a, 'b>(
    places: &[u32],
    colliders: impl Fn(u8) -> [&'a Collider; 2],
    sorted: &'b mut [u8; BATCH],
) -> [&'b [u8]; 3] {
    // A counting sort, after which each of `ends` is where its queue ends.
    let (mut queues, mut ends) = ([0; BATCH], [0_u16; QUEUES]);
    for (queue, &place) in queues.iter_mut().zip(places) {
        let [a, b] = colliders(place as u8);
        *queue = queue_of(&a.shape, &b.shape) as u8;
        ends[usize::from(*queue)] += 1;
    }
    let mut total = 0;
    for end in &mut ends {
        total += std::mem::replace(end, total);
    }
    for (&queue, &place) in queues.iter().zip(places) {
        let end = &mut ends[usize::from(queue)];
        sorted[usize::from(*end)] = place as u8;
        *end += 1;
    }
    let (boxes, others) = sorted[..places.len()].split_at(ends[CROSSED].into());
    let (in_line, at_angles) = boxes.split_at(ends[ALIGNED].into());
    [in_line, at_angles, others]
}

/// It makes the choice that [`approach`] makes.
#[inline]
#[expect(clippy::needless_bitwise_bool, reason = "a branch could not be predicted")]
fn queue_of(a: &Shape, b: &Shape) -> usize {
    let is_zero = |vector: Vec2| (vector.x == 0.0) & (vector.y == 0.0);
    let corners = |shape: &Shape| {
        let of_box =
            (1 + usize::from(shape.half.x != 0.0)) * (1 + usize::from(shape.half.y != 0.0));
        select_unpredictable(shape.polygon.is_none(), of_box, shape.polygon.len())
    };
    let are_boxes = a.polygon.is_none() & b.polygon.is_none();
    let is_aligned = is_zero(a.axis - b.axis) | is_zero(a.half) | is_zero(b.half);
    let is_sharp = (a.radius == 0.0) & (b.radius == 0.0);
    let formula = select_unpredictable(is_aligned, ALIGNED, CROSSED);
    let by_corners = GENERAL + 2 * (corners(a) + corners(b)) + usize::from(!is_sharp);
    select_unpredictable(are_boxes & (is_aligned | is_sharp), formula, by_corners)
}

/// Tests the pairs of [`ALIGNED`] or of [`CROSSED`].
#[inline(always)]
fn test_boxes<'a, S: Simd>(
    simd: S,
    queue: usize,
    places: &[u8],
    colliders: impl Fn(u8) -> [&'a Collider; 2],
    results: &mut Results,
) {
    for places in places.chunks(WIDE) {
        let mut gathered = [[[[0.0; 4]; WIDE]; 2]; 2];
        for (lane, &place) in (0..WIDE).zip(places) {
            let pair = colliders(place);
            let shared =
                if queue == ALIGNED { pair[0].shape.shared_axis(&pair[1].shape) } else { None };
            for ([boxes, turns], Collider { shape, position, .. }) in gathered.iter_mut().zip(pair)
            {
                let axis = shared.unwrap_or(shape.axis);
                boxes[lane] = [position.x, position.y, shape.half.x, shape.half.y];
                turns[lane] = [axis.x, axis.y, shape.radius, 0.0];
            }
        }
        let (a, b) = (boxes(simd, &gathered[0]), boxes(simd, &gathered[1]));
        let contacts = if queue == ALIGNED { aligned(simd, &a, &b) } else { crossed(simd, &a, &b) };
        let fields = contacts.fields().map(SimdBase::to_array);
        results.scatter(places, &fields);
    }
}

#[inline(always)]
fn boxes<S: Simd>(simd: S, [boxes, turns]: &[[[f32; 4]; WIDE]; 2]) -> Boxes<S> {
    let [x, y, w, h]: [f32x16<S>; 4] = fields(simd, boxes);
    let [cos, sin, radius, _] = fields(simd, turns);
    Boxes { position: points(x, y), half: points(w, h), axis: points(cos, sin), radius }
}

/// Tests pairs that have a polygon, a segment or a turned capsule.
#[inline(always)]
fn test_general<'a, S: Simd>(
    simd: S,
    places: &[u8],
    colliders: impl Fn(u8) -> [&'a Collider; 2],
    results: &mut Results,
) {
    let (mut gathered, mut sums) = ([Gathered::default(), Gathered::default()], Sums::new(simd));
    for places in places.chunks(LANES) {
        for (lane, &place) in (0..LANES).zip(places) {
            let [a, b] = colliders(place);
            gathered[0].set(lane, a);
            gathered[1].set(lane, b);
        }
        let (fields, unsolved) = sums.contacts(simd, &gathered);
        results.scatter(places, &fields);
        for &place in ones(unsolved).filter_map(|lane| places.get(lane)) {
            test_alone(place, colliders(place), results);
        }
    }
}

#[inline(never)]
fn test_alone(place: u8, [a, b]: [&Collider; 2], results: &mut Results) {
    results.set(place, approach(a, b));
}
