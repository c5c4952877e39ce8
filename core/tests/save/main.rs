//! Versioned save files.
#![cfg(test)]
#![cfg(feature = "save")]

mod merging;

use std::collections::BTreeMap;

use anglerfish_core::assets::FileError;
use anglerfish_core::save::{SaveContents, SaveFile, SaveFormat};
use anglerfish_core::sim::{Request, StateHash};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;
use serde::{Deserialize, Serialize};

/// Version 1 had `gold`. Version 2 called it `coins`, and version 3 counts `pence`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Hero {
    pence: u64,
    #[serde(alias = "hound")]
    pet: Option<String>,
    #[serde(default)]
    bags: BTreeMap<String, Bag>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Bag {
    items: Vec<Item>,
    counts: BTreeMap<String, u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Item {
    Key { door: u8 },
    Potion(u8),
}

#[derive(Serialize, Deserialize)]
struct HeroV1 {
    gold: u64,
}

#[derive(Serialize, Deserialize)]
struct HeroV2 {
    coins: u64,
}

impl SaveFormat for Hero {
    const NAME: &str = "hero.toml";
    const VERSION: u32 = 3;

    fn migrate(old: &mut SaveContents) -> Result<Self, FileError> {
        let coins = if old.version() == 1 {
            old.read::<HeroV1>()?.gold
        } else {
            old.read::<HeroV2>()?.coins
        };
        Ok(Self { pence: coins * 100, ..Self::default() })
    }
}

/// A format that raised its version and has no migration.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Strict {
    volume: u8,
}

impl SaveFormat for Strict {
    const NAME: &str = "strict.toml";
    const VERSION: u32 = 2;
    const IGNORES_CASE: bool = true;
}

fn hero(text: &str) -> SaveFile<Hero> {
    SaveFile::parse(text.as_bytes()).unwrap()
}

fn saved(file: &SaveFile<impl SaveFormat>) -> String {
    let Request::Save { bytes, .. } = file.save().unwrap() else { panic!("not a save") };
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_first_save_has_the_name_the_version_and_the_value() {
    let (path, bytes) = ("strict.toml".to_owned(), b"version = 2\nvolume = 3\n".to_vec());
    assert_eq!(SaveFile::new(Strict { volume: 3 }).save(), Ok(Request::Save { path, bytes }));
}

#[rstest]
#[case("version = 1 # Mine.\ngold = 2\nhat = true\n")]
#[case("version = 2 # Mine.\ncoins = 2\nhat = true\n")]
fn a_migration_replaces_the_old_keys_and_keeps_the_rest(#[case] text: &str) {
    assert_eq!(saved(&hero(text)), "version = 3 # Mine.\nhat = true\npence = 200\n\n[bags]\n");
}

#[test]
fn an_old_file_with_no_migration_is_refused() {
    let error = SaveFile::<Strict>::parse(b"version = 1\nvolume = 3").unwrap_err().to_string();
    assert_eq!(error, "strict.toml: it is version 1, from an older game; this one reads version 2");
}

#[rstest]
#[case::newer(b"version = 4\npence = 1", "it is version 4, from a newer game")]
#[case::far_newer(b"version = 4294967299\npence = 1", "from a newer game")]
#[case::empty(b"", "it lacks the line `version = 3`")]
#[case::version_zero(b"version = 0\ngold = 1", "it lacks the line")]
#[case::cut_short(b"version = 3\npet = \"Re", "line 2")]
#[case::not_text(b"version = 3\n\xFF", "line 2: invalid utf-8")]
#[case::wrong_type(b"version = 3\npence = true", "`pence`")]
#[case::wrong_type_inside(b"version = 3\npence = 1\n[bags.a]\nitems = 4", "line 4: invalid type")]
#[case::quoted_version(
    b"\nversion = \"3\"",
    "line 2: it lacks the line `version = 3`, with a bare number"
)]
#[case::vast(&vec![b' '; 3 << 20], "over the save size limit of 2 MiB")]
#[case::unread_integer(b"version = 3\npence = 1\nother = 9223372036854775808", "line 3: integer")]
#[case::unread_float(b"version = 3\npence = 1\nother = [1e999]", "line 3: floating")]
#[case::old_and_damaged(b"version = 1", "missing field `gold`")]
fn a_newer_or_damaged_file_is_refused_in_one_line(#[case] bytes: &[u8], #[case] cause: &str) {
    let error = SaveFile::<Hero>::parse(bytes).unwrap_err().to_string();
    assert!(error.starts_with("hero.toml: ") && error.contains(cause), "{error}");
    assert_eq!(error.lines().count(), 1);
}

