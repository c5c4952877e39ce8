//! Worlds of several maps.

use std::sync::Arc;

use anglerfish_core::assets::map::World;
use anglerfish_core::assets::{Bundle, FileError};
use anglerfish_core::draw::{Camera, DrawCommand, DrawList, Rect};
use anglerfish_core::math::vec2;
use anglerfish_core::time::Millis;
use rstest::rstest;

use super::{png, tmx};

fn load(world: &str) -> Result<World, FileError> {
    let room = tmx(r#"<imagelayer><image source="t.png"/></imagelayer>"#)
        .replace("<map", r##"<map backgroundcolor="#102030""##);
    let files = Bundle::new().with("w/a.world", world).with("w/t.png", png(2, 2, |_, _| 0));
    let files =
        files.with("w/1_2.tmx", &room).with("w/below/3_4.tmx", &room).with("5_6.tmx", &room);
    World::load(
        &files
            .with("w/vast.tmx", tmx(r#"<layer width="3000" height="3000"/>"#))
            .with("w/vast2.tmx", tmx(r#"<layer width="3000" height="3000"/>"#)),
        "w/a.world",
    )
}

const BOTH: &str = r#"{"maps": [{"fileName": "1_2.tmx", "x": -5}],
    "patterns": [{"regexp": "(\\d)_(\\d)", "multiplierX": 100, "multiplierY": 10, "offsetY": 1}]}"#;

#[test]
fn a_pattern_finds_the_maps_beside_the_world_and_each_file_is_read_once() {
    let world = load(BOTH).unwrap();
    let places: Vec<_> = world.maps.iter().map(|it| (&*it.path, it.position)).collect();
    assert_eq!(places, [("w/1_2.tmx", vec2(-5.0, 0.0)), ("w/1_2.tmx", vec2(100.0, 21.0))]);
    assert!(Arc::ptr_eq(&world.maps[0].map, &world.maps[1].map));
    assert_eq!(world.bounds, Rect::new(-5.0, 0.0, 153.0, 53.0));
    assert_eq!(World::load(&world.files, "w/a.world").unwrap().bounds, world.bounds);
}

#[test]
fn each_map_is_drawn_on_its_own_background() {
    let mut list = DrawList::new();
    load(BOTH).unwrap().draw_all(Camera::default(), Millis(0), &mut list);
    let places = list.commands().map(|command| match command {
        DrawCommand::Gradient { rect, .. } => rect,
        DrawCommand::Sprites { sprite, .. } => Rect::around(sprite.center, sprite.size),
        other => panic!("{other:?}"),
    });
    let wanted = [(-5.0, 0.0, 48.0, 32.0), (100.0, 21.0, 48.0, 32.0), (100.0, 21.0, 2.0, 2.0)];
    assert_eq!(places.collect::<Vec<_>>(), wanted.map(|(x, y, w, h)| Rect::new(x, y, w, h)));
}

#[test]
fn a_pattern_that_finds_nothing_is_a_warning() {
    let world = load(r#"{"patterns": [{"regexp": "x(\\d)y(\\d)"}]}"#).unwrap();
    assert_eq!(
        world.warnings[0].to_string(),
        "w/a.world: line 1: no file beside the world matches its `regexp`"
    );
}

#[rstest]
#[case::missing(r#"{"maps": [{"fileName": "b.tmx"}]}"#.into(), "line 1: w/b.tmx: no such file")]
#[case::itself(r#"{"maps": [{"fileName": "a.world"}]}"#.into(), "expected a Tiled map, not a world")]
#[case::comment("// Rooms\n{}".into(), "invalid JSON: expected value at line 1 column 1")]
#[case::no_name(r#"{"maps": [{}]}"#.into(), "a map has no `fileName`")]
#[case::regexp(r#"{"patterns": [{"regexp": "("}]}"#.into(), "`regexp` cannot be used")]
#[case::slow_regexp(r#"{"patterns": [{"regexp": "(a{999})(b{999})"}]}"#.into(), "`regexp` cannot be used")]
#[case::groups(r#"{"patterns": [{"regexp": "(a)"}]}"#.into(), "must have two groups")]
#[case::maps(format!(r#"{{"maps": [{}{{}}]}}"#, r#"{"fileName": "1_2.tmx"},"#.repeat(10_001)), "more maps than the limit of 10000")]
#[case::patterns(format!(r#"{{"patterns": [{}{{}}]}}"#, "{},".repeat(100)), "more patterns than the limit of 100")]
#[case::tiles(r#"{"maps": [{"fileName": "vast.tmx"}, {"fileName": "vast2.tmx"}]}"#.into(), "18000000 tiles are past the limit")]
fn a_bad_world_is_refused_with_its_cause(#[case] world: String, #[case] cause: &str) {
    let error = load(&world).err().unwrap().to_string();
    assert!(error.starts_with("w/a.world: ") && error.contains(cause), "{error}");
}
