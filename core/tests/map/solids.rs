//! Every outline that Tiled draws, as colliders.

use anglerfish_core::assets::{Bundle, map::Map};
use anglerfish_core::collision::{ALL_LAYERS, Space};
use anglerfish_core::draw::{Camera, Canvas, DrawCommand, DrawList};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::time::Millis;
use rstest::rstest;

use crate::{layer, load, png, tmx};

/// Where a ray down the line `x` meets something, and where one up it does.
fn span(map: &Map, x: f32) -> [Option<f32>; 2] {
    let space = Space::from_iter(map.solids("walls"));
    [1.0, -1.0].map(|way| {
        let hit = space.ray(vec2(x, -500.0 * way), Vec2::Y * way, 999.0, ALL_LAYERS);
        hit.map(|hit| (hit.point.y * 10.0).round() / 10.0)
    })
}

#[rstest]
#[case::rectangle(r#"width="40" height="20">"#, [Some(0.0), Some(20.0)])]
#[case::flat_rectangle(r#"width="40">"#, [Some(0.0), Some(0.0)])]
#[case::point("><point/>", [None, None])]
#[case::circle(r#"width="20" height="20"><ellipse/>"#, [Some(0.0), Some(20.0)])]
#[case::oval(r#"width="40" height="20"><ellipse/>"#, [Some(1.3), Some(18.7)])]
#[case::capsule(r#"width="100" height="50"><capsule/>"#, [Some(5.0), Some(45.0)])]
#[case::turned_capsule(r#"width="50" height="100" rotation="-90"><capsule/>"#, [Some(-45.0), Some(-5.0)])]
#[case::triangle(r#"><polygon points="0,0 20,0 20,-40"/>"#, [Some(-20.0), Some(0.0)])]
#[case::turned_triangle(r#"rotation="90"><polygon points="0,0 20,0 20,-40"/>"#, [Some(5.0), Some(20.0)])]
#[case::concave(r#"><polygon points="0,0 10,5 20,0 20,30 0,30"/>"#, [Some(5.0), Some(30.0)])]
#[case::polyline(r#"><polyline points="0,0 20,8 40,0"/>"#, [Some(4.0), Some(4.0)])]
#[case::one_way(r#"type="OneWay" width="40" height="20">"#, [Some(0.0), None])]
fn an_object_is_solid_as_it_was_drawn(#[case] object: &str, #[case] expected: [Option<f32>; 2]) {
    let map = load(&tmx(&format!(
        r#"<objectgroup name="walls"><object x="0" y="0" {object}</object></objectgroup>"#
    )));
    assert_eq!(span(&map.unwrap(), 10.0), expected);
}

fn tiled(body: &str) -> Map {
    let tileset = r#"<tileset firstgid="1" tilewidth="16" tileheight="16" columns="3" tilecount="3">
        <image source="t.png" width="48" height="16"/>
        <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
        <tile id="2"><objectgroup><object type="oneway" width="16" height="4"/></objectgroup></tile></tileset>"#;
    let files = Bundle::new()
        .with("a.tmx", tmx(&format!("{tileset}{body}")))
        .with("t.png", png(48, 16, |_, _| 0));
    Map::load(&files, "a.tmx").unwrap()
}

#[rstest]
#[case::whole_cell(1, [Some(0.0), Some(16.0)])]
#[case::slope(2, [Some(12.0), Some(16.0)])]
#[case::flipped_slope(2 | 1 << 31, [Some(4.0), Some(16.0)])]
#[case::one_way(3, [Some(0.0), None])]
fn a_tile_is_its_shapes_or_else_its_cell(#[case] gid: u32, #[case] expected: [Option<f32>; 2]) {
    let as_tile = tiled(&layer(&format!(r#"<data encoding="csv">{gid},0,0,0,0,0</data>"#)));
    let as_object = tiled(&format!(
        r#"<objectgroup name="walls"><object gid="{gid}" y="16" width="16" height="16"/></objectgroup>"#
    ));
    assert_eq!([span(&as_tile, 4.0), span(&as_object, 4.0)], [expected; 2]);
    assert_eq!(as_object.solids("walls").len(), 1);
}

#[rstest]
#[case::small(Canvas::pixels(16, 16), 24.3, vec![8.0])]
#[case::wider_than_the_default(Canvas::smooth(4000, 16), -1900.5, vec![3908.5, 3924.5, 3940.5])]
fn a_map_is_drawn_for_the_lists_canvas(
    #[case] canvas: Canvas,
    #[case] x: f32,
    #[case] expected: Vec<f32>,
) {
    let (map, mut list) =
        (tiled(&layer(r#"<data encoding="csv">1,1,1,0,0,0</data>"#)), DrawList::on(canvas));
    map.draw_all(Camera { center: vec2(x, 8.0), zoom: 1.0 }, Millis(0), &mut list);
    let Some(DrawCommand::Sprites { instances, .. }) = list.commands().next() else { panic!() };
    assert_eq!(instances.iter().map(|it| it.center.x).collect::<Vec<_>>(), expected);
}
