use std::collections::BTreeMap;

use anglerfish_core::math::vec2;
use anglerfish_core::sim::{Entities, Fields, World};
use rstest::rstest;
use serde::Serialize;

#[derive(Clone, Serialize)]
enum Mood {
    Calm,
    Chasing(u8),
    Between(u8, u8),
    Hiding { under: char },
}

#[derive(Clone, Serialize)]
struct Health {
    points: u8,
}

#[derive(Clone, Serialize)]
struct Pair(u8, u8);

fn differences(a: &Fields, b: &Fields) -> String {
    a.differences(b).iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

#[rstest]
#[case::the_same(1.5, 1.5, "")]
#[case::shortest_digits(71.3_f32, 71.25, "it: 71.3 and 71.25")]
#[case::signed_zero(0.0_f32, -0.0, "it: 0.0 and -0.0")]
#[case::two_nans(f32::NAN, -f32::NAN, "it: NaN(0x7fc00000) and NaN(0xffc00000)")]
#[case::wide(u128::MAX, 0, "it: 340282366920938463463374607431768211455 and 0")]
#[case::vector(vec2(1.0, 2.0), vec2(1.0, 2.5), "it: (1.0, 2.0) and (1.0, 2.5)")]
#[case::text("a\nb", "None", r#"it: "a\nb" and "None""#)]
#[case::option(None, Some(Health { points: 1 }), "it: None and {…}")]
#[case::list(vec![1, 2], vec![3], "it[0]: 1 and 3; it[1]: 2 and nothing")]
#[case::tuple_struct(Pair(1, 2), Pair(1, 3), "it[1]: 2 and 3")]
#[case::variants(Mood::Calm, Mood::Chasing(2), "it: Calm and {…}")]
#[case::newtype_variant(Mood::Chasing(1), Mood::Chasing(2), "it.Chasing: 1 and 2")]
#[case::tuple_variant(Mood::Between(1, 2), Mood::Between(0, 2), "it.Between[0]: 1 and 0")]
#[case::struct_variant(Mood::Hiding { under: 'a' }, Mood::Hiding { under: 'b' }, "it.Hiding.under: 'a' and 'b'")]
#[case::map(BTreeMap::from([("a.b", 1)]), BTreeMap::from([("a.b", 2)]), r#"it["a.b"]: 1 and 2"#)]
#[case::tuple_keys(BTreeMap::from([((1, 2), 3)]), BTreeMap::new(), "it[(1, 2)]: 3 and nothing")]
fn a_difference_has_its_path_and_both_values<T: Serialize>(
    #[case] a: T,
    #[case] b: T,
    #[case] words: &str,
) {
    let [a, b] = [a, b].map(|it| Fields::new().with("it", &it));
    assert_eq!(differences(&a, &b), words);
    assert_eq!(Fields::of(&a), a, "fields can be nested in others");
}

#[test]
fn a_long_text_is_cut_and_still_differs() {
    let [a, b] = ["a", "b"].map(|end| Fields::of(&("é".repeat(9000) + end)));
    assert!((1..300).contains(&differences(&a, &b).chars().count()));
}

#[test]
fn components_are_named_by_type_and_entity() {
    let pond = |points| {
        let mut entities = Entities::<(Health, Vec<Pair>)>::new();
        entities.spawn((vec![Pair(0, points)],));
        entities.spawn((Health { points },));
        Fields::new().with("pond", &entities)
    };
    let words = differences(&pond(3), &pond(4));
    assert!(words.starts_with("pond.Health[1].points: 3 and 4; pond.Vec<"), "{words}");

    let mut world = World::new().with_cosmetic::<Health>();
    world.spawn((Health { points: 1 },));
    assert_eq!(world.fields(), Fields::new());
}
