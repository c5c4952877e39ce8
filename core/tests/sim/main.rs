//! Hashing and snapshots of a world.

mod entities;
mod fields;

use anglerfish_core::hecs::Entity;
use anglerfish_core::sim::{SnapshotError, StateHash, StateHasher, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Copy, Debug)]
enum Change {
    SpawnBare,
    SpawnSmall(u8),
    SpawnBoth(u8),
    AddFlag(usize),
    RemoveSmall(usize),
    Despawn(usize),
    Reserve,
    ReserveMany(u32),
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let change = prop_oneof![
        Just(Change::SpawnBare),
        any::<u8>().prop_map(Change::SpawnSmall),
        any::<u8>().prop_map(Change::SpawnBoth),
        (0..99_usize).prop_map(Change::AddFlag),
        (0..99_usize).prop_map(Change::RemoveSmall),
        (0..99_usize).prop_map(Change::Despawn),
        Just(Change::Reserve),
        (0..4_u32).prop_map(Change::ReserveMany),
    ];
    prop::collection::vec(change, 0..40)
}

fn order(world: &World) -> Vec<Entity> {
    world.query::<Entity>().iter().collect()
}

fn hash(world: &World) -> StateHash {
    let mut hasher = StateHasher::new();
    world.hash_into(&mut hasher);
    hasher.finish()
}

/// Returns the ids that were reserved.
fn apply(world: &mut World, change: Change) -> Vec<Entity> {
    let entities = order(world);
    let pick = |index: usize| entities.iter().cycle().nth(index).map_or(Entity::DANGLING, |e| *e);
    match change {
        Change::SpawnBare => _ = world.spawn(()),
        Change::SpawnSmall(value) => _ = world.spawn((value,)),
        Change::SpawnBoth(value) => _ = world.spawn((value, i64::from(value))),
        Change::AddFlag(index) => _ = world.insert_one(pick(index), true),
        Change::RemoveSmall(index) => _ = world.remove_one::<u8>(pick(index)),
        Change::Despawn(index) => _ = world.despawn(pick(index)),
        Change::Reserve => return vec![world.reserve_entity()],
        Change::ReserveMany(count) => return world.reserve_entities(count).collect(),
    }
    Vec::new()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_restored_world_keeps_equal_ids_order_and_hashes(before in changes(), after in changes()) {
        let mut original = World::new().with::<u8>().with::<i64>().with::<bool>();
        let reserved: Vec<_> = before.into_iter().flat_map(|it| apply(&mut original, it)).collect();
        let mut restored = original.snapshot().unwrap().to_world();
        for entity in reserved {
            prop_assert_eq!(original.contains(entity), restored.contains(entity));
        }
        for change in after {
            prop_assert_eq!(apply(&mut original, change), apply(&mut restored, change));
            prop_assert_eq!(order(&original), order(&restored));
            prop_assert_eq!(hash(&original), hash(&restored));
        }
    }
}

#[test]
fn a_component_that_the_snapshot_does_not_know_is_named() {
    struct Barnacle;
    let mut world = World::new().with::<u8>().with::<i64>();
    world.spawn((1_u8, Barnacle, 2_i64));
    let name = std::any::type_name::<Barnacle>().to_owned();
    assert_eq!(world.snapshot().err(), Some(SnapshotError::UnknownComponent(name)));
}

#[test]
fn the_hash_covers_play_and_ignores_show() {
    let hash_of = |play: u8, show: i64| {
        let mut world = World::new().with::<u8>().with_cosmetic::<i64>();
        world.spawn((play, show));
        hash(&world)
    };
    assert_eq!(hash_of(1, 1), hash_of(1, 2));
    assert_ne!(hash_of(1, 1), hash_of(2, 1));
}

/// A world whose first three ids are free, under a fourth that is not.
fn with_gaps() -> World {
    let mut world = World::new();
    for entity in &[(); 4].map(|()| world.spawn(()))[..3] {
        assert!(world.despawn(*entity).is_ok());
    }
    world
}

#[test]
fn reserved_ids_come_as_they_do_from_hecs() {
    let (ours, theirs) = (with_gaps(), with_gaps());
    assert!(ours.reserve_entities(5).eq((*theirs).reserve_entities(5)));
}

#[test]
fn an_id_that_was_reserved_behind_the_worlds_back_is_kept_if_new_and_else_refused() {
    let (empty, gaps) = (World::new(), with_gaps());
    let new = (*empty).reserve_entity();
    assert!(empty.snapshot().unwrap().to_world().contains(new));
    (*gaps).reserve_entity();
    assert_eq!(gaps.snapshot().err(), Some(SnapshotError::UnknownReservation));
}
