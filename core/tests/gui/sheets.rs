//! A Bitmap that shows one cell or one tag of a sheet.

use anglerfish_core::assets::Bundle;
use anglerfish_core::gui::{Layout, Screen};

use crate::rig::{Rig, png};

const COLORS: [u32; 4] = [0xFF_0000, 0xFF00, 0xFF, 0xFF_FFFF];

/// A strip of four pixels, and its export: frames of 10, 100, 200 and 300 ms, the middle two tagged.
fn files() -> Bundle {
    let frame = |(x, time)| {
        format!(r#"{{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": {time}}}"#)
    };
    let frames = [(0, 10), (1, 100), (2, 200), (3, 300)].map(frame).join(",");
    let tags = r#"[{"name": "swim", "from": 1, "to": 2, "direction": "forward"}]"#;
    let export = format!(
        r#"{{"frames": [{frames}], "meta": {{"image": "strip.png", "frameTags": {tags}}}}}"#
    );
    Bundle::new().with("strip.png", png(4, &COLORS)).with("fish.json", export)
}

#[test]
fn a_cell_of_a_grid_shows_alone() {
    let mut rig = Rig::among(
        files(),
        r#"Bitmap (0, 0, 40, 40, "strip.png", frame: 2, cellSize: [1, 1], name: "b");"#,
        "",
    );
    assert_eq!(rig.pixels([(0, 0), (39, 39)]), [COLORS[2]; 2]);
    assert_eq!(rig.eval("b.getTotalFrames ()"), "4");
}

#[test]
fn a_tag_plays_with_the_sheet_s_own_times() {
    let mut rig = Rig::among(
        files(),
        r#"Bitmap (0, 0, 40, 40, "fish.json", animation: "swim", name: "b", onStoppedAtEnd: Stopped);"#,
        "",
    );
    assert_eq!(
        [99, 1, 199, 1].map(|time| rig.wait(time).pixels([(9, 9)])[0]),
        [1, 2, 2, 1].map(|it| COLORS[it])
    );
    assert_eq!(
        rig.wait(150).exec(r#"b.animation = "swim";"#).info("b").frame,
        Some(1),
        "naming it again does not restart it"
    );
    assert_eq!(rig.exec("b.play (true);").wait(149).log(), "");
    assert_eq!(rig.wait(1).log(), "stopped b");
}

#[test]
fn an_unknown_tag_is_an_error() {
    let files = files()
        .with("a.gui", r#"Main () { Bitmap (0, 0, 9, 9, "fish.json", animation: "swin"); }"#);
    let errors = Screen::open(&Layout::load(&files, "a.gui").unwrap(), []).unwrap_err();
    assert_eq!(errors[0].help.as_deref(), Some("did you mean `swim`?"));
}

#[test]
fn pixel_art_keeps_its_edges_and_can_take_its_own_size() {
    let rig = Rig::among(
        files(),
        r#"Group (0, 0, 99, 99, pixelated: true) { Bitmap (0, 0, 40, "auto", "strip.png", name: "b"); }"#,
        "",
    );
    assert_eq!((rig.pixels([(9, 0), (10, 0)]), rig.rect("b")[3]), ([COLORS[0], COLORS[1]], 1.0));
}
