//! Where cells, objects and tiles' shapes are, in each orientation.

use anglerfish_core::assets::Bundle;
use anglerfish_core::assets::map::{Content, Map, Object, ObjectKind, Outline, Tile};
use anglerfish_core::collision::{Collider, Shape, Space};
use anglerfish_core::draw::{Camera, DrawList};
use anglerfish_core::glam::ivec2;
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::Millis;
use proptest::prelude::*;
use rstest::rstest;

use super::{ORIENTATIONS, config, load, png, tmx};

fn oriented(attributes: &str, body: &str) -> Map {
    load(&tmx(body).replace(r#"orientation="orthogonal""#, attributes)).unwrap()
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_cell_holds_all_that_is_near_its_centre(
        orientation in prop::sample::select(&ORIENTATIONS[..]),
        cell in [-99..99, -99..99], nudge in [-3.0..3.0_f32, -3.0..3.0],
    ) {
        let map = oriented(orientation, "");
        prop_assert_eq!(map.cell_at(map.cell_center(cell.into()) + Vec2::from(nudge)), cell.into());
    }

    /// A square diamond, and a hexagon that is all but regular, hold the points nearest their centres.
    #[test]
    fn interlocking_cells_meet_where_their_outlines_do(
        orientation in prop::sample::select(&[
            r#"orientation="staggered""#,
            r#"orientation="staggered" staggeraxis="x" staggerindex="even""#,
            r#"orientation="hexagonal" hexsidelength="8" tilewidth="14""#,
            r#"orientation="hexagonal" hexsidelength="8" tileheight="14" staggeraxis="x""#,
        ][..]),
        point in [-200.0..200.0_f32, -200.0..200.0],
    ) {
        let (map, point) = (oriented(orientation, ""), Vec2::from(point));
        let (cell, distance) = (map.cell_at(point), |cell| map.cell_center(cell).distance(point));
        let mut neighbours = (0..25).map(|at| cell + ivec2(at % 5 - 2, at / 5 - 2));
        prop_assert!(neighbours.all(|other| distance(other) > distance(cell) - 0.2));
    }
}

#[test]
fn a_cell_is_found_in_any_chunk() {
    let chunk =
        |x: i32| format!(r#"<chunk x="{x}" y="-1" width="2" height="1">0,{}</chunk>"#, x + 100);
    let chunks: String = (-20..20).map(|at| chunk(2 * at)).collect();
    let map = oriented(
        r#"infinite="1""#,
        &format!(r#"<layer><data encoding="csv">{chunks}</data></layer>"#),
    );
    let Content::Tiles(tiles) = &map.layers[0].content else { panic!("no tiles") };
    for x in -45..45 {
        let wanted = ((-40..40).contains(&x) && x % 2 != 0).then(|| (x + 99) as u32);
        assert_eq!(tiles.get(ivec2(x, -1)).map(Tile::gid), wanted);
    }
    assert_eq!((map.bounds.min(), map.bounds.max()), (vec2(-768.0, -256.0), vec2(768.0, 0.0)));
}

/// The map is 2 rows high, so its top corner is at x = 32.
fn on_isometric(object: &str) -> Object {
    let map = oriented(
        r#"orientation="isometric" tilewidth="32""#,
        &format!("<objectgroup>{object}</objectgroup>"),
    );
    map.layers[0].objects()[0].clone()
}

#[test]
fn an_isometric_map_lays_shapes_on_the_ground() {
    let cell = on_isometric(r#"<object x="16" y="0" width="16" height="16"/>"#);
    let corners = [(48.0, 8.0), (64.0, 16.0), (48.0, 24.0), (32.0, 16.0)].map(Vec2::from);
    assert_eq!(
        (cell.kind, cell.position, cell.center),
        (ObjectKind::Rectangle, vec2(16.0, 0.0), vec2(48.0, 16.0))
    );
    assert_eq!(cell.outline, Outline::Polygon(corners.into()));

    let Outline::Polygon(rim) =
        on_isometric(r#"<object width="16" height="16"><ellipse/></object>"#).outline
    else {
        panic!("not a polygon")
    };
    let radii = vec2(16.0, 8.0) / 2.0_f32.sqrt();
    assert!(
        rim.iter().all(|point| (((point - vec2(32.0, 8.0)) / radii).length() - 1.0).abs() < 0.001)
    );
    assert_eq!(on_isometric(r#"<object y="16"><point/></object>"#).center, vec2(16.0, 8.0));
    assert_eq!(
        on_isometric(r#"<object width="8" height="4"><text/></object>"#).center,
        vec2(36.0, 2.0)
    );
}

/// The tile is white just where its shape is, so the picture is the oracle.
#[rstest]
fn a_tiles_shape_lies_on_its_picture(
    #[values(0, 1, 2, 3, 4, 5, 6, 7, 10, 15)] flags: u32,
    #[values(
        r#"<layer width="1" height="1" offsetx="80" offsety="90"><data encoding="csv">GID</data></layer>"#,
        r#"<objectgroup><object gid="GID" x="90" y="110" width="48" height="60" rotation="25"/></objectgroup>"#
    )]
    layer: &str,
    #[values("orthogonal", "hexagonal")] orientation: &str,
) {
    let tileset = r#"<tileset tilewidth="32" tileheight="20"><tileoffset x="3" y="-5"/><image source="t.png"/>
        <tile id="0"><objectgroup><object x="2" y="4" width="18" height="8"/></objectgroup></tile></tileset>"#;
    let body = tileset.to_owned() + &layer.replace("GID", &(flags << 28 | 1).to_string());
    let picture =
        png(32, 20, |x, y| u32::from((2..20).contains(&x) && (4..12).contains(&y)) * 0xFF_FFFF);
    let files = Bundle::new()
        .with("a.tmx", tmx(&body).replace("orthogonal", orientation))
        .with("t.png", picture);
    let map = Map::load(&files, "a.tmx").unwrap();
    let space: Space =
        map.tile_shapes(&map.layers[0]).map(|shape| shape.collider().unwrap()).collect();

    let (mut list, mut pixels) = (DrawList::new(), vec![0; 1280 * 200]);
    map.draw_all(Camera::default(), Millis(0), &mut list);
    Rasterizer::new().render(&list, &mut pixels, 1280, 720);
    let pairs = (0..200 * 200).map(|at| (at % 200, at / 200)).map(|(x, y)| {
        let point = vec2(x as f32, y as f32) + 0.5;
        (pixels[y * 1280 + x] & 0xFF > 127, space.overlaps(Shape::circle(0.01), point, u32::MAX))
    });
    let (white, apart) = pairs
        .fold((0, 0), |(white, apart), (a, b)| (white + i32::from(a), apart + i32::from(a != b)));
    assert!(white > 130 && apart < 8, "{apart} of {white}");
}

#[test]
fn a_shape_on_a_turned_tile_stays_upright() {
    let tileset = r#"<tileset tilewidth="16" tileheight="16"><image source="t.png"/>
        <tile id="0"><objectgroup><object width="16" height="4"/></objectgroup></tile></tileset>
        <layer width="1" height="1"><data encoding="csv">2684354561</data></layer>"#;
    let map = Map::load(
        &Bundle::new().with("a.tmx", tmx(tileset)).with("t.png", png(16, 16, |_, _| 0)),
        "a.tmx",
    )
    .unwrap();
    let colliders: Vec<_> = map.tile_shapes(&map.layers[0]).map(|shape| shape.collider()).collect();
    assert_eq!(colliders, [Ok(Collider::between(vec2(12.0, 0.0), vec2(16.0, 16.0)))]);
}

#[test]
fn an_isometric_tileset_has_its_shapes_on_the_cell_at_a_tiles_foot() {
    let map = load(&tmx(r#"<tileset tilewidth="32" tileheight="40"><grid orientation="isometric" width="32" height="16"/>
        <tile id="0"><objectgroup><object><polyline points="0,0 16,0 16,16"/></object></objectgroup></tile></tileset>"#)).unwrap();
    let points = vec![vec2(16.0, 24.0), vec2(32.0, 32.0), vec2(16.0, 40.0)];
    assert_eq!(
        map.tilesets().next().unwrap().1.tile(0).unwrap().shapes[0].outline,
        Outline::Polyline(points)
    );
}
