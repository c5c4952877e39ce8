//! The ordering tree, and the stage that is built on it.

mod stage;

use std::collections::BTreeMap;

use anglerfish_core::hecs::{Entity, World};
use anglerfish_core::math::{Rng, noise};
use anglerfish_core::transparency::OrderTree;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

/// A tree whose items are their places in `objects`.
fn tree(objects: impl IntoIterator<Item = (u64, f32)>) -> OrderTree<usize> {
    let mut tree = OrderTree::new();
    for (place, (id, depth)) in objects.into_iter().enumerate() {
        tree.schedule(id, depth, place);
    }
    tree
}

#[test]
fn two_sprites_at_one_depth_keep_their_order_while_the_world_changes() {
    let mut world = World::new();
    let pair = ["first", "second"].map(|name| world.spawn((name,)));
    let mut tree = OrderTree::new();
    let mut query_orders = Vec::new();
    for frame in 0..12 {
        let other = world.spawn(("other",));
        match frame % 3 {
            0 => world.insert_one(pair[frame % 2], true).unwrap(),
            1 => world.despawn(other).unwrap(),
            _ => _ = world.remove_one::<bool>(pair[frame % 2]),
        }
        tree.clear();
        let mut met = Vec::new();
        for (entity, &name) in world.query_mut::<(Entity, &&str)>() {
            tree.schedule(entity.to_bits().get(), 1.0, name);
            met.extend((name != "other").then_some(name));
        }
        query_orders.push(met);
        assert!(tree.walk().filter(|&&name| name != "other").eq(&["first", "second"]));
    }
    assert!(query_orders.contains(&vec!["second", "first"]), "the world should reorder them");
}

#[test]
fn every_depth_has_a_defined_place() {
    let depths = [-0.0, f32::NEG_INFINITY, 0.0, -f32::NAN, f32::INFINITY, -0.0, f32::NAN, 1.0];
    assert!(tree((0..).zip(depths)).walk().eq(&[3, 6, 4, 7, 0, 2, 5, 1]));
}

#[test]
fn an_object_scheduled_twice_is_drawn_once_as_last_scheduled() {
    assert!(tree([(7, 9.0), (8, 5.0), (7, 1.0)]).walk().eq(&[1, 2]));
    assert!(tree([(7, 1.0), (7, 1.0)]).walk().eq(&[1]));
}

#[test]
fn scheduling_may_go_on_after_a_walk() {
    let mut tree = tree([(1, 1.0), (2, 2.0)]);
    assert!(tree.walk().eq(&[1, 0]));
    tree.schedule(1, 3.0, 2);
    assert!(tree.walk().eq(&[2, 1]));
}

#[rstest]
#[case::far_to_near(|n| -(n as f32))]
#[case::near_to_far(|n| n as f32)]
#[case::equal(|_| 1.0)]
#[case::random(|n| noise(n, 0))]
fn a_great_many_objects_are_ordered_whatever_their_depths(#[case] depth: fn(u32) -> f32) {
    let mut tree = tree((0..300_000).map(|n| (u64::from(n), depth(n))));
    assert_eq!(tree.walk().len(), 300_000);
    assert!(tree.walk().map(|&n| (-depth(n as u32), n)).is_sorted_by(|a, b| a < b));
}

#[rstest]
fn shuffled_and_repeated_ids_are_ordered_however_many_share_a_depth(
    #[values(1, 4096, 1 << 32, 0x9E37_79B9_7F4A_7C15)] spacing: u64,
    #[values(1, 7, 40, 1_000_000)] depths: u32,
) {
    let mut rng = Rng::new(1);
    let object = |_| (spacing.wrapping_mul(rng.below(20_000).into()), rng.below(depths) as f32);
    let objects: Vec<_> = (0..10_000).map(object).collect();
    assert!(tree(objects.clone()).walk().eq(&latest_by_depth(&objects)));
}

/// The place of each id's latest object, farthest first and then by id.
fn latest_by_depth(objects: &[(u64, f32)]) -> Vec<usize> {
    let latest: BTreeMap<_, _> = objects.iter().enumerate().map(|(n, &(id, _))| (id, n)).collect();
    let mut places: Vec<_> = latest.into_values().collect();
    places.sort_by(|&a, &b| objects[b].1.total_cmp(&objects[a].1));
    places
}

fn objects() -> impl Strategy<Value = Vec<(u64, f32)>> {
    let id = prop_oneof![0..99_u64, (0..9_u64).prop_map(|high| high << 32), any::<u64>()];
    let depth = prop_oneof![(-3..3_i8).prop_map(f32::from), -9.0..9.0_f32];
    prop::collection::vec((id, depth), 0..300)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_walk_is_a_stable_sort_of_the_objects_by_id(objects in objects(), far in -4..4_i8, near in -4..4_i8) {
        let mut expected = latest_by_depth(&objects);
        let mut tree = tree(objects.clone());
        prop_assert!(tree.walk().eq(&expected));

        let (far, near) = (f32::from(far), f32::from(near));
        expected.retain(|&n| far >= objects[n].1 && objects[n].1 > near);
        prop_assert!(tree.walk_between(far, near).eq(&expected));
    }
}
