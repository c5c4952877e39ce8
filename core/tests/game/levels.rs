use anglerfish_core::assets::Bundle;
use anglerfish_core::game::{Bot, Controls, Dive, Level};
use anglerfish_core::math::Vec2;
use anglerfish_core::replay::Replay;
use rstest::rstest;

use crate::bot::solve;
use crate::cave::{hold, load, tmx};

#[test]
fn the_level_in_the_manual_is_clean_and_can_be_won() {
    let page = include_str!("../../../docs/levels.md");
    let level = load(page.split("```").find_map(|block| block.strip_prefix("xml")).unwrap().trim())
        .unwrap();
    assert_eq!(level.check().warnings, [""; 0]);
    assert!(solve(Dive::new(&level, 0).unwrap(), Bot::new(), true).is_won());
}

#[test]
fn the_built_in_levels_have_no_warnings() {
    for name in Level::names() {
        assert_eq!(Level::built_in(name).unwrap().check().warnings, [""; 0], "{name}");
    }
}

#[test]
fn the_check_counts_walls_and_objects_in_any_case() {
    let report =
        load(&tmx(&["#####", "#@ppE", "#####"], &[('p', "PREY Species=Hatchet")])).unwrap().check();
    let json = serde_json::to_value(report).unwrap();
    assert_eq!(json["wall_tiles"], 11);
    assert_eq!(json["objects"], serde_json::json!({"player": 1, "prey": 2, "exit": 1}));
}

#[rstest]
#[case("huntr", "line 4: unknown class \"huntr\"; did you mean `hunter`?")]
#[case("prey cuont=3", "line 4: unknown property \"cuont\"; did you mean `count`?")]
fn the_check_suggests_the_nearest_name(#[case] object: &str, #[case] warning: &str) {
    assert_eq!(load(&tmx(&["@xE"], &[('x', object)])).unwrap().check().warnings, [warning]);
}

#[test]
fn a_player_inside_a_wall_is_reported_and_starts_beside_it() {
    let level = load(&tmx(&["@#..E"], &[]).replace(r#"x="16""#, r#"x="50""#)).unwrap();
    assert!(level.check().warnings[0].starts_with("the player at (50, 16) is inside a wall"));
    assert!(Dive::new(&level, 0).unwrap().player().x >= 78.0);
}

#[rstest]
#[case(&["..E"], "", "no object has the class `player`")]
#[case(&["x.E"], "plyer", "did you mean `player`?")]
#[case(&["@.@"], "", "exactly one `player`, but lines 3 and 4 each have one")]
#[case(&["@x"], "prey count=lots", "line 4: `count` must be a number from 1 to 1000, not \"lots\"")]
#[case(&["@x"], "trap kind=net", "`kind` must be one of urchin, jelly, snare, vent, not \"net\"")]
#[case(&["@", &"x".repeat(201)], "prey count=1000", "past the limit of 200000")]
fn a_level_that_cannot_be_played_is_refused(
    #[case] rows: &[&str],
    #[case] object: &str,
    #[case] cause: &str,
) {
    let width = rows.iter().map(|row| row.len()).max().unwrap();
    let rows: Vec<String> = rows.iter().map(|row| format!("{row:.<width$}")).collect();
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let error = load(&tmx(&rows, &[('x', object)])).err().unwrap().to_string();
    assert!(error.starts_with("cave.tmx: ") && error.contains(cause), "{error}");
}

#[rstest]
#[case::rectangle(r#"<object x="100" y="0" width="10" height="96"/>"#)]
#[case::circle(r#"<object x="100" y="8" width="80" height="80"><ellipse/></object>"#)]
#[case::turned(r#"<object x="110" y="0" width="96" height="10" rotation="90"/>"#)]
fn shapes_on_a_walls_layer_are_solid(#[case] shape: &str) {
    let walls = format!(r#"<group><objectgroup name="WALLS">{shape}</objectgroup></group></map>"#);
    let map = tmx(&["........", "@.......", "........"], &[]).replace("</map>", &walls);
    let mut dive = Dive::new(&load(&map).unwrap(), 0).unwrap();
    hold(&mut dive, Controls::swim(Vec2::X), 90);
    assert!((dive.player().x - 86.0).abs() < 0.05, "{:?}", dive.player());
}

#[rstest]
#[case::sign(
    'x',
    "sign text",
    "cave.tmx: line 4: `text` has 1048576 bytes, past the text limit of 1000000 (in the sign)"
)]
#[case::title(
    '!',
    " title",
    "cave.tmx: the map's `title` has 1048576 bytes, past the text limit of 1000000"
)]
fn a_text_that_no_screen_can_show_is_blamed_on_the_map(
    #[case] letter: char,
    #[case] property: &str,
    #[case] message: &str,
) {
    let long = format!("{property}={}", "a".repeat(1 << 20));
    assert_eq!(load(&tmx(&["@x"], &[(letter, &long)])).err().unwrap().to_string(), message);
}

