//! Which sprites a camera gets, and in what order. `tests/product/assets` compares pictures with Tiled's.

use std::cell::Cell;
use std::fmt::Write;

use anglerfish_core::assets::Bundle;
use anglerfish_core::assets::map::{Content, Map};
use anglerfish_core::draw::{CANVAS, Camera, Color, DrawCommand, DrawList, Rect, Sprite};
use anglerfish_core::math::{Rng, Vec2, vec2};
use anglerfish_core::time::Millis;
use proptest::prelude::*;
use rstest::rstest;

use super::encodings::base64;
use super::{ORIENTATIONS, config, png};

/// A map of cells of 16 × 8, whose one tile is 24 × 40.
fn map(attributes: &str, tileset: &str, body: &str) -> Map {
    let map = format!(
        r#"<map {attributes} width="4" height="4" tilewidth="16" tileheight="8">
        <tileset tilewidth="24" tileheight="40">{tileset}<image source="t.png"/></tileset>{body}</map>"#
    );
    Map::load(&Bundle::new().with("a.tmx", map).with("t.png", png(24, 40, |_, _| 0)), "a.tmx")
        .unwrap()
}

fn sprites(map: &Map, camera: Camera) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for layer in &map.layers {
        map.sprites_at(layer, camera, Millis(0), |_| true, |sprite| sprites.push(sprite));
    }
    sprites
}

fn centers(map: &Map, camera: Camera) -> Vec<Vec2> {
    sprites(map, camera).iter().map(|sprite| camera.to_world(sprite.center)).collect()
}

