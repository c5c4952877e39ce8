//! A world as plain data.

use anglerfish_core::sim::{Entities, StateHash};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

use crate::{apply, changes, order};

type Things = Entities<(u8, i64, bool)>;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_clone_and_a_stored_copy_go_on_as_the_original_does(before in changes(), after in changes()) {
        let mut original = Things::new();
        for change in before {
            apply(&mut original, change);
        }
        let mut copies: [Things; 3] = [
            original.clone(),
            serde_json::from_str(&serde_json::to_string(&original).unwrap()).unwrap(),
            postcard::from_bytes(&postcard::to_allocvec(&original).unwrap()).unwrap(),
        ];
        for change in after {
            let reserved = apply(&mut original, change);
            for copy in &mut copies {
                prop_assert_eq!(&apply(copy, change), &reserved);
                prop_assert_eq!((order(copy), StateHash::of(copy)), (order(&original), StateHash::of(&original)));
            }
        }
    }
}

/// This form is in users' saves and hashes.
const STORED: &str = r#"{"tables":[{"entities":[],"components":{}},{"entities":[4294967297],"components":{"0":[7],"2":[true]}}],"free":[8589934592],"reserved":0}"#;

#[test]
fn the_stored_form_stays_and_opens_with_more_components_listed() {
    let mut world = Things::new();
    let first = world.spawn((true, 1_u8));
    world.spawn((true, 7_u8));
    world.despawn(first).unwrap();
    assert_eq!(serde_json::to_string(&world).unwrap(), STORED);
    let grown: Entities<(u8, i64, bool, char)> = serde_json::from_str(STORED).unwrap();
    assert_eq!(StateHash::of(&grown), StateHash::of(&world));
    *world.query_mut::<&mut u8>().into_iter().next().unwrap() += 1;
    assert_ne!(StateHash::of(&grown), StateHash::of(&world));
}

#[rstest]
#[case::huge_id("4294967297", "8589934590", "ids have a gap")]
#[case::repeated_id("8589934592", "8589934593", "ids have a gap")]
#[case::short_list("[7]", "[]", "not as long")]
#[case::long_list("[7]", "[7,8]", "not as long")]
#[case::unknown(r#""2""#, r#""3""#, "no component number 3")]
#[case::endless(r#"reserved":0"#, r#"reserved":4000000000"#, "ids have a gap")]
fn a_damaged_world_is_refused(#[case] good: &str, #[case] bad: &str, #[case] cause: &str) {
    let error = serde_json::from_str::<Things>(&STORED.replace(good, bad)).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
#[should_panic(expected = "the component `char` is not listed")]
fn an_unlisted_component_is_named() {
    let mut world = Things::new();
    world.spawn((1_u8, 'x'));
    StateHash::of(&world);
}

#[test]
#[cfg(feature = "save")]
fn a_world_with_markers_and_links_goes_in_a_save_file() {
    use anglerfish_core::hecs::Entity;
    use anglerfish_core::save::{SaveFile, SaveFormat};
    use anglerfish_core::sim::Request;
    use serde::{Deserialize, Serialize};

    #[derive(Clone, Serialize, Deserialize)]
    struct Hero;
    #[derive(Default, Serialize, Deserialize)]
    struct Slot {
        world: Entities<(Hero, Entity)>,
    }
    impl SaveFormat for Slot {
        const NAME: &str = "slot.toml";
    }

    let mut slot = SaveFile::<Slot>::default();
    let hero = slot.value.world.spawn((Hero,));
    let pet = slot.value.world.spawn((hero,));
    let Request::Save { bytes, .. } = slot.save().unwrap() else { panic!() };
    let world = SaveFile::<Slot>::parse(&bytes).unwrap().value.world;
    assert!(world.satisfies::<&Hero>(*world.get::<&Entity>(pet).unwrap()));
}
