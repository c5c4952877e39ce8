use std::sync::Arc;

use anglerfish_core::assets::map::Map;
use anglerfish_core::assets::{Bundle, FileError};
use rstest::rstest;

use super::encodings::base64;
use super::{layer, load, png, tmx};

#[rstest]
#[case::json(r#" {"type": "map", "layers": [}"#.into(), "invalid JSON: expected value at line 1 column 29")]
#[case::json_tile(r#"{"layers": [{"data": [1, -2]}]}"#.into(), "-2.0 is not a tile number at line 1")]
#[case::json_tileset(r#"{"type": "tileset"}"#.into(), "expected a Tiled map, not a tileset")]
#[case::json_tiles(format!(r#"{{"layers": [{{"data": [{}0]}}]}}"#, "0,".repeat(16_000_000)), "more tiles than the limit of 16000000")]
#[case::json_values(format!(r#"{{"properties": {{"data": [{}0]}}}}"#, "0,".repeat(1_700_000)), "more values than the limit of 5000000")]
#[case::json_deep(r#"{"layers": ["#.repeat(100_000), "recursion limit exceeded")]
#[case::world(r#"{"maps": []}"#.into(), "expected a Tiled map, not a world; name one of its maps")]
#[case::orientation(tmx("").replace("orthogonal", "round"), "`orientation` must be one of orthogonal, isometric")]
#[case::empty(String::new(), "line 1: the file ends without a whole <map>")]
#[case::truncated(tmx("").replace("</map>", ""), "the file ends without a whole <map>")]
#[case::tileset("<tileset/>".into(), "expected a Tiled <map>, not <tileset>")]
#[case::short(tmx(&layer("<data encoding=\"csv\">1,2</data>")), "line 3: 3 × 2 tiles are declared, but the data holds 2")]
#[case::word(tmx(&layer("<data encoding=\"csv\">1,x</data>")), "x is not a tile number")]
#[case::nan(tmx("<objectgroup><object x=\"NaN\"/></objectgroup>"), "line 3: `x` cannot be NaN")]
#[case::missing(tmx("<tileset source=\"t.tsx\"/>"), "line 3: t.tsx: no such file")]
#[case::no_image(
    tmx("<tileset><image source=\"a.tmx\"/></tileset>"),
    "a.tmx: not a PNG or JPEG image"
)]
#[case::deep(tmx(&"<group>".repeat(100_000)), "nested past the limit of 64")]
#[case::vast(tmx("").replace("\"3\"", "\"4000000000\""), "8000000000 tiles are past the limit of 16000000")]
#[case::layers(tmx(&r#"<layer width="3000" height="3000"/>"#.repeat(2)), "18000000 tiles are past the limit")]
#[case::crowd(tmx(&"<object/>".repeat(200_001)), "more objects than the limit of 200000")]
#[case::attributes(tmx(&format!("<a{}/>", " b=''".repeat(5_000_000))), "tags and attributes than the limit of 5000000")]
#[case::xml_tile(tmx(&layer("<data>\n<tile gid=\"x\"/></data>")), "line 4: `gid` cannot be \"x\"")]
#[case::bomb(tmx(&layer(&base64("zlib", &vec![0; 1 << 20]))), "3 × 2 tiles are declared, but the data holds more")]
fn a_bad_map_is_refused_with_its_cause(#[case] text: String, #[case] cause: &str) {
    let error = load(&text).err().unwrap().to_string();
    assert!(error.starts_with("a.tmx: ") && error.contains(cause), "{error}");
}

/// A map of `count` objects from a template with these contents.
fn from_template(count: usize, attributes: &str, inside: &str) -> Result<Map, FileError> {
    let objects = r#"<object template="t.tx"/>"#.repeat(count);
    let template = format!("<template><object {attributes}>{inside}</object></template>");
    let map = tmx(&format!("<objectgroup>{objects}</objectgroup>"));
    Map::load(&Bundle::new().with("a.tmx", map).with("t.tx", template), "a.tmx")
}

#[test]
fn objects_share_the_properties_of_their_template() {
    let property =
        format!(r#"<properties><property name="a" value="{}"/></properties>"#, "x".repeat(60_000));
    let map = from_template(100_000, "", &property).unwrap();
    let [first, .., last] = map.layers[0].objects() else { panic!("no objects") };
    assert!(std::ptr::eq(first.properties.get("a").unwrap(), last.properties.get("a").unwrap()));
}

#[test]
fn what_objects_cannot_share_has_a_limit_in_all() {
    let name = format!(r#"name="{}""#, "x".repeat(60_000));
    let error = from_template(100_000, &name, "").err().unwrap();
    assert!(error.cause.ends_with("past the total limit of 256 MiB"), "{error}");
}

#[test]
fn the_files_of_a_map_have_a_limit_in_all() {
    let picture: Arc<[u8]> = [png(1, 1, |_, _| 0), vec![0; 1 << 20]].concat().into();
    let (mut files, mut layers) = (Bundle::new(), String::new());
    for name in (0..251).map(|n| format!("{n}.png")) {
        layers += &[r#"<imagelayer><image source=""#, &name, r#""/></imagelayer>"#].concat();
        files.insert(name, picture.clone());
    }
    let error = Map::load(&files.with("a.tmx", tmx(&layers)), "a.tmx").err().unwrap();
    assert_eq!(error.cause, "line 3: 249.png: the map's files are past the total limit of 250 MiB");
}

#[test]
fn the_parts_of_a_map_have_a_limit_together() {
    let picture = [png(1, 1, |_, _| 0), vec![0; 240 << 20]].concat();
    let mut files = Bundle::new();
    files.insert("a.png", picture);
    let load = |tags: usize| {
        let layer = r#"<imagelayer><image source="a.png"/></imagelayer>"#;
        Map::load(&files.clone().with("a.tmx", tmx(&("<a/>".repeat(tags) + layer))), "a.tmx")
    };
    assert!(load(300_000).is_ok());
    let error = load(400_000).err().unwrap();
    assert!(error.cause.ends_with("past the memory limit of 1 GiB"), "{error}");
}

#[test]
fn repeating_images_have_a_limit_on_their_copies() {
    let load = |layers: usize| {
        let layer = r#"<imagelayer repeatx="1" repeaty="1"><image source="a.png"/></imagelayer>"#;
        Map::load(
            &Bundle::new()
                .with("a.png", png(2, 2, |_, _| 0))
                .with("a.tmx", tmx(&layer.repeat(layers))),
            "a.tmx",
        )
    };
    assert!(load(17).is_ok());
    assert!(load(18).err().unwrap().cause.contains("the limit of 4000000 copies"));
}