#[test]
fn the_longest_sign_shows_with_its_keys_filled_in() {
    let sign = format!("sign text={}", "{pointer}".repeat(111_111));
    let mut user = crate::user::diving(&load(&tmx(&["@x"], &[('x', &sign)])).unwrap());
    assert_eq!(crate::user::state(user.wait(2)), "game");
}

#[test]
fn a_setup_that_is_stuffed_with_files_is_refused() {
    use anglerfish_core::game::Dive;
    use anglerfish_core::replay::Replayable;

    let files: Vec<_> = (0..=2_000_000).map(|n| (format!("{n:07}"), "")).collect();
    let setup = postcard::to_allocvec(&(0_u64, 0_u32, "", "a.tmx", files)).unwrap();
    let error = Dive::start(&postcard::from_bytes(&setup).unwrap(), 1).err().unwrap();
    assert_eq!(error.cause, "the setup has more files than the limit of 2000000");
}

const SHAPED_TILE: &str = r#"<tileset tilewidth="32" tileheight="32"><image source="t.png"/>
    <tile id="0"><objectgroup><object width="4" height="4"/></objectgroup></tile></tileset>"#;

#[rstest]
#[case::polygon(
    r#"<object><polygon points="0,0 9,0 0,9"/></object>"#,
    "a polygon or polyline is not solid"
)]
#[case::point("<object><point/></object>", "no width or height")]
#[case::oval(r#"<object width="9" height="4"><ellipse/></object>"#, "not a circle")]
#[case::capsule(
    r#"<object width="9" height="4"><capsule/></object>"#,
    "a capsule is solid as the rectangle"
)]
#[case::text(
    r#"<object width="9" height="4"><text>A</text></object>"#,
    "a text is solid as the rectangle"
)]
#[case::tile_object(r#"<object gid="1"/>"#, "a tile is solid as its whole rectangle")]
#[case::tile(r#"</objectgroup><layer width="1" height="1"><data encoding="csv">1</data></layer><objectgroup>"#, "a tile is solid as its whole cell")]
#[case::image(
    r#"</objectgroup><imagelayer><image source="t.png"/></imagelayer><objectgroup>"#,
    "an image is not solid"
)]
#[case::parallax(r#"</objectgroup><objectgroup parallaxx="2">"#, "walls cannot have parallax")]
fn a_wall_that_does_not_collide_as_it_looks_is_a_warning(
    #[case] wall: &str,
    #[case] warning: &str,
) {
    let walls = format!(
        r#"{SHAPED_TILE}<group name="walls"><objectgroup>{wall}</objectgroup></group></map>"#
    );
    let files = Bundle::new().with("a.tmx", tmx(&["..@.E"], &[]).replace("</map>", &walls));
    let level =
        Level::load(&files.with("t.png", include_bytes!("../../assets/levels/coral.png")), "a.tmx")
            .unwrap();
    assert!(matches!(level.warnings(), [only] if only.contains(warning)), "{:?}", level.warnings());
    assert_eq!(level.check().warnings, level.warnings());
}

/// The release recorded it. The map has all that it read otherwise or not at all: an embedded image, a
/// tile object of no size, a capsule, and wrong values where it did not look.
#[test]
fn a_replay_keeps_its_map_as_it_was_read_then() {
    let replay =
        Replay::<Dive>::from_bytes("a.replay", include_bytes!("../replay/samples/odd-map.replay"))
            .unwrap();
    assert!(replay.verify().is_ok());
}
