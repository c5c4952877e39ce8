//! Schedule transparent objects, then walk them far to near.

use std::hint::black_box;

use anglerfish_core::math::Rng;
use anglerfish_core::transparency::OrderTree;

use crate::measure::{note, race, report};

const OBJECTS: usize = 100_000;

/// Runs `order-random`, `order-sorted`, `order-equal` and `order-shuffled`.
pub fn run() {
    let random = random(OBJECTS);
    let mut depths: Vec<f32> = random.iter().map(|object| object.depth).collect();
    depths.sort_by(|a, b| b.total_cmp(a));
    let sorted = numbered(depths.iter().copied());
    let reversed = numbered(depths.iter().rev().copied());
    let equal = numbered(std::iter::repeat_n(1.0, OBJECTS));
    let shuffled = shuffled(OBJECTS);

    let mut list = Vec::new();
    let by_depth = |a: &Object, b: &Object| b.depth.total_cmp(&a.depth);
    let then_by_id = |a: &Object, b: &Object| by_depth(a, b).then(a.id.cmp(&b.id));
    for objects in [&random, &sorted, &reversed, &equal, &shuffled] {
        let expected = sort(&mut list, objects, then_by_id);
        assert_eq!(ours(objects)(), expected, "the orders differ");
    }
    assert_eq!(ours(&random)(), sort(&mut list, &random, by_depth), "the orders differ");

    let timed = |objects| {
        let mut frame = ours(objects);
        move || _ = black_box(frame())
    };
    let mut other_list = Vec::new();
    let [stable, stable_by_id, random, sorted, reversed, equal, shuffled] = race([
        &mut || _ = black_box(sort(&mut list, &random, by_depth)),
        &mut || _ = black_box(sort(&mut other_list, &shuffled, then_by_id)),
        &mut timed(&random),
        &mut timed(&sorted),
        &mut timed(&reversed),
        &mut timed(&equal),
        &mut timed(&shuffled),
    ]);
    report("order-random", "sort_by", random, stable);
    report("order-sorted", "order-random", sorted, random);
    report("order-equal", "order-random", equal, random);
    report("order-shuffled", "sort_by", shuffled, stable_by_id);
    note("order, sorted near to far", "order-random", reversed, random);
}

/// What is scheduled. The item that is walked is the id.
#[derive(Clone, Copy)]
pub struct Object {
    id: u32,
    depth: f32,
}

/// Objects at random depths.
pub fn random(count: usize) -> Vec<Object> {
    let mut rng = Rng::new(1);
    numbered((0..count).map(|_| rng.range(0.0, 1000.0)))
}

/// The same objects, with their ids in no order.
pub fn shuffled(count: usize) -> Vec<Object> {
    let (mut objects, mut rng) = (random(count), Rng::new(2));
    objects.sort_by_cached_key(|_| rng.below(u32::MAX));
    objects
}

fn numbered(depths: impl Iterator<Item = f32>) -> Vec<Object> {
    (0..).zip(depths).map(|(id, depth)| Object { id, depth }).collect()
}

/// One frame of a reused tree. It returns a checksum of the order.
pub fn ours(objects: &[Object]) -> impl FnMut() -> u64 {
    let mut tree = OrderTree::new();
    move || {
        tree.clear();
        for object in black_box(objects) {
            tree.schedule(object.id.into(), object.depth, object.id);
        }
        checksum(tree.walk().copied())
    }
}

fn sort(
    list: &mut Vec<Object>,
    objects: &[Object],
    order: impl Fn(&Object, &Object) -> std::cmp::Ordering,
) -> u64 {
    list.clear();
    list.extend_from_slice(black_box(objects));
    list.sort_by(order);
    checksum(list.iter().map(|object| object.id))
}

fn checksum(ids: impl Iterator<Item = u32>) -> u64 {
    ids.fold(0, |sum, id| sum.rotate_left(7).wrapping_add(id.into()))
}
