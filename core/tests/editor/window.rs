//! A window of any size, panes that are resized, and a layout tried at other sizes, themes and languages.

use std::sync::Arc;

use anglerfish_core::draw::Canvas;
use anglerfish_core::gui::{Editor, Layout};
use anglerfish_core::input::Event;
use anglerfish_core::math::vec2;

use crate::desk::{Desk, Disk, PATH};

/// Checks that the panes meet, and leave nothing of the window bare.
#[track_caller]
fn assert_tiled(desk: &Desk) {
    let panes = ["toolbar", "palette", "outline", "canvas", "dock", "inspector", "footer"];
    let area = panes
        .map(|name| desk.user.control(name).rect.size().element_product())
        .into_iter()
        .sum::<f32>();
    assert_eq!(area, desk.user.app().interface().size().element_product());
}

#[test]
fn the_panes_fill_a_large_window_and_the_canvas_gets_most_of_it() {
    let mut desk = Desk::main("Panel (0, 0, 9, 9);");
    let (canvas, zoom) =
        (desk.user.app().window(), |desk: &Desk| desk.at(1.0, 0.0).x - desk.at(0.0, 0.0).x);
    let sizes = [(2560, 1440), (1000, 720)].map(|window| canvas.in_window(window).canvas().size());
    assert_eq!(sizes, [vec2(2560.0, 1440.0), vec2(1280.0, 922.0)]);
    desk.user.send([Event::Resize(sizes[0])]);
    assert_tiled(&desk);
    assert!(zoom(&desk) > 1.2 && desk.user.control("source").rect.h > 350.0);
    desk.user.send([Event::Resize(sizes[1])]);
    assert_tiled(&desk);
}

#[test]
fn each_edge_between_panes_can_be_dragged() {
    let mut desk = Desk::main("Panel (0, 0, 9, 9);");
    desk.keys("tab");
    for (edge, by) in [
        ("leftEdge", vec2(60.0, 0.0)),
        ("rightEdge", vec2(-100.0, 0.0)),
        ("dockEdge", vec2(0.0, -150.0)),
    ] {
        let from = desk.user.control(edge).rect.center() + vec2(1.0, 1.0);
        desk.user.drag(from, from + by);
        assert_tiled(&desk);
    }
    let size = |name| desk.user.control(name).rect.size();
    assert_eq!([size("canvas"), size("source")], [vec2(592.0, 320.0), vec2(592.0, 300.0)]);
    assert_eq!((size("property_x").x, size("tree").x), (244.0, 284.0));
    assert_eq!(desk.keys("right").body(), "Panel (1, 0, 9, 9);");
}

#[test]
fn a_layout_is_tried_at_another_size_theme_and_language_and_none_of_that_is_saved() {
    let source = r#"Include ("en.ftl"); Include ("de.ftl");
        Main () { Text (1100, 0, tr ("go"), horizSizing: "left"); }"#;
    let files: [(&str, &[u8]); 4] = [
        ("en.ftl", b"go = Go"),
        ("de.ftl", b"go = Los"),
        ("big.toml", b"all.size = 40"),
        ("bad.toml", b"["),
    ];
    let mut desk = Desk::among(source, &files);
    desk.choose("sizes", "1680 × 720").choose("themes", "big.toml").choose("languages", "de");
    assert!(desk.choose("themes", "bad.toml").status().contains("bad.toml"));
    let control = desk.controls().remove(0);
    assert_eq!(
        (control.rect.x, control.rect.h, control.text.as_deref()),
        (1500.0, 50.0, Some("Los"))
    );
    assert!(desk.user.control("canvas").rect.contains(desk.at(1679.0, 0.0)));
    assert_eq!(desk.text(), source);
    assert_eq!(desk.keys("tab right").text(), source.replace("1100", "1101"));
    assert_eq!(desk.controls()[0].text.as_deref(), Some("Los"));
}

#[test]
fn an_interface_copied_from_the_first_release_still_works() {
    let disk = Arc::new(Disk::default());
    disk.write(PATH, "Main () {\nText (0, 0, 1);\nText (0, 0, 2);\n}");
    let first = Layout::from_source(include_str!("../../src/gui/editor/first.gui")).unwrap();
    let mut desk =
        Desk::of(Editor::open(disk.clone(), PATH).unwrap().with_interface(&first).unwrap(), disk);
    assert_eq!(desk.user.app().window(), Canvas::DEFAULT);
    let [line, first_row, below] =
        [desk.row("source", 2), desk.row("tree", 0), desk.row("tree", 5)];
    desk.user.click_at(line);
    desk.keys("right").set("y", "3+4").user.drag(first_row, below);
    assert_eq!(desk.text(), "Main () {\nText (1, 7, 2);\nText (0, 0, 1);\n}");
    assert!(
        desk.keys("ctrl+g").text().contains("Group")
            && desk.user.app().interface().error().is_none()
    );
}