#[test]
fn a_key_that_the_value_has_lost_leaves_the_file_and_an_unknown_one_stays() {
    let mut file = hero("version = 3\npence = 1\npet = \"Rex\"\nhat = true\n[bags]\n");
    file.value.pet = None;
    assert_eq!(saved(&file), "version = 3\npence = 1\nhat = true\n[bags]\n");
}

#[test]
fn letter_case_matters_unless_the_format_says_otherwise() {
    assert_eq!(hero("version = 3\npence = 1\nPet = \"Rex\"").value.pet, None);
    let mut file = SaveFile::<Strict>::parse(b"Version = 2\nVOLUME = 3\n").unwrap();
    file.value.volume += 1;
    assert_eq!(saved(&file), "Version = 2\nVOLUME = 4\n");
}

#[test]
fn a_save_that_could_not_be_read_back_is_refused() {
    let too_large = SaveFile::new(Hero { pence: u64::MAX, ..Hero::default() });
    let given_twice = hero("version = 3\npence = 1\nhound = \"Rex\"");
    for file in [too_large, given_twice] {
        let error = file.save().unwrap_err().to_string();
        assert!(error.starts_with("hero.toml: not saved: "), "{error}");
    }
}

#[rstest]
fn a_save_keeps_the_line_ends_and_the_mark_but_not_inside_a_value(
    #[values("\n", "\r\n")] end: &str,
    #[values("", "\u{feff}")] mark: &str,
) {
    let mut file = hero(&format!("{mark}# Mine.{end}version = 3{end}pence = 1{end}"));
    let lines = ["# Mine.", "version = 3", "pence = 1", "", "[bags]", ""];
    assert_eq!(saved(&file), mark.to_owned() + &lines.join(end));
    file.value.pet = Some("two\nlines".into());
    assert_eq!(hero(&saved(&file)).value, file.value);
}

#[test]
fn the_hash_is_that_of_the_value() {
    let file = hero("# Mine.\nversion = 3\npence = 1");
    assert_eq!(StateHash::of(&file), StateHash::of(&file.value));
}

fn heroes() -> impl Strategy<Value = Hero> {
    let item = prop_oneof![(0..3_u8).prop_map(|door| Item::Key { door }), Just(Item::Potion(1))];
    let counts = prop::collection::btree_map("[xyX]", 0..3_u8, 0..3);
    let bag = (prop::collection::vec(item, 0..3), counts)
        .prop_map(|(items, counts)| Bag { items, counts });
    (0..9_u64, any::<Option<String>>(), prop::collection::btree_map("[abA.]", bag, 0..3))
        .prop_map(|(pence, pet, bags)| Hero { pence, pet, bags })
}

/// One value, in each of TOML's ways to write a table.
const STYLES: [&str; 4] = [
    "[[bags.a.items]]\nPotion = 1\n[bags.a.counts]\nx = 1",
    "bags = { a = { items = [{ Potion = 1 }], counts = { x = 1 } } }",
    "bags.a.items = [{ Potion = 1 }]\nbags.a.counts.x = 1",
    "bags = { a.items = [{ Potion = 1 }], a.counts.x = 1 }",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_saved_over_a_file_is_read_back(
        style in prop::sample::select(&STYLES),
        values in prop::collection::vec(heroes(), 3),
    ) {
        let mut file = hero(&format!("version = 3\npence = 0\nhat = true # Mine.\n{style}"));
        for value in values {
            file.value = value.clone();
            let text = saved(&file);
            file = hero(&text);
            prop_assert_eq!(&file.value, &value, "{}", text);
            prop_assert!(text.contains("hat = true # Mine."), "{}", text);
        }
    }
}
