//! What an Aseprite file says beside its pixels.

use anglerfish_core::assets::sheet::{LayerKind, UserData};
use anglerfish_core::assets::{Sheet, Value};
use anglerfish_core::draw::{Color, Rect};
use anglerfish_core::math::vec2;
use anglerfish_core::time::Millis;
use rstest::rstest;

use crate::sprite_file::{
    Cel, Layer, RED, SpriteFile, block, dwords, palette, slice, string, tags, words,
};

/// A sheet of four frames of 100 ms, with these chunks in the first.
fn sheet(chunks: impl Into<Vec<Vec<u8>>>) -> Sheet {
    Sheet::aseprite(
        "a.ase",
        &SpriteFile::new([1, 1], [chunks.into(), vec![], vec![], vec![]]).to_bytes(),
    )
    .unwrap()
}

fn text(text: &str) -> Vec<u8> {
    block(0x2020, &[&dwords(&[1]), &string(text)])
}

/// User data with one property, `a`, in the map of this key.
fn property(key: u32, kind: u16, value: &[u8]) -> Vec<u8> {
    block(0x2020, &[&dwords(&[4, 0, 1, key, 1]), &string("a"), &words(&[kind]), value])
}

/// The tag has frames 1 to 3, and each digit is the frame of 100 ms.
#[rstest]
#[case::for_ever(0, 0, "123123123", None)]
#[case::once(0, 1, "123333333", Some(300))]
#[case::twice_in_reverse(1, 2, "321321111", Some(600))]
#[case::one_way_of_a_ping_pong(2, 1, "123333333", Some(300))]
#[case::there_and_back(2, 2, "123211111", Some(500))]
#[case::three_ways_in_reverse(3, 3, "321232111", Some(700))]
fn a_tag_plays_as_often_as_it_repeats(
    #[case] direction: u8,
    #[case] repeat: u16,
    #[case] frames: &str,
    #[case] length: Option<u64>,
) {
    let sheet = sheet([tags(&[("bite", [1, 3], direction, repeat)])]);
    let shown = (0..9).map(|step| sheet.play_tag("bite", Millis(step * 100)).unwrap().to_string());
    assert_eq!(
        (shown.collect::<String>().as_str(), sheet.tag_length("bite")),
        (frames, length.map(Millis))
    );
    assert_eq!(
        sheet.tag_frame_at("bite", Millis(1200)),
        sheet.tag_frame_at("bite", Millis(0)),
        "it still loops"
    );
}

#[test]
fn a_slice_holds_from_each_key_to_the_next() {
    let keys: [&[i32]; 2] =
        [&[3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], &[1, -2, 3, 8, 6, 2, 1, 4, 3, -1, 5]];
    let sheet = sheet([slice("panel", 3, &keys)]);
    let panel = sheet.slice("panel").unwrap();
    assert_eq!([0, 1, 2, 3].map(|frame| panel.at(frame).is_some()), [false, true, true, false]);
    let key = panel.at(2).unwrap();
    assert_eq!(
        (key.bounds, key.center),
        (Rect::new(-2.0, 3.0, 8.0, 6.0), Some(Rect::new(2.0, 1.0, 4.0, 3.0)))
    );
    assert_eq!(key.pivot, Some(vec2(-1.0, 5.0)));
}

#[test]
fn user_data_belongs_to_what_came_before_it() {
    let tileset = block(0x2023, &[&dwords(&[0, 0, 2]), &words(&[1, 1]), &[0; 16], &string("set")]);
    let first = vec![
        palette(0, &[RED]),
        text("sprite"),
        tileset,
        text("tileset"),
        text("tile 0"),
        text("tile 1"),
        tags(&[("a", [0, 0], 0, 0), ("b", [0, 0], 0, 0), ("old", [0, 0], 0, 0)]),
        text("tag a"),
        text("tag b"),
        Layer { kind: 1, ..Layer::PLAIN }.chunk(),
        text("group"),
        Layer { level: 1, blend: 6, ..Layer::PLAIN }.chunk(),
        slice("s", 0, &[]),
        text("slice"),
        Cel::on(1).pixels([1, 1], &RED),
        block(0x2006, &[]),
        text("cel"),
    ];
    let sheet = Sheet::aseprite(
        "a.ase",
        &SpriteFile::new([1, 1], [first, vec![Cel::on(1).link(0)]]).to_bytes(),
    )
    .unwrap();
    let (set, [group, layer], tags) =
        (&sheet.tilesets()[0], [0, 1].map(|at| &sheet.layers()[at]), sheet.tags());
    let data: [&UserData; 11] = [
        sheet.user_data(),
        &set.user_data,
        &set.tiles[0],
        &set.tiles[1],
        &tags[0].user_data,
        &tags[1].user_data,
        &group.user_data,
        &layer.user_data,
        &sheet.slices()[0].user_data,
        &layer.cels[0].user_data,
        &layer.cels[1].user_data,
    ];
    let texts = [
        "sprite", "tileset", "tile 0", "tile 1", "tag a", "tag b", "group", "", "slice", "cel",
        "cel",
    ];
    assert_eq!(data.map(|data| data.text.as_str()), texts);
    assert_eq!(tags[2].user_data.color, Some(Color::rgb(1, 2, 3)));
    assert_eq!(
        (group.kind, layer.group, layer.blend.as_str()),
        (LayerKind::Group, Some(0), "color_dodge")
    );
    assert_eq!(sheet.warnings(), []);
}