/// Chunks of 8 × 8 cells and tile objects, scattered around the origin.
fn scattered(seed: u64) -> String {
    let (mut rng, mut body) = (
        Rng::new(seed),
        String::from(r#"<layer offsetx="-70" offsety="30"><data encoding="csv">"#),
    );
    for (x, y) in (0..36).map(|at| (at % 6 * 8 - 24, at / 6 * 8 - 24)) {
        let cells = [(); 64].map(|()| (rng.below(16) << 28 | rng.below(2)).to_string()).join(",");
        write!(body, r#"<chunk x="{x}" y="{y}" width="8" height="8">{cells}</chunk>"#).unwrap();
    }
    body += "</data></layer><objectgroup>";
    for _ in 0..200 {
        let [x, y, width, turn] = [(-300.0, 300.0), (-300.0, 300.0), (4.0, 90.0), (0.0, 360.0)]
            .map(|(low, high)| rng.range(low, high).round());
        write!(body, r#"<object gid="1" x="{x}" y="{y}" width="{width}" rotation="{turn}"/>"#)
            .unwrap();
    }
    body + "</objectgroup>"
}

proptest! {
    #![proptest_config(config(60))]

    /// The oracle is a camera that is far enough off to see everything.
    #[test]
    fn a_near_camera_misses_nothing_and_keeps_the_order(
        seed: u64, orientation in prop::sample::select(&ORIENTATIONS[..]),
        offset in [-60..60, -60..60], center in [-200..200_i16, -150..150],
    ) {
        let offset = format!(r#"<tileoffset x="{}" y="{}"/>"#, offset[0], offset[1]);
        let map = map(&format!(r#"{orientation} infinite="1""#), &offset, &scattered(seed));
        let far = Camera { center: Vec2::ZERO, zoom: 0.25 };
        let near = Camera { center: Vec2::from(center.map(f32::from)), zoom: 8.0 };
        let shows = |sprite: &&Sprite| {
            // The largest upright box that it surely covers.
            let size = if sprite.angle == 0.0 { sprite.size } else { Vec2::splat(0.7 * sprite.size.min_element()) };
            !Rect::around(far.to_world(sprite.center), size / far.zoom - 0.1).intersect(near.view()).is_empty()
        };
        let (all, seen) = (sprites(&map, far), centers(&map, near));
        let mut rest = seen.iter();
        for wanted in all.iter().filter(shows).map(|sprite| far.to_world(sprite.center)) {
            prop_assert!(rest.any(|center| center.abs_diff_eq(wanted, 0.01)), "{wanted} is missing");
        }
        prop_assert!(seen.len() < all.len() / 2);
    }
}

#[rstest]
fn the_largest_map_looks_at_no_more_tiles_than_a_small_one(
    #[values(false, true)] is_infinite: bool,
) {
    let looked_at = |side: usize| {
        let size = format!(r#"width="{side}" height="{side}""#);
        let mut data = base64("zlib", &vec![1; side * side]);
        if is_infinite {
            data = data
                .replacen('>', &format!("><chunk {size}>"), 1)
                .replace("</data>", "</chunk></data>");
        }
        let map = map(
            &format!(r#"{size} infinite="{}""#, u8::from(is_infinite)),
            "",
            &format!("<layer {size}>{data}</layer>"),
        );
        let count = Cell::new(0);
        let camera = Camera { center: vec2(1000.0, 500.0), zoom: 1.0 };
        map.sprites_at(
            &map.layers[0],
            camera,
            Millis(0),
            |_| count.replace(count.get() + 1) > 0,
            drop,
        );
        count.get()
    };
    assert!((7200..10_000).contains(&looked_at(200)));
    assert_eq!(looked_at(4000), looked_at(200));
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let (map, mut list) = (map(r#"infinite="1""#, "", &scattered(1)), DrawList::new());
    map.draw_all(Camera::default(), Millis(0), &mut list);
    list.clear();
    let used =
        allocation_counter::measure(|| map.draw_all(Camera::default(), Millis(16), &mut list));
    assert_eq!((used.count_total, list.is_empty()), (0, false));
}

#[test]
fn the_background_fills_the_canvas_first() {
    let mut list = DrawList::new();
    map(r##"backgroundcolor="#80204060""##, "", "").draw_all(
        Camera::default(),
        Millis(0),
        &mut list,
    );
    let Some(DrawCommand::Gradient { rect, top, .. }) = list.commands().next() else {
        panic!("no fill")
    };
    assert_eq!((rect, top), (Rect::CANVAS, Color::rgba(0x20, 0x40, 0x60, 0x80)));
}

#[rstest]
#[case::at_the_origin("", [0.0, 0.0], [12.0, 20.0])]
#[case::moved("", [100.0, 40.0], [87.0, 0.0])]
#[case::another_origin(r#"parallaxoriginx="100" parallaxoriginy="40""#, [100.0, 40.0], [12.0, 20.0])]
fn a_layer_lags_by_its_parallax_and_its_groups(
    #[case] origin: &str,
    #[case] camera: [f32; 2],
    #[case] center: [f32; 2],
) {
    let body = r#"<group parallaxx="0.5"><imagelayer parallaxx="0.5" parallaxy="1.5"><image source="t.png"/></imagelayer></group>"#;
    assert_eq!(
        centers(&map(origin, "", body), Camera { center: camera.into(), zoom: 2.0 }),
        [Vec2::from(center)]
    );
}

#[rstest]
fn a_repeating_image_covers_the_canvas_with_few_enough_copies(
    #[values(1e-9, 0.3, 1.0, 90.0)] zoom: f32,
) {
    let map =
        map("", "", r#"<imagelayer repeatx="1" offsetx="5"><image source="t.png"/></imagelayer>"#);
    let row = sprites(&map, Camera { center: vec2(-12_345.0, 20.0), zoom });
    let edges: Vec<[f32; 2]> =
        row.iter().map(|it| [-0.5, 0.5].map(|side| it.center.x + side * it.size.x)).collect();
    assert!(edges[0][0] <= 0.0 && edges[edges.len() - 1][1] >= CANVAS.x && edges.len() <= 1281);
    assert!(edges.windows(2).all(|pair| (pair[0][1] - pair[1][0]).abs() < 0.001));
}

#[test]
fn on_an_isometric_map_the_object_that_is_lower_on_the_screen_is_on_top() {
    let body = r#"<objectgroup><object gid="1" x="30" y="0"/><object gid="1" x="0" y="10"/></objectgroup>"#;
    let drawn = centers(&map(r#"orientation="isometric""#, "", body), Camera::default());
    assert_eq!(drawn, [vec2(22.0, -15.0), vec2(62.0, -5.0)]);
}

#[test]
fn objects_are_drawn_where_a_game_has_moved_them() {
    let body =
        r#"<objectgroup><object gid="1" x="9000" y="0"/><object gid="1" y="50"/></objectgroup>"#;
    let (mut through_method, mut directly) = (map("", "", body), map("", "", body));
    through_method.layers[0].objects_mut().unwrap()[0].center = vec2(5.0, 99.0);
    assert_eq!(centers(&through_method, Camera::default()), [vec2(12.0, 30.0), vec2(5.0, 99.0)]);

    let Content::Objects(objects) = &mut directly.layers[0].content else { panic!("no objects") };
    objects[0].center = vec2(5.0, 99.0);
    let mut count = 0;
    directly.sprites(&directly.layers[0], Camera::default(), |_| true, |_| count += 1);
    assert_eq!(count, 2);
}
