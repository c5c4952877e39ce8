//! What a map holds that is ignored is told, and does not stop it from loading.

use anglerfish_core::assets::Bundle;
use anglerfish_core::assets::map::Map;
use rstest::rstest;

use super::{load, png, tmx};

#[rstest]
#[case::tag("<lights/>", "line 3: <lights> in <map> is ignored")]
#[case::misplaced("<object/>", "line 3: <object> in <map> is ignored")]
#[case::attribute(r#"<group blur="2"/>"#, "line 3: `blur` of <group> is ignored")]
#[case::number(
    r#"<group parallaxx="slow"/>"#,
    "line 3: `parallaxx` cannot be \"slow\", so it is ignored"
)]
#[case::color(
    r#"<group tintcolor="pink"/>"#,
    "line 3: `tintcolor` cannot be \"pink\", so it is ignored"
)]
#[case::word(r#"<objectgroup mode="hue"/>"#, "line 3: `mode` cannot be \"hue\", so it is ignored")]
#[case::no_image("<imagelayer/>", "line 3: an image layer with no image is left out")]
#[case::clash(
    r#"<properties><property name="hp"/><property name="HP"/></properties>"#,
    "two properties are named \"HP\""
)]
#[case::embedded(
    r#"<tileset><image><data encoding="base64">R0lG</data></image></tileset>"#,
    "the embedded image is ignored: not a PNG or JPEG"
)]
#[case::shape(
    r#"<tileset><tile><objectgroup><object x="far"/></objectgroup></tile></tileset>"#,
    "`x` cannot be \"far\", so a tile lacks a shape"
)]
#[case::shape_layer(
    "<tileset><tile><objectgroup><properties/></objectgroup></tile></tileset>",
    "collision layer are ignored"
)]
#[case::resized(
    r#"<tileset tilewidth="4" tileheight="4"><image source="t.png" width="16"/></tileset>"#,
    "the image has changed its width"
)]
fn each_kind_is_told_once(#[case] body: &str, #[case] warning: &str) {
    let files =
        Bundle::new().with("a.tmx", tmx(&body.repeat(2))).with("t.png", png(8, 8, |_, _| 0));
    let warnings = Map::load(&files, "a.tmx").unwrap().warnings;
    assert!(
        matches!(&warnings[..], [only] if only.path == "a.tmx" && only.cause.contains(warning)),
        "{warnings:?}"
    );
}

#[test]
fn json_is_held_to_the_same_words() {
    let map = load("{\"tilewidth\": 1, \"tileheight\": 1, \"fog\": true,\n\"layers\": [{\"type\": \"video\"}]}").unwrap();
    let causes: Vec<&str> = map.warnings.iter().map(|it| it.cause.as_str()).collect();
    assert_eq!(
        causes,
        ["line 1: `fog` of <map> is ignored", "line 2: <video> in <map> is ignored"]
    );
}

#[test]
fn what_only_the_editor_needs_is_passed_over() {
    let body = r#"<editorsettings><export target="a.lua"/></editorsettings><group locked="1"/>"#;
    assert_eq!(load(&tmx(body)).unwrap().warnings, []);
}

#[test]
fn there_is_an_end_to_them() {
    let body: Vec<String> = (0..500).map(|number| format!("<a{number}/>")).collect();
    let warnings = load(&tmx(&body.concat())).unwrap().warnings;
    assert_eq!(
        (warnings.len(), warnings[100].cause.as_str()),
        (101, "further warnings are left out")
    );
}