/// A class or a list, as the texts of what is in it.
fn shown(value: &Value) -> String {
    let join = |parts: Vec<String>| format!("({})", parts.join(" "));
    match value {
        Value::Class(members) => {
            join(members.iter().map(|it| format!("{}={}", it.name, shown(&it.value))).collect())
        }
        Value::List(items) => join(items.iter().map(|it| shown(&it.value)).collect()),
        Value::Text(text) => text.clone(),
        Value::Bool(truth) => truth.to_string(),
        number => number.number().unwrap().to_string(),
    }
}

#[rstest]
#[case(0x01, vec![2], "true")]
#[case(0x02, vec![255], "-1")]
#[case(0x03, vec![255], "255")]
#[case(0x04, vec![255; 2], "-1")]
#[case(0x05, vec![255; 2], "65535")]
#[case(0x06, vec![255; 4], "-1")]
#[case(0x07, vec![255; 4], "4294967295")]
#[case(0x08, vec![255; 8], "-1")]
#[case(0x09, dwords(&[0, 1]), "4294967296")]
#[case(0x0A, dwords(&[0x1_8000]), "1.5")]
#[case(0x0B, 0.25_f32.to_le_bytes().into(), "0.25")]
#[case(0x0C, f64::NAN.to_le_bytes().into(), "NaN")]
#[case(0x0D, string("hé"), "hé")]
#[case(0x0E, dwords(&[1, 2]), "(x=1 y=2)")]
#[case(0x0F, dwords(&[1, 2]), "(height=2 width=1)")]
#[case(0x10, dwords(&[1, 2, 3, 4]), "(height=4 width=3 x=1 y=2)")]
#[case(0x11, vec![2, 0, 0, 0, 3, 0, 7, 8], "(7 8)")]
#[case(0x11, vec![2, 0, 0, 0, 0, 0, 3, 0, 7, 1, 0, 0], "(7 false)")]
#[case(0x12, [dwords(&[1]), string("B"), vec![3, 0, 9]].concat(), "(B=9)")]
#[case(0x13, (0..16).collect(), "00010203-0405-0607-0809-0a0b0c0d0e0f")]
fn a_property_of_each_kind_is_read(#[case] kind: u16, #[case] bytes: Vec<u8>, #[case] value: &str) {
    assert_eq!(
        shown(sheet([property(0, kind, &bytes)]).user_data().properties.value("a").unwrap()),
        value
    );
}

#[test]
fn the_properties_of_an_extension_are_under_its_name() {
    let files = block(0x2008, &[&dwords(&[1, 0, 0, 5, 2, 0]), &string("me/tool")]);
    assert_eq!(
        shown(
            sheet([files, property(5, 0x03, &[1])])
                .user_data()
                .properties
                .value("me/tool")
                .unwrap()
        ),
        "(a=1)"
    );
}

#[rstest]
#[case::unknown(block(0x2017, &[]), "chunk 0x2017 is ignored: it is of an unknown kind")]
#[case::profile(block(0x2007, &[&words(&[2, 0])]), "has a colour profile of its own")]
#[case::short_slice(slice("s", 2, &[&[0, 0, 0, 1, 1]]), "chunk 0x2022 is ignored: damaged")]
#[case::kind(property(0, 0x77, &[]), "a property is of an unknown kind")]
#[case::deep(property(0, 0x11, &[1, 0, 0, 0, 0x11, 0].repeat(9999)), "nested past the limit of 128")]
fn what_is_ignored_is_a_warning(#[case] chunk: Vec<u8>, #[case] warning: &str) {
    let sheet = sheet([chunk]);
    assert!(
        matches!(sheet.warnings(), [only] if only.path == "a.ase" && only.cause.contains(warning)),
        "{:?}",
        sheet.warnings()
    );
}

#[test]
fn pixels_that_are_not_square_are_a_warning() {
    let mut bytes = SpriteFile::new([1, 1], [vec![]]).to_bytes();
    bytes[34..36].copy_from_slice(&[2, 1]);
    assert_eq!(
        Sheet::aseprite("a.ase", &bytes).unwrap().warnings()[0].cause,
        "its pixels are 2:1, and are shown square"
    );
}

#[test]
fn properties_count_towards_the_limit() {
    let list = [dwords(&[2_000_000]), words(&[3]), vec![0; 2_000_000]].concat();
    let bytes = SpriteFile::new([1, 1], [vec![property(0, 0x11, &list)]]).to_bytes();
    assert!(
        Sheet::aseprite("a.ase", &bytes).unwrap_err().cause.ends_with("than the limit of 2000000")
    );
}
