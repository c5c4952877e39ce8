use rstest::rstest;

use super::encodings::base64;
use super::{layer, load, tmx};

#[rstest]
#[case::json(r#" {"type": "map"}"#.into(), "JSON format; in Tiled, use Save As")]
#[case::isometric(tmx("").replace("orthogonal", "isometric"), "\"isometric\", and only orthogonal")]
#[case::hexagonal(tmx("").replace("orthogonal", "hexagonal"), "set Map > Map Properties > Orientation")]
#[case::empty(String::new(), "line 1: the file ends without a whole <map>")]
#[case::truncated(tmx("").replace("</map>", ""), "the file ends without a whole <map>")]
#[case::tileset("<tileset/>".into(), "expected a Tiled <map>, not <tileset>")]
#[case::short(tmx(&layer("<data encoding=\"csv\">1,2</data>")), "line 3: 3 × 2 tiles are declared, but the data holds 2")]
#[case::word(tmx(&layer("<data encoding=\"csv\">1,x</data>")), "x is not a tile number")]
#[case::nan(tmx("<objectgroup><object x=\"NaN\"/></objectgroup>"), "line 3: `x` cannot be NaN")]
#[case::missing(tmx("<tileset source=\"t.tsx\"/>"), "line 3: t.tsx: no such file")]
#[case::no_image(tmx("<tileset><image source=\"a.tmx\"/></tileset>"), "a.tmx: not a PNG image")]
#[case::deep(tmx(&"<group>".repeat(100_000)), "nested past the limit of 64")]
#[case::vast(tmx("").replace("\"3\"", "\"4000000000\""), "8000000000 tiles are past the limit of 16000000")]
#[case::layers(tmx(&r#"<layer width="3000" height="3000"/>"#.repeat(2)), "18000000 tiles are past the limit")]
#[case::crowd(tmx(&"<object/>".repeat(200_001)), "more objects than the limit of 200000")]
#[case::bomb(tmx(&layer(&base64("zlib", &vec![0; 1 << 20]))), "3 × 2 tiles are declared, but the data holds more")]
fn a_bad_map_is_refused_with_its_cause(#[case] text: String, #[case] cause: &str) {
    let error = load(&text).err().unwrap().to_string();
    assert!(error.starts_with("a.tmx: ") && error.contains(cause), "{error}");
}
