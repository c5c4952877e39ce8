use anglerfish_core::assets::Bundle;
use anglerfish_core::assets::map::{Map, Outline};
use anglerfish_core::math::vec2;
use rstest::rstest;

use super::{load, tmx};

const TILESET: &str = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">
    <tile id="1" type="prey"><properties><property name="Count" value="4"/></properties></tile></tileset>"#;

fn with_object(object: &str) -> Map {
    let map = tmx(&format!(
        r#"<tileset firstgid="5" source="../t.tsx"/><objectgroup>{object}</objectgroup>"#
    ));
    let files = Bundle::new()
        .with("maps/a.tmx", map)
        .with("t.tsx", TILESET)
        .with(
            "maps/box.tx",
            r#"<template><object class="prey" width="20" height="10"/></template>"#,
        )
        .with(
            "tile.tx",
            r#"<template><tileset firstgid="1" source="t.tsx"/><object gid="2"/></template>"#,
        );
    Map::load(&files, "maps/a.tmx").unwrap()
}

#[rstest]
#[case::class(r#"<object class="prey" x="100" y="50"><point/></object>"#)]
#[case::type_(r#"<object type="prey" x="90" y="45" width="20" height="10"/>"#)]
#[case::turned(r#"<object type="prey" x="105" y="40" width="20" height="10" rotation="90"/>"#)]
#[case::template(r#"<object template="box.tx" x="90" y="45"/>"#)]
#[case::resized_template(r#"<object template="box.tx" x="80" y="45" width="40"/>"#)]
#[case::tile(r#"<object gid="6" x="84" y="58" width="32" height="16"/>"#)]
#[case::flipped_tile(r#"<object gid="2147483654" x="92" y="58"/>"#)]
#[case::tile_template(r#"<object template="../tile.tx" x="92" y="58"/>"#)]
fn every_form_of_object_is_prey_where_tiled_shows_it(#[case] object: &str) {
    let map = with_object(object);
    let object = &map.layers[0].objects()[0];
    assert_eq!(object.class, "prey");
    assert!(object.center.abs_diff_eq(vec2(100.0, 50.0), 0.001), "{}", object.center);
}

#[test]
fn an_object_overrides_what_it_inherits() {
    let own = r#"<properties><property name="text">a &amp; b&#10;c</property></properties>"#;
    let map = with_object(&format!(r#"<object gid="6" class="sign">{own}</object>"#));
    let object = &map.layers[0].objects()[0];
    assert_eq!(object.class, "sign");
    assert_eq!(
        (object.properties.get("count"), object.properties.get("text")),
        (Some("4"), Some("a & b\nc"))
    );
}

#[test]
fn nested_groups_add_offsets_and_multiply_opacities() {
    let map = load(&tmx(
        r#"<group name="Walls" offsetx="10" opacity="0.5"><group offsetx="1" offsety="2" opacity="0.5">
        <objectgroup offsety="20" opacity="0.5"><object x="100"><polyline points="0,0 5,5"/></object></objectgroup>
        </group></group>"#,
    ));
    let layer = &map.unwrap().layers[0];
    assert_eq!((layer.offset, layer.opacity), (vec2(11.0, 22.0), 0.125));
    assert_eq!(
        layer.objects()[0].outline,
        Outline::Polyline(vec![vec2(111.0, 22.0), vec2(116.0, 27.0)])
    );
    assert!(layer.is_named("walls"));
}
